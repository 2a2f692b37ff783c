"""One problem: its question, answer, mistakes, hint and solution."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from ..exercises.bands import is_round, roundings
from ..exercises.number import Number, Value, by_value
from .rounding import TWO_DIGITS, rough

# A short name, the value that it leads to, and the end of "That is what you get if ...". The name
# is what the marker counts. Edition 1 of the sheets refers to some by name.
Mistake = tuple[str, Value, str]

SLACK = 0.01  # how far out an answer may be, as a share of the right one
ROUNDING = 0.005  # the most of that which a usual method may use up. The rest is for other ways.
CLEAR = SLACK + ROUNDING + 0.001  # a wrong method must miss by this, so that rounding cannot help


@dataclass(frozen=True, kw_only=True)
class Worked:
    question: str
    answer: Value  # an int is a count
    mistakes: Sequence[Mistake]
    hint: str
    solution: str
    # This holds what each right method gives, at three digits a step.
    rounded: Mapping[str, Sequence[Value]] = field(default_factory=dict)
    unit: str = ""

    @property
    def is_count(self) -> bool:
        return isinstance(self.answer, int)

    @property
    def asked(self) -> str:
        return f"{self.question} Give the exact count." if self.is_count else self.question

    def with_mistakes(self, *more: Mistake) -> Self:
        return replace(self, mistakes=[*self.mistakes, *more])

    def as_it_was_set(self, with_a_say: Collection[str] = ()) -> Self:
        """Less the mistakes that would change a mark, but for those that had a say when it was set.

        A `Number` refuses its answer to two digits, if that is round and a mistake gives it too.
        """
        passing = set(filter(is_round, roundings(float(self.answer), 2)))
        kept = [
            (name, value, how)
            for name, value, how in self.mistakes
            if float(value) not in passing or name in with_a_say
        ]
        return replace(self, mistakes=kept)

    def is_good(self) -> bool:
        """Whether it tells methods apart, and forgives rounding."""
        answer = float(self.answer)
        either_side_of_a_tie = answer * (1 - 1e-9), answer * (1 + 1e-9)
        to_two_digits = {rough(value, TWO_DIGITS) for value in either_side_of_a_tie}

        def gap(value: Value) -> float:
            return abs(float(value) / answer - 1)

        def fails(value: Value) -> bool:
            short = rough(value, TWO_DIGITS)
            return gap(value) > CLEAR and gap(short) > SLACK + 1e-9 and short not in to_two_digits

        right = [] if self.is_count else [v for way in self.rounded.values() for v in way]
        return (
            answer != 0
            and all(gap(rough(value)) < ROUNDING for value in right)
            and all(fails(value) for _, value, _ in self.mistakes)
        )

    def names_of(self, causes: Sequence[str]) -> list[str]:
        """The short names of the mistakes that a `Reply` gives as its causes."""
        names = {how: name for name, _, how in self.mistakes}
        return list(dict.fromkeys(names[cause] for cause in causes))

    def number_arguments(self, also: Mapping[Any, str] | None = None) -> dict[str, Any]:
        """What makes a `Number` of this. `also` has more mistakes, or other words for some."""
        mistakes = by_value((value, how) for _, value, how in self.mistakes) | dict(also or {})
        mistakes.pop(self.answer, None)  # a lesson's values need not tell every method apart
        kept = {name: getattr(self, name) for name in ("answer", "hint", "solution", "unit")}
        return {**kept, "question": self.asked, "mistakes": mistakes}

    def exercise(self, also: Mapping[Any, str] | None = None, **own: Any) -> Number:
        """As a lesson sets it, perhaps with more mistakes, or wording of its own."""
        return Number(**self.number_arguments(also) | own)
