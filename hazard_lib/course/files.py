"""Writing a new file, so that it is either whole or not there."""

from pathlib import Path


def write_new(path: Path, content: bytes) -> None:
    """Raises FileExistsError rather than replace anything."""
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()
        raise
