"""Tell the marker of new lines in set work, so that it does not take them for a student's."""

from pathlib import Path

from hazard_course.homework.notebook import ABOUT, WRITTEN_TAG
from hazard_course.marking.cells import read_cells
from hazard_course.marking.opening import is_the_pool
from hazard_course.marking.own_text import (
    PRINTED_LINES,
    boilerplate_hashes,
    fingerprint,
    is_boilerplate,
)
from hazard_course.marking.set_work import holds_work

from . import LESSONS, write_text


def new_lines(path: Path) -> list[str]:
    cells = read_cells(path.read_bytes())
    if not any(WRITTEN_TAG in cell.tags for cell in cells):
        return []
    if holds_work(path.read_bytes()):
        raise SystemExit(f"{path.name} holds someone's work. Put back the original first.")
    sources = [cell.source for cell in cells if not is_the_pool(cell)]
    lines = "\n".join([ABOUT, *sources]).splitlines()
    return [line for line in lines if line.strip() and not is_boilerplate(line)]


if __name__ == "__main__":
    # Lines are only ever added, since students may hand in any release's notebook.
    found = list(dict.fromkeys(line for lesson in LESSONS for line in new_lines(lesson)))
    write_text(
        PRINTED_LINES, "\n".join(sorted({*boilerplate_hashes(), *map(fingerprint, found)})) + "\n"
    )
    print(f"Added {len(found)} lines:", *found, sep="\n")
