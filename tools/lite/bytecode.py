"""Compiles modules ahead of time. Otherwise the browser would do so afresh at every start.

Bytecode must come from Pyodide's own Python, which runs here under Deno.
"""

import subprocess
from collections.abc import Mapping
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory

from deno import find_deno_bin

from .packages import Files, read_all

RUNNER = Path(__file__).with_name("compile.js")
# These are large and seldom imported. They still work, from their source.
NOT_COMPILED = [
    "fontTools/*",
    "prompt_toolkit/*",
    "pygments/lexers/[!_p]*",
    "pygments/lexers/_*builtins.py",
]

LIBRARY = "python-library"  # This is the standard library, which stays in a zip.

# The bytecode is unchecked, since a pack keeps no file's time. In a zip, Python looks for the
# bytecode beside its source. `dfile` is where a traceback will look for the source.
SCRIPT = f"""
import py_compile, site
from pathlib import Path

for package in sorted(Path("/folder").iterdir()):
    is_zipped = package.name == "{LIBRARY}"
    home = Path(py_compile.__file__).parent if is_zipped else site.getsitepackages()[0]
    for source in sorted(package.rglob("*.py")):
        py_compile.compile(
            source,
            cfile=source.with_suffix(".pyc") if is_zipped else None,
            dfile=str(Path(home, source.relative_to(package))),
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
"""


def bytecode(packages: Mapping[str, Files], pyodide: Path) -> dict[str, Files]:
    """Return the compiled files of each package."""
    with TemporaryDirectory() as scratch:
        folders = {package: Path(scratch, package) for package in packages}
        for package, files in packages.items():
            for name in filter(is_compiled, files):
                (folders[package] / name).parent.mkdir(parents=True, exist_ok=True)
                (folders[package] / name).write_bytes(files[name])
        deno = [find_deno_bin(), "run", "--no-config", "--allow-all", RUNNER]
        loader = (pyodide / "pyodide.mjs").resolve().as_uri()
        subprocess.run([*deno, loader, scratch, SCRIPT], check=True)
        return {name: read_all(each, each.rglob("*.pyc")) for name, each in folders.items()}


def is_compiled(name: str) -> bool:
    return name.endswith(".py") and not any(fnmatch(name, each) for each in NOT_COMPILED)
