"""Builds JupyterLite around some notebooks and a Pyodide."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from hazard_course.saving import STILL_MARK, WIDGET_VIEW

from .. import ROOT, write_text
from .pyodide import take_from_folder
from .wheels import COURSE, add_wheels

APPS = ["notebooks", "tree", "edit", "lab"]  # one notebook; the files; a text file; JupyterLab
EXTENSIONS = ["@jupyterlite/pyodide-kernel-extension", "@jupyter-widgets/jupyterlab-manager"]
KERNEL_PACKAGES = ["micropip", "comm", "jedi", "ipython"]
AUTOSAVE = 2  # seconds


def settings(packages: Iterable[str]) -> dict[str, object]:
    kernel = {
        "disablePyPIFallback": True,
        # These load while Python starts, and not one after another once it has.
        "loadPyodideOptions": {"packages": [*KERNEL_PACKAGES, *packages]},
    }
    return {
        "appName": "Hazard",
        "appUrl": "./tree",
        "exposeAppInBrowser": True,  # for course.js
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
        "settingsOverrides": {
            "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": AUTOSAVE},
            **json.loads((ROOT / "jupyter" / "lab" / "hazard-arrow-keys.json").read_bytes()),
        },
    }


def write_jupyterlite(
    folder: Path, files: Iterable[Path], pyodide: Path, packages: Iterable[str]
) -> None:
    installed = Path(sys.prefix, "share", "jupyter", "labextensions")
    build = {
        "apps": APPS,
        "output_dir": str(folder.resolve()),
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": True,  # so that the builder's other extensions are not published
        "federated_extensions": [str(installed / name) for name in EXTENSIONS],
    }
    with TemporaryDirectory() as scratch:
        source = Path(scratch)
        take_from_folder(pyodide, source / "static" / "pyodide")
        add_wheels(source / "static" / "pyodide")
        (source / "files").mkdir()
        for file in files:
            shutil.copy(file, source / "files")
        config = {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings(packages)}
        write_text(source / "jupyter-lite.json", json.dumps(config))
        write_text(source / "jupyter_lite_config.json", json.dumps({"LiteBuildConfig": build}))
        shutil.rmtree(folder, ignore_errors=True)
        command = [sys.executable, "-m", "jupyterlite_core", "build"]
        done = subprocess.run(command, cwd=source, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{done.stdout}{done.stderr}\nJupyterLite could not be built.")


def write_lab(folder: Path, files: Iterable[Path], pyodide: Path) -> None:
    write_jupyterlite(folder, files, pyodide, [COURSE])
    shutil.copytree(Path(__file__).with_name("static"), folder, dirs_exist_ok=True)
    stills = json.dumps({"view": WIDGET_VIEW, "mark": STILL_MARK})
    head = f'<head><script>const STILLS = {stills}</script><script src="../course.js"></script>'
    for app in APPS:
        page = folder / app / "index.html"
        write_text(page, page.read_text(encoding="utf-8").replace("<head>", head, 1))
