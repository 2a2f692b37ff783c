"""A Jupyter Server extension that saves this course's widgets as their still pictures.

A saved widget needs the kernel that made it, and reopens as "Error displaying widget". Ours
carry a picture as well, which Jupyter shows once the dead half is gone. Installing the package
turns this on (see the jupyter folder). It leaves all other outputs alone.
"""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
STILL_NOTE = "A still view. Run the notebook to get the controls."


def keep_stills(notebook: dict[str, Any]) -> None:
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            if STILL_NOTE in "".join(data.get("text/html", "")):
                data.pop(WIDGET_VIEW, None)


def _before_save(model: dict[str, Any], **_: object) -> None:
    if model.get("type") == "notebook" and model.get("content"):
        keep_stills(model["content"])


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(_before_save)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
