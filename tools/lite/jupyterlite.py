"""Runs JupyterLite's own builder."""

import json
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from .. import write_files, write_text

APPS = ["notebooks", "tree", "edit"]  # These show a notebook, the list of files, and a text file.
EXTENSIONS = Path(sys.prefix, "share", "jupyter", "labextensions")
KERNEL = EXTENSIONS / "@jupyterlite" / "pyodide-kernel-extension"
WIDGETS = EXTENSIONS / "@jupyter-widgets" / "jupyterlab-manager"
KERNEL_SETTINGS = "@jupyterlite/pyodide-kernel-extension:kernel"


def write_jupyterlite(
    folder: Path, files: Mapping[str, bytes], settings: Mapping[str, object]
) -> None:
    """Build JupyterLite in `folder`, with these files for the reader and these settings."""
    build = {
        "apps": APPS,
        "output_dir": str(folder.resolve()),
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_contents": [],  # By default it drops some names in silence, such as Untitled.
        "ignore_sys_prefix": True,  # The builder's other extensions must not be published.
        "federated_extensions": [str(KERNEL), str(WIDGETS)],
    }
    config = {
        "jupyter-lite-schema-version": 0,
        "jupyter-config-data": {"appUrl": "./tree", "exposeAppInBrowser": True, **settings},
    }
    with TemporaryDirectory() as scratch:
        source = Path(scratch)
        write_files(source / "files", files)
        write_text(source / "jupyter-lite.json", json.dumps(config))
        write_text(source / "jupyter_lite_config.json", json.dumps({"LiteBuildConfig": build}))
        shutil.rmtree(folder, ignore_errors=True)
        command = [sys.executable, "-m", "jupyterlite_core", "build"]
        done = subprocess.run(command, cwd=source, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{done.stdout}{done.stderr}\nJupyterLite could not be built.")
