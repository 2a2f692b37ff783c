"""Formats numbers for a quiz's key."""

from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Decimal
from fractions import Fraction

from ..exercises.number import Value
from ..problems.worked import Worked
from .drawing import Asked


def figure(value: Value, digits: int = 4, rounding: str = ROUND_HALF_UP) -> str:
    """Format a value to this many significant digits, or to a whole number if that has more."""
    exact = Decimal(f"{float(value):.12g}")
    last_place = Decimal(1).scaleb(min(0, exact.adjusted() - digits + 1))
    return f"{exact.quantize(last_place, rounding):,f}".replace("-", "−")


def wrong_figure(value: Value) -> str:
    """Format a mistake's value for a narrow column, however large or small it is."""
    if value == 0 or 1e-4 <= abs(float(value)) < 1e9:
        return figure(value, 3) if value % 1 else figure(value, 1)
    return f"{float(value):.2e}".replace("-", "−")


def right_figures(worked: Worked) -> tuple[str, str]:
    """Return the answer as a decimal, and as a fraction in brackets if a student might give one."""
    answer = worked.answer
    if worked.is_count:
        return f"{answer:,}", ""
    is_fraction = isinstance(answer, Fraction) and 1 < answer.denominator < 1000 and answer < 100
    return figure(answer), f"({answer})".replace("-", "−") if is_fraction else ""


def what_passes(asked: Asked) -> list[str]:
    """Return the lines that say what earns the mark. A range's ends are rounded inwards."""
    if asked.worked.is_count:
        return ["exactly"]
    (low, high), *short = asked.passing
    ends = f"{figure(low, 4, ROUND_CEILING)} to {figure(high, 4, ROUND_FLOOR)}"
    return [ends, *(f"or {figure(value, 2)}" for value, _ in short if not low <= value <= high)]
