"""What the marker found out about one hand-in."""

from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from ..assignments.assignment import Assignment, Marked, Saved


@dataclass(eq=False)
class Report:
    """One line of the marks."""

    file: str
    student: str = ""
    work: Assignment | None = None  # if it could be marked
    marks: dict[str, Marked] = field(default_factory=dict)
    saved: Saved = field(default_factory=dict)
    written: str = ""
    working: str = ""
    notes: list[str] = field(default_factory=list)
    is_set_work: bool = False
    is_untouched: bool = False


def __getattr__(name: str) -> Any:
    """`reports_on` and the notes have moved, and are still imported from here."""
    return getattr(
        import_module(".marker" if name == "reports_on" else ".notes", __package__), name
    )
