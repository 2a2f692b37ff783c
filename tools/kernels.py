"""Run a notebook in a fresh kernel and an empty folder."""

from tempfile import TemporaryDirectory
from typing import Any

from nbclient import NotebookClient


async def execute(notebook: Any) -> None:
    with TemporaryDirectory() as empty_folder:
        await NotebookClient(
            notebook,
            kernel_name="python3",
            startup_timeout=600,
            # On a busy machine outputs come late, and by default nbclient goes on without them.
            iopub_timeout=600,
            raise_on_iopub_timeout=True,
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
            resources={"metadata": {"path": empty_folder}},
        ).async_execute()
