"""What may be published: notebooks as they are handed out, and nobody's work."""

from collections.abc import Sequence
from pathlib import Path

from hazard_course.contents import course_names
from hazard_course.marking.set_work import holds_work


def refuse_set_work(path: Path) -> None:
    """A notebook that is handed in has no blank to go back to, so it must be as it came."""
    if holds_work(path.read_bytes()):
        is_lesson = path.name in course_names()
        way_back = f"`git restore notebooks/{path.name}`" if is_lesson else "`hazard-course set`"
        raise SystemExit(
            f"{path.name} holds someone's work, which would be published. Move it elsewhere, get a "
            f"blank one with {way_back}, and build again."
        )


def refuse_answers(cells: Sequence[str]) -> None:
    """The book makes its boxes afresh, but a notebook that runs is published as it stands."""
    if cells:
        raise SystemExit(
            "An answer, or the saved reply to one, would be published from:\n"
            + "".join(f"  {cell}\n" for cell in cells)
            + "Put back the three dots, run the cell, save the notebook, and build again."
        )
