"""The six rows of a game like Hazard: their values, the wrong ways to them, and their marks.

Edition 2 keeps a game only if it `tells_methods_apart`, so the methods that this tries are frozen.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Protocol

from hazard_lib.exact import race
from hazard_lib.table import ROWS
from hazard_lib.text import comma_list

from ..exercises import Mark, Number
from ..exercises.number import by_value
from .assignment import Marked, Saved, mark_saved

LABELS = {row: label for label, row in ROWS.items()}
QUESTIONS = {
    "come_out_win": "What share of games are won on the first throw?",
    "come_out_loss": "What share of games are lost on the first throw?",
    "point_win": "What share of all games set a Chance and are then won?",
    "point_loss": "What share of all games set a Chance and are then lost?",
    "any_win": "How likely is a win of either kind?",
    "expected_return": "What is the caster's expected gain on a stake of one coin?",
}
# Enough for four decimals at every step. Expected return doubles the error of Any win.
WITHIN = dict.fromkeys(LABELS, Fraction(6, 10_000)) | {"expected_return": Fraction(12, 10_000)}

Rows = dict[str, Fraction]
Totals = Mapping[int, Fraction]  # the probability of each


class Card(Protocol):
    @property
    def sides(self) -> tuple[int, int]: ...
    @property
    def main(self) -> int: ...
    @property
    def nicks(self) -> frozenset[int]: ...
    @property
    def outs(self) -> frozenset[int]: ...
    @property
    def chances(self) -> tuple[int, ...]: ...


def add(terms: Iterable[Fraction]) -> Fraction:
    return sum(terms, start=Fraction(0))


def shares(totals: Iterable[int], out_of: int | None = None) -> Totals:
    ways = Counter(totals)
    return {total: Fraction(ways[total], out_of or ways.total()) for total in range(2, 25)}


@cache
def dice(small: int, large: int) -> tuple[Totals, dict[str, Totals]]:
    """The probability of each total, and what wrong counts make of it."""
    throws = list(product(range(1, small + 1), range(1, large + 1)))
    return shares(map(sum, throws)), {
        "you take the totals to be equally likely.": shares(set(map(sum, throws))),
        "you divide by 36. Count your own throws.": shares(map(sum, throws), 36),
        "you count unordered pairs. (1, 2) and (2, 1) are two throws.": shares(
            map(sum, {tuple(sorted(throw)) for throw in throws})
        ),
        "you use two ordinary dice.": shares(map(sum, product(range(1, 7), repeat=2))),
        "each die lacks its top face. A range stops short of its end.": shares(
            a + b for a, b in throws if a < small and b < large
        ),
    }


def races(card: Card, p: Totals, rival: int) -> Rows:
    chances = [c for c in card.chances if p[c]]  # a wrong count may make one impossible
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


def wrong_methods(card: Card, right: Rows) -> Iterator[tuple[str, Rows]]:
    """Each known mistake, with what it gives for the rows in which it is made."""
    p, miscounts = dice(*card.sides)
    main, won, lost = p[card.main], right["point_win"], right["point_loss"]
    chances = [p[chance] for chance in card.chances]
    count, plain = len(chances), add(c / (c + main) for c in chances)
    yield "you race against 7. The rival is your own Main.", races(card, p, 7)
    for how, point_rows in {
        "you add the races without the probability that each Chance is set.": (
            plain,
            count - plain,
        ),
        "you take a plain mean of the races.": (plain / count, 1 - plain / count),
        "you take it as given that a Chance is set. Give a share of all games.": (
            won / (won + lost),
            lost / (won + lost),
        ),
        "you swap the winner and the loser of each race.": (lost, won),
        "you find the probability that this does not happen.": (1 - won, 1 - lost),
        "each race must end on its first throw.": (
            add(c * c for c in chances),
            main * add(chances),
        ),
        "you divide one side of a race by the other. Divide by both together.": (
            add(c * c / main for c in chances),
            main * count,
        ),
    }.items():
        yield how, dict(zip(("point_win", "point_loss"), point_rows, strict=True))
    yield "you count only the Main. There are other nicks.", {"come_out_win": main}
    yield "you take Point win from 1. Some games end at once.", {"point_loss": 1 - won}
    win, gain = right["any_win"], right["expected_return"]
    yield "you leave out the nicks.", {"any_win": won}
    yield "you multiply the two ways to win. Add them.", {"any_win": right["come_out_win"] * won}
    yield "you add up the losses.", {"any_win": 1 - win}
    yield "you take the gap between Any win and one half.", {"expected_return": gain / 2}
    yield "you count the wins, but not the losses.", {"expected_return": win}
    yield "you give the house edge, which is the setter's gain.", {"expected_return": -gain}
    yield from ((how, endings(card, wrong)) for how, wrong in miscounts.items())


def tells_methods_apart(card: Card, right: Rows) -> bool:
    """Whether each mistake misses every row in which it is made, and each that it is carried to."""
    for _, wrong in wrong_methods(card, right):
        sums = with_sums(right | wrong)
        touched = list(wrong.items())
        if wrong.keys() & {"come_out_win", "point_win"}:
            touched += [(row, sums[row]) for row in ("any_win", "expected_return")]
        if any(abs(value - right[row]) < 3 * WITHIN[row] for row, value in touched):
            return False
    return True


def row_exercises(card: Card) -> dict[str, Number]:
    right = right_rows(card)
    methods = list(wrong_methods(card, right))
    return {
        row: Number(
            question=QUESTIONS[row],
            answer=answer,
            mistakes=by_value(
                (wrong[row], how) for how, wrong in methods if wrong.get(row, answer) != answer
            ),
            within=float(WITHIN[row]),
        )
        for row, answer in right.items()
    }


# Ways to work a row from earlier ones: a constant, and what each earlier row is multiplied by.
WORKED_FROM: dict[str, list[tuple[int, dict[str, int]]]] = {
    "point_loss": [(1, {"come_out_win": -1, "come_out_loss": -1, "point_win": -1})],
    "any_win": [
        (0, {"come_out_win": 1, "point_win": 1}),
        (1, {"come_out_loss": -1, "point_loss": -1}),
    ],
    "expected_return": [
        (-1, {"any_win": 2}),
        (0, {"any_win": 1, "come_out_loss": -1, "point_loss": -1}),
        (0, {"come_out_win": 1, "point_win": 1, "come_out_loss": -1, "point_loss": -1}),
    ],
}


def mark_rows(exercises: Mapping[str, Number], saved: Saved) -> dict[str, Marked]:
    marks = {row: mark_saved(exercise, saved[row]) for row, exercise in exercises.items()}
    values = {row: Fraction(text) for row, text in saved.items() if text}
    for row, ways in WORKED_FROM.items():
        for constant, weights in ways:
            wrong = [LABELS[used] for used in weights if marks[used].mark is not Mark.RIGHT]
            if wrong and {row, *weights} <= values.keys() and marks[row].mark is not Mark.RIGHT:
                worked = constant + sum(weight * values[used] for used, weight in weights.items())
                if exercises[row].fits(values[row], worked):
                    cause = comma_list(wrong, "and")
                    comment = f"This follows from your earlier rows. Mend {cause}, then redo it."
                    marks[row] = Marked(Mark.WRONG, comment, follows=True)
                    break
    return marks
