"""A class on one machine: kernel memory in each lesson, over many redraws, and thirty at once."""

import asyncio
import sys
from pathlib import Path
from time import perf_counter

import nbformat
import psutil

from hazard_lib.text import align

from .. import LESSONS, ROOT, lesson_path, read_lesson
from ..kernels import execute
from .native import WIDGETS

STUDENTS = 30
CROWDED = lesson_path("07")
REDRAWS = 500
LIMIT_MB = 300

# The kernel reports its own high-water mark, which sampling could miss. This needs Linux.
PEAK = """
from pathlib import Path
status = Path("/proc/self/status").read_text(encoding="utf-8")
print(int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6)
"""

GROWTH = """
import psutil, sys
sys.path.insert(0, {root!r})
from tools.bench.native import heaviest_redraw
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


async def main() -> int:
    print(f"{psutil.cpu_count()} cores, {psutil.virtual_memory().total / 1e9:.0f} GB\n")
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
    return max(peaks + sizes) > LIMIT_MB


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
