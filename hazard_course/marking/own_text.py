"""What a student wrote: in the answer box, and anywhere else."""

import re
from functools import cache
from pathlib import Path

from ..homework.names import EXAMPLE_NAME
from ..homework.notebook import PLACEHOLDER, WRITTEN_TAG, heading_for
from ..homework.record import fingerprint
from .cells import Cell
from .opening import is_the_pool, name_literals, typed_label

# A fingerprint of each line that any release has printed in set work. See docs/maintaining.md.
PRINTED_LINES = Path(__file__).with_name("printed-lines.txt")
# What a teacher, or `hazard-course set`, fills in before handing out.
FILLED_IN = re.compile(
    rf"""\w+ = teaching\.my_\w+\("{EXAMPLE_NAME}"[^#]*|(lessons|ideas|edition|label)=[^#]*,"""
)
STRAIGHT_QUOTES = str.maketrans("\u2018\u2019“”", "''\"\"")
PICTURE = re.compile(r"!\[[^][]*\]\([^()]*\)|<img\b[^<>]*>|data:image/[\w+]+;base64,[\w+/=]*")
LONGEST = 30_000  # in UTF-16 units, of which a spreadsheet's cell holds 32,767
MOST_LINES = 254  # Excel allows 253 line feeds in a cell

HAS_PICTURE = "The {} holds a picture. Open the file to see it."
CUT = "The {} is too long for a spreadsheet, and is cut. Open the file for the rest."


@cache
def printed() -> frozenset[str]:
    return frozenset(PRINTED_LINES.read_text(encoding="ascii").split())


def is_the_courses(line: str) -> bool:
    forms = {line, line.translate(STRAIGHT_QUOTES)}  # some editors curl them
    return bool(FILLED_IN.fullmatch(line.strip())) or not printed().isdisjoint(
        map(fingerprint, forms)
    )


def in_the_box(cells: list[Cell]) -> str:
    boxes = [cell.source for cell in cells if WRITTEN_TAG in cell.tags]
    return "\n\n".join(boxes).replace(PLACEHOLDER, "").strip()


def own_lines(cells: list[Cell]) -> list[list[str]]:
    """For each cell, the lines that the course did not print, but for the name and the box."""
    name = next(iter(name_literals(cells)), "")
    heading = heading_for(typed_label(cells))

    def is_own(line: str) -> bool:
        unnamed = line.replace(name, f'"{EXAMPLE_NAME}"', 1) if name else line
        return line.strip() not in ("", heading) and not any(map(is_the_courses, {line, unnamed}))

    return [
        []
        if WRITTEN_TAG in cell.tags or is_the_pool(cell)
        else list(filter(is_own, cell.source.splitlines()))
        for cell in cells
    ]


def elsewhere(cells: list[Cell]) -> str:
    return "\n".join(line for lines in own_lines(cells) for line in lines)


def for_a_spreadsheet(text: str, what: str) -> tuple[str, list[str]]:
    """The text as far as a cell can hold it, and a note on anything that is left out."""
    text, pictures = PICTURE.subn("[picture]", text)
    lines = text.split("\n")
    units = "\n".join(lines[:MOST_LINES]).encode("utf-16-le", errors="replace")
    notes = [HAS_PICTURE.format(what)] if pictures else []
    if len(units) > 2 * LONGEST or len(lines) > MOST_LINES:
        notes.append(CUT.format(what))
    return units[: 2 * LONGEST].decode("utf-16-le", errors="ignore"), notes
