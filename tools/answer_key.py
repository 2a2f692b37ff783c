"""The teacher's answer key, from the exercises that the notebooks set."""

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

from hazard_course.contents import title_of
from hazard_course.exercises import Choice, Exercise, Function, Number
from hazard_course.lessons import all_lessons

from . import NOTEBOOKS
from .site.questions import LABEL, with_questions
from .site.running import on_each_lesson, run_cells

OPENING = """# Answer key

Written by `make handouts` from the exercises. Do not edit it by hand. Each is under the name that \
`check` knows it by. A spare exercise is in no notebook: set it with `check("its-name", answer)`."""


def figure(value: Fraction | float) -> str:
    exact = Fraction(value)
    return str(exact) if exact.denominator < 100 else f"{float(exact):.5g}"


def key_entry(heading: str, question: str, exercise: Exercise) -> Iterator[str]:
    yield f"### {heading}"
    yield question
    if isinstance(exercise, Number | Choice) and not exercise.solution:
        yield f"*Answer.* {exercise.answer}"
    elif exercise.solution:
        yield "*Solution.* " + exercise.solution.replace("*", r"\*")  # a power is not bold type
    if exercise.code:
        yield f"```python\n{exercise.code}\n```"
    if isinstance(exercise, Number) and exercise.mistakes:
        shown: dict[str, list[str]] = {}
        for wrong, how in exercise.mistakes.items():
            shown.setdefault(how, []).append(figure(wrong))
        rows = [
            f"| {', '.join(figures)} | {how.replace('|', 'given')} |"
            for how, figures in shown.items()
        ]
        yield "\n".join(["| Wrong answer | That is what you get if |", "|:--|:--|", *rows])
    elif isinstance(exercise, Function) and exercise.mistakes:
        yield "The check knows what you get if:"
        yield "\n".join(f"- {how}" for how in exercise.mistakes.values())
    elif isinstance(exercise, Choice):
        yield from (f'*To "{word}":* {reply}' for word, reply in exercise.mistakes.items())


def lesson_key(path: Path) -> list[str]:
    """Return the key to one notebook's exercises, in its order, and then to its spare ones."""
    cells = [cell for cell in run_cells(path) if "jupyter-only" not in cell.tags]
    asked = {each.name: each for *_, exercises in with_questions(cells) for each in exercises}
    parts: list[str] = []
    for name, each in asked.items():
        label = LABEL.match(each.question)
        question = each.question.removeprefix(label[0] if label else "")
        parts += key_entry(name, question or each.exercise.question, each.exercise)
    if module := all_lessons().get(path.stem):
        for name, exercise in {**module.exercises, **module.spare}.items():
            if name not in asked:
                parts += key_entry(f"{name} (spare)", exercise.question, exercise)
    return parts and [f"## {title_of(path)}", *parts]


def answer_key(notebooks: Path = NOTEBOOKS) -> str:
    lessons = on_each_lesson(lesson_key, notebooks)
    return "\n\n".join([OPENING, *(part for lesson in lessons for part in lesson)]) + "\n"
