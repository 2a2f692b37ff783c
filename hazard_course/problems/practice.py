"""Numbered problems to practise on."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from hazard_lib.arguments import InputError
from hazard_lib.markup import Html

from ..display.pieces import bold, paragraph, stack
from ..exercises import Number, Reply
from ..exercises.bands import Span
from .choosing import NOT_BOTH, chosen_ideas, chosen_lessons
from .idea import Idea
from .ideas import BY_KEY, IDEAS, TAUGHT_IN
from .seeded import SeededRandom
from .worked import SLACK

IN_A_ROW = 10  # A run of this many numbered problems should hold no repeat.


@dataclass(frozen=True, kw_only=True, repr=False)
class Problem(Number):
    number: int
    idea: str
    lesson: int
    pointer: str  # Every reply ends with this sentence, which names the idea and its section.

    def replies(self) -> Iterator[tuple[Span, Reply]]:
        for span, reply in super().replies():
            yield span, reply._replace(sentence=f"{reply.sentence} {self.pointer}")

    def reply(self, given: object, with_question: bool = False, cell: str = "") -> Html:
        """Return the reply under the problem's number, since its question has been shown."""
        heading = paragraph(bold(f"Your answer to problem {self.number}"))
        return stack(heading, super().reply(given, cell=cell))

    def __repr__(self) -> str:
        return f"<Problem {self.number}>"  # The default would show the answer.


def problem_on(idea: Idea, number: int, turn: int, avoiding: Collection[str] = ()) -> Problem:
    """Return a practice problem. `turn` picks the idea's story, and `number` seeds its values."""
    story = idea.stories[turn % len(idea.stories)]
    _, worked = story.for_practice(SeededRandom("practice", idea.key, number), avoiding)
    pointer = f"The idea is “{idea.name}”, from {idea.taught_in}."
    fields = worked.number_arguments()
    fields.update(hint=f"{pointer} {worked.hint}", slack=SLACK)
    return Problem(**fields, number=number, idea=idea.name, lesson=idea.lesson, pointer=pointer)


def numbered_problem(number: int, mix: Sequence[Idea]) -> Problem:
    """Return the problem with this number. Consecutive numbers go round the ideas in `mix`.

    A problem that would repeat one just before it is drawn again, avoiding all its neighbours.
    """

    def draw(n: int, avoiding: Collection[str] = ()) -> Problem:
        turn, place = divmod(n - 1, len(mix))
        return problem_on(mix[place], n, turn, avoiding)

    step = len(mix) * len(mix[(number - 1) % len(mix)].stories)  # The story then comes again.
    gaps = range(step, IN_A_ROW, step)
    before = {draw(number - gap).question for gap in gaps if gap < number}
    if (first := draw(number)).question not in before:
        return first
    return draw(number, before | {draw(number + gap).question for gap in gaps})


def mixed(lessons: Any = None, ideas: Any = None) -> list[Idea]:
    """Return the chosen ideas, with each lesson's spread out, so that a short run is mixed."""
    if ideas is not None:
        if lessons is not None:
            raise InputError(NOT_BOTH)
        return [BY_KEY[key] for key in chosen_ideas(ideas, [idea.key for idea in IDEAS])]
    places: dict[Idea, float] = {}
    for lesson in TAUGHT_IN if lessons is None else chosen_lessons(lessons, TAUGHT_IN):
        own = [idea for idea in IDEAS if idea.lesson == lesson]
        places |= {idea: (place + 0.5) / len(own) for place, idea in enumerate(own)}
    return sorted(places, key=places.__getitem__)
