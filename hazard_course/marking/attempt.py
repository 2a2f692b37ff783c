"""The marks for one game or sheet, from a check's record, the typed page, or both."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ..exercises import Mark
from ..homework.given import Given
from ..homework.sheet import Sheet
from ..homework.work import Marked, Work
from . import notes
from .answer_cells import Page
from .checks import Check


@dataclass(frozen=True)
class Attempt:
    work: Work
    check: Check | None
    page: Page | None  # only a sheet has one

    @cached_property
    def given(self) -> dict[str, Given]:
        recorded = self.check.saved if self.check else dict.fromkeys(self.work.exercises)
        return self.work.given(recorded, self.page.typed if self.page else {})

    @cached_property
    def marks(self) -> dict[str, Marked]:
        return self.work.marks_for(self.given)

    def notes(self, working: str) -> Iterator[str]:
        if self.check:
            yield from notes.errors_in(self.check.above)
            if self.check.is_stale and not self._is_settled_by_the_page():
                yield notes.EDITED
            if earned := [part for part in self._parts(Mark.RIGHT) if self.given[part].typed]:
                yield notes.earned_by_the_page(earned)
        elif self.page:
            yield notes.NO_CHECK
            yield from notes.errors_in(self.page.cells)
        for part, given in self.given.items():
            if given.is_unread:
                yield notes.unread(part, given.quoted)
        if unrun := self._never_run():
            yield notes.at_least(unrun)
        yield from self._on_the_score(working)

    def _parts(self, mark: Mark) -> list[str]:
        return [part for part, marked in self.marks.items() if marked.mark is mark]

    def _is_settled_by_the_page(self) -> bool:
        """Whether the edits were to answers that could be read, so that a run would add nothing."""
        is_used = any(given.typed for given in self.given.values())
        return is_used and self.page is not None and not self.page.unread

    def _never_run(self) -> list[str]:
        """Text that cannot be read may be good Python, whose value no check has seen."""
        if not (page := self.page):
            return []
        return [
            part
            for part in page.unread
            if self.marks[part].mark is not Mark.RIGHT
            and not (self.check and self.check.saw(page.cells[page.typed[part].place]))
        ]

    def _on_the_score(self, working: str) -> Iterator[str]:
        blanks = self._parts(Mark.BLANK)
        if not self._parts(Mark.RIGHT):
            yield notes.none_right(len(self.marks) - len(blanks), len(self.marks))
        has_more = self.page.has_more if self.page else bool(working)
        if blanks and has_more and isinstance(self.work, Sheet):
            yield notes.look_at_working(blanks)
