"""Stops a build that would publish somebody's answers."""

from collections.abc import Sequence
from pathlib import Path

from hazard_course.contents import course_names
from hazard_course.files import Refused
from hazard_course.marking.set_work import holds_work


def refuse_set_work(path: Path) -> None:
    """Raise Refused if this is a notebook for handing in, and somebody has worked in it."""
    if holds_work(path.read_bytes()):
        is_lesson = path.name in course_names()
        way_back = f"`git restore notebooks/{path.name}`" if is_lesson else "`hazard-course set`"
        raise Refused(
            f"{path.name} holds someone's work, which would be published. Move it elsewhere, get a "
            f"blank one with {way_back}, and build again."
        )


def refuse_answers(cells: Sequence[str]) -> None:
    """Raise Refused if any cell is listed, since the site would publish its answer."""
    if cells:
        raise Refused(
            "An answer, or the saved reply to one, would be published from:\n"
            + "".join(f"  {cell}\n" for cell in cells)
            + "Put back the three dots, run the cell, save the notebook, and build again."
        )
