"""The two kinds of exercise: find a number, or meet a goal."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from fractions import Fraction
from typing import Any

from .typed import Typed, read_number


class Mark(Enum):
    BLANK = "Not answered yet"
    RIGHT = "Right"
    WRONG = "Not yet"
    ROUGH = "More digits, please"


class UnansweredError(Exception):
    """A goal's test found that the answer is still the blank that the notebook gave."""


@dataclass(frozen=True, kw_only=True)
class Exercise(ABC):
    hint: str
    solution: str
    code: str = ""  # shown under the solution

    def mark(self, given: object) -> tuple[Mark, str]:
        try:
            if given is ... or given is None or (isinstance(given, str) and not given.strip(". ")):
                raise UnansweredError
            return self._judge(given)
        except UnansweredError:
            return Mark.BLANK, "Put your answer in place of the three dots, and run the cell."
        except (TypeError, ValueError) as fault:
            return Mark.WRONG, str(fault)

    @abstractmethod
    def _judge(self, given: object) -> tuple[Mark, str]: ...


@dataclass(frozen=True, kw_only=True)
class Number(Exercise):
    """One right value, and the wrong ones that common mistakes lead to. An int is a count."""

    answer: Fraction | int
    mistakes: Mapping[Fraction | int, str] = field(default_factory=dict)
    is_odds: bool = False  # so "3 to 2" means 3/2, as it would not for a probability

    def _judge(self, given: object) -> tuple[Mark, str]:
        if self.is_odds and isinstance(given, str):
            given = given.replace(" to ", "/").replace(":", "/")
        typed = read_number(given, is_count=isinstance(self.answer, int))
        if typed.equals(self.answer):
            return Mark.RIGHT, self.solution
        rivals = [wrong for wrong in self.mistakes if typed.rounds(wrong)]
        exactly = next((self.mistakes[wrong] for wrong in rivals if typed.equals(wrong)), None)
        if typed.rounds(self.answer):
            if not rivals and typed.value:
                return Mark.RIGHT, f"To the digits that you gave. {self.solution}"
            comment = "That is too rough to tell the right answer from a wrong one."
            if exactly:
                comment += f" If you meant it exactly: {exactly}"
            return Mark.ROUGH, comment
        if not isinstance(self.answer, int):  # a mistake worked from rounded figures
            rivals = rivals or [wrong for wrong in self.mistakes if typed.is_near(wrong, 0.003)]
        if rivals:
            nearest = min(rivals, key=lambda wrong: abs(wrong - typed.value))
            return Mark.WRONG, self.mistakes[nearest]
        return Mark.WRONG, self._other_slip(typed)

    def _other_slip(self, typed: Typed) -> str:
        if not isinstance(self.answer, int):
            if Typed(typed.value / 100, typed.slack / 100).rounds(self.answer) and typed.value > 0:
                return 'If that is a percentage, give it with its sign and in quotes, like "12.5%".'
            if Typed(-typed.value, typed.slack).rounds(self.answer):
                return "The size is right. Look again at the sign."
            if typed.is_near(self.answer, 0.015):
                return (
                    "That is close, but not right to the digits that you gave. If you started "
                    "from rounded figures, start from exact fractions, and round only at the end."
                )
        return "That is not the answer. Try again, or open the hint."


@dataclass(frozen=True, kw_only=True)
class Goal(Exercise):
    """Any answer that meets a goal. `test` says why it does, or raises ValueError with why not."""

    test: Callable[[Any], str]

    def _judge(self, given: object) -> tuple[Mark, str]:
        return Mark.RIGHT, self.test(given)


def both(value: Fraction, digits: int = 4) -> str:
    """Such as "2/9, or about 0.2222"."""
    return f"{value}, or about {float(value):.{digits}g}"
