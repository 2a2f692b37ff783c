"""The six rows of a game like Hazard, for any two dice."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from hazard_lib.exact import race
from hazard_lib.table import ROWS

from ...problems.throws import two_dice, unordered

LABELS = {row: label for label, row in ROWS.items()}

Rows = dict[str, Fraction]
Totals = Mapping[int, Fraction]  # Each total has its probability.


@dataclass(frozen=True)
class Card:
    """The dice and the rules of a game."""

    sides: tuple[int, int]
    main: int
    nicks: frozenset[int]
    outs: frozenset[int]

    @property
    def chances(self) -> tuple[int, ...]:
        settled = self.nicks | self.outs
        return tuple(total for total in range(2, sum(self.sides) + 1) if total not in settled)


def add(terms: Iterable[Fraction]) -> Fraction:
    return sum(terms, start=Fraction(0))


def shares(totals: Iterable[int], out_of: int | None = None) -> Totals:
    ways = Counter(totals)
    return {total: Fraction(ways[total], out_of or ways.total()) for total in range(2, 25)}


@cache
def dice(small: int, large: int) -> tuple[Totals, dict[str, Totals]]:
    """Return the probability of each total, and what each wrong count makes of it."""
    throws = two_dice(small, large)
    totals, pairs = list(map(sum, throws)), map(sum, unordered(throws))
    without_tops = map(sum, two_dice(small - 1, large - 1))
    return shares(totals), {
        "you take the totals to be equally likely.": shares(set(totals)),
        "you divide by 36. Count your own throws.": shares(totals, 36),
        "you count unordered pairs. (1, 2) and (2, 1) are two throws.": shares(pairs),
        "you use two ordinary dice.": shares(map(sum, two_dice(6, 6))),
        "each die lacks its top face. A range stops short of its end.": shares(without_tops),
    }


def races(card: Card, p: Totals, rival: int) -> Rows:
    chances = [c for c in card.chances if p[c]]  # A wrong count may make one impossible.
    return {
        "point_win": add(p[c] * race(p, c, rival) for c in chances),
        "point_loss": add(p[c] * race(p, rival, c) for c in chances),
    }


def endings(card: Card, p: Totals) -> Rows:
    return {
        "come_out_win": add(p[total] for total in card.nicks),
        "come_out_loss": add(p[total] for total in card.outs),
        **races(card, p, card.main),
    }


def with_sums(rows: Rows) -> Rows:
    wins, losses = (rows[f"come_out_{end}"] + rows[f"point_{end}"] for end in ("win", "loss"))
    return rows | {"any_win": wins, "expected_return": wins - losses}


def right_rows(card: Card) -> Rows:
    return with_sums(endings(card, dice(*card.sides)[0]))
