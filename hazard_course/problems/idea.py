"""An idea is a family of problems: a few stories, each told with values drawn from its ranges.

Edition 1 of the homework sheets freezes the ideas, their stories and ranges, each one's `mistakes`
and `rounded`, and `is_good`. Wording may change, and a new mistake goes in `others`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Context
from fractions import Fraction
from itertools import pairwise
from typing import Any

from ..exercises.bands import to_digits
from ..exercises.number import Mistakes, Number, Value, by_value
from .seeded import Draws

THREE_DIGITS = Context(prec=3, rounding=ROUND_HALF_UP)
TWO_DIGITS = Context(prec=2, rounding=ROUND_HALF_UP)

OPPOSITE = "you find the probability that it does not happen."


def r(value: Value, digits: Context = THREE_DIGITS) -> Fraction:
    """One step of working, as a person would round it."""
    return Fraction(digits.create_decimal(f"{float(value):.12g}"))


def powers(base: Value, times: int) -> list[Fraction]:
    """A rounded power, reached in one step and by rounding after every product."""
    stepwise = Fraction(1)
    for _ in range(times):
        stepwise = r(stepwise * r(base))
    return [r(r(base) ** times), stepwise]


def percents(low: int, high: int, step: int = 5) -> list[Fraction]:
    return [Fraction(hundredths, 100) for hundredths in range(low, high + 1, step)]


def pc(share: Value) -> str:
    return f"{float(100 * share):g}%"


def shown(value: Value) -> str:
    """A step of a solution, to four digits."""
    return f"{to_digits(value, 4):,.12g}".replace("-", "−")


def exactly(value: Fraction) -> str:
    """As a short decimal where there is one, since that is how a percentage is worked."""
    return shown(value) if 10_000 % value.denominator == 0 else str(value)


def comes_to(value: Value) -> str:
    is_exact = to_digits(value, 4) == to_digits(value)
    return f"{'=' if is_exact else '≈'} {shown(value)}"


def are_apart(a: Value, b: Value, share: Fraction) -> bool:
    a, b = Fraction(a), Fraction(b)
    return abs(a - b) > share * max(abs(a), abs(b)) and r(a, TWO_DIGITS) != r(b, TWO_DIGITS)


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
            all(abs(r(value) - answer) < abs(answer) / 201 for value in self.rounded)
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


class Unfit(Exception):
    """These values do not make sense together."""


def require(*conditions: bool) -> None:
    if not all(conditions):
        raise Unfit


@dataclass(frozen=True)
class Story:
    tell: Callable[..., Worked]
    ranges: Mapping[str, Sequence[Any]]

    def __call__(self, *values: Any, **named: Any) -> Worked:
        return self.tell(*values, **named)

    def draw(self, draws: Draws) -> tuple[dict[str, Any], Worked]:
        """The first values that make a good problem, and that problem."""
        while True:
            values = {name: draws.pick(options) for name, options in self.ranges.items()}
            try:
                if (worked := self.tell(**values)).is_good():
                    return values, worked
            except Unfit:
                continue


def story(**ranges: Sequence[Any]) -> Callable[[Callable[..., Worked]], Story]:
    return lambda tell: Story(tell, ranges)


@dataclass(frozen=True)
class Idea:
    name: str
    lesson: int
    stories: Sequence[Story]


def two_dice(first: int, second: int) -> list[tuple[int, int]]:
    return [(a, b) for a in range(1, first + 1) for b in range(1, second + 1)]


def share_of(outcomes: Iterable[Any], will_do: Callable[[Any], bool]) -> Fraction:
    verdicts = list(map(will_do, outcomes))
    return Fraction(sum(verdicts), len(verdicts))


def total_of(sides: int, total: int) -> Fraction:
    """The probability of this total, from two like dice."""
    return share_of(two_dice(sides, sides), lambda throw: sum(throw) == total)


def unordered(pairs: Iterable[tuple[int, int]]) -> set[tuple[int, int]]:
    return {(min(pair), max(pair)) for pair in pairs}


def dice_words(first: int, second: int) -> str:
    if first != second:
        return f"two fair dice, one with the faces 1 to {first} and one with 1 to {second}"
    return "two ordinary dice" if first == 6 else f"two fair dice, each with the faces 1 to {first}"
