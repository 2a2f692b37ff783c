"""What the marker found out about one hand-in."""

from dataclasses import dataclass, field
from pathlib import PurePosixPath

from ..homework.assignment import Assignment, Marked
from ..homework.given import Given
from .litter import CHECKPOINTS


@dataclass(eq=False)
class Report:
    """One line of the marks."""

    file: str
    student: str = ""
    assignment: Assignment | None = None  # if it could be marked
    marks: dict[str, Marked] = field(default_factory=dict)
    given: dict[str, Given] = field(default_factory=dict)
    reasoning: str = ""
    working: str = ""
    notes: list[str] = field(default_factory=list)
    is_set_work: bool = False
    is_untouched: bool = False

    @property
    def path(self) -> PurePosixPath:
        return PurePosixPath(self.file)

    @property
    def is_begun(self) -> bool:
        return self.is_set_work and not self.is_untouched

    @property
    def is_checkpoint(self) -> bool:
        return CHECKPOINTS in self.path.parts
