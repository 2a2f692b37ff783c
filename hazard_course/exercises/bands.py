"""The number line, cut into bands that each have one reply.

An exercise lists its replies, each with the span of values that it is true of. A notebook takes the
first that holds the answer. The book gets the same list, flattened into bands that do not
overlap. Values are compared at twelve significant digits.
"""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Context, Decimal
from functools import cached_property
from itertools import groupby
from typing import NamedTuple, SupportsFloat

from .kinds import Exercise, Mark
from .reading import LARGEST, NumberParser

TWELVE_DIGITS = Context(prec=12, Emin=-280)


def to_digits(value: SupportsFloat, digits: int = 12) -> float:
    return float(f"{float(value):.{digits}g}")


def roundings(value: float, digits: int) -> set[float]:
    """Return the value to this many significant digits, rounded both ways at a tie."""
    return {to_digits(value * nudge, digits) for nudge in (1 - 1e-13, 1 + 1e-13)}


def is_round(value: float) -> bool:
    """Return whether the value has only one significant digit, as 0.1 and 300 do."""
    return value == to_digits(value, 1)


def next_up(value: float) -> float:
    """Return the next larger value that has twelve significant digits."""
    return float(TWELVE_DIGITS.next_plus(Decimal(f"{value:.12g}")))


class Span(NamedTuple):
    """A closed interval, from `low` to `high`."""

    low: float
    high: float

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high

    def times(self, factor: int) -> "Span":
        return Span(*sorted(to_digits(factor * end) for end in self))


ANY_VALUE = Span(-LARGEST, LARGEST)


def around(centre: float, reach: float = 0) -> Span:
    return Span(to_digits(centre - reach), to_digits(centre + reach))


class Reply(NamedTuple):
    mark: Mark
    sentence: str  # It never quotes the value, since it serves a whole band.
    causes: tuple[str, ...] = ()  # These explain each mistake that it names, nearest first.
    is_for_rounded: bool = False  # If so, it is true of 0.14, but not of 0.140 or 7/50.


@dataclass(frozen=True, kw_only=True)
class Banded(Exercise):
    """An exercise whose reply depends only on where a number lies."""

    @abstractmethod
    def replies(self) -> Iterable[tuple[Span, Reply]]:
        """Yield each span and its reply. The earliest wins, and the last is `ANY_VALUE`."""

    @property
    def reading(self) -> NumberParser:
        return NumberParser()

    @cached_property
    def _replies(self) -> list[tuple[Span, Reply]]:
        return list(self.replies())

    def look_up(self, value: SupportsFloat, is_exact: bool = False) -> Reply:
        """Return the first reply that is true of this value."""
        value = to_digits(value)
        return next(
            reply
            for (low, high), reply in self._replies
            if low <= value <= high and not (is_exact and reply.is_for_rounded)
        )

    def bands(self) -> list[tuple[float, Reply]]:
        """Return the lowest value of each band, with its reply, in rising order."""
        edges = {edge for (low, high), _ in self._replies for edge in (low, next_up(high))}
        runs = groupby(sorted(filter(ANY_VALUE.holds, edges)), self.look_up)
        return [(next(starts), reply) for reply, starts in runs]

    def judge(self, given: object) -> tuple[Mark, str]:
        reply = self.look_up(self.reading.read(given), self.reading.is_exact(given))
        return reply.mark, f"{self.reading.worked_out(given)} {reply.sentence}".strip()
