"""Writes the practice problems and lesson 12's games, which a page loads as they are picked."""

from functools import cache
from hashlib import sha256
from itertools import chain
from pathlib import Path

from hazard_course.exercises import Exercise
from hazard_course.homework.game import OwnGame, game_for
from hazard_course.problems.practice import Problem, mixed, numbered_problem

from .boxes import box_data
from .questions import Box
from .rendering import render
from .text import Origin
from .views import view_html, write_views

PROBLEMS_ON_AN_IDEA = 20
MOST_ROUNDS = 3 * PROBLEMS_ON_AN_IDEA  # Some rounds only repeat a question.
LAST_RELEASED_LINK = 570  # Version 1.5 published this many, and links to them must work.
GAMES = 10


def box_for(exercise: Exercise, name: str, key: str, label: str) -> Box:
    """Return the box for an exercise that no cell sets."""
    question, help = f"**{label}.** {exercise.question}", exercise.help().markup
    return Box(name, key, question, box_data(exercise), help).as_html(Origin(label))


@cache
def numbered(number: int) -> Problem:
    """Return the problem that `teaching.problem(number)` gives."""
    return numbered_problem(number, mixed())


@cache
def problems_by_idea() -> dict[str, list[Problem]]:
    """Return the menu's problems by the key of their idea, with no question twice."""
    ideas = mixed()
    found: dict[str, dict[str, Problem]] = {idea.key: {} for idea in ideas}
    for number, idea in enumerate(ideas * MOST_ROUNDS, 1):  # The numbers go round the ideas.
        if len(found[idea.key]) < PROBLEMS_ON_AN_IDEA:
            found[idea.key].setdefault(numbered(number).question, numbered(number))
    return {key: list(by_question.values()) for key, by_question in found.items()}


def problems() -> list[Problem]:
    """Return the menu's problems, in the order of their numbers."""
    return sorted(chain(*problems_by_idea().values()), key=lambda problem: problem.number)


def linked_problems() -> list[Problem]:
    """Return every problem that a link can name, which is more than the menu offers."""
    return [numbered(n) for n in range(1, max(LAST_RELEASED_LINK, problems()[-1].number) + 1)]


def problem_key(problem: Problem) -> str:
    """Return the key of a problem's stored answer. It changes if the problem does."""
    asked = f"{problem.question}\n{float(problem.answer):.6g}"
    return f"problem-{problem.number}-{sha256(asked.encode()).hexdigest()[:8]}"


def problem_keys() -> dict[int, str]:
    return {problem.number: problem_key(problem) for problem in linked_problems()}


def practice_html(folder: Path) -> str:
    """Write each problem to a file of its own, and return the menu that loads them."""
    pages = []
    for problem in linked_problems():
        name = f"problem-{problem.number}"
        box = box_for(problem, name, problem_key(problem), f"Problem {problem.number}")
        pages.append(render("exercise", box=box))
        write_views(folder, f"practice/{name}", pages[-1:])
    menu = {"ideas": mixed(), "problems": problems(), "by_idea": problems_by_idea()}
    return render("practice", **menu, one_on_each_idea=pages[: len(mixed())])


@cache
def games() -> dict[int, OwnGame]:
    return {number: game_for(f"Player {number}", edition=2) for number in range(1, GAMES + 1)}


def game_keys() -> dict[int, list[str]]:
    """Return the keys of each game's stored answers, which are also their boxes' anchors."""
    return {n: [f"game-{n}-{row}" for row in game.exercises] for n, game in games().items()}


def games_html(folder: Path) -> str:
    """Write each game to a file of its own, and return the menu that loads them."""
    pages = []
    for number, keys in game_keys().items():
        game = games()[number]
        rows = zip(game.exercises.items(), keys, strict=True)
        boxes = [box_for(each, key, key, game.label(row)) for (row, each), key in rows]
        pages.append(render("game-rows", card=view_html(game.card().markup, folder), boxes=boxes))
        write_views(folder, f"games/game-{number}", pages[-1:])
    return render("games", games=games(), first=pages[0])
