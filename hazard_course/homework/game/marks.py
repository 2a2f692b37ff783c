"""The six rows of a game as exercises, and their marks."""

from collections.abc import Mapping
from fractions import Fraction

from hazard_lib.text import comma_list

from ...exercises import Mark, Number
from ...exercises.number import by_value
from ..marks import Marked, Saved, mark_saved
from .mistakes import WITHIN, wrong_methods
from .odds import LABELS, Card, right_rows

QUESTIONS = {
    "come_out_win": "What share of games are won on the first throw?",
    "come_out_loss": "What share of games are lost on the first throw?",
    "point_win": "What share of all games set a Chance and are then won?",
    "point_loss": "What share of all games set a Chance and are then lost?",
    "any_win": "How likely is a win of either kind?",
    "expected_return": "What is the caster's expected gain on a stake of one coin?",
}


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
            tells_how_near=False,
        )
        for row, answer in right.items()
    }


# A row can be worked from earlier ones, as a constant plus each of those times a weight.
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
    """Return each row's mark, and say where a wrong row only follows from an earlier one."""
    marks = {row: mark_saved(exercise, saved[row]) for row, exercise in exercises.items()}
    values = {row: Fraction(text) for row, text in saved.items() if text}
    for row, ways in WORKED_FROM.items():
        for constant, weights in ways:
            wrong = [LABELS[used] for used in weights if marks[used].mark is not Mark.RIGHT]
            if wrong and {row, *weights} <= values.keys() and marks[row].mark is not Mark.RIGHT:
                worked = constant + sum(weight * values[used] for used, weight in weights.items())
                if exercises[row].fits(values[row], worked):
                    cause = comma_list(wrong, "and")
                    comment = f"This follows from your earlier rows, so the slip is in {cause}."
                    marks[row] = Marked(Mark.WRONG, comment, values[row], follows=True)
                    break
    return marks
