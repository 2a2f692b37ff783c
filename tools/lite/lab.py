"""Writes the site's `lab/`: JupyterLite, with the notebooks and the course's own scripts."""

import json
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from hazard_course.saving import STILL_MARK, WIDGET_VIEW

from .. import NOTEBOOKS, ROOT
from ..site.front import read_front
from .imports import refuse_missing_imports
from .internals import check_internals
from .jupyterlite import KERNEL, KERNEL_SETTINGS, write_jupyterlite
from .licences import write_licences
from .packages import site_packages
from .packs import write_python
from .page import add_to_pages
from .stamps import stamped

AUTOSAVE_SECONDS = 2

# The kernel installs each of these, unless it is told that Pyodide has loaded it.
ALREADY_LOADED = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
# The menus still have these. On the toolbar, a newcomer's tap would cut a cell or stop Python.
OFF_THE_TOOLBAR = ["save", "cut", "copy", "paste", "interrupt", "restart", "restart-and-run"]
TOOLBAR = [
    {"name": "run", "command": "notebook:run-cell-and-select-next", "label": "Run", "rank": 1},
    {"name": "download", "command": "docmanager:download", "label": "Download", "rank": 2},
    *({"name": name, "disabled": True} for name in [*OFF_THE_TOOLBAR, "kernelName"]),
]
# Each costs time at the start or alarms a reader, and does nothing that the course needs.
UNUSED_PLUGINS = [
    "@jupyter-notebook/application-extension:pages",
    "@jupyter-notebook/console-extension",
    "@jupyter-notebook/notebook-extension:checkpoints",
    "@jupyter-notebook/notebook-extension:kernel-logo",
    "@jupyter-notebook/notebook-extension:tab-icon",
    "@jupyter-notebook/notebook-extension:trusted",
    "@jupyterlab/cell-toolbar-extension",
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
SETTINGS_OF_PLUGINS = {
    # A restart loses nothing that was typed, and its red dialog alarms a newcomer.
    "@jupyterlab/apputils-extension:sessionDialogs": {"skipKernelRestartDialog": True},
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": AUTOSAVE_SECONDS},
    "@jupyterlab/notebook-extension:panel": {"toolbar": TOOLBAR},
    "@jupyter-notebook/application-extension:top": {"visible": "yes"},  # A phone would hide it.
    **json.loads((ROOT / "jupyter" / "lab" / "hazard-arrow-keys.json").read_bytes()),
}
SETTINGS = {
    "faviconUrl": "./tree/favicon.ico",
    "disabledExtensions": UNUSED_PLUGINS,
    "litePluginSettings": {
        KERNEL_SETTINGS: {
            "pyodideUrl": "./python/start.js",
            "loadPyodideOptions": {"packages": ALREADY_LOADED},
        }
    },
    "settingsOverrides": SETTINGS_OF_PLUGINS,
}


def draws(notebook: bytes) -> bool:
    """Return whether to fetch matplotlib as a notebook opens, and not when a cell imports it."""
    return bool(re.search(rb'"image/png"|matplotlib', notebook))


def write_lab(folder: Path, files: Mapping[str, bytes], pyodide: Path) -> None:
    """Write JupyterLite into `folder`, with these files, the course's Python and its scripts."""
    packages = site_packages(pyodide)
    refuse_missing_imports(files, packages, pyodide)
    notebooks = {name: stamped(name, files[name]) for name in files if name.endswith(".ipynb")}
    title = {"appName": read_front(NOTEBOOKS).name}
    write_jupyterlite(folder, {**files, **notebooks}, SETTINGS | title)
    check_internals(folder, [*UNUSED_PLUGINS, *SETTINGS_OF_PLUGINS, KERNEL_SETTINGS])
    write_python(folder / "python", packages, pyodide)
    write_licences(folder, packages)
    (worker,) = KERNEL.glob("static/comlink.worker.*.js")
    shutil.copy(worker, folder / "python" / "kernel.js")
    drawing = [name for name, content in notebooks.items() if draws(content)]
    media_types = {"widgetView": WIDGET_VIEW, "stillMark": STILL_MARK}
    add_to_pages(folder, {**media_types, "published": list(notebooks), "drawing": drawing})
