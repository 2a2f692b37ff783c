"""Picks the problems for each copy of a quiz, so that neighbours cannot share answers."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice, product
from typing import NamedTuple

from hazard_lib.arguments import InputError

from ..exercises.bands import Span
from ..homework.pool import LETTERS
from ..homework.sheet import sheet_number
from ..problems.for_marks import MOST_CHOICES, for_marks
from ..problems.idea import Idea
from ..problems.seeded import SeededRandom
from ..problems.worked import Worked

LARGEST_SEED = 10**15 - 1
MANY = 50  # A story with this many problems is as fit for a class as any other.
NEIGHBOURS = 3  # Copies whose numbers are this near have no passing answer in common.


class Asked(NamedTuple):
    """One question on one copy."""

    worked: Worked
    passing: list[Span]  # The range comes first, and then any two-digit value that passes.

    def shares_an_answer_with(self, other: "Asked") -> bool:
        pairs = product(self.passing, other.passing)
        return any(ours.low <= theirs.high and theirs.low <= ours.high for ours, theirs in pairs)


class Question(NamedTuple):
    letter: str
    idea: Idea
    copies: list[Asked]  # The first is copy 1's.

    @property
    def variety(self) -> int:
        return len({asked.worked.question for asked in self.copies})


def problem_counts(idea: Idea) -> dict[str, int]:
    """Return how many problems each story has, up to MANY, leaving out any with too few."""
    sizes = {s.key: len(list(islice(for_marks(s, SeededRandom()), MANY))) for s in idea.stories}
    if max(sizes.values()) <= NEIGHBOURS:
        raise too_few(idea)
    return {story: size for story, size in sizes.items() if size > NEIGHBOURS}


def too_few(idea: Idea) -> InputError:
    return InputError(
        f"The idea {idea.key} has too few different answers to keep neighbours apart. Widen its "
        "stories' ranges, or look for a mistake that gives the right answer."
    )


def story_for(idea: Idea, stories: Iterable[str], seed: int) -> str:
    """Return the one story that every copy uses for an idea, so that all are as hard."""
    return SeededRandom("story", seed, idea.key).pick(list(stories))


def fresh_seed(ideas: Sequence[Idea], copies: int) -> int:
    """Return a random seed whose stories have a problem for each copy, or as many as can be."""
    stocks = {idea: problem_counts(idea) for idea in ideas}
    while True:
        seed = secrets.randbelow(LARGEST_SEED)
        if all(
            sizes[story_for(idea, sizes, seed)] >= min(copies, max(sizes.values()))
            for idea, sizes in stocks.items()
        ):
            return seed


def problems_for_copies(idea: Idea, seed: int) -> Iterator[Asked]:
    """Yield a problem for each copy in turn, skipping any that shares a neighbour's answer."""
    story = idea.all_stories[story_for(idea, problem_counts(idea), seed)]
    problems = (worked for _, worked in for_marks(story, SeededRandom("quiz", seed, idea.key)))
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
    """Return a quiz's questions. With the same seed, a larger quiz begins with the same copies."""
    return [
        Question(letter, idea, list(islice(problems_for_copies(idea, seed), copies)))
        for letter, idea in zip(LETTERS, ideas, strict=False)
    ]
