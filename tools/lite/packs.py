"""Writes Python for the browser as packs: gzipped files, each named by its hash.

A package's pack is a tar, which a script unpacks many times faster than Pyodide does a wheel. So
the site has no use for Pyodide's lock. `python/` holds the scripts that load the packs.
"""

import gzip
import io
import json
import shutil
import tarfile
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from .. import write_text
from .bytecode import LIBRARY, bytecode
from .packages import Files, unzipped
from .pyodide import CACHE, LOCK

HERE = Path(__file__).parent
COMPILED = CACHE.with_name("compiled")

# All other packages are fetched as Python starts. Any is fetched when it is imported.
FOR_DRAWING = [
    "contourpy",
    "cycler",
    "kiwisolver",
    "matplotlib",
    "packaging",
    "pillow",
    "pyparsing",
    "python-dateutil",
]
SELDOM_NEEDED = ["fonttools", "prompt-toolkit", "pytz", "wcwidth"]


def digest(*parts: bytes) -> str:
    """Return a short hash of some bytes, for the name of a file."""
    return sha256(b"\0".join(parts)).hexdigest()[:12]


def as_tar(files: Files) -> bytes:
    whole = io.BytesIO()
    with tarfile.open(fileobj=whole, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for name, content in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    return whole.getvalue()


def as_zip(files: Files) -> bytes:
    with ZipFile(whole := io.BytesIO(), "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content)  # It has no time, and is not compressed.
    return whole.getvalue()


def packed(packages: Mapping[str, Files], pyodide: Path) -> dict[str, bytes]:
    """Return each package's pack. It is cached until its files, Pyodide or this code changes."""
    recipe = [path.read_bytes() for path in (pyodide / LOCK, HERE / "bytecode.py", Path(__file__))]
    kept = {name: COMPILED / digest(as_zip(files), *recipe) for name, files in packages.items()}
    if stale := {name: files for name, files in packages.items() if not kept[name].exists()}:
        print("Compiling Python for the browser. The first time, this takes a minute.", flush=True)
        COMPILED.mkdir(parents=True, exist_ok=True)
        for name, compiled in bytecode(stale, pyodide).items():
            archive = as_zip if name == LIBRARY else as_tar
            whole = kept[name].with_suffix(".part")  # A build that is stopped must spoil none.
            whole.write_bytes(gzipped(archive(stale[name] | compiled)))
            whole.replace(kept[name])
    return {name: path.read_bytes() for name, path in kept.items()}


def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)


def when_needed(name: str) -> str:
    return "drawing" if name in FOR_DRAWING else "seldom" if name in SELDOM_NEEDED else "always"


def modules_of(files: Files) -> list[str]:
    """Return the names of the top-level modules that these files provide."""
    return sorted({name.split("/")[0].removesuffix(".py") for name in files if name[-3:] == ".py"})


def write_python(folder: Path, packages: Mapping[str, Files], pyodide: Path) -> None:
    """Write the packs, Pyodide's scripts, our own, and a manifest that lists them."""
    shutil.copytree(HERE / "python", folder, ignore=shutil.ignore_patterns("__pycache__", "*.ts"))
    packs = packed({**packages, LIBRARY: unzipped(pyodide / "python_stdlib.zip")}, pyodide)
    packs["wasm"] = gzipped((pyodide / "pyodide.asm.wasm").read_bytes())
    # A host might unzip a .gz on the way.
    file_of = {name: f"{name}-{digest(pack)}.pack" for name, pack in packs.items()}
    for name, pack in packs.items():
        (folder / file_of[name]).write_bytes(pack)

    scripts = [pyodide / "pyodide.mjs", pyodide / "pyodide.asm.mjs"]
    core = folder / f"pyodide-{digest(*(script.read_bytes() for script in scripts))}"
    core.mkdir()
    for script in scripts:
        # nginx, as it comes, has no media type for .mjs, so a browser would refuse to run it.
        shutil.copy(script, core / f"{script.stem}.js")

    manifest = {
        "pyodide": core.name,
        "info": json.loads((pyodide / LOCK).read_bytes())["info"],
        "wasm": file_of["wasm"],
        "library": file_of[LIBRARY],
        "packages": [
            {"file": file_of[name], "needed": when_needed(name), "modules": modules_of(files)}
            for name, files in packages.items()
        ],
    }
    write_text(folder / "manifest.json", json.dumps(manifest))
