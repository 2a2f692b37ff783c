"""A pre-save hook for Jupyter Server that saves this course's widgets as still pictures.

A saved widget needs the kernel that made it, and reopens as "Error displaying widget". Ours
carry a picture as well, which Jupyter shows once the dead half is gone. Installing the package
turns this on, as `hazard_lib._saving`. It leaves all other outputs alone.
"""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
STILL_MARK = "application/vnd.hazard.still+json"
STILL_NOTE = "A still view. Run the notebook to get the controls."


def is_still(data: dict[str, Any]) -> bool:
    """Return whether an output is one of our widgets. Version 1.0 gave them only the note."""
    html = data.get("text/html", "")
    opening = html[0] if isinstance(html, list) and html else html  # a file may hold it as lines
    return STILL_MARK in data or STILL_NOTE in opening[:500]


def keep_stills(notebook: dict[str, Any]) -> None:
    """Remove the live view from each of our widgets in a notebook, which leaves its picture."""
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            if WIDGET_VIEW in data and is_still(data):
                del data[WIDGET_VIEW]


def before_save(model: dict[str, Any], **_: object) -> None:
    if model.get("type") == "notebook" and model.get("content"):
        keep_stills(model["content"])
