"""The problems of the practice page and the games of lesson 12, which load as they are picked."""

from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path

from hazard_course.assignments.game import OwnGame, game_for
from hazard_course.problems.idea import Idea
from hazard_course.problems.ideas import TAUGHT_IN
from hazard_course.problems.practice import Problem, mixed, problem_on

from .boxes import exercise_html
from .rendering import render
from .views import write_views

PROBLEMS_ON_AN_IDEA = 20
GAMES = 10
LAST_OF_THE_SHORT_ROUTE = 6


def distinct_problems(ideas: list[Idea], place: int) -> Iterable[Problem]:
    found: dict[str, Problem] = {}
    for turn in range(3 * PROBLEMS_ON_AN_IDEA):
        problem = problem_on(ideas[place], turn * len(ideas) + place + 1, turn)
        found.setdefault(problem.question, problem)
        if len(found) == PROBLEMS_ON_AN_IDEA:
            break
    return found.values()


@cache
def problems() -> list[Problem]:
    """Those that `teaching.problem(number)` gives, less any that repeat."""
    ideas = mixed(None)
    drawn = (problem for place in range(len(ideas)) for problem in distinct_problems(ideas, place))
    return sorted(drawn, key=lambda problem: problem.number)


def problem_key(problem: Problem) -> str:
    """Another release may give this number to another problem, which no old tick is for."""
    asked = f"{problem.question}\n{float(problem.answer):.6g}"
    return f"problem-{problem.number}-{sha256(asked.encode()).hexdigest()[:8]}"


def practice_html(folder: Path) -> str:
    pages = []
    for problem in problems():
        name, label = f"problem-{problem.number}", f"**Problem {problem.number}.**"
        pages.append(exercise_html(name, label, problem, problem_key(problem)))
        write_views(folder, f"practice/{name}", pages[-1:])
    short_route = [lesson for lesson in TAUGHT_IN if lesson <= LAST_OF_THE_SHORT_ROUTE]
    groups = {
        "mixed": ("All lessons, mixed", TAUGHT_IN),
        "short-route": (f"Lessons {short_route[0]:02} to {short_route[-1]:02}, mixed", short_route),
        **{f"lesson-{lesson:02}": (f"Lesson {lesson:02}", [lesson]) for lesson in TAUGHT_IN},
    }
    options = {
        key: (words, [p.number for p in problems() if p.lesson in lessons])
        for key, (words, lessons) in groups.items()
    }
    return render("practice", options=options, one_on_each_idea=pages[: len(mixed(None))])


@cache
def games() -> dict[int, OwnGame]:
    return {number: game_for(f"Player {number}", edition=2) for number in range(1, GAMES + 1)}


def row_key(number: int, row: str) -> str:
    return f"game-{number}-{row}"


def games_html(folder: Path) -> str:
    pages = []
    for number, game in games().items():
        rows = [
            exercise_html(row_key(number, row), f"**{game.label(row)}.**", exercise)
            for row, exercise in game.exercises.items()
        ]
        pages.append("\n".join([f'<div class="output card">{game.card()}</div>', *rows]))
        write_views(folder, f"games/game-{number}", pages[-1:])
    return render("games", games=games(), first=pages[0])
