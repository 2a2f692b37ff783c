"""The kinds of exercise. Each knows its question, and replies to an answer."""

from .bands import Banded, Reply
from .function import Function
from .kinds import Choice, Exercise, Goal, Mark, is_blank
from .number import Number

__all__ = [
    "Banded",
    "Choice",
    "Exercise",
    "Function",
    "Goal",
    "Mark",
    "Number",
    "Reply",
    "is_blank",
]
