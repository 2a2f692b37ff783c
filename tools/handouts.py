"""Write the teacher's answer key and the class handout, from the exercises and the rules."""

from collections.abc import Iterator
from fractions import Fraction

from hazard_course.exercises import Exercise
from hazard_course.lessons import all_lessons
from hazard_lib.teaching import Choice, Function, Number, rule_card

from . import NOTEBOOKS, ROOT, read_lesson, title_of, write_text

GAMES = 20  # as in the class activity of lesson 07


def figure(value: Fraction | float) -> str:
    exact = Fraction(value)
    return str(exact) if exact.denominator < 100 else f"{float(exact):.5g}"


def key_entry(heading: str, exercise: Exercise) -> Iterator[str]:
    yield f"### {heading}"
    yield exercise.question
    yield "*Solution.* " + exercise.solution.replace("*", r"\*")  # a power is not bold type
    if exercise.code:
        yield f"```python\n{exercise.code}\n```"
    if isinstance(exercise, Number):
        shown: dict[str, list[str]] = {}
        for wrong, how in exercise.mistakes.items():
            shown.setdefault(how, []).append(figure(wrong))
        rows = [
            f"| {', '.join(figures)} | {how.replace('|', 'given')} |"
            for how, figures in shown.items()
        ]
        yield "\n".join(["| Wrong answer | That is what you get if |", "|:--|:--|", *rows])
    elif isinstance(exercise, Function):
        yield "The check knows what you get if:"
        yield "\n".join(f"- {how}" for how in exercise.mistakes.values())
    elif isinstance(exercise, Choice):
        yield from (f'*To "{word}":* {reply}' for word, reply in exercise.mistakes.items())


def answer_key() -> str:
    parts = [
        "# Answer key",
        "Written by `make handouts` from the exercises. Do not edit it by hand. Each is under the "
        "name that `check` knows it by. A spare exercise is in no notebook: set it with "
        '`check("its-name", answer)`.',
    ]
    for name, lesson in all_lessons().items():
        spare = {f"{key} (spare)": exercise for key, exercise in lesson.spare.items()}
        entries = [
            part for each in {**lesson.exercises, **spare}.items() for part in key_entry(*each)
        ]
        title = title_of(read_lesson(NOTEBOOKS / f"{name}.ipynb"))
        if entries:
            parts += [f"## {title}", *entries]
    return "\n\n".join(parts) + "\n"


def tally_sheet(games: range) -> str:
    head = "".join(f"<th>{name}</th>" for name in ["Game", "First throw", "Later throws", "Won?"])
    rows = "".join(f"<tr><th>{game}</th><td></td><td></td><td></td></tr>\n" for game in games)
    return f'<table class="tally">\n<tr>{head}</tr>\n{rows}</table>'


def handout() -> str:
    half = GAMES // 2
    template = (ROOT / "tools" / "templates" / "handout.html").read_text(encoding="utf-8")
    return (
        template.replace("RULE_CARD", rule_card().markup)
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
