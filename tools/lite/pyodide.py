"""Fetches and checks the files that the course needs of Pyodide, a Python for the browser."""

import json
from collections.abc import Callable, Iterable
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from time import sleep
from typing import Any
from urllib.request import urlopen

from .. import ROOT, write_files

# The kernel names 314.0.8. Its compiled wheels are on the CDN alone, which our checks cannot reach,
# so we pin the newest whose wheels `make pyodide` can get. Both have the same Python and ABI.
VERSION = "314.0.3"
PYTHON = "3.14."  # The kernel works with no other.
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full"
CACHE = ROOT / ".pyodide_cache" / VERSION
TIMEOUT_SECONDS = 15
RETRY_DELAYS = [1, 5]  # These are in seconds.

LOCK = "pyodide-lock.json"
CORE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
PACKAGES = ["ipython", "jedi", "matplotlib", "micropip", "numpy", "pillow"]
OTHER_WAY = (
    f"Try again later. Or unpack the makers' release archive of Pyodide {VERSION}, and give its "
    "folder: make site PYODIDE=FOLDER"
)

Packages = dict[str, dict[str, Any]]


def with_dependencies(names: Iterable[str], listed: Packages) -> Packages:
    found: Packages = {}
    for name in names:
        key = name.lower().replace("_", "-")
        found |= {key: listed[key]} | with_dependencies(listed[key]["depends"], listed)
    return found


def read_needed(read: Callable[[str], bytes]) -> dict[str, bytes]:
    """Return the files that we use of Pyodide, each checked, and a lock that lists only them."""
    lock = json.loads(read(LOCK))
    if not (python := lock["info"]["python"]).startswith(PYTHON):
        raise SystemExit(f"This Pyodide has Python {python}. Use Pyodide {VERSION}.")
    lock["packages"] = with_dependencies(PACKAGES, lock["packages"])
    files = {name: read(name) for name in CORE} | {LOCK: json.dumps(lock).encode()}
    for package in lock["packages"].values():
        name = package["file_name"]
        files[name] = read(name)
        if sha256(files[name]).hexdigest() != package["sha256"]:
            raise SystemExit(f"{name} does not match the checksum in Pyodide's lock.")
    return files


def read_folder(folder: Path) -> dict[str, bytes]:
    def read(name: str) -> bytes:
        if not (folder / name).is_file():
            raise SystemExit(f"{folder} has no {name}. Give the folder of Pyodide {VERSION}.")
        return (folder / name).read_bytes()

    return read_needed(read)


def fill_cache(cache: Path, files: dict[str, bytes]) -> None:
    """Write the cache under another name first, so that it is never left half full."""
    write_files(unfinished := cache.with_name("unfinished"), files)
    unfinished.rename(cache)


def download(address: str) -> bytes:
    for pause in [0, *RETRY_DELAYS]:
        sleep(pause)
        try:
            with urlopen(address, timeout=TIMEOUT_SECONDS) as response:
                return bytes(response.read())
        except (OSError, HTTPException) as error:
            reason = error
    raise SystemExit(f"Could not fetch {address}: {reason}\n{OTHER_WAY}")


def cached(cdn: str = CDN, cache: Path = CACHE) -> Path:
    """Return the folder of our own copy of Pyodide, and fetch that copy if it is not there."""
    if not cache.exists():
        print(f"Fetching Pyodide {VERSION}. This is done once.", flush=True)
        fill_cache(cache, read_needed(lambda name: download(f"{cdn}/{name}")))
    return cache
