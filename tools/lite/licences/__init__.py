"""Writes one page with the licence of all that the site holds.

Pyodide's files lack its own licence, and those of the libraries and fonts that are built into it
and into its wheels. So this folder holds them.
"""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from jinja2 import Template

from ... import ROOT, write_text
from ..packages import COURSE, Files, installed

HERE = Path(__file__).parent
LICENCE = re.compile(r"(^|/)(licen[cs]e|copying)[^/]*$", re.IGNORECASE)
JUPYTER = ["jupyterlite-core", "jupyterlite-pyodide-kernel", "jupyterlab", "jupyterlab_widgets"]


def licences_in(files: Files) -> str:
    """Return the text of every licence file among these files."""
    return "\n\n".join(files[name].decode() for name in files if LICENCE.search(name))


def script_licences(lab: Path) -> dict[str, str]:
    """Return the licence of each script that Jupyter bundles, or only its name if that is all."""
    lists = sorted(lab.rglob("third-party-licenses.json"))
    return {
        f"{each['name']} {each['versionInfo']}": each["extractedText"] or each["licenseId"]
        for path in lists
        for each in json.loads(path.read_bytes())["packages"]
    }


def write_licences(lab: Path, packages: Mapping[str, Files]) -> None:
    """Write `licences.html` into the site's `lab/`."""
    core = sorted(HERE.glob("*.txt"), key=lambda path: path.name.lower())
    groups = {
        "The course": {COURSE: (ROOT / "LICENSE").read_text("utf-8")},
        "Pyodide, and what is built in": {path.stem: path.read_text("utf-8") for path in core},
        "Python packages": {n: licences_in(files) for n, files in packages.items() if n != COURSE},
        "Jupyter": {name: licences_in(installed(name)) for name in JUPYTER},
        "Scripts inside Jupyter": script_licences(lab),
    }
    template = Template((HERE / "page.html.j2").read_text(encoding="utf-8"), autoescape=True)
    write_text(lab / "licences.html", template.render(groups=groups))
