"""Run every lesson in a fresh kernel, and save it with nothing that varies from run to run."""

import asyncio
import sys
from base64 import b64decode
from pathlib import Path

import nbformat

from hazard_course.assignments.record import fingerprint
from hazard_course.marking.written import PRINTED_LINES, WRITTEN_TAG, printed
from hazard_course.saving import keep_stills
from hazard_lib import teaching

from . import LESSONS, ROOT, read_lesson, write_text
from .kernels import execute

METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def refreshed(path: Path) -> str:
    notebook = read_lesson(path)
    asyncio.run(execute(notebook))
    keep_stills(notebook)
    notebook.metadata = nbformat.from_dict(METADATA)
    return str(nbformat.writes(notebook)) + "\n"


def printed_in(path: Path) -> set[str]:
    """The lines and comments of set work, which the marker must not take for a student's."""
    cells = read_lesson(path).cells
    if not any(WRITTEN_TAG in cell.metadata.get("tags", []) for cell in cells):
        return set()
    lines = [line for cell in cells for line in cell.source.splitlines() if line.strip()]
    comments = [line[line.index("#") :] for line in lines if "#" in line]
    return set(map(fingerprint, lines + comments))


def save_printed_lines() -> None:
    """Lines are only ever added, since students may hand in any release's notebook."""
    write_text(PRINTED_LINES, "\n".join(sorted(printed().union(*map(printed_in, LESSONS)))) + "\n")


def save_readme_picture() -> None:
    picture = teaching.purse_widget().shown
    (ROOT / "docs" / "purses.png").write_bytes(b64decode(picture.png))


if __name__ == "__main__":
    for lesson in [Path(name) for name in sys.argv[1:]] or LESSONS:
        write_text(lesson, refreshed(lesson))
        print("saved", lesson.name)
    save_printed_lines()
    save_readme_picture()
