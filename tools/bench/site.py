"""Measures the site's speed in Chromium, as the ratios that docs/measurements.md explains."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager, redirect_stdout
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from nbformat import writes
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import BrowserType, Page, sync_playwright

from hazard_course.commands.set import set_homework
from hazard_course.contents import handed_out
from hazard_course.homework.notebook import BLANK_NAME, METADATA
from hazard_lib.text import align

from .. import LESSONS
from ..lite.homework import homework_in
from ..lite.lab import write_lab
from ..lite.pyodide import cached
from ..lite.serving import Files, serving
from . import redraws
from .bare import write_bare_site

ROUNDS = 5
OPTIONS = ["--disable-background-networking", "--disable-gpu"]
BARE = """import ipywidgets, matplotlib.pyplot, numpy
ipywidgets.Dropdown(options=[1, 2])"""
# Each has its site, its notebook, and an output that shows that its last widget or cell has run.
STARTS = {
    "Lesson 00": ("ours", LESSONS[0].name, ".widget-dropdown"),
    "Homework": ("ours", "week-1.ipynb", ".jp-OutputArea:has-text('Question f.')"),
    "A bare site": ("bare", "bare.ipynb", ".widget-dropdown"),
}
AIMS = {"Lesson 00": "at most 0.45", "Homework": "at most 0.4", "A bare site": ""}
STATUS = "() => window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus"
REDRAWS = f"""{Path(redraws.__file__).read_text(encoding="utf-8")}
from hazard_lib.text import align
print(align([["The slowest redraw, in ms", "ours", "other", "ratio", "aim"], *redraw_rows()]))"""


class CountedFiles(Files):
    """A request handler that notes the size of each file that it sends."""

    sent: list[int] = []  # noqa: RUF012

    def copyfile(self, source: Any, target: Any) -> None:
        self.sent.append(target.write(source.read()))


@contextmanager
def new_reader(launcher: BrowserType) -> Iterator[Page]:
    """Yield a page with an empty cache on disk. One in memory is too small to hold Pyodide."""
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        raise SystemExit("This benchmark needs Chromium on PATH.")
    launch = partial(launcher.launch_persistent_context, executable_path=program, args=OPTIONS)
    with TemporaryDirectory() as profile, launch(profile) as context:
        context.set_default_timeout(600_000)
        yield context.new_page()


def run(page: Page, site: str, notebook: str, until: str) -> float:
    """Return the seconds from opening a notebook until all of it has run."""
    start = perf_counter()
    page.goto(f"{site}/notebooks/index.html?path={notebook}")
    page.wait_for_function(f"{STATUS} == 'idle'", polling=50)
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    page.locator(until).wait_for(state="attached")
    return perf_counter() - start


def visits(launcher: BrowserType, host: str, name: str) -> list[tuple[float, float]]:
    """Return the seconds and megabytes of a new reader's first visit, and of their second."""
    site, notebook, until = STARTS[name]
    with new_reader(launcher) as page:
        measured = []
        for _ in range(2):
            CountedFiles.sent.clear()
            seconds = run(page, f"{host}/{site}", notebook, until)
            measured.append((seconds, sum(CountedFiles.sent) / 1e6))
            page.goto("about:blank")
        return measured


def start_up(launcher: BrowserType, host: str) -> list[list[str]]:
    """Return a table of how long each notebook takes to start, against the bare site."""
    rounds = [{name: visits(launcher, host, name) for name in STARTS} for _ in range(ROUNDS)]
    rows = [["From opening to the last cell", "visit", "MB", "s", "of a bare site's time", "aim"]]
    for name, (visit, words) in product(STARTS, enumerate(["first", "second"])):
        seconds, size = map(median, zip(*(each[name][visit] for each in rounds), strict=True))
        ratio = median(each[name][visit][0] / each["A bare site"][visit][0] for each in rounds)
        rows.append([name, words, f"{size:.2f}", f"{seconds:.1f}", f"{ratio:.2f}", AIMS[name]])
    return rows


def one_cell(source: str) -> bytes:
    return str(writes(new_notebook(cells=[new_code_cell(source)], metadata=METADATA))).encode()


def main(pyodide: Path) -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder, launcher = Path(scratch), playwright.chromium
        with chdir(folder), redirect_stdout(None):
            set_homework("week-1", ["3-6"], None)
        # Questions are drawn only once there is a name.
        week = homework_in(folder)["week-1.ipynb"].replace(BLANK_NAME.encode(), b"my_name = Ada")
        ours = handed_out() | {"week-1.ipynb": week, "redraws.ipynb": one_cell(REDRAWS)}
        write_lab(folder / "ours", ours, pyodide)
        write_bare_site(folder / "bare", {"bare.ipynb": one_cell(BARE)}, pyodide)
        with serving(folder, CountedFiles) as host:
            print(align(start_up(launcher, host)), end="\n\n", flush=True)
            with new_reader(launcher) as page:
                run(page, f"{host}/ours", "redraws.ipynb", ".jp-Notebook")
                print(printed := page.locator(".jp-OutputArea").inner_text())
    if not all(f"{name} / pyplot bars" in printed for name in redraws.WIDGETS):
        raise SystemExit("A widget could not be timed in the browser.")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else cached())
