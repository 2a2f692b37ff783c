"""Builds, publishes and measures the course. Each tool is run through the Makefile."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from hazard_course.contents import lessons_in
from hazard_course.files import Refused

ROOT = Path(__file__).parent.parent
NOTEBOOKS = ROOT / "notebooks"
LESSONS = lessons_in(NOTEBOOKS)


@contextmanager
def exit_if_refused() -> Iterator[None]:
    """End a tool with a refusal's message, and no traceback."""
    try:
        yield
    except Refused as refusal:
        raise SystemExit(str(refusal)) from None


def lesson_path(number: str) -> Path:
    """Return the path of the lesson with this number, such as "07"."""
    return next(path for path in LESSONS if path.name.startswith(f"{number}-"))


def read_lesson(path: Path) -> Any:
    import nbformat  # This is slow to load, and each of the book's kernels imports `tools`.

    return nbformat.read(path, as_version=4)


def write_text(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", newline="\n")


def write_files(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return [folder / name for name in files]
