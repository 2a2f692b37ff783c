"""The site's `lab/`: JupyterLite around some notebooks, with the course's Python and script."""

import json
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from hazard_course.saving import STILL_MARK, WIDGET_VIEW

from .. import NOTEBOOKS, ROOT, write_text
from ..site.front import read_front
from .jupyterlite import APPS, KERNEL, KERNEL_SETTINGS, write_jupyterlite
from .licences import write_licences
from .packages import site_packages
from .packs import digest, write_python
from .stamps import STAMP_KEY, stamped

PAGE = Path(__file__).with_name("page")
SCRIPTS = ["addresses", "notices", "python", "contents", "tab-lock", "corrections"]
SCRIPTS += ["persistent-storage", "navigation", "pointer", "main"]
AUTOSAVE = 2  # seconds

# The kernel installs each of these, unless it is told that Pyodide has loaded it.
ALREADY_LOADED = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
DOWNLOAD = {"name": "download", "command": "docmanager:download", "label": "Download", "rank": 11}
# Each costs time at the start, and does nothing that the course needs.
UNUSED_PLUGINS = [
    "@jupyter-notebook/application-extension:pages",
    "@jupyter-notebook/console-extension",
    "@jupyter-notebook/notebook-extension:checkpoints",
    "@jupyter-notebook/notebook-extension:kernel-logo",
    "@jupyter-notebook/notebook-extension:tab-icon",
    "@jupyterlab/console-extension",
    "@jupyterlab/help-extension",
    "@jupyterlab/logconsole-extension",
    "@jupyterlab/lsp-extension",
    "@jupyterlab/notebook-extension:code-console",
    "@jupyterlab/notebook-extension:language-server",
    "@jupyterlab/tooltip-extension:consoles",
    "@jupyterlite/application-extension:lsp-connection-manager",
    "@jupyterlite/apputils-extension:kernel-status",
]
SETTINGS = {
    "faviconUrl": "./tree/favicon.ico",
    "disabledExtensions": UNUSED_PLUGINS,
    "litePluginSettings": {
        KERNEL_SETTINGS: {
            "pyodideUrl": "./python/start.js",
            "loadPyodideOptions": {"packages": ALREADY_LOADED},
        }
    },
    "settingsOverrides": {
        "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": AUTOSAVE},
        "@jupyterlab/notebook-extension:panel": {"toolbar": [DOWNLOAD]},
        **json.loads((ROOT / "jupyter" / "lab" / "hazard-arrow-keys.json").read_bytes()),
    },
}


def draws(notebook: bytes) -> bool:
    """Whether to fetch matplotlib at once. Otherwise it is fetched if a cell imports it."""
    return bool(re.search(rb'"image/png"|matplotlib', notebook))


def course_script(notebooks: Mapping[str, bytes]) -> str:
    known = {
        "widgetView": WIDGET_VIEW,
        "stillMark": STILL_MARK,
        "stampKey": STAMP_KEY,
        "drawing": [name for name, content in notebooks.items() if draws(content)],
    }
    parts = [(PAGE / f"{name}.js").read_text(encoding="utf-8") for name in SCRIPTS]
    return "\n".join(['"use strict";\n{', f"const COURSE = {json.dumps(known)};", *parts, "}"])


def write_lab(folder: Path, files: Mapping[str, bytes], pyodide: Path) -> None:
    packages = site_packages(pyodide)
    notebooks = {name: stamped(files[name]) for name in files if name.endswith(".ipynb")}
    title = {"appName": read_front(NOTEBOOKS).name}
    write_jupyterlite(folder, {**files, **notebooks}, SETTINGS | title)
    write_python(folder / "python", packages, pyodide)
    write_licences(folder, packages)
    shutil.copy(next(KERNEL.glob("static/comlink.worker.*.js")), folder / "python" / "kernel.js")

    write_text(folder / "course.js", script := course_script(notebooks))
    shutil.copy(PAGE / "course.css", folder)
    # JupyterLite has no setting that adds a script to its pages.
    ours = (
        f'<script src="../course.js?{digest(script.encode())}"></script>'
        '<link rel="stylesheet" href="../course.css">'
    )
    charset = '<meta charset="utf-8">'
    for app in APPS:
        page = folder / app / "index.html"
        write_text(page, page.read_text(encoding="utf-8").replace(charset, charset + ours, 1))
