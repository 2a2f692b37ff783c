"""Chores for maintainers and teachers. Each is run through the Makefile."""

from pathlib import Path
from typing import Any

import nbformat

ROOT = Path(__file__).parent.parent
LESSONS = sorted((ROOT / "notebooks").glob("[0-9][0-9]-*.ipynb"))


def read_lesson(path: Path) -> Any:
    return nbformat.read(path, as_version=4)


def title_of(notebook: Any) -> str:
    return str(notebook.cells[0].source.splitlines()[0].removeprefix("# "))


def write_text(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", newline="\n")
