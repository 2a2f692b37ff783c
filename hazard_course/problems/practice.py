"""Numbered problems to practise on."""

from dataclasses import dataclass
from typing import Any

from hazard_lib.markup import Html

from ..display.page import bold, paragraph, stack
from ..exercises import Number, Reply
from .idea import Idea
from .ideas import TAUGHT_IN, ideas_of
from .seeded import Draws


@dataclass(frozen=True, kw_only=True, repr=False)
class Problem(Number):
    number: int
    idea: str
    lesson: int

    def reply_at(self, value: float) -> Reply:
        reply = super().reply_at(value)
        return reply._replace(sentence=f"{reply.sentence} {pointer(self.idea, self.lesson)}")

    def reply(self, given: object, with_question: bool = False) -> Html:
        """The question has been shown. The number says which one this reply is to."""
        return stack(paragraph(bold(f"Your answer to problem {self.number}")), super().reply(given))

    def __repr__(self) -> str:
        return f"<Problem {self.number}>"  # and not its answer


def pointer(idea: str, lesson: int) -> str:
    return f"The idea is “{idea}”, from lesson {lesson:02}."


def problem_on(idea: Idea, number: int, turn: int) -> Problem:
    """`turn` says how often the idea has come round, so that its stories take turns too."""
    _, worked = idea.stories[turn % len(idea.stories)].draw(Draws("practice", idea.name, number))
    parts = worked.parts()
    parts["hint"] = f"{pointer(idea.name, idea.lesson)} {worked.hint}"
    return Problem(**parts, number=number, idea=idea.name, lesson=idea.lesson)


def mixed(lessons: Any) -> list[Idea]:
    """Each lesson's ideas are spread through the list, so that a short run is a mixed one."""
    places = [
        ((place + 0.5) / len(ideas), idea)
        for ideas in ideas_of(TAUGHT_IN if lessons is None else lessons).values()
        for place, idea in enumerate(ideas)
    ]
    return [idea for _, idea in sorted(places, key=lambda each: each[0])]
