"""A homework sheet: six questions for one name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from hazard_lib.arguments import InputError
from hazard_lib.markup import Html

from ..display.pieces import bold, paragraph, prose, stack
from ..exercises import Mark, Number
from ..problems.idea import Idea
from ..problems.ideas import BY_KEY
from ..problems.worked import SLACK, Worked
from .assignment import Assignment, Marked, SetNumber, mark_saved
from .checking import History, check
from .drawn import LETTERS, Drawn
from .given import Given, as_saved, given_for
from .names import bare_name, is_example
from .pool import Entry, digest
from .setting import Subject
from .statements import Statement
from .typed import Typed, bare_number, typed_in


@dataclass(frozen=True, kw_only=True)
class SheetNumber(SetNumber):
    slack: ClassVar[float] = SLACK


def sheet_number(worked: Worked) -> SheetNumber:
    parts = worked.number_arguments()
    parts.update(hint="", solution="")
    return SheetNumber(**parts)


@dataclass(frozen=True)
class Sheet(Assignment):
    name: str
    set_label: str
    subject: Subject
    origin: Mapping[str, object] = field(repr=False)  # as its record gives it
    problems: tuple[Drawn, ...] = field(repr=False)

    digits: ClassVar[str] = "three"
    prefix: ClassVar[str] = "answer_"

    @property
    def questions(self) -> dict[str, str]:
        return {letter: each.worked.asked for letter, each in self.drawn.items()}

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
        return check(self, [a, b, c, d, e, f])

    @property
    def title(self) -> str:
        return self.set_label or str(self.subject)

    @property
    def full_title(self) -> str:
        if self.set_label:
            return f"{self.set_label} ({self.subject})"
        return self.title if self.pool_hash else f"{self.title}, edition {self.origin['edition']}"

    @property
    def pool_hash(self) -> str:
        """A sheet of an edition has none."""
        return str(self.origin.get("pool", ""))

    @property
    def drawn(self) -> dict[str, Drawn]:
        return dict(zip(LETTERS, self.problems, strict=True))

    @property
    def ideas(self) -> dict[str, Idea]:
        return {letter: BY_KEY[each.idea] for letter, each in self.drawn.items()}

    @cached_property
    def exercises(self) -> Mapping[str, Number]:
        return {letter: sheet_number(each.worked) for letter, each in self.drawn.items()}

    def heading(self) -> Mapping[str, object]:
        return self.origin

    def label(self, part: str) -> str:
        return f"Question {part}"

    def topic(self, part: str) -> str:
        return self.ideas[part].name

    @staticmethod
    def showing(letter: str) -> str:
        """The cell that stands above the answer."""
        return f'sheet.show("{letter}")'

    def shows(self, cell: Sequence[Statement], letter: str) -> bool:
        return [each.lines for each in cell] == [[self.showing(letter)]]

    def last_typed(self, history: History, part: str) -> Typed:
        """A bare number that was run straight after its question counts, unless more came later."""
        variable, reading = self.variable(part), self.exercises[part].reading

        def bare_at(place: int) -> Typed | None:
            is_under = place > 0 and self.shows(history[place - 1], part)
            return bare_number(variable, history[place], reading) if is_under else None

        for place in reversed(range(len(history))):
            if bare := bare_at(place):
                return bare
            if any(each.touches(variable) for each in history[place]):
                # The number may be in a new cell, with the three dots still below it.
                is_blank = not typed_in(variable, history[place]).lines
                if is_blank and (bare := bare_at(place - 1)):
                    return bare
                break
        return super().last_typed(history, part)

    def given(self, part: str, computed: str | None, typed: Typed) -> Given:
        """A sheet tests probability and not Python, so what is typed can earn the mark."""
        return given_for(self.exercises[part], computed, typed)

    def advice(self, marks: Mapping[str, Marked]) -> str:
        """Run All leaves the student at the foot of the notebook, with no question in view."""
        if any(marked.mark is not Mark.BLANK for marked in marks.values()):
            return super().advice(marks)
        if is_example(self.name):
            return "Scroll to the top, put in your name, and run all the cells."
        return "Scroll up to question a. The check sees an answer once its code cell has been run."

    def marks(self, given: Mapping[str, Given]) -> dict[str, Marked]:
        return {letter: self._marked(letter, given[letter]) for letter in LETTERS}

    def _marked(self, letter: str, given: Given) -> Marked:
        exercise, text = self.exercises[letter], given.typed.text
        is_exact = bool(as_saved(exercise, text)) and exercise.reading.is_exact(text)
        marked = mark_saved(exercise, given.saved, is_exact)
        if marked.mark is not Mark.WRONG or not given.saved:
            return marked
        return marked._replace(
            comment=f"{marked.comment} See {self.ideas[letter].taught_in}.",
            mistake=" or ".join(self.drawn[letter].worked.names_of(marked.causes)),
        )


def pooled_sheet(
    name: str, label: str, lessons: Sequence[int], pool_hash: str, entries: Sequence[Entry]
) -> Sheet:
    origin = {
        "version": 3,
        "kind": "sheet",
        "lessons": [*lessons],
        "label": label,
        "pool": pool_hash,
        "problems": [[*entry] for entry in entries],
        # Or a friend's record, with the name replaced, would keep the friend's questions.
        "seal": digest(bare_name(name), bare_name(label), pool_hash, *entries),
    }
    subject = Subject(tuple(lessons), tuple(dict.fromkeys(entry.idea for entry in entries)))
    return Sheet(name, label, subject, origin, tuple(entry.drawn() for entry in entries))
