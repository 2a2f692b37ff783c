"""Practice: a fresh problem on any idea, with its hint and its solution."""

from typing import Any

from IPython.display import display

from hazard_lib.arguments import whole_number

from ..display.page import bold, paragraph, prose, stack
from ..problems.practice import Problem, mixed, problem_on
from .lesson import Lesson


def problem(number: int, lessons: Any = None, ideas: Any = None) -> Problem:
    """Show a problem on these lessons or ideas, or on any. Another number gives another."""
    number, mix = whole_number(number, "The problem's number", 0, 10**9), mixed(lessons, ideas)
    turn, place = divmod(number - 1, len(mix))
    drawn = problem_on(mix[place], number, turn)
    display(stack(paragraph(bold(f"Problem {number}")), prose(drawn.question)))
    return drawn


LESSON = Lesson()
