"""Runs a notebook, and notes what each cell showed and checked."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, contextmanager
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from hazard_course.contents import handed_out, notebooks_in, read_notebook
from hazard_course.files import Refused
from hazard_course.homework.notebook import GOES_ON
from hazard_course.lessons import Checked, noting_checks

from .. import write_files
from .shell import Printed, fresh_shell

Result = TypeVar("Result")


@dataclass
class RunCell:
    notebook: str
    number: int
    saved: dict[str, Any]  # as the notebook has it
    shown: list[object] = field(default_factory=list)
    checks: list[Checked] = field(default_factory=list)

    @property
    def source(self) -> str:
        source = str(self.saved["source"])
        if self.is_text and "book-only" in self.tags:  # a comment, which Jupyter does not show
            return source.strip().removeprefix("<!--").removesuffix("-->")
        return source

    @property
    def is_text(self) -> bool:
        return bool(self.saved["cell_type"] == "markdown")

    @property
    def is_code(self) -> bool:
        return bool(self.saved["cell_type"] == "code")

    @property
    def tags(self) -> list[str]:
        return list(self.saved.get("metadata", {}).get("tags", []))

    @property
    def place(self) -> str:
        opening = self.source.strip().partition("\n")[0][:50]
        return f"{self.notebook}, cell {self.number}, which begins “{opening}”"

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Whatever goes wrong in here, the teacher is told where to look."""
        try:
            yield
        except Exception as fault:
            why = fault if isinstance(fault, Refused) else in_words(fault)
            raise Refused(f"{self.place}, cannot be built. {why}") from None


def in_words(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def run_cells(path: Path) -> list[RunCell]:
    saved = read_notebook(path)["cells"]
    cells = [RunCell(path.name, number, cell) for number, cell in enumerate(saved, 1)]
    with fresh_shell(path.parent) as shell:
        for cell in (cell for cell in cells if cell.is_code):
            with cell.blamed(), noting_checks(cell.checks):
                cell.shown, error = shell.run(cell.source)
                if error and GOES_ON not in cell.tags:
                    raise Refused(in_words(error))
            if error:
                cell.shown.append(Printed(in_words(error)))
    return cells


def in_its_folder(work: Callable[[Path], Result], path: Path) -> Result:
    with chdir(path.parent):
        return work(path)


def on_each_lesson(work: Callable[[Path], Result], notebooks: Path) -> list[Result]:
    """In other processes, and on a copy of the course, which its cells may read and write."""
    with TemporaryDirectory() as copy, ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        write_files(Path(copy), handed_out(notebooks))
        return list(pool.map(partial(in_its_folder, work), notebooks_in(Path(copy))))
