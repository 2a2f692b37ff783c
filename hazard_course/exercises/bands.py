"""The number line, cut into bands that each have one reply.

A notebook looks an answer up in them, and the web book is handed the same ones. Values are compared
at twelve significant digits, so a band is known by the lowest such value in it.
"""

from abc import abstractmethod
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Context, Decimal
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from typing import NamedTuple, SupportsFloat

from .kinds import Exercise, Mark
from .reading import LARGEST, Reading

TWELVE_DIGITS = Context(prec=12, Emin=-280)


def to_digits(value: SupportsFloat, digits: int = 12) -> float:
    return float(f"{float(value):.{digits}g}")


def next_up(value: float) -> float:
    return float(TWELVE_DIGITS.next_plus(Decimal(f"{value:.12g}")))


class Reply(NamedTuple):
    mark: Mark
    sentence: str  # never quotes the value, since it serves a whole band
    mistake: str = ""  # the nearest that it names


@dataclass(frozen=True, kw_only=True)
class Banded(Exercise):
    """An exercise whose reply depends only on where a number lies."""

    @abstractmethod
    def cuts(self) -> Iterable[float]:
        """Every value at which the reply may change, or just after which it may."""

    @abstractmethod
    def reply_at(self, value: float) -> Reply: ...

    @property
    def reading(self) -> Reading:
        return Reading()

    @cached_property
    def _starts(self) -> list[float]:
        cuts = set(map(to_digits, self.cuts()))
        return sorted({-LARGEST, *cuts, *map(next_up, cuts)})

    def bands(self) -> list[tuple[float, Reply]]:
        runs = groupby(self._starts, self.reply_at)
        return [(next(starts), reply) for reply, starts in runs]

    def look_up(self, value: Fraction) -> Reply:
        return self.reply_at(self._starts[bisect_right(self._starts, to_digits(value)) - 1])

    def judge(self, given: object) -> tuple[Mark, str]:
        return self.look_up(self.reading.read(given))[:2]
