"""Six questions for each name. Marks rest on these, so an edition must never change."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import cycle, islice
from typing import Any, ClassVar

from hazard_lib.arguments import InputError, whole_number
from hazard_lib.markup import Html

from ..exercises import Mark, Number
from ..problems.idea import Idea
from ..problems.ideas import ideas_of
from ..problems.rounding import rough
from ..problems.seeded import Draws
from ..problems.worked import Worked
from .assignment import Assignment, Marked, Saved
from .names import checked_name, plain_name

LETTERS = "abcdef"


@dataclass(frozen=True, kw_only=True)
class Question(Number):
    """Twice the usual slack, for those who round in ways that no story foresees."""

    slack: ClassVar[float] = 0.01


@dataclass(frozen=True)
class Sheet(Assignment):
    name: str
    lessons: tuple[int, ...]
    edition: int

    @property
    def questions(self) -> dict[str, str]:
        return {letter: exercise.question for letter, exercise in self.exercises.items()}

    def check(
        self,
        a: object = ...,
        b: object = ...,
        c: object = ...,
        d: object = ...,
        e: object = ...,
        f: object = ...,
    ) -> Html:
        """Mark each answer, and leave the name and the answers in the output for the teacher."""
        return self._check([a, b, c, d, e, f])

    @property
    def title(self) -> str:
        numbers = ", ".join(f"{lesson:02}" for lesson in self.lessons)
        return f"lesson{'s' * (len(self.lessons) > 1)} {numbers}"

    @cached_property
    def ideas(self) -> dict[str, Idea]:
        return dict(zip(LETTERS, spread_over(ideas_of(self.lessons)), strict=True))

    @cached_property
    def drawn(self) -> dict[str, tuple[str, dict[str, Any], Worked]]:
        """Each question's story, its values, and the problem that they make."""
        draws = Draws("sheet", self.edition, plain_name(self.name), self.lessons)
        # An idea that comes again takes its next story.
        stories = {idea.name: cycle(draws.shuffled(idea.stories)) for idea in self.ideas.values()}
        drawn: dict[str, tuple[str, dict[str, Any], Worked]] = {}
        for letter, idea in self.ideas.items():
            story, taken = next(stories[idea.name]), {rough(w.answer) for _, _, w in drawn.values()}
            while rough((found := story.draw(draws))[1].answer) in taken:
                continue
            drawn[letter] = story.tell.__name__, *found
        return drawn

    @cached_property
    def exercises(self) -> Mapping[str, Number]:
        return {
            letter: Question(
                question=worked.question,
                answer=Fraction(worked.answer),  # even a count may be reached by rounded steps
                mistakes=worked.parts()["mistakes"],
            )
            for letter, (_, _, worked) in self.drawn.items()
        }

    def heading(self) -> dict[str, object]:
        return {"version": 2, "kind": "sheet", "edition": self.edition, "lessons": [*self.lessons]}

    def label(self, part: str) -> str:
        return f"Question {part}"

    def topic(self, part: str) -> str:
        return self.ideas[part].name

    def marks(self, saved: Saved) -> dict[str, Marked]:
        marks = super().marks(saved)
        for letter, marked in marks.items():
            if marked.mark in (Mark.CLOSE, Mark.WRONG):
                comment = f"{marked.comment} See lesson {self.ideas[letter].lesson:02}."
                marks[letter] = marked._replace(comment=comment)
        return marks


def spread_over(lessons: Mapping[int, list[Idea]]) -> list[Idea]:
    """The lessons take turns to get a question, and no idea comes twice while one is left out."""
    turns = [n for k in range(len(LETTERS)) for n, ideas in lessons.items() if k < len(ideas)]
    chosen = []
    for lesson, ideas in lessons.items():
        count = turns[: len(LETTERS)].count(lesson)
        chosen += [ideas[k * len(ideas) // count] for k in range(count)]
    return list(islice(cycle(chosen), len(LETTERS)))


def sheet_for(name: str | int, lessons: Any, edition: int = 1) -> Sheet:
    name, chosen = checked_name(name), tuple(ideas_of(lessons))
    if len(chosen) > len(LETTERS):
        raise InputError(
            f"Each lesson gets one of the {len(LETTERS)} questions, so choose at most "
            f"{len(LETTERS)} lessons, not {len(chosen)}."
        )
    return Sheet(name, chosen, whole_number(edition, "edition", 1, 1))
