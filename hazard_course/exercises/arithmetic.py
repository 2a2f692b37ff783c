"""The steps of a sum, in exact fractions. Each is refused if it would take long."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial

from ..feedback import Feedback

MOST_DIGITS = 3000  # above or below the line of a fraction, at any step
MOST_THINGS = 10_000  # for comb, perm and factorial

TOO_LARGE = f"That sum is too large to work out. No step may need over {MOST_DIGITS:,} digits."
NOT_COUNTS = f"comb, perm and factorial take whole numbers from 0 to {MOST_THINGS:,}."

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
    """Exact if that is short enough, and else as a calculator would give it."""
    if exponent.denominator == 1 and abs(exponent) * _digits(base) <= MOST_DIGITS:
        return base**exponent.numerator
    result = math.pow(base, exponent)
    if base and not result:  # too small for a float
        raise OverflowError
    return result


def _digits(value: Fraction) -> float:
    return math.log10(max(abs(value.numerator), value.denominator))


def _counted(count: Callable[..., int], *values: Fraction) -> int:
    if not all(value.denominator == 1 and 0 <= value <= MOST_THINGS for value in values):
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
# Each name that Python, a calculator or a spreadsheet gives a function, and our name for it.
FUNCTION_NAMES = {
    **dict.fromkeys(["comb", "combin", "binom", "choose", "ncr", "c"], "comb"),
    **dict.fromkeys(["perm", "npr"], "perm"),
    **dict.fromkeys(["factorial", "fact"], "factorial"),
    "fraction": "fraction",
}
