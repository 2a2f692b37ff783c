"""Pyodide, the Python that runs in a browser: only the files that the course needs."""

import json
import shutil
from collections.abc import Callable, Iterable
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import urlopen

from .. import ROOT, write_text

VERSION = "314.0.3"
PYTHON = "3.14."  # the kernel works with no other
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full"
CACHE = ROOT / ".pyodide_cache" / VERSION
PATIENCE = 5  # seconds of silence from the CDN

LOCK = "pyodide-lock.json"
CORE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
PACKAGES = ["ipython", "jedi", "matplotlib", "micropip", "numpy", "pillow"]
OTHER_WAYS = (
    "Run `make pyodide` to get it from npm and PyPI, or give an unpacked Pyodide with "
    "`make site PYODIDE=FOLDER`."
)

Packages = dict[str, dict[str, Any]]


def with_dependencies(names: Iterable[str], listed: Packages) -> Packages:
    found: Packages = {}
    for name in names:
        key = name.lower().replace("_", "-")
        found |= {key: listed[key]} | with_dependencies(listed[key]["depends"], listed)
    return found


def take(read: Callable[[str], bytes], target: Path) -> None:
    """Copy what is needed from a distribution. The target is written only if all of it is sound."""
    lock = json.loads(read(LOCK))
    if not lock["info"]["python"].startswith(PYTHON):
        raise SystemExit(
            f"This Pyodide has Python {lock['info']['python']}. Use Pyodide {VERSION}."
        )
    lock["packages"] = with_dependencies(PACKAGES, lock["packages"])
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent) as scratch:
        folder = Path(scratch, "pyodide")
        folder.mkdir()
        for name in CORE:
            (folder / name).write_bytes(read(name))
        for package in lock["packages"].values():
            name = package["file_name"]
            content = read(name)
            if sha256(content).hexdigest() != package["sha256"]:
                raise SystemExit(f"{name} does not match the checksum in Pyodide's lock.")
            (folder / name).write_bytes(content)
        write_text(folder / LOCK, json.dumps(lock))
        shutil.rmtree(target, ignore_errors=True)
        folder.rename(target)


def take_from_folder(folder: Path, target: Path) -> None:
    def read(name: str) -> bytes:
        if not (folder / name).is_file():
            raise SystemExit(f"{folder} has no {name}. Give the folder of Pyodide {VERSION}.")
        return (folder / name).read_bytes()

    take(read, target)


def cached(cdn: str = CDN, cache: Path = CACHE) -> Path:
    """The folder of our own copy, which is fetched the first time."""

    def download(name: str) -> bytes:
        try:
            with urlopen(f"{cdn}/{name}", timeout=PATIENCE) as response:
                return bytes(response.read())
        except (OSError, HTTPException) as trouble:
            raise SystemExit(f"Could not fetch {cdn}/{name}: {trouble}\n{OTHER_WAYS}") from None

    if not cache.exists():
        print(f"Fetching Pyodide {VERSION}. This is done once.", flush=True)
        take(download, cache)
    return cache
