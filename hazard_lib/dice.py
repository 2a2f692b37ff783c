"""Two dice, fair or loaded."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import islice, product
from math import gcd, inf, lcm
from numbers import Rational
from typing import Any, SupportsFloat

from ._arguments import is_number, several, whole_number

FACES = range(1, 7)
TOTALS = range(2, 13)
MOST_DIGITS = 1000  # of a weight written as a whole number; any six floats fit


@dataclass(frozen=True, init=False)
class Dice:
    """Two dice, given by the relative weights of faces 1 to 6.

    `Dice([1, 1, 1, 1, 1, 2])` makes a six twice as likely as any other face, on both dice.
    `Dice(first, second)` gives each die its own weights.
    """

    first: tuple[int, ...]
    second: tuple[int, ...]

    def __init__(
        self, first: Iterable[SupportsFloat], second: Iterable[SupportsFloat] | None = None
    ) -> None:
        # A frozen dataclass can set its own fields only this way.
        object.__setattr__(self, "first", _whole_weights(first))
        object.__setattr__(self, "second", self.first if second is None else _whole_weights(second))

    def probability(self, total: int) -> Fraction:
        """The probability that one throw of both dice shows this total."""
        return Fraction(self._ways[check_total(total)], sum(self._ways.values()))

    @cached_property
    def _ways(self) -> dict[int, int]:
        ways = dict.fromkeys(TOTALS, 0)
        for a, b in product(FACES, FACES):
            ways[a + b] += self.first[a - 1] * self.second[b - 1]
        return ways


def ways_to_throw(dice: Dice) -> dict[int, int]:
    """Each total's ways to come up: with fair dice, its share of the 36 throws."""
    if not isinstance(dice, Dice):
        raise TypeError(
            f"dice must be hz.FAIR or such as hz.Dice([1, 1, 1, 1, 1, 2]), not {dice!r}."
        )
    return dict(dice._ways)


def check_total(total: object) -> int:
    return whole_number(total, "A total of two dice", TOTALS[0], TOTALS[-1])


def _whole_weights(weights: Iterable[SupportsFloat]) -> tuple[int, ...]:
    """The smallest whole numbers in the same proportions, so that like dice compare equal."""
    given = list(islice(several(weights, "Face weights", "[1, 1, 1, 1, 1, 2]"), 7))
    if len(given) != 6:
        count = "more" if len(given) > 6 else len(given)
        raise ValueError(f"A die needs six weights, one for each face, not {count}.")
    exact = [_as_typed(weight) for weight in given]
    if not any(exact):
        raise ValueError("All six weights are zero. At least one face needs a weight above zero.")
    scale = lcm(*(weight.denominator for weight in exact))
    whole = [int(weight * scale) for weight in exact]
    shared = gcd(*whole)
    if max(whole) // shared >= 10**MOST_DIGITS:
        raise ValueError(
            f"Written as whole numbers, the weights may have at most {MOST_DIGITS:,} digits. "
            "These need more: round them."
        )
    return tuple(weight // shared for weight in whole)


def _as_typed(weight: Any) -> Fraction:
    """Read 0.1 as one tenth and 1/3 as one third, though a float holds neither exactly."""
    if not is_number(weight):
        raise TypeError(f"A weight must be a number, zero or more, not {weight!r}.")
    if isinstance(weight, Decimal):
        weight = float(weight)  # a Decimal's exponent could be too large to write out
    if weight != weight or not 0 <= weight < inf:
        raise ValueError(f"A weight must be a finite number, zero or more, not {weight}.")
    if isinstance(weight, Rational):
        return Fraction(int(weight.numerator), int(weight.denominator))
    typed = Fraction(str(weight))
    simple = typed.limit_denominator(10**6)
    return simple if float(simple) == float(typed) else typed


FAIR = Dice([1, 1, 1, 1, 1, 1])
