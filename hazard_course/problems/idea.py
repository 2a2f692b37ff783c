"""An idea is a family of problems: a few stories, each told with values drawn from its ranges.

Edition 1 of the homework sheets freezes the ideas, their stories and ranges, each one's `mistakes`
and `rounded`, and `is_good`. Wording may change, and a new mistake goes in `others`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from .seeded import Draws
from .worked import Worked


def percents(low: int, high: int, step: int = 5) -> list[Fraction]:
    return [Fraction(hundredths, 100) for hundredths in range(low, high + 1, step)]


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
