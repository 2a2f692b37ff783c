"""Finds the notebooks in a folder or a zip, however a course site has nested them."""

import io
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import BadZipFile, ZipFile

MB = 10**6
LARGEST_FILE = 20 * MB  # one student's notebook, or their own zip
LARGEST_ZIP = 1000 * MB  # a whole class, packed or unpacked
SKIPPED = {".ipynb_checkpoints", "__MACOSX", ".DS_Store"}
DAMAGE = (OSError, EOFError, BadZipFile, zlib.error, RuntimeError, ValueError)


class Refused(Exception):
    """This path or file is not read, and the message says why."""


class HandIn(NamedTuple):
    name: str
    content: bytes = b""
    refusal: str = ""


def hand_ins(path: Path) -> Iterator[HandIn]:
    """Every file, one at a time. Nothing is unpacked to disk."""
    if not path.exists():
        raise Refused(f"There is no {path}. Give a folder, a zip or a notebook.")
    if not path.is_dir():
        yield from _found(path.name, path.stat().st_size, partial(_open, path), depth=0)
        return
    for file in sorted(path.rglob("*")):
        if file.is_file():
            name = file.relative_to(path).as_posix()
            yield from _noted(name, file.stat().st_size, partial(_open, file), depth=0)


def _noted(name: str, size: int, opener: Callable[[], IO[bytes]], depth: int) -> Iterator[HandIn]:
    """One bad file among many gets a line, and stops nothing."""
    if SKIPPED.isdisjoint(PurePosixPath(name).parts):
        try:
            yield from _found(name, size, opener, depth)
        except Refused as refusal:
            yield HandIn(name, refusal=str(refusal))


def _found(name: str, size: int, opener: Callable[[], IO[bytes]], depth: int) -> Iterator[HandIn]:
    """`depth` is the number of zips that this file is inside."""
    is_zip = name.lower().endswith(".zip")
    limit = LARGEST_ZIP if is_zip and depth == 0 else LARGEST_FILE
    _check_size(size, limit)
    if is_zip and depth > 1:
        raise Refused("Not read: zips may be nested only two deep.")
    # A browser may add .json or .txt to a notebook that it downloads.
    if not is_zip and ".ipynb" not in name.lower().rpartition("/")[2]:
        raise Refused("Not a notebook: only .ipynb files, and zips of them, are read.")
    try:
        with opener() as file:
            if not is_zip:
                yield HandIn(name, file.read(limit))
                return
            with ZipFile(io.BytesIO(file.read(limit)) if depth else file) as archive:
                members = [each for each in archive.infolist() if not each.is_dir()]
                _check_size(sum(member.file_size for member in members), limit)
                if not members:
                    raise Refused("This zip is empty.")
                for member in sorted(members, key=lambda member: member.filename):
                    inner, opens = f"{name}/{member.filename}", partial(archive.open, member)
                    yield from _noted(inner, member.file_size, opens, depth + 1)
    except DAMAGE as damage:
        raise Refused(f"Could not be read: {damage}") from None


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refused(f"Too large: {size / MB:,.1f} MB, and the limit is {limit // MB:,} MB.")
