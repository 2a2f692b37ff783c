"""The throws of two dice, for stories to count."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any


def two_dice(first: int, second: int) -> list[tuple[int, int]]:
    return [(a, b) for a in range(1, first + 1) for b in range(1, second + 1)]


def share_of(outcomes: Iterable[Any], is_good: Callable[[Any], bool]) -> Fraction:
    verdicts = list(map(is_good, outcomes))
    return Fraction(sum(verdicts), len(verdicts))


def total_of(sides: int, total: int) -> Fraction:
    """Return the probability of this total from two fair dice with this many sides."""
    return share_of(two_dice(sides, sides), lambda throw: sum(throw) == total)


def unordered(pairs: Iterable[tuple[int, int]]) -> set[tuple[int, int]]:
    return {(min(pair), max(pair)) for pair in pairs}
