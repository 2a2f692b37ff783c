"""One problem: its question, answer, mistakes, hint and solution."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from typing import Any

from ..exercises.number import Mistakes, Number, Value, by_value
from .rounding import TWO_DIGITS, rough

OPPOSITE = "you find the probability that it does not happen."


def are_apart(a: Value, b: Value, share: Fraction) -> bool:
    a, b = Fraction(a), Fraction(b)
    return abs(a - b) > share * max(abs(a), abs(b)) and rough(a, TWO_DIGITS) != rough(b, TWO_DIGITS)


@dataclass(frozen=True, kw_only=True)
class Worked:
    """One problem. Its mistakes quote no value, so that a marker can count them across a class."""

    question: str
    answer: Value
    mistakes: Mistakes
    hint: str
    solution: str
    rounded: Sequence[Value]  # what each usual method gives, with every step to three digits
    others: Mistakes = field(default_factory=list)  # these have no say in which draws are kept

    def is_good(self) -> bool:
        """Whether it tells methods apart, and forgives rounding."""
        wrong, answer = sorted(value for value, _ in self.mistakes), Fraction(self.answer)
        return (
            all(abs(rough(value) - answer) < abs(answer) / 201 for value in self.rounded)
            and all(are_apart(answer, value, Fraction(6, 100)) for value in wrong)
            and all(are_apart(a, b, Fraction(3, 100)) for a, b in pairwise(wrong))
        )

    def parts(self, also: Mapping[Any, str] | None = None) -> dict[str, Any]:
        """The arguments of a `Number`."""
        mistakes = by_value([*self.mistakes, *self.others]) | dict(also or {})
        mistakes.pop(self.answer, None)  # a lesson's values need not tell every method apart
        kept = {name: getattr(self, name) for name in ("question", "answer", "hint", "solution")}
        return {**kept, "mistakes": mistakes}

    def exercise(self, also: Mapping[Any, str] | None = None, **own: Any) -> Number:
        """As a lesson sets it, perhaps with more mistakes, or wording of its own."""
        return Number(**self.parts(also) | own)
