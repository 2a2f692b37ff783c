"""An idea is a family of problems: a few stories, each told with values drawn from its ranges.

No released sheet depends on what is here, since each edition has its own account of what it sets.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import inf
from types import SimpleNamespace
from typing import Any, TypeVar

from .seeded import Draws
from .worked import Worked

MOST_TRIES = 5000

Values = dict[str, Any]
Ranges = Mapping[str, Sequence[Any]]
Condition = Callable[[Any], bool]  # on the values, as attributes
Tell = TypeVar("Tell", bound=Callable[..., Worked])


def percents(low: int, high: int, step: int = 5) -> list[Fraction]:
    return [Fraction(hundredths, 100) for hundredths in range(low, high + 1, step)]


def any_values(_: object) -> bool:
    return True


@dataclass(frozen=True)
class Story:
    """`tell` makes a problem from values. Its name and its arguments' names never change."""

    tell: Callable[..., Worked]
    ranges: Ranges
    where: Condition = any_values
    between: tuple[float, float] = (-inf, inf)  # the answers that could happen

    @property
    def key(self) -> str:
        return self.tell.__name__

    def draw(self, draws: Draws) -> Values:
        return {name: draws.pick(options) for name, options in self.ranges.items()}

    def is_for_homework(self, values: Values) -> bool:
        """Half of all values may be set for marks, and only the other half is for practice."""
        written = sorted((name, str(value)) for name, value in values.items())
        return Draws("homework", self.key, written).pick([True, False])

    def good_problem(self, values: Values) -> Worked | None:
        if not self.where(SimpleNamespace(**values)):
            return None
        worked, (low, high) = self.tell(**values), self.between
        return worked if low <= worked.answer <= high and worked.is_good() else None

    def for_practice(self, draws: Draws, avoiding: Collection[str] = ()) -> tuple[Values, Worked]:
        for _ in range(MOST_TRIES):
            values = self.draw(draws)
            worked = None if self.is_for_homework(values) else self.good_problem(values)
            if worked and worked.asked not in avoiding:
                return values, worked
        raise RuntimeError(
            f"The story {self.key} made no good problem in {MOST_TRIES:,} draws. Widen its ranges, "
            "or look for a mistake that gives the right answer."
        )


@dataclass(frozen=True)
class Idea:
    key: str  # the one word by which a teacher asks for it
    name: str
    lesson: int
    section: str  # the heading, in that lesson, under which a case is worked
    stories: list[Story] = field(default_factory=list, compare=False, repr=False)

    @property
    def taught_in(self) -> str:
        return f"lesson {self.lesson:02}, under “{self.section}”"

    def story(
        self,
        where: Condition = any_values,
        between: tuple[float, float] = (-inf, inf),
        **ranges: Sequence[Any],
    ) -> Callable[[Tell], Tell]:
        """Decorates a function from values to a problem, and adds it to this idea."""

        def add(tell: Tell) -> Tell:
            self.stories.append(Story(tell, ranges, where, between))
            return tell

        return add
