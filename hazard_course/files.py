"""Files, as the commands treat them: written whole or not at all, or refused with a reason."""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path


class Refused(Exception):
    """This path or file is not read or written, and the message says why."""


def write_new(path: Path, content: bytes) -> None:
    """Raises FileExistsError rather than replace anything."""
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()
        raise


def write_labelled(files: Mapping[Path, bytes]) -> None:
    """The files that a teacher's label names: all of them, or none."""
    with ExitStack() as undo:
        for path, content in files.items():
            try:
                write_new(path, content)
            except FileExistsError:
                advice = "Move it, or give a new label."
                raise Refused(f"{path} exists, and is left alone. {advice}") from None
            undo.callback(path.unlink)
        undo.pop_all()
