"""A die's weights, from however they were written to whole numbers."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from math import gcd, inf, lcm
from numbers import Rational
from typing import Any, SupportsFloat

from .arguments import InputError, InputTypeError, in_order, is_number

MOST_DIGITS = 1000  # of a weight written as a whole number; any six floats fit


def whole_weights(weights: Iterable[SupportsFloat]) -> tuple[int, ...]:
    """Return the smallest whole numbers in these proportions, so that like dice compare equal."""
    given = list(islice(in_order(weights, "Face weights", "[1, 1, 1, 1, 1, 2]"), 7))
    if len(given) != 6:
        count = "more" if len(given) > 6 else len(given)
        raise InputError(f"A die needs six weights, one for each face, not {count}.")
    exact = [_as_written(weight) for weight in given]
    if not any(exact):
        raise InputError("All six weights are zero. At least one face needs a weight above zero.")
    scale = lcm(*(weight.denominator for weight in exact))
    whole = [int(weight * scale) for weight in exact]
    shared = gcd(*whole)
    if max(whole) // shared >= 10**MOST_DIGITS:
        raise InputError(
            f"Written as whole numbers, the weights may have at most {MOST_DIGITS:,} digits. "
            "These need more: round them."
        )
    return tuple(weight // shared for weight in whole)


def _as_written(weight: Any) -> Fraction:
    """Read 0.1 as one tenth and 1/3 as one third, though a float holds neither exactly."""
    if not is_number(weight):
        raise InputTypeError(f"A weight must be a number, zero or more, not {weight!r}.")
    if isinstance(weight, Decimal):
        weight = float(weight)  # a Decimal's exponent could be too large to write out
    if weight != weight or not 0 <= weight < inf:
        raise InputError(f"A weight must be a finite number, zero or more, not {weight}.")
    if isinstance(weight, Rational):
        return Fraction(int(weight.numerator), int(weight.denominator))
    written = Fraction(str(weight))
    simple = written.limit_denominator(10**6)
    return simple if float(simple) == float(written) else written
