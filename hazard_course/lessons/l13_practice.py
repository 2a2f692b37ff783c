"""Practice: a fresh problem on any idea, with its hint and its solution."""

from typing import Any

from IPython.display import display

from hazard_lib.arguments import whole_number

from ..display.page import bold, paragraph, prose, stack
from ..problems.practice import Problem, mixed, problem_on
from .lesson import Lesson


def problem(number: int, lessons: Any = None) -> Problem:
    """Show a problem on these lessons, or on any. Another number gives another problem."""
    number, ideas = whole_number(number, "The problem's number", 0, 10**9), mixed(lessons)
    turn, place = divmod(number - 1, len(ideas))
    drawn = problem_on(ideas[place], number, turn)
    display(stack(paragraph(bold(f"Problem {number}")), prose(drawn.question)))
    return drawn


LESSON = Lesson()
