"""The marks for one game or sheet, from a check's record, the typed answers, or both."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ..exercises import Mark, Number
from ..exercises.ambiguity import TwoMeanings
from ..homework.assignment import Assignment, Marked
from ..homework.given import NOT_A_NUMBER, Basis, Given, as_saved, given_for, is_right, refusal_of
from ..homework.sheet import Sheet
from ..homework.typed import Typed
from . import notes
from .answer_cells import AnswerCells
from .records import Check


def as_once_read(exercise: Number, given: Given) -> Given:
    """Earlier releases read a sum with two meanings from the left. If that was right, it stays."""
    text = given.typed.text
    while isinstance(doubt := refusal_of(exercise, text), TwoMeanings):
        text = doubt.left_to_right
    read = as_saved(exercise, text)
    if given.gave_no_number and text != given.typed.text and is_right(exercise, read):
        return Given(read, given.typed, Basis.READ)
    return given


@dataclass(frozen=True)
class Attempt:
    assignment: Assignment
    check: Check | None
    answer_cells: AnswerCells | None  # only a sheet is marked from these

    @cached_property
    def given(self) -> dict[str, Given]:
        given = {part: self._given_for(part) for part in self.assignment.exercises}
        is_of_an_edition = isinstance(self.assignment, Sheet) and not self.assignment.pool_hash
        if is_of_an_edition and not (self.check and self.check.lines is not None):
            return {
                n: as_once_read(self.assignment.exercises[n], each) for n, each in given.items()
            }
        return given

    @cached_property
    def marks(self) -> dict[str, Marked]:
        return self.assignment.marks_for(self.given)

    @cached_property
    def _edited(self) -> list[str]:
        """The questions whose cells have changed since the check."""
        if not (self.check and self.answer_cells):
            return []
        return [
            n for n in self.assignment.exercises if self.answer_cells.is_edited_since(self.check, n)
        ]

    def _given_for(self, part: str) -> Given:
        checked = self._as_checked(part)
        if not self.answer_cells:
            return checked
        exercise, typed = self.assignment.exercises[part], self.answer_cells.typed[part]
        as_typed = given_for(exercise, None, typed, was_run=False)
        if not self.check or part in self._edited:
            return checked if is_right(exercise, checked.saved) else as_typed
        if checked.saved is None and typed.lines:
            # The check could not see these lines, and said so. Earlier releases marked them.
            return (
                as_typed if self.check.lines is None else Given(NOT_A_NUMBER, typed, Basis.UNSURE)
            )
        return checked

    def _as_checked(self, part: str) -> Given:
        """What the student was shown."""
        if not self.check:
            return Given(None)
        typed = Typed(self.assignment.variable(part))
        if self.check.lines is not None:
            typed = typed._replace(lines=self.check.lines[part])
        elif self.answer_cells and part not in self._edited:  # an earlier release kept no lines
            typed = self.answer_cells.seen_by(self.check, part)
        return self.assignment.given(part, self.check.saved[part], typed)

    def notes(self, working: str) -> Iterator[str]:
        if self.check:
            yield from notes.errors_in(self.check.above)
            yield from self._on_edits(self.check)
        elif self.answer_cells:
            yield notes.NO_CHECK
            yield from notes.errors_in(self.answer_cells.cells)
        for part, given in self.given.items():
            if self.marks[part].mark is Mark.WRONG:
                yield from notes.on_the_typing(self.assignment, part, given)
        yield from self._on_the_score(working)

    def _parts(self, mark: Mark) -> list[str]:
        return [part for part, marked in self.marks.items() if marked.mark is mark]

    def _on_edits(self, check: Check) -> Iterator[str]:
        if not self.answer_cells and check.is_stale:
            yield notes.EDITED
        right = self._parts(Mark.RIGHT)
        kept = [n for n in right if n in self._edited and self.given[n] == self._as_checked(n)]
        if kept:
            yield notes.edited(kept)
        if read := [n for n in right if n not in kept and self.given[n].basis is Basis.READ]:
            yield notes.right_as_typed(read)

    def _on_the_score(self, working: str) -> Iterator[str]:
        blanks = self._parts(Mark.BLANK)
        is_any_a_number = any(given.saved for given in self.given.values())
        if not self._parts(Mark.RIGHT) and (is_any_a_number or len(blanks) == len(self.marks)):
            yield notes.none_right(len(self.marks) - len(blanks), len(self.marks))
        if blanks and isinstance(self.assignment, Sheet):
            has_more = self.answer_cells.has_more if self.answer_cells else bool(working)
            if has_more:
                yield notes.look_at_working(blanks)
