"""Lesson 12: a game for each name, and the marking of its six rows."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from hashlib import sha256
from itertools import product
from numbers import Integral
from typing import NamedTuple

from IPython.display import display

from ..._arguments import InputError, InputTypeError
from ..._markup import Html
from ..._text import comma_list
from ...exact import Odds, race
from ...table import ROWS
from ..exercises import Mark, Number, is_blank
from ..exercises.reading import Reading
from ..feedback import Feedback
from ..lesson import Lesson
from ..page import bold, paragraph, rule_table, stack
from ..record import Record, Recorded

EXAMPLE_NAME = "Your name here"
LONGEST_NAME = 200
WITHIN = 2.5e-6  # six decimals, with room for rows that were worked from rounded rows
LABELS = {row: label for label, row in ROWS.items()}


class Marked(NamedTuple):
    mark: Mark
    comment: str = ""
    follows: bool = False  # it is wrong only because an earlier row is


@dataclass(frozen=True)
class OwnGame:
    """Hazard with other dice and another rule card."""

    name: str
    sides: tuple[int, int]
    main: int
    nicks: frozenset[int]
    outs: frozenset[int]

    @property
    def chances(self) -> tuple[int, ...]:
        settled = self.nicks | self.outs
        return tuple(total for total in range(2, sum(self.sides) + 1) if total not in settled)

    def check(
        self,
        come_out_win: object = ...,
        come_out_loss: object = ...,
        point_win: object = ...,
        point_loss: object = ...,
        any_win: object = ...,
        expected_return: object = ...,
    ) -> Html:
        """Mark each row, and leave the name and the answers in the output for the teacher."""
        given = [come_out_win, come_out_loss, point_win, point_loss, any_win, expected_return]
        answers = dict(zip(LABELS, given, strict=True))
        written = {row: as_text(answer) for row, answer in answers.items()}
        marks = mark_rows(self, answers | {row: text for row, text in written.items() if text})
        rows = [paragraph(m.mark.tag, bold(f"{LABELS[r]}."), m.comment) for r, m in marks.items()]
        score = paragraph(bold(f"{self.name}: {score_of(marks)} of {len(marks)} right."))
        return Recorded.of(stack(*rows, score), Record(self.name, written))


def as_text(answer: object) -> str | None:
    """An answer as it is saved: a fraction, "" if it is not a number, and None for a blank."""
    try:
        return None if is_blank(answer) else str(Reading().read(answer).limit_denominator(10**20))
    except Feedback:
        return ""


def plain_name(name: str) -> str:
    """One spelling for a name, whatever its case, spacing, or way of encoding accents."""
    folded = unicodedata.normalize("NFKD", name).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def game_for(name: str | int) -> OwnGame:
    """Students' marks rest on this, so it must never change. It avoids `random`, which may."""
    if isinstance(name, bool) or not isinstance(name, str | Integral):
        raise InputTypeError(f"Give a name in quotes, or a student number, not {name!r}.")
    name = str(name).strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise InputError(f"A name needs 1 to {LONGEST_NAME} letters or digits, not {len(name)}.")
    left = int.from_bytes(sha256(plain_name(name).encode()).digest())

    def draw(options: list[int]) -> int:
        nonlocal left
        left, place = divmod(left, len(options))
        return options.pop(place)

    small, large = sorted([draw([4, 6, 8, 10]), draw([8, 10, 12])])
    middle = (small + large) // 2 + 1
    main = draw(list(range(middle - 2, middle + 3)))
    free = [total for total in range(2, small + large + 1) if total != main]
    nicks = {main, *(draw(free) for _ in range(draw([1, 2])))}
    outs = {draw(free) for _ in range(draw([3, 4, 5]))}
    return OwnGame(name, (small, large), main, frozenset(nicks), frozenset(outs))


def my_game(name: str | int) -> OwnGame:
    """The game that belongs to this name or student number. Shows its rule card."""
    game = game_for(name)
    small, large = game.sides
    dice = f"Two fair dice. One has the faces 1 to {small}, and the other 1 to {large}."
    card = rule_table([(game.main, game.nicks, game.outs, game.chances)])
    display(stack(paragraph(bold(f"The game for {game.name}."), dice), card))
    return game


