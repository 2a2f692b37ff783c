"""Builds the site that ours is timed against: plain JupyterLite, with whole wheels."""

import json
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from .. import write_files, write_text
from ..lite.jupyterlite import KERNEL_SETTINGS, write_jupyterlite
from ..lite.pyodide import LOCK, read_folder
from ..lite.registries import download

# These are loaded while Python starts, which is JupyterLite's quickest way.
LOADED = ["micropip", "comm", "jedi", "ipython", "ipywidgets", "matplotlib", "numpy"]
KERNEL = {
    "pyodideUrl": "./pyodide/pyodide.mjs",
    "disablePyPIFallback": True,
    "loadPyodideOptions": {"packages": LOADED},
}


def write_bare_site(folder: Path, files: dict[str, bytes], pyodide: Path) -> None:
    write_jupyterlite(folder, files, {"litePluginSettings": {KERNEL_SETTINGS: KERNEL}})
    write_files(folder / "pyodide", distribution := read_folder(pyodide))
    # The kernel's PyodideLockAddon could add these two, but it needs uv and Pyodide's CDN.
    lock = json.loads(distribution[LOCK])
    for name in ("comm", "ipywidgets"):
        wheel = download(f"{name}=={version(name)}", folder / "pyodide")
        lock["packages"][name] = lock["packages"]["six"] | {
            "name": name,
            "version": version(name),
            "imports": [name],
            "file_name": wheel.name,
            "sha256": sha256(wheel.read_bytes()).hexdigest(),
        }
    write_text(folder / "pyodide" / LOCK, json.dumps(lock))
