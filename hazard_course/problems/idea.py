"""An idea is a family of problems: a few stories, each told with values drawn from its ranges."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import inf
from types import SimpleNamespace
from typing import Any, TypeVar

from .seeded import SeededRandom
from .worked import Worked

MOST_TRIES = 5000

Values = dict[str, Any]
Ranges = Mapping[str, Sequence[Any]]
Condition = Callable[[Any], bool]  # It is given the values as attributes.
MakeProblem = TypeVar("MakeProblem", bound=Callable[..., Worked])


def percents(low: int, high: int, step: int = 5) -> list[Fraction]:
    return [Fraction(hundredths, 100) for hundredths in range(low, high + 1, step)]


def any_values(_: object) -> bool:
    return True


@dataclass(frozen=True)
class Story:
    """A template for problems. Stored homework leans on its function's name, inputs and answer."""

    make_problem: Callable[..., Worked]
    ranges: Ranges
    where: Condition = any_values
    between: tuple[float, float] = (-inf, inf)  # Only such answers are realistic.

    @property
    def key(self) -> str:
        return self.make_problem.__name__

    def is_for_homework(self, values: Values) -> bool:
        """Return whether these values are in the half that is for marks, and not for practice."""
        written = sorted((name, str(value)) for name, value in values.items())
        return SeededRandom("homework", self.key, written).pick([True, False])

    def good_problem(self, values: Values) -> Worked | None:
        if not self.where(SimpleNamespace(**values)):
            return None
        worked, (low, high) = self.make_problem(**values), self.between
        return worked if low <= worked.answer <= high and worked.is_good() else None

    def for_practice(
        self, draws: SeededRandom, avoiding: Collection[str] = ()
    ) -> tuple[Values, Worked]:
        for _ in range(MOST_TRIES):
            values = {name: draws.pick(options) for name, options in self.ranges.items()}
            worked = None if self.is_for_homework(values) else self.good_problem(values)
            if worked and worked.asked not in avoiding:
                return values, worked
        raise RuntimeError(
            f"The story {self.key} made no good problem in {MOST_TRIES:,} draws. Widen its ranges, "
            "or look for a mistake that gives the right answer."
        )


@dataclass(frozen=True)
class Idea:
    key: str  # A teacher asks for the idea by this one word.
    name: str
    lesson: int
    section: str  # The lesson works a case under this heading.
    place: float = inf  # This orders the ideas of one lesson.
    all_stories: dict[str, Story] = field(default_factory=dict, compare=False, repr=False)

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z][a-z0-9_-]*", self.key):
            raise ValueError(f"An idea's key is one word in small letters, not {self.key!r}.")

    @property
    def stories(self) -> list[Story]:
        """The stories that are still drawn. One with no ranges is kept for stored homework."""
        return [story for story in self.all_stories.values() if story.ranges]

    @property
    def taught_in(self) -> str:
        return f"lesson {self.lesson:02}, under “{self.section}”"

    def story(
        self,
        where: Condition = any_values,
        between: tuple[float, float] = (-inf, inf),
        **ranges: Sequence[Any],
    ) -> Callable[[MakeProblem], MakeProblem]:
        """Return a decorator that adds a function from values to a problem as a story."""

        def add(make_problem: MakeProblem) -> MakeProblem:
            if make_problem.__name__ in self.all_stories:
                raise ValueError(
                    f"The idea {self.key} has two stories called {make_problem.__name__}."
                )
            self.all_stories[make_problem.__name__] = Story(make_problem, ranges, where, between)
            return make_problem

        return add