def row_exercises(game: OwnGame) -> dict[str, Number]:
    """Each row's right value, and the values that known mistakes lead to."""
    ways = Counter(map(sum, product(*(range(1, faces + 1) for faces in game.sides))))
    p = {total: Fraction(count, ways.total()) for total, count in ways.items()}

    def first_throw(totals: frozenset[int]) -> tuple[Fraction, dict[Fraction, str]]:
        return sum((p[total] for total in totals), start=Fraction(0)), {
            Fraction(len(totals), len(p)): "you take the totals to be equally likely.",
            Fraction(sum(ways[t] for t in totals), 36): "you divide by 36. Count your own throws.",
        }

    def by_a_race(wins: Mapping[int, Fraction]) -> tuple[Fraction, dict[Fraction, str]]:
        is_set, plain = sum(p[c] for c in wins), sum(wins.values(), start=Fraction(0))
        answer = sum((p[c] * wins[c] for c in wins), start=Fraction(0))
        at_once = sum(p[c] * wins[c] * (p[c] + p[game.main]) for c in wins)
        return answer, {
            plain: "you add the races without the probability that each Chance is set.",
            plain / len(wins): "you take a plain mean of the races.",
            answer
            / is_set: "you take it as given that a Chance is set. Give a share of all games.",
            is_set - answer: "you swap the winner and the loser of each race.",
            1 - answer: "you find the probability that this does not happen.",
            Fraction(at_once): "each race must end on its first throw.",
        }

    rows = {
        "come_out_win": first_throw(game.nicks),
        "come_out_loss": first_throw(game.outs),
        "point_win": by_a_race({c: race(p, c, game.main) for c in game.chances}),
        "point_loss": by_a_race({c: race(p, game.main, c) for c in game.chances}),
    }
    odds = Odds(*(answer for answer, _ in rows.values()))
    rows["come_out_win"][1][p[game.main]] = "you count only the Main. There are other nicks."
    rows["point_loss"][1][1 - odds.point_win] = "you take Point win from 1. Some games end at once."
    rows["any_win"] = (
        odds.any_win,
        {
            odds.point_win: "you leave out the nicks.",
            odds.come_out_win * odds.point_win: "you multiply the two ways to win. Add them.",
            1 - odds.any_win: "you add up the losses.",
        },
    )
    rows["expected_return"] = (
        odds.expected_return,
        {
            odds.expected_return / 2: "you take the gap between Any win and one half.",
            odds.any_win: "you count the wins, but not the losses.",
            odds.house_edge: "you give the house edge, which is the setter's gain.",
        },
    )
    return {
        row: Number(question=LABELS[row], answer=answer, mistakes=mistakes, within=WITHIN)
        for row, (answer, mistakes) in rows.items()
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


def mark_rows(game: OwnGame, answers: Mapping[str, object]) -> dict[str, Marked]:
    """No comment holds a right value."""
    marks: dict[str, Marked] = {}
    values = {row: Fraction(text) for row in LABELS if (text := as_text(answers[row]))}
    for row, exercise in row_exercises(game).items():
        mark, comment = exercise.mark(answers[row])
        if mark in (Mark.RIGHT, Mark.BLANK):
            marks[row] = Marked(mark)
            continue
        marks[row] = Marked(mark, comment)
        for constant, weights in WORKED_FROM.get(row, []):
            wrong = [LABELS[used] for used in weights if marks[used].mark is not Mark.RIGHT]
            if wrong and {row, *weights} <= values.keys():
                worked = constant + sum(weight * values[used] for used, weight in weights.items())
                if exercise.fits(values[row], worked):
                    cause = comma_list(wrong, "and")
                    comment = f"This follows from your earlier rows. Mend {cause}, then redo it."
                    marks[row] = Marked(Mark.WRONG, comment, follows=True)
                    break
    return marks


def score_of(marks: Mapping[str, Marked]) -> int:
    return sum(marked.mark is Mark.RIGHT for marked in marks.values())


LESSON = Lesson()
