"""Files, as the commands treat them: written whole or not at all, or refused with a reason."""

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
