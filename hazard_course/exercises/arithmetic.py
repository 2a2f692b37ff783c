"""The operations in a typed expression, in exact fractions. Any that would be slow is refused."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial

from ..feedback import Feedback

MOST_DIGITS = 3000  # No numerator or denominator may be longer, at any step.
LARGEST_FACTORIAL = 10_000  # This limits the arguments of comb, perm and factorial.

TOO_LARGE = f"That sum is too large to work out. No step may need over {MOST_DIGITS:,} digits."
NOT_COUNTS = f"comb, perm and factorial take whole numbers from 0 to {LARGEST_FACTORIAL:,}."

Step = Callable[..., Fraction | float]


def result_of(step: Step, *values: Fraction) -> Fraction:
    try:
        result = Fraction(step(*values))
    except OverflowError:
        raise Feedback(TOO_LARGE) from None
    if _digits(result) > MOST_DIGITS:
        raise Feedback(TOO_LARGE)
    return result


def power(base: Fraction, exponent: Fraction) -> Fraction | float:
    """Return the power exactly if that is short enough, and otherwise as a float."""
    if exponent.denominator == 1 and abs(exponent) * _digits(base) <= MOST_DIGITS:
        return base**exponent.numerator
    result = math.pow(base, exponent)
    if base and not result:  # It is too small for a float.
        raise OverflowError
    return result


def _digits(value: Fraction) -> float:
    return math.log10(max(abs(value.numerator), value.denominator))


def _counted(count: Callable[..., int], *values: Fraction) -> int:
    if not all(value.denominator == 1 and 0 <= value <= LARGEST_FACTORIAL for value in values):
        raise Feedback(NOT_COUNTS)
    return count(*map(int, values))


comb = partial(_counted, math.comb)
perm = partial(_counted, math.perm)
factorial = partial(_counted, math.factorial)

FUNCTIONS: dict[str, Step] = {
    "comb": comb,
    "perm": perm,
    "factorial": factorial,
    "fraction": Fraction,
}
# This maps each name that Python, a calculator or a spreadsheet uses to ours.
FUNCTION_NAMES = {
    **dict.fromkeys(["comb", "combin", "binom", "choose", "ncr", "c"], "comb"),
    **dict.fromkeys(["perm", "npr"], "perm"),
    **dict.fromkeys(["factorial", "fact"], "factorial"),
    "fraction": "fraction",
}
