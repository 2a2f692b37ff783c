"""An exercise whose answer is a number: the one rule for what passes, and the reply to the rest."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from numbers import Integral
from typing import Any, ClassVar

from ..display.page import with_decimal
from .bands import ANY_VALUE, Banded, Reply, Span, around, next_up, to_digits
from .kinds import Mark
from .reading import LARGEST, Reading

Value = Fraction | int | float

ALSO = " You also get it if "
OR_ROUNDED = " It may also be the right answer, rounded too far."
PERCENTAGE = "That looks like a percentage. If it is, divide it by 100."
IF_A_PERCENTAGE = "If that is a percentage, divide it by 100. It is then"
NOISE = 1e-12  # what floats may leave of a sum that comes to 0


def by_value(mistakes: Iterable[tuple[Value, str]]) -> dict[Value, str]:
    """Where two mistakes lead to one value, keep both."""
    joined: dict[Value, str] = {}
    for value, how in mistakes:
        joined[value] = joined[value] + ALSO + how if value in joined else how
    return joined


def as_float(value: Value | str) -> float:
    return float(Fraction(value) if isinstance(value, str) else value)


def roundings(value: float, digits: int) -> set[float]:
    """One value, or two at a tie."""
    return {to_digits(value * nudge, digits) for nudge in (1 - 1e-13, 1 + 1e-13)}


def is_round(value: float) -> bool:
    return value == to_digits(value, 1)


def naming(opening: str, mistakes: Iterable[str], ending: str = "") -> Reply:
    causes = tuple(dict.fromkeys(cause for how in mistakes for cause in how.split(ALSO)))
    return Reply(Mark.WRONG, f"{opening} what you get if {ALSO.join(causes)}{ending}", causes)


@dataclass(frozen=True, kw_only=True)
class Number(Banded):
    """One right value. An int is a count, and must be met exactly.

    `mistakes` maps a wrong value to the end of the sentence "That is what you get if ...".
    `within` replaces both rules by a greatest error, which the question should then state.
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
        return isinstance(self.answer, Integral) and self.within is None

    @property
    def reading(self) -> Reading:
        return Reading(abs(as_float(self.answer)), self.is_odds, self.unit)

    def passing(self, answer: Value) -> list[Span]:
        """What passes for this answer: its slack, and then itself to two significant digits."""
        centre = as_float(answer)
        if self.within is not None:
            return [around(centre, float(self.within))]
        if centre == 0:
            return [around(0, NOISE)]
        if self.is_count:
            return [around(centre)]
        # 0.10 may be the answer to two digits, but not where a mistake gives just 0.1.
        mistaken = set(filter(is_round, map(as_float, self.mistakes)))
        short = sorted(roundings(centre, 2) - mistaken)
        return [around(centre, self.slack * abs(centre)), *map(around, short)]

    def fits(self, value: Value, answer: Value) -> bool:
        return any(span.holds(to_digits(value)) for span in self.passing(answer))

    def replies(self) -> Iterator[tuple[Span, Reply]]:
        answer, right = as_float(self.answer), self.passing(self.answer)
        is_small = abs(answer) < 1
        for span in right:
            yield span, Reply(Mark.RIGHT, self.solution or f"The answer is {self._in_words()}.")
        yield from self._named_mistakes("That is", self._rounded_too_far())
        for span in right:
            yield span.times(-1), Reply(Mark.WRONG, "The size is right. Look again at the sign.")
            if is_small:
                yield span.times(100), Reply(Mark.WRONG, PERCENTAGE)
        if self._can_be_close:
            yield around(answer, abs(answer) / 10), self._close
        if is_small:
            for span, reply in self._named_mistakes(IF_A_PERCENTAGE, []):
                if abs(span.low) > 0.01:  # a value under 1 is read as it stands
                    yield span.times(100), reply
        if is_small and self.tells_how_near:
            yield Span(next_up(1), LARGEST), Reply(Mark.WRONG, "The answer is less than 1.")
        advice = " Try again." if self.tells_how_near else ""
        yield ANY_VALUE, Reply(Mark.WRONG, f"That is not the answer.{advice}")

    @property
    def _can_be_close(self) -> bool:
        return self.tells_how_near and not self.is_count

    @property
    def _close(self) -> Reply:
        digits = "three significant digits" if self.within is None else "more digits"
        advice = f"If you rounded, do that only at the end, and give a fraction or {digits}."
        return Reply(Mark.CLOSE, f"{advice} If not, look again.")

    def _rounded_too_far(self) -> list[Span]:
        kept = [1, 2, 3] if self._can_be_close else []
        return [around(to_digits(as_float(self.answer), digits)) for digits in kept]

    def _named_mistakes(self, opening: str, rounded: list[Span]) -> Iterator[tuple[Span, Reply]]:
        """What fits to the digits typed is a better guess than what fits only by rounded steps."""
        for span, mistakes in self._mistakes_as_typed.items():
            yield span, naming(opening, mistakes, OR_ROUNDED if span in rounded else "")
        for span in rounded:
            yield span, self._close
        for value, how in self.mistakes.items():
            if reach := self._reach_of_rounded_steps(wrong := as_float(value)):
                yield around(wrong, reach), naming(f"{opening} nearly", [how])

    def _in_words(self) -> str:
        return with_decimal(self.answer) if isinstance(self.answer, Fraction) else str(self.answer)

    @cached_property
    def _mistakes_as_typed(self) -> dict[Span, list[str]]:
        """Each way to type a mistake's value, narrowest first, with its causes, nearest first."""
        found: dict[Span, list[tuple[float, str]]] = defaultdict(list)
        for value, how in self.mistakes.items():
            wrong = as_float(value)
            for span in self._ways_to_type(wrong):
                found[span].append((abs(span.low - wrong), how))
        return {
            span: [how for _, how in sorted(found[span], key=lambda cause: cause[0])]
            for span in sorted(found, key=lambda span: span.high - span.low)
        }

    def _ways_to_type(self, wrong: float) -> set[Span]:
        """To two digits, to three, or to any more. But a round guess is no sign of a mistake."""
        if self.is_count:
            return {around(wrong)}
        short = {each for each in roundings(wrong, 2) if not is_round(each)} | roundings(wrong, 3)
        reach = abs(to_digits(wrong, 4) - wrong)  # more digits come nearer than four do
        if self.within is not None:
            short = {each for each in short if abs(each - wrong) <= self.within}
            reach = min(reach, self.within)
        return {*map(around, short), around(wrong, reach)}

    def _reach_of_rounded_steps(self, wrong: float) -> float:
        """How far from its value a method may end, if each step keeps three digits."""
        if self.within is not None:
            return float(self.within)
        if self.is_count or to_digits(wrong, 3) == to_digits(wrong):  # it may have had no steps
            return 0
        third_digit = 10.0 ** (Decimal(wrong).adjusted() - 2)
        return min(1.5 * third_digit, 0.005 * abs(wrong))
