"""A homework sheet: six questions for one name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from hazard_lib.arguments import InputError
from hazard_lib.markup import Html

from ..display.pieces import bold, paragraph, prose, stack
from ..exercises import Mark, Number
from ..exercises.reading import FORMS
from ..feedback import Feedback
from ..problems.idea import Idea
from ..problems.ideas import BY_KEY
from ..problems.worked import SLACK, Worked
from .assignment import Assignment
from .lines import ANSWER_PREFIX
from .marks import Marked, Saved, in_quotes, mark_saved, mark_value
from .names import canonical_name, is_example
from .pool import LETTERS, Drawn, Entry, digest
from .setting import Subject

HOW_TO_WRITE = "Write it on one line, like 2/9, 0.222, 22.2% or 1-(5/6)^4."


def sheet_number(worked: Worked) -> Number:
    """Return a problem as a question for marks, with no hint and no solution."""
    return worked.exercise(hint="", solution="", slack=SLACK, tells_how_near=False)


def checked_letter(letter: str) -> str:
    if letter not in list(LETTERS):
        raise InputError(f'The questions are "a" to "f", in quotes, and not {letter!r}.')
    return letter


@dataclass(frozen=True)
class Sheet(Assignment):
    name: str
    set_label: str
    subject: Subject
    origin: Mapping[str, object] = field(repr=False)  # These fields go into its record.
    problems: Sequence[Drawn] = field(repr=False)

    digits: ClassVar[str] = "three"
    prefix: ClassVar[str] = ANSWER_PREFIX

    @property
    def questions(self) -> dict[str, str]:
        return {letter: each.worked.asked for letter, each in self.drawn.items()}

    def show(self, letter: str) -> Html:
        """Return one question, to stand above the cell that takes its answer."""
        label = self.label(checked_letter(letter))
        if is_example(self.name):
            return paragraph(bold(f"{label}."), "Put in your name above, and run all the cells.")
        return stack(paragraph(bold(label), f"for {self.name}"), prose(self.questions[letter]))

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
        """The hash of the pool that it was drawn from. A sheet of an edition has none."""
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

    def record(self) -> Mapping[str, object]:
        return {**self.origin, "name": self.name}

    def label(self, part: str) -> str:
        return f"Question {part}"

    def topic(self, part: str) -> str:
        return self.ideas[part].name

    def mark(self, letter: str, text: str) -> Marked:
        """Return the mark for a typed answer. The student's reply and the marker both use this."""
        exercise, quoted = self.exercises[letter], in_quotes(text)
        try:
            value = exercise.reading.read(text)
        except Feedback as refusal:
            why = HOW_TO_WRITE if FORMS in str(refusal) else str(refusal)
            comment = f"{quoted} does not read as a number or a sum. {why}"
            return Marked(Mark.WRONG, comment, quoted, is_unsure=True)
        return self._explained(letter, mark_value(exercise, value, exercise.reading.is_exact(text)))

    def marks(self, saved: Saved) -> dict[str, Marked]:
        return {n: self._explained(n, mark_saved(self.exercises[n], saved[n])) for n in LETTERS}

    def _explained(self, letter: str, marked: Marked) -> Marked:
        """Return a wrong number's mark with the lesson to read, and its mistake's short name."""
        if marked.is_right or not isinstance(marked.given, Fraction):
            return marked
        return marked._replace(
            comment=f"{marked.comment} See {self.ideas[letter].taught_in}.",
            mistake=" or ".join(self.drawn[letter].worked.names_of(marked.causes)),
        )


def pooled_sheet(
    name: str, label: str, lessons: Sequence[int], pool_hash: str, entries: Sequence[Entry]
) -> Sheet:
    """Return the sheet that asks these six problems of a pool."""
    origin = {
        "version": 3,
        "kind": "sheet",
        "lessons": [*lessons],
        "label": label,
        "pool": pool_hash,
        "problems": [[*entry] for entry in entries],
        # Without a seal, a friend's record could be renamed and keep the friend's questions.
        "seal": digest(canonical_name(name), canonical_name(label), pool_hash, *entries),
    }
    subject = Subject(tuple(lessons), tuple(dict.fromkeys(entry.idea for entry in entries)))
    return Sheet(name, label, subject, origin, [entry.drawn() for entry in entries])
