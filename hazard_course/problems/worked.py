"""One problem: its question, answer, mistakes, hint and solution."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from ..exercises.bands import is_round, roundings
from ..exercises.number import Number, Value, by_value
from .rounding import TWO_DIGITS, rough

# A mistake has a short name, its value, and the end of "That is what you get if ...". The marker
# counts mistakes by name, and edition 1 of the sheets refers to some by name.
Mistake = tuple[str, Value, str]

SLACK = 0.01  # An answer may be out by this share of the right one.
ROUNDING = 0.005  # A usual method's rounding may use this much of it, which leaves some over.
LEAST_MISTAKE_GAP = SLACK + ROUNDING + 0.001  # A wrong method then fails, even when it is rounded.


@dataclass(frozen=True, kw_only=True)
class Worked:
    question: str
    answer: Value  # An int is a count.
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

    def without_clashing_mistakes(self, known_mistakes: Collection[str] = ()) -> Self:
        """Drop each mistake that equals the answer rounded to two digits, but for those named.

        Stored sheets passed that rounding, and a mistake that was added later must not fail it.
        """
        passing = set(filter(is_round, roundings(float(self.answer), 2)))
        kept = [
            (name, value, how)
            for name, value, how in self.mistakes
            if float(value) not in passing or name in known_mistakes
        ]
        return replace(self, mistakes=kept)

    def is_good(self) -> bool:
        """Return whether every mistake fails, and every right method passes, even if rounded."""
        answer = float(self.answer)
        either_side_of_a_tie = answer * (1 - 1e-9), answer * (1 + 1e-9)
        to_two_digits = {rough(value, TWO_DIGITS) for value in either_side_of_a_tie}

        def gap(value: Value) -> float:
            return abs(float(value) / answer - 1)

        def fails(value: Value) -> bool:
            short = rough(value, TWO_DIGITS)
            return (
                gap(value) > LEAST_MISTAKE_GAP
                and gap(short) > SLACK + 1e-9
                and short not in to_two_digits
            )

        right = [] if self.is_count else [v for way in self.rounded.values() for v in way]
        return (
            answer != 0
            and all(gap(rough(value)) < ROUNDING for value in right)
            and all(fails(value) for _, value, _ in self.mistakes)
        )

    def names_of(self, causes: Sequence[str]) -> list[str]:
        """Return the short names of the mistakes that a `Reply` gives as its causes."""
        names = {how: name for name, _, how in self.mistakes}
        return list(dict.fromkeys(names[cause] for cause in causes))

    def number_arguments(self, also: Mapping[Any, str] | None = None) -> dict[str, Any]:
        """Return the arguments of a `Number` for this problem. `also` adds or rewords mistakes."""
        mistakes = by_value((value, how) for _, value, how in self.mistakes) | dict(also or {})
        mistakes.pop(self.answer, None)  # A lesson's values need not tell every method apart.
        kept = {name: getattr(self, name) for name in ("answer", "hint", "solution", "unit")}
        return {**kept, "question": self.asked, "mistakes": mistakes}

    def exercise(self, also: Mapping[Any, str] | None = None, **own: Any) -> Number:
        """Return this problem as an exercise. `own` replaces any argument of `Number`."""
        return Number(**self.number_arguments(also) | own)
