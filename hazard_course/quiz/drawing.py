"""What each copy of a quiz asks. It comes from today's stories."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice, product
from typing import NamedTuple

from hazard_lib.arguments import InputError

from ..exercises.bands import Span
from ..homework.drawn import LETTERS
from ..homework.sheet import sheet_number
from ..problems.for_marks import MOST_CHOICES, for_marks
from ..problems.idea import Idea
from ..problems.seeded import Draws
from ..problems.worked import Worked

LARGEST_SEED = 10**15 - 1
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


def stock_sizes(idea: Idea) -> dict[str, int]:
    """How many problems each story has, up to MANY. One with too few for a row is left out."""
    sizes = {s.key: len(list(islice(for_marks(s, Draws()), MANY))) for s in idea.stories}
    if max(sizes.values()) <= NEIGHBOURS:
        raise too_few(idea)
    return {story: size for story, size in sizes.items() if size > NEIGHBOURS}


def too_few(idea: Idea) -> InputError:
    return InputError(
        f"The idea {idea.key} has too few different answers to keep neighbours apart. Widen its "
        "stories' ranges, or look for a mistake that gives the right answer."
    )


def story_for(idea: Idea, stories: Iterable[str], seed: int) -> str:
    """Every copy tells the same story, so that the quiz is as hard for all."""
    return Draws("story", seed, idea.key).pick(list(stories))


def fresh_seed(ideas: Sequence[Idea], copies: int) -> int:
    """One whose stories have a problem for each copy, or MANY, or as many as any other story."""
    stocks = {idea: stock_sizes(idea) for idea in ideas}
    while True:
        seed = secrets.randbelow(LARGEST_SEED)
        if all(
            sizes[story_for(idea, sizes, seed)] >= min(copies, max(sizes.values()))
            for idea, sizes in stocks.items()
        ):
            return seed


def dealt(idea: Idea, seed: int) -> Iterator[Asked]:
    """Round and round, so that a repeat comes late. One that a neighbour could copy is skipped."""
    story = idea.all_stories[story_for(idea, stock_sizes(idea), seed)]
    problems = (worked for _, worked in for_marks(story, Draws("quiz", seed, idea.key)))
    stock = (Asked(each, sheet_number(each).passing(each.answer)) for each in problems)
    neighbours: list[Asked] = []
    skipped = 0
    for asked in cycle(stock):
        if not any(map(asked.shares_an_answer_with, neighbours)):
            neighbours, skipped = [*neighbours, asked][-NEIGHBOURS:], 0
            yield asked
        elif (skipped := skipped + 1) > MOST_CHOICES:
            raise too_few(idea)


def draw_quiz(ideas: Sequence[Idea], copies: int, seed: int) -> list[Question]:
    """More copies with the same seed begin with the same ones."""
    return [
        Question(letter, idea, list(islice(dealt(idea, seed), copies)))
        for letter, idea in zip(LETTERS, ideas, strict=False)
    ]
