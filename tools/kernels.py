"""Runs a notebook in a fresh kernel."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from nbclient import NotebookClient


def client_for(notebook: Any, folder: Path, **options: Any) -> NotebookClient:
    """Return a client that will run the notebook in this folder."""
    return NotebookClient(
        notebook,
        kernel_name="python3",
        startup_timeout=600,
        # On a busy machine outputs come late, and by default nbclient goes on without them.
        iopub_timeout=600,
        raise_on_iopub_timeout=True,
        record_timing=False,
        resources={"metadata": {"path": str(folder)}},
        **options,
    )


async def execute(notebook: Any) -> None:
    """Run the notebook in an empty folder, and keep no widget's state."""
    with TemporaryDirectory() as empty_folder:
        options = {"store_widget_state": False, "coalesce_streams": True}
        await client_for(notebook, Path(empty_folder), **options).async_execute()
