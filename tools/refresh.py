"""Run every lesson in a fresh kernel, and save it with nothing that varies from run to run."""

import asyncio
import sys
from pathlib import Path

import nbformat

from hazard_course.contents import notebooks_in
from hazard_course.homework.notebook import METADATA
from hazard_course.saving import keep_stills

from . import NOTEBOOKS, read_lesson, write_text
from .kernels import execute


def refreshed(path: Path) -> str:
    notebook = read_lesson(path)
    asyncio.run(execute(notebook))
    keep_stills(notebook)
    notebook.metadata.update(nbformat.from_dict(METADATA))  # This machine's kernel set its own.
    return str(nbformat.writes(notebook)) + "\n"


if __name__ == "__main__":
    for lesson in [Path(name) for name in sys.argv[1:]] or notebooks_in(NOTEBOOKS):
        write_text(lesson, refreshed(lesson))
        print("saved", lesson.name)
