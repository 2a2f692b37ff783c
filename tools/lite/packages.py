"""Reads the files of each Python package that the site holds."""

import json
from collections.abc import Iterable
from fnmatch import fnmatch
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from .. import ROOT
from .jupyterlite import KERNEL
from .pyodide import LOCK, read_folder

COURSE = "hazard-lib"
# Pyodide lacks these. Only the commands need openpyxl and markdown-it-py, and a browser runs none.
INSTALLED_HERE = ["comm", "ipywidgets"]
KERNEL_WHEELS = ["ipykernel", "pyodide_kernel"]
# The site installs nothing, and IPython completes names at once without jedi.
UNUSED = {"micropip", "jedi", "parso"}

# No student's cell needs these. Humor Sans, which only plt.xkcd() uses, comes with no licence.
LEFT_OUT = [
    "*/tests/*",
    "*/__pycache__/*",
    "*.dist-info/RECORD",
    "*.pyi",
    "matplotlib/backends/web_backend/*",
    "matplotlib/mpl-data/fonts/ttf/Humor-Sans.ttf",
    "matplotlib/mpl-data/images/*",
    "numpy/*.[ah]",
    "numpy/f2py/*",
]

Files = dict[str, bytes]


def unzipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def read_all(folder: Path, paths: Iterable[Path]) -> Files:
    files = (path for path in paths if path.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def installed(name: str) -> Files:
    """Return the files of a package that is installed in the builder's own environment."""
    package = distribution(name)
    folder = Path(str(package.locate_file("")))
    return read_all(folder, (folder / file for file in package.files or []))


def pruned(files: Files) -> Files:
    unwanted = (name for name in files if any(fnmatch(name, each) for each in LEFT_OUT))
    return {name: files[name] for name in sorted(files.keys() - unwanted)}


def site_packages(pyodide: Path) -> dict[str, Files]:
    """Return the files that the browser needs of each package, under the package's name."""
    lock = json.loads(read_folder(pyodide)[LOCK])["packages"]
    packages = {name: unzipped(pyodide / lock[name]["file_name"]) for name in lock.keys() - UNUSED}
    for name in KERNEL_WHEELS:
        packages[name] = unzipped(next((KERNEL / "static" / "pypi").glob(f"{name}-*.whl")))
    packages |= {name: installed(name) for name in INSTALLED_HERE}
    course = [*ROOT.glob("hazard_lib/**/*"), *ROOT.glob("hazard_course/**/*")]
    packages[COURSE] = read_all(ROOT, course)
    return {name: pruned(files) for name, files in sorted(packages.items())}
