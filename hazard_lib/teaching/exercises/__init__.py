"""Exercises that check themselves."""

from ..._markup import Html
from ..page import CHANCE, LOSS, PALE, WIN, folded, paragraph, stack, tag
from . import on_house_rules, on_odds, on_playing, on_rules
from .kinds import Exercise, Mark

EXERCISES: dict[str, Exercise] = {
    **on_rules.EXERCISES,
    **on_odds.EXERCISES,
    **on_playing.EXERCISES,
    **on_house_rules.EXERCISES,
}

COLOURS = {Mark.BLANK: PALE, Mark.RIGHT: WIN, Mark.WRONG: LOSS, Mark.ROUGH: CHANCE}


def check(name: str, answer: object) -> Html:
    """Say whether the answer to this exercise is right, and why. `...` is a blank."""
    if name not in EXERCISES:
        raise ValueError(f"There is no exercise {name!r}. The names are: {', '.join(EXERCISES)}.")
    exercise = EXERCISES[name]
    mark, comment = exercise.mark(answer)
    feedback = paragraph(tag(mark.value, COLOURS[mark]), comment)
    if mark is Mark.RIGHT:
        return feedback
    code = Html(f"<pre>{stack(exercise.code)}</pre>") if exercise.code else ""
    return stack(
        feedback,
        folded("Hint", paragraph(exercise.hint)),
        folded("Worked solution", paragraph(exercise.solution), code),
    )
