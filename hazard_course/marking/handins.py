"""The files in a folder or a zip, however a course site has nested them."""

import io
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import ZipFile

from ..files import Refused
from .litter import NOTEBOOK, bare_folders, reportable_files

MB = 10**6
LARGEST_FILE = 20 * MB  # This limits one student's notebook, or their own zip.
LARGEST_ZIP = 1000 * MB  # This limits a whole class, packed or unpacked.
ASK_FOR_THE_FILE = "Ask for the .ipynb file, from File ▸ Download."
LOCKED = "Locked with a password. Unpack it yourself, or ask for a copy with none."
NOT_A_NOTEBOOK = f"Not a notebook: only notebooks and zips are read. {ASK_FOR_THE_FILE}"
ONLINE_TEXT = f"Text was typed into the course site, and is not marked. {ASK_FOR_THE_FILE}"
NOTHING = f"There is nothing here, or only what a system leaves behind. {ASK_FOR_THE_FILE}"

Opener = Callable[[], IO[bytes]]


class HandIn(NamedTuple):
    name: str
    content: bytes = b""
    refusal: str = ""


def hand_ins(path: Path) -> Iterator[HandIn]:
    """Yield every file, one at a time. Nothing is unpacked to disk."""
    if not path.exists():
        raise Refused(f"There is no {path}. Give a folder, a zip or a notebook.")
    if not path.is_dir():
        yield from _hand_ins_in_file(path.name, path.stat().st_size, partial(_open, path), depth=0)
        return

    def name_of(each: str | Path) -> PurePosixPath:
        return PurePosixPath(Path(each).relative_to(path).as_posix())

    errors: list[OSError] = []
    folders = [Path(folder) for folder, _, _ in os.walk(path, onerror=errors.append)]
    if not folders:
        raise errors[0]
    files: dict[PurePosixPath, tuple[int, Opener]] = {
        name_of(file): (file.stat().st_size, partial(_open, file))
        for folder in folders
        for file in folder.iterdir()
        if file.is_file()
    }
    files |= {name_of(error.filename): (0, partial(_fail, error)) for error in errors}
    yield from _hand_ins_in_listing("", files, map(name_of, folders), depth=0)


def _hand_ins_in_listing(
    prefix: str,
    files: Mapping[PurePosixPath, tuple[int, Opener]],
    folders: Iterable[PurePosixPath],
    depth: int,
) -> Iterator[HandIn]:
    """Yield the hand-ins among these files. A bad one gets a line, and stops nothing."""
    kept = reportable_files(files)
    for path in sorted(kept | bare_folders(folders, kept)):
        try:
            if path not in kept:
                raise Refused(NOTHING)
            yield from _hand_ins_in_file(f"{prefix}{path}", *files[path], depth)
        except Refused as refusal:
            yield HandIn(f"{prefix}{path}", refusal=str(refusal))


def _hand_ins_in_file(name: str, size: int, opener: Opener, depth: int) -> Iterator[HandIn]:
    """Yield the hand-ins that one file holds. `depth` is the number of zips that it is inside."""
    is_zip = name.lower().endswith(".zip")
    limit = LARGEST_ZIP if is_zip and depth == 0 else LARGEST_FILE
    _check_size(size, limit)
    if is_zip and depth > 1:
        raise Refused("Not read: zips may be nested only two deep. Unpack this one first.")
    if PurePosixPath(name).name == "onlinetext.html":  # Moodle gives typed text this name.
        raise Refused(ONLINE_TEXT)
    try:
        with opener() as file:
            if is_zip:
                yield from _unzipped(name, io.BytesIO(file.read(limit)) if depth else file, depth)
            elif b'"cells"' in (content := file.read(limit)) or NOTEBOOK.search(name):
                yield HandIn(name, content)  # A copy of a notebook may have any name.
            else:
                raise Refused(NOT_A_NOTEBOOK)
    except Refused:
        raise
    except PermissionError as error:
        raise Refused(f"Could not be read ({error.strerror}). Allow it, and mark again.") from None
    except Exception as damage:  # Each way of packing has errors of its own.
        raise Refused(f"Could not be read ({damage}). Ask for a fresh copy.") from None


def _unzipped(name: str, file: IO[bytes], depth: int) -> Iterator[HandIn]:
    with ZipFile(file) as archive:
        # PowerShell has made zips with backslashes between the folders.
        paths = [
            (each.filename.replace("\\", "/").lstrip("/"), each) for each in archive.infolist()
        ]
        members = [(path, member) for path, member in paths if path and not path.endswith("/")]
        _check_size(sum(m.file_size for _, m in members), LARGEST_FILE if depth else LARGEST_ZIP)
        if members and all(member.flag_bits & 1 for _, member in members):
            raise Refused(LOCKED)
        files: dict[PurePosixPath, tuple[int, Opener]] = {}
        for text, member in members:
            path = PurePosixPath(text)
            while path in files:  # A zip can hold one name twice.
                path = path.with_name(f"another {path.name}")
            is_locked = member.flag_bits & 1
            files[path] = (
                member.file_size,
                partial(_fail, Refused(LOCKED)) if is_locked else partial(archive.open, member),
            )
        if not reportable_files(files):
            raise Refused(NOTHING)
        folders = {folder for text, _ in paths for folder in PurePosixPath(f"{text}_").parents}
        yield from _hand_ins_in_listing(f"{name}/", files, folders, depth + 1)


def _fail(error: Exception) -> IO[bytes]:
    raise error


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refused(
            f"Too large: {size:,} bytes, and the limit is {limit // MB:,} MB. Unpack a zip "
            "first. For a notebook, ask for a copy with no large outputs or pictures."
        )
