"""The wheels that Pyodide lacks. Once they are in its lock, a plain import finds them."""

import json
import subprocess
import sys
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from .. import ROOT, write_text
from .pyodide import LOCK

COURSE = "hazard-lib"
DEPENDS = {
    "comm": [],
    "ipywidgets": ["comm", "ipython"],
    # Only the marker needs openpyxl, and it does not run in the browser.
    COURSE: ["ipython", "ipywidgets", "matplotlib", "numpy", "pillow"],
}


def pip(command: str, *arguments: str | Path) -> None:
    line = [sys.executable, "-m", "pip", command, "--no-deps", *arguments]
    done = subprocess.run(line, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{done.stderr}\npip could not get a wheel that the site needs.")


def add_wheels(pyodide: Path) -> None:
    """The course as it stands, and the others at the versions that are installed here."""
    lock = json.loads((pyodide / LOCK).read_bytes())
    with TemporaryDirectory() as scratch:
        others = [f"{name}=={version(name)}" for name in DEPENDS if name != COURSE]
        pip("wheel", "--wheel-dir", scratch, ROOT, *others)
        for wheel in sorted(Path(scratch).iterdir()):
            module, release, *_ = wheel.name.split("-")
            name, content = module.replace("_", "-"), wheel.read_bytes()
            checksum = sha256(content).hexdigest()
            # A changed wheel gets a new address, or a browser would go on with the one that it has.
            address = f"{checksum[:12]}/{wheel.name}"
            (pyodide / address).parent.mkdir()
            (pyodide / address).write_bytes(content)
            lock["packages"][name] = {
                "name": name,
                "version": release,
                "file_name": address,
                "sha256": checksum,
                "depends": DEPENDS[name],
                "imports": [module],
                "install_dir": "site",
                "package_type": "package",
            }
    write_text(pyodide / LOCK, json.dumps(lock))
