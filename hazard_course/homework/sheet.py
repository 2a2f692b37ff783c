"""Six questions for each name, as one of the editions draws them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar

from hazard_lib.arguments import InputError, whole_number
from hazard_lib.markup import Html

from ..display.page import bold, paragraph, prose, stack
from ..exercises import Mark, Number
from ..problems.choosing import NOT_BOTH, chosen_ideas, chosen_lessons
from ..problems.idea import Idea
from ..problems.ideas import BY_KEY
from ..problems.worked import SLACK, Worked
from .drawn import LETTERS, Drawn
from .editions import edition_1, edition_2
from .given import Given, given_for
from .names import checked_label, checked_name, is_example
from .typed import Typed, last_assigned, number_under
from .work import Marked, Saved, SetNumber, Work

NEWEST = 2


@dataclass(frozen=True, kw_only=True)
class SheetNumber(SetNumber):
    slack: ClassVar[float] = SLACK


def sheet_number(worked: Worked, edition: int) -> SheetNumber:
    parts = worked.number_arguments()
    parts.update(hint="", solution="")
    if edition == 1:  # its page let even a count be reached by rounded steps
        parts |= {"question": worked.question, "answer": Fraction(worked.answer)}
    return SheetNumber(**parts)


@dataclass(frozen=True)
class Sheet(Work):
    name: str
    edition: int
    lessons: tuple[int, ...]  # none, if it was set by its ideas
    keys: tuple[str, ...] = ()  # of its ideas, from edition 2 on
    set_label: str = ""

    digits: ClassVar[str] = "three"
    prefix: ClassVar[str] = "answer_"

    @property
    def questions(self) -> dict[str, str]:
        return {letter: exercise.question for letter, exercise in self.exercises.items()}

    def show(self, letter: str) -> Html:
        """One question, to stand above the cell that takes its answer."""
        if letter not in self.questions:
            raise InputError(f'The questions are "a" to "f", in quotes, and not {letter!r}.')
        if is_example(self.name):
            return paragraph(
                bold(f"{self.label(letter)}."), "Put in your name above, and run all the cells."
            )
        return stack(
            paragraph(bold(self.label(letter)), f"for {self.name}"), prose(self.questions[letter])
        )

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
        return self.set_label or self.subject

    @property
    def full_title(self) -> str:
        return f"{self.set_label} ({self.subject})" if self.set_label else super().full_title

    @property
    def subject(self) -> str:
        noun, chosen = (
            ("lesson", [f"{n:02}" for n in self.lessons])
            if self.lessons
            else ("idea", list(self.keys))
        )
        return f"{noun}{'s' if len(chosen) > 1 else ''} {', '.join(chosen)}"

    @cached_property
    def drawn(self) -> dict[str, Drawn]:
        if self.edition == 1:
            drawn = edition_1.draw(self.name, self.lessons)
        else:
            drawn = edition_2.draw(self.name, self.keys, self.set_label)
        return dict(zip(LETTERS, drawn, strict=True))

    @property
    def ideas(self) -> dict[str, Idea]:
        return {letter: BY_KEY[each.idea] for letter, each in self.drawn.items()}

    @cached_property
    def exercises(self) -> Mapping[str, Number]:
        return {
            letter: sheet_number(each.worked, self.edition) for letter, each in self.drawn.items()
        }

    def heading(self) -> dict[str, object]:
        first = {"version": 2, "kind": "sheet", "edition": self.edition, "lessons": [*self.lessons]}
        return (
            first
            if self.edition == 1
            else {**first, "ideas": [*self.keys], "label": self.set_label}
        )

    def label(self, part: str) -> str:
        return f"Question {part}"

    def topic(self, part: str) -> str:
        return self.ideas[part].name

    def showing(self, letter: str) -> str:
        """The cell that stands above the answer."""
        return f'sheet.show("{letter}")'

    def typed_in(self, sources: Sequence[str], part: str) -> Typed | None:
        return last_assigned(self.variable(part), sources) or number_under(
            self.showing(part), sources, self.exercises[part].reading
        )

    def given(self, recorded: Saved, typed: Mapping[str, Typed]) -> dict[str, Given]:
        """A sheet tests probability and not Python, so what is typed can earn the mark."""
        texts = {letter: each.text for letter, each in typed.items()}
        return {
            letter: given_for(exercise, recorded[letter], texts.get(letter, ""))
            for letter, exercise in self.exercises.items()
        }

    def advice(self, marks: Mapping[str, Marked]) -> str:
        """Run All leaves the student at the foot of the page, with no question in view."""
        if any(marked.mark is not Mark.BLANK for marked in marks.values()):
            return super().advice(marks)
        if is_example(self.name):
            return "Scroll to the top, put in your name, and run all the cells."
        return "Scroll up to question a. The check sees an answer once its code cell has been run."

    def marks(self, saved: Saved) -> dict[str, Marked]:
        marks = super().marks(saved)
        for letter, marked in marks.items():
            if marked.mark is Mark.WRONG and (value := saved[letter]):
                causes = self.exercises[letter].look_up(Fraction(value)).causes
                marks[letter] = marked._replace(
                    comment=f"{marked.comment} See {self.ideas[letter].taught_in}.",
                    mistake=" or ".join(self.drawn[letter].worked.names_of(causes)),
                )
        return marks


def sheet_for(
    name: str | int, lessons: Any = None, edition: int = 1, ideas: Any = None, label: Any = None
) -> Sheet:
    advice = "Several lessons go in square brackets, as in lessons=[3, 4]."
    name, edition = checked_name(name), whole_number(edition, "edition", 1, NEWEST, advice)
    if edition == 1 and (ideas is not None or label is not None):
        raise InputError(f"Edition 1 takes no ideas and no label. Add edition={NEWEST}.")
    if lessons is not None and ideas is not None:
        raise InputError(NOT_BOTH)
    if lessons is None and ideas is None:
        raise InputError("Say what the sheet is on, as in lessons=[3, 4].")
    if edition == 1:
        return Sheet(name, 1, at_most_six(chosen_lessons(lessons, edition_1.LESSONS), "lesson"))
    label = "" if label is None else checked_label(label)
    if ideas is not None:
        return Sheet(name, 2, (), at_most_six(chosen_ideas(ideas, edition_2.IDEAS), "idea"), label)
    lessons = at_most_six(chosen_lessons(lessons, edition_2.LESSONS), "lesson")
    return Sheet(name, 2, lessons, edition_2.ideas_for(lessons), label)


def at_most_six(chosen: tuple[Any, ...], noun: str) -> tuple[Any, ...]:
    if len(chosen) > len(LETTERS):
        raise InputError(
            f"Each {noun} gets one of the {len(LETTERS)} questions, so choose at most "
            f"{len(LETTERS)} {noun}s, not {len(chosen)}."
        )
    return chosen
