"""Writes new files for the commands, whole or not at all, and never over another."""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path


class Refused(Exception):
    """Raised when a file cannot be read, written or published. Its message is for the user."""


def write_new(path: Path, content: bytes) -> None:
    """Write a new file, or raise FileExistsError. A write that fails leaves no file."""
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()
        raise


def write_labelled(files: Mapping[Path, bytes]) -> None:
    """Write all the files of a week or a quiz, or none of them if any exists."""
    with ExitStack() as undo:
        for path, content in files.items():
            try:
                write_new(path, content)
            except FileExistsError:
                advice = "Move it, or give a new label."
                raise Refused(f"{path} exists, and is left alone. {advice}") from None
            undo.callback(path.unlink)
        undo.pop_all()
