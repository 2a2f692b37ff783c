"""Choosing the ideas for homework or a quiz, and drawing a pool on them from today's stories."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from hazard_lib.arguments import InputError

from ..problems.choosing import NOT_BOTH, chosen_ideas, chosen_lessons
from ..problems.for_marks import for_marks
from ..problems.idea import Idea
from ..problems.ideas import BY_KEY, IDEAS, TAUGHT_IN
from ..problems.rounding import rough
from ..problems.seeded import SeededRandom
from ..problems.worked import Worked
from .names import canonical_name
from .pool import LETTERS, Entry, Pool

ON_AN_IDEA = 40  # A pool holds this many problems on each idea.
# Where a lesson gets fewer questions than it has ideas, these are set before its others.
SET_FIRST = ["race", "total", "complement", "conditioning", "margin", "binomial", "ruin"]


class Subject(NamedTuple):
    """What a sheet or a quiz is on."""

    lessons: tuple[int, ...]  # This is empty if it was set by its ideas.
    keys: tuple[str, ...]

    def __str__(self) -> str:
        noun, chosen = "idea", list(self.keys)
        if self.lessons:
            noun, chosen = "lesson", [f"{lesson:02}" for lesson in self.lessons]
        return f"{noun}{'s' if len(chosen) > 1 else ''} {', '.join(chosen)}"


def at_most_six(chosen: tuple[Any, ...], noun: str) -> tuple[Any, ...]:
    if len(chosen) > len(LETTERS):
        raise InputError(
            f"Each {noun} gets one of the {len(LETTERS)} questions, so choose at most "
            f"{len(LETTERS)} {noun}s, not {len(chosen)}."
        )
    return chosen


def subject_among(
    lessons: Any, ideas: Any, keys: Sequence[str], by_lesson: Mapping[int, Sequence[str]]
) -> Subject:
    """Return the subject that was chosen. Lessons take turns at their ideas in `by_lesson`."""
    if lessons is not None and ideas is not None:
        raise InputError(NOT_BOTH)
    if ideas is not None:
        return Subject((), at_most_six(chosen_ideas(ideas, keys), "idea"))
    if lessons is None:
        raise InputError("Say what the sheet is on, as in lessons=[3, 4].")
    lessons = at_most_six(chosen_lessons(lessons, by_lesson), "lesson")
    turns = [key for row in zip_longest(*(by_lesson[n] for n in lessons)) for key in row if key]
    return Subject(lessons, tuple(key for key in keys if key in turns[: len(LETTERS)]))


def current_subject(lessons: Any, ideas: Any) -> Subject:
    keys = [idea.key for idea in IDEAS]
    ranked = [key for key in dict.fromkeys([*SET_FIRST, *keys]) if key in keys]
    by_lesson = {n: [key for key in ranked if BY_KEY[key].lesson == n] for n in TAUGHT_IN}
    return subject_among(lessons, ideas, keys, by_lesson)


def candidates(idea: Idea, label: str) -> Iterator[tuple[Entry, Worked]]:
    """Yield each problem on an idea that is fit for marks, from its stories in turn."""
    draws = SeededRandom("pool", canonical_name(label), idea.key)
    for turn in zip_longest(*(for_marks(story, draws) for story in idea.stories)):
        for story, found in zip(idea.stories, turn, strict=True):
            if found:
                values, worked = found
                if (entry := Entry.of(idea.key, story, values)).values != values:
                    raise InputError(
                        f"A notebook cannot hold the values of the story {story.key}. Each must be "
                        f"a whole number, a Fraction, a decimal or a word, unlike one of {values}."
                    )
                yield entry, worked


def problems_on(idea: Idea, label: str, used: Collection[Entry]) -> list[Entry]:
    """Return a pool's problems on an idea, preferring unused ones with different answers."""
    best: dict[object, Entry] = {}
    spare: list[Entry] = []
    for entry, worked in candidates(idea, label):
        if entry in used or rough(worked.answer) in best:
            spare.append(entry)
        else:
            best[rough(worked.answer)] = entry
        if len(best) == ON_AN_IDEA:
            break
    if not best and not spare:
        raise InputError(
            f"The idea {idea.key} has no problem that is fit for marks. Widen its stories' ranges, "
            "or look for a mistake that gives the right answer."
        )
    spare.sort(key=lambda entry: entry in used)
    return sorted([*best.values(), *spare][:ON_AN_IDEA])


@lru_cache(16)
def new_pool(keys: tuple[str, ...], label: str, used: frozenset[Entry] = frozenset()) -> Pool:
    return Pool(tuple(chain.from_iterable(problems_on(BY_KEY[key], label, used) for key in keys)))
