"""Writes the teacher's answer key, from the exercises that the notebooks set."""

from pathlib import Path

from hazard_course.contents import title_of
from hazard_course.lessons import all_lessons

from . import NOTEBOOKS
from .key_entries import key_paragraphs
from .site.questions import LABEL, with_questions
from .site.running import on_each_notebook, run_cells

OPENING = """# Answer key

Written by `make handouts` from the exercises. Do not edit it by hand. Each is under the name that \
`check` knows it by. A spare exercise is in no notebook: set it with `check("its-name", answer)`."""


def lesson_key(path: Path) -> list[str]:
    """Return the key to what a notebook sets, in its words, and to its module's spare exercises."""
    cells = run_cells(path, draws_views=False)
    asked = {box.name: box for *_, boxes in with_questions(cells) for box in boxes}
    parts: list[str] = []
    for name, box in asked.items():
        label = LABEL.match(box.question)
        question = box.question.strip().removeprefix(label[0] if label else "")
        parts += [f"### {name}", question, *box.answer_key]
    if module := all_lessons().get(path.stem):
        for name, exercise in {**module.exercises, **module.spare}.items():
            if name not in asked:
                parts += [f"### {name} (spare)", exercise.question, *key_paragraphs(exercise)]
    return parts and [f"## {title_of(path)}", *parts]


def answer_key(notebooks: Path = NOTEBOOKS) -> str:
    lessons = on_each_notebook(lesson_key, notebooks)
    return "\n\n".join([OPENING, *(part for lesson in lessons for part in lesson)]) + "\n"
