"""A class on one machine: marking its work, each kernel's memory, and thirty kernels at once."""

import asyncio
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import nbformat
import psutil
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from hazard_course.contents import read_notebook
from hazard_course.homework.names import EXAMPLE_NAME
from hazard_course.homework.notebook import BLANK_NAME
from hazard_lib.text import align

from .. import LESSONS, ROOT, lesson_path, read_lesson, write_text
from ..kernels import execute
from .redraws import WIDGETS

STUDENTS = 30
CROWDED = lesson_path("07")
REDRAWS = 500
LIMIT_MB = 300
MARKING_RATIO, MARKING_MB = 12, 250  # for ten times as many files

# The kernel reports its own high-water mark, which sampling could miss. This needs Linux.
PEAK = """
from pathlib import Path
status = Path("/proc/self/status").read_text(encoding="utf-8")
print(int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6)
"""

MARKING = """
from pathlib import Path
from time import process_time
from hazard_course.marking.spreadsheet import as_workbook
from hazard_course.marking.whole_class import mark_class
start = process_time()
as_workbook(reports := mark_class(Path({pile!r})))
assert all(report.assignment for report in reports)
print(process_time() - start)
"""

GROWTH = """
import psutil, sys
sys.path.insert(0, {root!r})
from tools.bench.redraws import heaviest_redraw
redraw, sizes = heaviest_redraw({name!r}), []
for _ in range({redraws}):
    redraw()
    sizes.append(psutil.Process().memory_info().rss / 1e6)
fifth = len(sizes) // 5
print(*(max(sizes[start : start + fifth]) for start in range(0, len(sizes), fifth)))
"""


async def run(code: str, after: Path | None = None) -> list[float]:
    """Run this code in a fresh kernel, after a lesson if one is given. Return what it prints."""
    notebook = read_lesson(after) if after else nbformat.v4.new_notebook()
    had_output = [bool(cell.get("outputs")) for cell in notebook.cells]
    notebook.cells.append(nbformat.v4.new_code_cell(code))
    await execute(notebook)
    if [bool(cell.get("outputs")) for cell in notebook.cells] != [*had_output, True]:
        raise RuntimeError(f"A cell of {after or 'the benchmark'} lost its output.")
    return [float(word) for word in notebook.cells[-1].outputs[0].text.split()]


def hand_in_a_pile(lesson_number: str, size: int, folder: Path) -> Path:
    """Write hand-ins that each have a name, six answers, and the outputs that those really give."""
    (pile := folder / f"{lesson_number}-{size}").mkdir()
    shell: Any = InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    for student in range(size):
        notebook = read_notebook(lesson_path(lesson_number))
        for cell in (each for each in notebook["cells"] if each["cell_type"] == "code"):
            named = cell["source"].replace(BLANK_NAME, f"my_name = {EXAMPLE_NAME}")
            named = named.replace(EXAMPLE_NAME, f"s{student}")
            cell["source"] = named.replace("= ...", "= 1/7")
            with capture_output() as shown:
                shell.run_cell(cell["source"])
            new = [output for output in shown.outputs if not output.update]
            cell["outputs"] = [{"data": each.data, "metadata": each.metadata} for each in new]
        write_text(pile / f"{student}.ipynb", json.dumps(notebook))
    return pile


async def marking() -> bool:
    """Whether marking keeps to its limits. Each pile is marked in a fresh kernel."""
    rows, is_within = [["Marking", "seconds for 60", "for 600", "ratio", "peak MB"]], True
    with TemporaryDirectory() as scratch:
        for lesson_number, kind in [("12", "games"), ("14", "sheets")]:
            piles = [hand_in_a_pile(lesson_number, size, Path(scratch)) for size in (60, 600)]
            cells = [MARKING.format(pile=str(pile)) + PEAK for pile in piles]
            (small, _), (large, peak) = [await run(cell) for cell in cells]
            is_within &= large / small <= MARKING_RATIO and peak < MARKING_MB
            rows.append(
                [kind, f"{small:.1f}", f"{large:.1f}", f"{large / small:.1f}", f"{peak:.0f}"]
            )
    print(align(rows), end="\n\n", flush=True)
    return is_within


async def main() -> int:
    print(f"{psutil.cpu_count()} cores, {psutil.virtual_memory().total / 1e9:.0f} GB\n")
    is_marking_within_limits = await marking()
    rows, peaks = [["Alone", "seconds", "peak MB"]], []
    for lesson in LESSONS:
        start = perf_counter()
        peaks += await run(PEAK, after=lesson)
        rows.append([lesson.stem, f"{perf_counter() - start:.1f}", f"{peaks[-1]:.0f}"])
    print(align(rows), end="\n\n", flush=True)

    rows = [[f"Peak MB in each fifth of {REDRAWS} redraws", *"12345", "last / second"]]
    for name in WIDGETS:
        sizes = await run(GROWTH.format(root=str(ROOT), name=name, redraws=REDRAWS))
        peaks += sizes
        rows.append([name, *(f"{size:.0f}" for size in sizes), f"{sizes[-1] / sizes[1]:.2f}"])
    print(align(rows), end="\n\n", flush=True)

    start = perf_counter()
    together = await asyncio.gather(*(run(PEAK, after=CROWDED) for _ in range(STUDENTS)))
    sizes = [peak for (peak,) in together]
    print(
        f"{len(sizes)} kernels at once ran {CROWDED.stem} in {perf_counter() - start:.0f} s. "
        f"Largest {max(sizes):.0f} MB, {sum(sizes) / 1000:.1f} GB in all."
    )
    return max(peaks + sizes) > LIMIT_MB or not is_marking_within_limits


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
