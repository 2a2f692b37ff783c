"""Write the teacher's answer key and the class handout, from the exercises and the rules."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from hazard_lib.teaching import rule_card
from hazard_lib.teaching.exercises import EXERCISES
from hazard_lib.teaching.exercises.kinds import Number

from . import LESSONS, ROOT, read_lesson, title_of, write_text

GAMES = 20  # as in the class activity of lesson 07


def questions(notebook: Any) -> Iterator[tuple[str, str]]:
    """Each exercise's name, with its question from the text cell above it."""
    for above, cell in pairwise(notebook.cells):
        if cell.cell_type == "code" and (name := re.search(r'check\("(.+?)"', cell.source)):
            yield name[1], above.source[above.source.rindex("**Exercise") :]


def key_entry(name: str, question: str) -> Iterator[str]:
    exercise = EXERCISES[name]
    yield question
    yield f"*Solution.* {exercise.solution}"
    if exercise.code:
        yield f"```python\n{exercise.code}\n```"
    if isinstance(exercise, Number):
        shown: dict[str, list[str]] = {}
        for wrong, why in exercise.mistakes.items():
            figure = str(wrong) if wrong.denominator < 100 else f"{float(wrong):.5g}"
            shown.setdefault(why, []).append(figure)
        rows = [f"| {', '.join(figures)} | {why} |" for why, figures in shown.items()]
        yield "\n".join(["| Wrong answer | What the check says |", "|:--|:--|", *rows])


def answer_key() -> str:
    parts = [
        "# Answer key",
        "Written by `make handouts` from the exercises. Do not edit it by hand.",
    ]
    for notebook in map(read_lesson, LESSONS):
        entries = [part for found in questions(notebook) for part in key_entry(*found)]
        parts += [f"## {title_of(notebook)}", *entries] if entries else []
    return "\n\n".join(parts) + "\n"


def tally_sheet(games: range) -> str:
    head = "".join(f"<th>{name}</th>" for name in ["Game", "First throw", "Later throws", "Won?"])
    rows = "".join(f"<tr><th>{game}</th><td></td><td></td><td></td></tr>\n" for game in games)
    return f'<table class="tally">\n<tr>{head}</tr>\n{rows}</table>'


def handout() -> str:
    half = GAMES // 2
    template = (ROOT / "tools" / "templates" / "handout.html").read_text(encoding="utf-8")
    return (
        template.replace("RULE_CARD", rule_card())
        .replace(
            "TALLIES", tally_sheet(range(1, half + 1)) + tally_sheet(range(half + 1, GAMES + 1))
        )
        .replace("GAMES", str(GAMES))
    )


WRITERS = {"answer-key.md": answer_key, "handout.html": handout}

if __name__ == "__main__":
    for file_name, writer in WRITERS.items():
        write_text(ROOT / "docs" / file_name, writer())
        print("wrote", f"docs/{file_name}")
