"""Runs notebooks in Jupyter's own kernel, prepared by kernel.py."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from nbclient.exceptions import CellExecutionError

from hazard_course.contents import handed_out, notebooks_in
from hazard_course.files import Refused

from .. import ROOT, read_lesson, write_files
from ..kernels import client_for
from . import kernel

Result = TypeVar("Result")
ADVICE = {
    "ModuleNotFoundError": "\nInstall it into .venv, or put it in the notebooks folder.",
    "FileNotFoundError": "\nPut it in the notebooks folder, and spell out its path in the code.",
}


@dataclass
class Cell:
    """One cell of a notebook, as it was saved and as it stands after the run."""

    notebook: str
    number: int
    saved: Any
    run: Any
    widgets: dict[str, Any]  # It has the state of each widget in the notebook, by its id.

    @property
    def source(self) -> str:
        """The cell's text. A book-only cell is a comment, so that Jupyter does not show it."""
        if self.is_text and "book-only" in self.tags:
            return str(self.saved.source).strip().removeprefix("<!--").removesuffix("-->")
        return str(self.saved.source)

    @property
    def is_text(self) -> bool:
        return bool(self.saved.cell_type == "markdown")

    @property
    def tags(self) -> set[str]:
        return {tag.replace("_", "-") for tag in self.saved.metadata.get("tags", [])}

    @property
    def is_left_out(self) -> bool:
        return bool(self.tags & {"jupyter-only", "remove-cell"})

    @property
    def place(self) -> str:
        opening = self.source.strip().partition("\n")[0][:50]
        return f"{self.notebook}, cell {self.number}, which begins “{opening}”"

    def book_data(self, key: str) -> list[Any]:
        """Return all that the kernel handed over under this key while the cell ran."""
        contents = [out.get("data", {}).get(kernel.BOOK, {}) for out in self.run.get("outputs", [])]
        return [content[key] for content in contents if key in content]

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Turn any error in the block into a refusal that names this cell."""
        try:
            yield
        except Exception as fault:
            why = str(fault) if isinstance(fault, Refused) else f"{type(fault).__name__}: {fault}"
            if isinstance(fault, CellExecutionError):
                why = f"{fault.ename}: {fault.evalue}{ADVICE.get(fault.ename, '')}"
            raise Refused(f"{self.place}, cannot be built. {why}") from None


def run_cells(path: Path, *, draws_views: bool = True) -> list[Cell]:
    """Run a notebook in its folder, and return its cells with their new outputs."""
    saved, notebook = read_lesson(path), read_lesson(path)
    if (language := saved.metadata.get("language_info", {}).get("name", "python")) != "python":
        raise Refused(f"{path.name} is written in {language}, and the book runs only Python.")
    client = client_for(notebook, path.parent, extra_arguments=[f"--ext={kernel.__name__}"])
    client.shutdown_kernel = "immediate"
    client.reset_execution_trackers()
    pairs = enumerate(zip(saved.cells, notebook.cells, strict=True), 1)
    cells = [Cell(path.name, number, *pair, client.widget_state) for number, pair in pairs]
    settings = {"PYTHONPATH": str(ROOT), kernel.DRAWS_VIEWS: "yes" if draws_views else ""}
    # Sockets in a private folder need no port, and an empty profile keeps settings out of the book.
    with TemporaryDirectory() as home:
        if os.name == "posix":  # Windows has only TCP.
            client.config.KernelManager.update(transport="ipc", ip=f"{home}/socket")
        with client.setup_kernel(env=os.environ | settings | {"IPYTHONDIR": home}):
            for cell in cells:
                with cell.blamed():
                    client.execute_cell(cell.run, cell.number - 1)
    return cells


def on_each_notebook(work: Callable[[Path], Result], notebooks: Path) -> list[Result]:
    """Return `work` of each notebook, in a copy of the course that its cells may read and write."""
    with TemporaryDirectory() as copy, ThreadPoolExecutor(os.cpu_count()) as pool:
        write_files(Path(copy), handed_out(notebooks))
        # Other files are broken links. If they were absent, a wildcard would miss them in silence.
        for file in filter(Path.is_file, notebooks.rglob("*")):
            link = Path(copy, file.relative_to(notebooks))
            link.parent.mkdir(parents=True, exist_ok=True)
            with suppress(OSError):  # The file is published, or this system makes no links.
                link.symlink_to(f"{link}.unpublished")
        return list(pool.map(work, notebooks_in(Path(copy))))
