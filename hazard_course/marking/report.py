"""What the marker found out about one hand-in."""

from dataclasses import dataclass, field
from pathlib import PurePosixPath

from ..homework.assignment import Assignment
from ..homework.marks import Marked
from .litter import CHECKPOINTS


@dataclass(eq=False)
class Report:
    """One line of the marks."""

    file: str
    student: str = ""
    assignment: Assignment | None = None  # This is None if nothing could be marked.
    marks: dict[str, Marked] = field(default_factory=dict)
    reasoning: str = ""
    working: str = ""
    maybe_teachers: frozenset[tuple[str, str]] = frozenset()  # See `own_text.shareable_lines`.
    name_note: str = ""  # Totals repeats this one of the notes.
    notes: list[str] = field(default_factory=list)
    is_assignment: bool = False
    is_untouched: bool = False

    @property
    def title(self) -> str:
        return self.assignment.title if self.assignment else ""

    @property
    def path(self) -> PurePosixPath:
        return PurePosixPath(self.file)

    @property
    def is_begun(self) -> bool:
        return self.is_assignment and not self.is_untouched

    @property
    def is_checkpoint(self) -> bool:
        return CHECKPOINTS in self.path.parts
