"""Imitates working by hand, with each step rounded."""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Context
from fractions import Fraction
from functools import lru_cache

from ..exercises.number import Value

THREE_DIGITS = Context(prec=3, rounding=ROUND_HALF_UP)
TWO_DIGITS = Context(prec=2, rounding=ROUND_HALF_UP)


def rough(value: Value, digits: Context = THREE_DIGITS) -> Fraction:
    """Return the value as a person would round it, by default to three significant digits."""
    return Fraction(digits.create_decimal(f"{float(value):.12g}"))


@lru_cache(4096)
def powers(base: Value, times: int) -> tuple[Fraction, Fraction]:
    """Return a power rounded in two ways: once at the end, and after every product."""
    near, stepwise = rough(base), Fraction(1)
    for _ in range(times):
        stepwise = rough(stepwise * near)
    return rough(near**times), stepwise


def rough_sum(terms: Iterable[Value]) -> Fraction:
    """Return the sum with every term, and every partial sum, rounded to three digits."""
    total = Fraction(0)
    for term in terms:
        total = rough(total + rough(term))
    return total
