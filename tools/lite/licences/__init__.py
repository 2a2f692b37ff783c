"""One page with the licence of all that the site holds.

Pyodide comes with no licences, so this folder has its own and those of what is built into it.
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
    return "\n\n".join(files[name].decode() for name in files if LICENCE.search(name))


def of_scripts(lab: Path) -> dict[str, str]:
    """Jupyter's builds list what they bundle. Some entries give only the licence's name."""
    lists = sorted(lab.rglob("third-party-licenses.json"))
    return {
        f"{each['name']} {each['versionInfo']}": each["extractedText"] or each["licenseId"]
        for path in lists
        for each in json.loads(path.read_bytes())["packages"]
    }


def write_licences(lab: Path, packages: Mapping[str, Files]) -> None:
    core = sorted(HERE.glob("*.txt"))
    groups = {
        "The course": {COURSE: (ROOT / "LICENSE").read_text(encoding="utf-8")},
        "Pyodide and Python": {path.stem: path.read_text(encoding="utf-8") for path in core},
        "Python packages": {
            name: licences_in(packages[name]) for name in packages if name != COURSE
        },
        "Jupyter": {name: licences_in(installed(name)) for name in JUPYTER},
        "Scripts inside Jupyter": of_scripts(lab),
    }
    template = Template((HERE / "page.html.j2").read_text(encoding="utf-8"), autoescape=True)
    write_text(lab / "licences.html", template.render(groups=groups))
