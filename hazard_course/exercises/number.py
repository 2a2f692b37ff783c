"""An exercise whose answer is a number, and the one rule for when a value matches it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from numbers import Integral
from typing import Any, ClassVar

from ..display.page import with_decimal
from .bands import Banded, Reply, to_digits
from .kinds import Mark
from .reading import Reading

Value = Fraction | int | float
Mistakes = list[tuple[Value, str]]
Spans = list[tuple[float, float]]  # each holds both its ends

ALSO = " You also get it if "


def by_value(mistakes: Iterable[tuple[Value, str]]) -> dict[Value, str]:
    """Where two mistakes lead to one value, keep both."""
    joined: dict[Value, str] = {}
    for value, how in mistakes:
        joined[value] = joined[value] + ALSO + how if value in joined else how
    return joined


def around(centre: float, reach: float) -> Spans:
    return [(to_digits(centre - reach), to_digits(centre + reach))]


def times(factor: int, spans: Spans) -> Spans:
    ends = [(to_digits(factor * low), to_digits(factor * high)) for low, high in spans]
    return [(min(pair), max(pair)) for pair in ends]


def holds(spans: Spans, value: float) -> bool:
    return any(low <= value <= high for low, high in spans)


@dataclass(frozen=True, kw_only=True)
class Number(Banded):
    """One right value. An int is a count, and must be met exactly.

    `mistakes` maps a wrong value to the end of the sentence "That is what you get if ...".
    `within` replaces the usual rule by a greatest error, which the question should then state.
    """

    answer: Value
    mistakes: Mapping[Any, str] = field(default_factory=dict)
    within: float | None = None
    is_odds: bool = False  # so "3 to 2" means 3/2, as it would not for a probability
    unit: str = ""  # the word that may follow the number, such as "days"

    slack: ClassVar[float] = 0.005
    tells_how_near: ClassVar[bool] = True

    @property
    def is_count(self) -> bool:
        return isinstance(self.answer, Integral)

    @property
    def reading(self) -> Reading:
        return Reading(abs(as_float(self.answer)), self.is_odds, self.unit)

    def matching(self, target: Value) -> Spans:
        """Within the slack of the target, or the target rounded to two significant digits."""
        centre = as_float(target)
        if self.is_count or self.within is not None:
            return around(centre, 0 if self.is_count else self.within or 0)
        rounded = {to_digits(centre * nudge, 2) for nudge in (1 - 1e-13, 1 + 1e-13)}  # ties too
        round_ones = {each for each in rounded if each == to_digits(each, 1)}
        # 0.10 may be the answer to two digits. But a round guess is no evidence of a mistake.
        rounded -= (
            round_ones & set(map(as_float, self.mistakes)) if target == self.answer else round_ones
        )
        points = [(each, each) for each in rounded]
        return around(centre, self.slack * abs(centre)) + points

    def fits(self, value: Value, target: Value) -> bool:
        return holds(self.matching(target), to_digits(value))

    @cached_property
    def _known(self) -> list[tuple[float, str, Spans]]:
        return [(as_float(v), how, self.matching(v)) for v, how in self.mistakes.items()]

    @cached_property
    def _zones(self) -> dict[str, Spans]:
        answer, right = as_float(self.answer), self.matching(self.answer)
        rounded = [(to_digits(answer, digits),) * 2 for digits in (1, 2, 3)]
        can_be_near = self.tells_how_near and not self.is_count
        return {
            "right": right,
            "sign": times(-1, right),
            "per cent": times(100, right) if abs(answer) < 1 else [],
            "rounded": rounded if can_be_near else [],
            "near": around(answer, abs(answer) / 10) if can_be_near else [],
        }

    def cuts(self) -> Iterator[float]:
        wrong = [spans for _, _, spans in self._known]
        for spans in [*self._zones.values(), *wrong, *(times(100, each) for each in wrong)]:
            yield from (end for span in spans for end in span)
        for (a, _, _), (b, _, _) in combinations(self._known, 2):
            yield from ((a + b) / 2, 50 * (a + b))  # where the nearest changes, and in per cent
        yield from (-1, 1)

    def _made(self, value: float, unit: int = 1) -> list[str]:
        """The mistakes that lead to this value, nearest first."""
        made = [
            (abs(unit * wrong - value), how)
            for wrong, how, spans in self._known
            if holds(times(unit, spans), value)
        ]
        return list(dict.fromkeys(how for _, how in sorted(made, key=lambda each: each[0])))

    def reply_at(self, value: float) -> Reply:
        zones = {zone for zone, spans in self._zones.items() if holds(spans, value)}
        is_small = abs(as_float(self.answer)) < 1
        if "right" in zones:
            is_fraction = isinstance(self.answer, Fraction) and self.answer.denominator > 1
            shown = with_decimal(Fraction(self.answer)) if is_fraction else self.answer
            return Reply(Mark.RIGHT, self.solution or f"The answer is {shown}.")
        if made := self._made(value):
            rounded = " It may also be the right answer, rounded too far." * ("rounded" in zones)
            return Reply(Mark.WRONG, f"That is what you get if {ALSO.join(made)}{rounded}", made[0])
        if "sign" in zones:
            return Reply(Mark.WRONG, "The size is right. Look again at the sign.")
        if "per cent" in zones:
            return Reply(Mark.WRONG, "That looks like a percentage. If it is, divide it by 100.")
        if zones & {"near", "rounded"}:
            digits = "three significant digits" if self.within is None else "more digits"
            sentence = f"If you rounded, give a fraction or {digits}. If not, look again."
            return Reply(Mark.CLOSE, sentence)
        if is_small and abs(value) > 1 and (made := self._made(value, unit=100)):
            sentence = "If that is a percentage, divide it by 100. It is then what you get if "
            return Reply(Mark.WRONG, sentence + ALSO.join(made), made[0])
        if not self.tells_how_near:
            return Reply(Mark.WRONG, "That is not the answer.")
        if is_small and value > 1:
            return Reply(Mark.WRONG, "The answer is less than 1.")
        return Reply(Mark.WRONG, "That is not the answer. Try again.")


def as_float(value: Value | str) -> float:
    return float(Fraction(value) if isinstance(value, str) else value)
