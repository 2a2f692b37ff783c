"""The site's speed in Chromium, as ratios within one run. docs/measurements.md explains each."""

import asyncio
import inspect
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from nbformat import writes
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import BrowserType, Page, sync_playwright

from hazard_course.homework.notebook import METADATA
from hazard_lib.text import align

from .. import LESSONS, read_lesson, write_text
from ..kernels import execute
from ..lite.lab import write_jupyterlite, write_lab
from ..lite.pyodide import cached
from ..lite.serving import Files, serving
from . import native

ROUNDS = 5
BARE = """import ipywidgets, matplotlib.pyplot, numpy
ipywidgets.Dropdown(options=[1, 2])"""
STATUS = "() => window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus"

# The native benchmark's own functions, to be run in the browser.
REDRAWS = "\n".join(
    [
        "from __future__ import annotations",
        "import io, random",
        "from itertools import product",
        "from statistics import median",
        "from time import perf_counter",
        "import matplotlib.pyplot as plt",
        "from hazard_course.lessons import all_lessons",
        "WIDGETS = {w.__name__: w for each in all_lessons().values() for w in each.widgets}",
        inspect.getsource(native.heaviest_redraw),
        inspect.getsource(native.pyplot_bars),
        inspect.getsource(native.seconds),
        inspect.getsource(native.compare),
        "plt.switch_backend('agg')",
        "for name in WIDGETS:",
        "    print(*compare(name, heaviest_redraw(name), pyplot_bars, 'under 2'), sep='|')",
    ]
)


class CountedFiles(Files):
    sent: list[int] = []  # noqa: RUF012

    def copyfile(self, source: Any, target: Any) -> None:
        self.sent.append(target.write(source.read()))


@contextmanager
def new_reader(launcher: BrowserType) -> Iterator[Page]:
    """With a cache on disk, as a reader has. One in memory is too small to hold Pyodide."""
    with (
        TemporaryDirectory() as profile,
        launcher.launch_persistent_context(profile, **chromium()) as context,
    ):
        context.set_default_timeout(600_000)
        yield context.new_page()


def chromium() -> dict[str, Any]:
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        raise SystemExit("This benchmark needs Chromium on PATH.")
    return {
        "executable_path": program,
        "args": ["--disable-background-networking", "--disable-gpu"],
    }


def run(page: Page, site: str, notebook: str, until: str = ".jp-Notebook") -> float:
    """The seconds from opening a notebook until all of it has run."""
    start = perf_counter()
    page.goto(f"{site}/notebooks/index.html?path={notebook}")
    page.wait_for_function(f"{STATUS} == 'idle'", polling=50)
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    page.locator(until).wait_for(state="attached")
    return perf_counter() - start


def start_up(launcher: BrowserType, host: str) -> list[list[str]]:
    def first_visit(site: str, notebook: str) -> float:
        with new_reader(launcher) as page:
            return run(page, f"{host}/{site}", notebook, until=".widget-dropdown")

    times = [
        (first_visit("ours", LESSONS[0].name), first_visit("bare", "bare.ipynb"))
        for _ in range(ROUNDS)
    ]
    ours, bare = (f"{median(column):.1f}" for column in zip(*times, strict=True))
    ratio = median(first / second for first, second in times)
    return [
        ["To a live widget, in s", "lesson 00", "a bare site", "ratio", "aim"],
        ["A first visit", ours, bare, f"{ratio:.2f}", "at most 1.3"],
    ]


def bytes_of_visits(page: Page, site: str) -> list[list[str]]:
    rows = [["Lesson 00, with nothing compressed", "MB"]]
    for visit in ("A first visit", "A second visit"):
        CountedFiles.sent.clear()
        run(page, site, LESSONS[0].name)
        rows.append([visit, f"{sum(CountedFiles.sent) / 1e6:.2f}"])
    return rows


def native_seconds(lesson: Path) -> float:
    return native.seconds(lambda: asyncio.run(execute(read_lesson(lesson))))


def lesson_times(page: Page, site: str, natively: list[float]) -> list[list[str]]:
    rows = [["From the start to the last cell, in s", "browser", "native", "ratio"]]
    for lesson, there in zip(LESSONS, natively, strict=True):
        here = run(page, site, lesson.name)
        rows.append([lesson.stem, f"{here:.1f}", f"{there:.1f}", f"{here / there:.1f}"])
    return rows


def redraws(page: Page, site: str) -> list[list[str]]:
    run(page, site, "redraws.ipynb")
    printed = page.locator(".jp-OutputArea").inner_text()
    if len(lines := re.findall(r".*\|.*", printed)) != len(native.WIDGETS):
        raise SystemExit(printed)
    head = ["The slowest redraw, in ms", "widget", "a plain chart", "ratio", "aim"]
    return [head, *(line.split("|") for line in lines)]


def one_cell(path: Path, source: str) -> Path:
    write_text(path, writes(new_notebook(cells=[new_code_cell(source)], metadata=METADATA)))
    return path


def main(pyodide: Path) -> None:
    natively = list(map(native_seconds, LESSONS))
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder, launcher = Path(scratch), playwright.chromium
        write_lab(folder / "ours", [*LESSONS, one_cell(folder / "redraws.ipynb", REDRAWS)], pyodide)
        bare = [one_cell(folder / "bare.ipynb", BARE)]
        write_jupyterlite(folder / "bare", bare, pyodide, ["ipywidgets", "matplotlib", "numpy"])
        with serving(folder, CountedFiles) as host:
            print(align(start_up(launcher, host)), end="\n\n", flush=True)
            with new_reader(launcher) as page:
                site = f"{host}/ours"
                print(align(bytes_of_visits(page, site)), end="\n\n", flush=True)
                print(align(lesson_times(page, site, natively)), end="\n\n", flush=True)
                print(align(redraws(page, site)))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else cached())
