"""Formats values for the text of a question or a solution."""

from fractions import Fraction

from ..exercises.bands import to_digits
from ..exercises.number import Value


def as_percent(share: Value) -> str:
    return f"{float(100 * share):g}%"


def shown(value: Value) -> str:
    """Return a value as a solution shows it, to four significant digits."""
    return f"{to_digits(value, 4):,.12g}".replace("-", "−")


def exactly(value: Fraction) -> str:
    """Return a fraction as a decimal if four places hold it exactly, and otherwise as a/b."""
    return shown(value) if 10_000 % value.denominator == 0 else str(value)


def comes_to(value: Value) -> str:
    is_exact = to_digits(value, 4) == to_digits(value)
    return f"{'=' if is_exact else '≈'} {shown(value)}"


def dice_words(first: int, second: int) -> str:
    if first != second:
        return f"two fair dice, one with the faces 1 to {first} and one with 1 to {second}"
    return "two ordinary dice" if first == 6 else f"two fair dice, each with the faces 1 to {first}"
