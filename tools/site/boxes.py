"""Exercises that take an answer. Every reply is made here, and the page only looks it up."""

import json

from hazard_course.exercises import Banded, Choice, Exercise, Function, Reply, reading

from .rendering import render
from .text import code_html, markdown_html


def takes_an_answer(exercise: Exercise) -> bool:
    return isinstance(exercise, Banded | Choice)


def box_data(exercise: Exercise) -> dict[str, object] | None:
    if isinstance(exercise, Choice):
        words = sorted([exercise.answer, *exercise.mistakes])
        return {"words": {w: [exercise.mark(w)[0].value, exercise.mark(w)[1]] for w in words}}
    if not isinstance(exercise, Banded):
        return None
    replies: dict[tuple[str, str], int] = {}

    def place_of(reply: Reply) -> int:
        return replies.setdefault((reply.mark.value, reply.sentence), len(replies))

    bands = []
    for start, reply in exercise.bands():
        if_exact = [exercise.reply_at(start, is_exact=True)] if reply.is_for_rounded else []
        bands.append([start, *map(place_of, [reply, *if_exact])])
    how = exercise.reading
    read_by = {"size": how.size, "isOdds": how.is_odds, "lastWord": how.last_word}
    return {**read_by, "bands": bands, "replies": list(replies)}


def forms_script() -> str:
    """The patterns and sentences of Python's reader, for reading.js."""
    forms = {n: value for n, value in vars(reading).items() if n.isupper() and n[0] != "_"}
    return f"const FORMS = {json.dumps(forms, indent=1)};\n"


def exercise_html(name: str, label: str, exercise: Exercise, key: str = "") -> str:
    """Its answer is remembered under `key`, or else under its name."""
    is_function = isinstance(exercise, Function)
    return render(
        "exercise",
        name=name,
        key=key or name,
        question=markdown_html(f"{label} {exercise.question}"),
        blank=code_html(exercise.blank_cell(name).partition("\n\n")[0]) if is_function else "",
        box=box_data(exercise),
        help=exercise.help().markup,
    )
