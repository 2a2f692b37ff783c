"""Two dice, fair or loaded."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import SupportsFloat

from ._weights import whole_weights
from .arguments import InputTypeError, whole_number

FACES = range(1, 7)
TOTALS = range(2, 13)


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
        object.__setattr__(self, "first", whole_weights(first))
        object.__setattr__(self, "second", self.first if second is None else whole_weights(second))

    def probability(self, total: int) -> Fraction:
        """Return the probability that one throw of both dice shows this total."""
        return Fraction(self._ways[check_total(total)], sum(self._ways.values()))

    @cached_property
    def _ways(self) -> dict[int, int]:
        ways = dict.fromkeys(TOTALS, 0)
        for a, b in product(FACES, FACES):
            ways[a + b] += self.first[a - 1] * self.second[b - 1]
        return ways


FAIR = Dice([1, 1, 1, 1, 1, 1])


def ways_to_throw(dice: Dice) -> dict[int, int]:
    """Return each total's ways to come up: with fair dice, its share of the 36 throws."""
    if not isinstance(dice, Dice):
        raise InputTypeError(
            f"dice must be hz.FAIR or such as hz.Dice([1, 1, 1, 1, 1, 2]), not {dice!r}."
        )
    return dict(dice._ways)


def check_total(total: object) -> int:
    return whole_number(total, "A total of two dice", TOTALS[0], TOTALS[-1])
