"""Exercises that take an answer. Every reply is made here, and the page only looks it up."""

import json
from collections.abc import Iterable
from pathlib import Path

from hazard_course.assignments.game import game_for
from hazard_course.exercises import Banded, Choice, Exercise, Function, reading
from hazard_course.problems.idea import Idea
from hazard_course.problems.ideas import TAUGHT_IN
from hazard_course.problems.practice import Problem, mixed, problem_on

from .rendering import render
from .text import code_html, markdown_html
from .views import write_views

PROBLEMS_ON_AN_IDEA = 20
GAMES = 10
LAST_OF_THE_SHORT_ROUTE = 6


def takes_an_answer(exercise: Exercise) -> bool:
    return isinstance(exercise, Banded | Choice)


def box_data(exercise: Exercise) -> dict[str, object] | None:
    if isinstance(exercise, Choice):
        words = sorted([exercise.answer, *exercise.mistakes])
        return {"words": {w: [exercise.mark(w)[0].value, exercise.mark(w)[1]] for w in words}}
    if not isinstance(exercise, Banded):
        return None
    starts, said = zip(
        *((at, (r.mark.value, r.sentence)) for at, r in exercise.bands()), strict=True
    )
    replies = list(dict.fromkeys(said))
    bands = [[start, replies.index(reply)] for start, reply in zip(starts, said, strict=True)]
    how = exercise.reading
    read_by = {"size": how.size, "isOdds": how.is_odds, "lastWord": how.last_word}
    return {**read_by, "bands": bands, "replies": replies}


def forms_script() -> str:
    """The patterns and sentences of Python's reader, for reading.js."""
    forms = {n: value for n, value in vars(reading).items() if n.isupper() and n[0] != "_"}
    return f"const FORMS = {json.dumps(forms, indent=1)};\n"


def exercise_html(name: str, label: str, exercise: Exercise) -> str:
    is_function = isinstance(exercise, Function)
    return render(
        "exercise",
        name=name,
        question=markdown_html(f"{label} {exercise.question}"),
        blank=code_html(exercise.blank_cell(name).partition("\n\n")[0]) if is_function else "",
        box=box_data(exercise),
        help=exercise.help().markup,
    )


def distinct_problems(ideas: list[Idea], place: int) -> Iterable[Problem]:
    found: dict[str, Problem] = {}
    for turn in range(3 * PROBLEMS_ON_AN_IDEA):
        problem = problem_on(ideas[place], turn * len(ideas) + place + 1, turn)
        found.setdefault(problem.question, problem)
        if len(found) == PROBLEMS_ON_AN_IDEA:
            break
    return found.values()


def practice_html(folder: Path) -> str:
    """The problems are those that `teaching.problem(number)` gives, less any that repeat."""
    ideas = mixed(None)
    problems = sorted(
        (problem for place in range(len(ideas)) for problem in distinct_problems(ideas, place)),
        key=lambda problem: problem.number,
    )
    pages = [exercise_html(f"problem-{p.number}", f"**Problem {p.number}.**", p) for p in problems]
    for problem, page in zip(problems, pages, strict=True):
        write_views(folder, f"practice/problem-{problem.number}", [page])
    short_route = [lesson for lesson in TAUGHT_IN if lesson <= LAST_OF_THE_SHORT_ROUTE]
    groups = {
        "mixed": ("All lessons, mixed", TAUGHT_IN),
        "short-route": (f"Lessons {short_route[0]:02} to {short_route[-1]:02}, mixed", short_route),
        **{f"lesson-{lesson:02}": (f"Lesson {lesson:02}", [lesson]) for lesson in TAUGHT_IN},
    }
    options = {
        key: (words, [p.number for p in problems if p.lesson in lessons])
        for key, (words, lessons) in groups.items()
    }
    return render("practice", options=options, one_on_each_idea=pages[: len(ideas)])


def games_html(folder: Path) -> str:
    pages = []
    for number in range(1, GAMES + 1):
        game = game_for(f"Player {number}", edition=2)
        rows = [
            exercise_html(f"game-{number}-{row}", f"**{game.label(row)}.**", exercise)
            for row, exercise in game.exercises.items()
        ]
        pages.append("\n".join([f'<div class="output card">{game.card()}</div>', *rows]))
        write_views(folder, f"games/game-{number}", pages[-1:])
    return render("games", games=GAMES, first=pages[0])
