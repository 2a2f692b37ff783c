"""What each copy of a quiz asks. A quiz comes from today's stories, so it has no editions."""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle, islice, product
from typing import NamedTuple

from ..exercises.bands import Span
from ..homework.drawn import LETTERS
from ..homework.sheet import NEWEST, sheet_number
from ..problems.for_marks import for_marks
from ..problems.idea import Idea
from ..problems.seeded import Draws
from ..problems.worked import Worked

MANY = 50  # a story with this many problems is as fit for a class as any other
NEIGHBOURS = 3  # copies whose numbers are this near have no passing answer in common


class Asked(NamedTuple):
    """One question on one copy."""

    worked: Worked
    passing: list[Span]  # by the rule for sheets: the range first, and then any two-digit value

    def shares_an_answer_with(self, other: "Asked") -> bool:
        pairs = product(self.passing, other.passing)
        return any(ours.low <= theirs.high and theirs.low <= ours.high for ours, theirs in pairs)


class Question(NamedTuple):
    letter: str
    idea: Idea
    copies: list[Asked]  # from copy 1 on

    @property
    def variety(self) -> int:
        return len({asked.worked.question for asked in self.copies})


def problems_of_one_story(idea: Idea, draws: Draws) -> Iterator[Worked]:
    """Of any story that has many, or else of the one that has most."""
    stocks = []
    for story in draws.shuffled(idea.stories):
        problems = (worked for _, worked in for_marks(story, draws))
        stocks.append(list(islice(problems, MANY)))
        if len(stocks[-1]) == MANY:
            return chain(stocks[-1], problems)
    richest = max(stocks, key=len)
    return iter(richest)


def dealt(problems: Iterator[Worked]) -> Iterator[Asked]:
    """Round and round, so that a repeat comes late. One that a neighbour could copy is skipped."""
    stock = (Asked(each, sheet_number(each, NEWEST).passing(each.answer)) for each in problems)
    neighbours: list[Asked] = []
    for asked in cycle(stock):
        if not any(map(asked.shares_an_answer_with, neighbours)):
            neighbours = [*neighbours, asked][-NEIGHBOURS:]
            yield asked


def draw_quiz(ideas: Sequence[Idea], copies: int, seed: int) -> list[Question]:
    """More copies with the same seed begin with the same ones."""
    questions = []
    for letter, idea in zip(LETTERS, ideas, strict=False):
        problems = problems_of_one_story(idea, Draws("quiz", seed, idea.key))
        questions.append(Question(letter, idea, list(islice(dealt(problems), copies))))
    return questions
