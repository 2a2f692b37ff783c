"""What a student wrote: the reasoning in its box, and the working anywhere else."""

import re
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from itertools import islice
from pathlib import Path

from ..homework.lines import answers_in, name_in
from ..homework.names import EXAMPLE_NAME
from ..homework.notebook import ANSWER_CELL_TAG, PLACEHOLDER, WRITTEN_TAG, heading_for
from .cells import Cell
from .opening import is_the_pool, name_literals, typed_label

# This has a fingerprint of each line that any release has printed. See docs/maintaining.md.
PRINTED_LINES = Path(__file__).with_name("printed-lines.txt")
# A teacher, or `hazard-course set`, filled in these lines of a sheet before 1.6.
FILLED_IN = re.compile(
    rf"""\w+ = teaching\.my_\w+\("{EXAMPLE_NAME}"[^#]*|(lessons|ideas|edition|label)=[^#]*,"""
)
OLD_PLACEHOLDER = "*Write your answer here.*"  # The box held this until 1.5.
STRAIGHT_QUOTES = str.maketrans("\u2018\u2019“”", "''\"\"")
PICTURE = re.compile(r"!\[[^][]*\]\([^()]*\)|<img\b[^<>]*>|data:image/[\w+]+;base64,[\w+/=]*")
LONGEST = 30_000  # This is in UTF-16 units, of which a spreadsheet's cell holds 32,767.
MOST_LINES = 254  # Excel allows 253 line feeds in a cell.

HAS_PICTURE = "The {} holds a picture. Open the file to see it."
CUT = "The {} is too long for a spreadsheet, and is cut. Open the file for the rest."


def fingerprint(line: str) -> str:
    """Return a short hash, which is the same for two lines that differ only in their spacing."""
    return sha256(" ".join(line.split()).encode(errors="replace")).hexdigest()[:8]


@cache
def boilerplate_hashes() -> frozenset[str]:
    return frozenset(PRINTED_LINES.read_text(encoding="ascii").split())


def is_boilerplate(line: str) -> bool:
    """Return whether any release printed this line in a sheet or in lesson 12."""
    forms = {line, line.translate(STRAIGHT_QUOTES)}  # Some editors curl the quotes.
    is_listed = any(fingerprint(form) in boilerplate_hashes() for form in forms)
    return is_listed or bool(FILLED_IN.fullmatch(line.strip()))


def reasoning_in(cells: list[Cell]) -> str:
    text = "\n\n".join(cell.source for cell in cells if WRITTEN_TAG in cell.tags)
    return text.replace(OLD_PLACEHOLDER, "").replace(PLACEHOLDER, "", 1).strip()


def own_lines(cells: list[Cell]) -> Iterator[tuple[Cell, str]]:
    """Yield each line that the course did not print, but for the name and the reasoning."""
    name = next(iter(name_literals(cells)), "")
    heading = heading_for(typed_label(cells))
    for cell in cells:
        if WRITTEN_TAG in cell.tags or is_the_pool(cell):
            continue
        for line in cell.source.splitlines():
            unnamed = line.replace(name, f'"{EXAMPLE_NAME}"', 1) if name else line
            is_printed = line.strip() in ("", heading) or any(map(is_boilerplate, {line, unnamed}))
            if not is_printed and not (ANSWER_CELL_TAG in cell.tags and name_in(line)):
                yield cell, line


def working_in(cells: list[Cell]) -> str:
    return "\n".join(line for _, line in own_lines(cells))


def shareable_lines(cells: list[Cell]) -> frozenset[tuple[str, str]]:
    """Return the lines of the working that a teacher may have added, each after its cell's id.

    A cell that a student adds gets an id of its own, so no two students share such a pair.
    """
    return frozenset(
        (cell.id, line)
        for cell, line in islice(own_lines(cells), MOST_LINES)
        if ANSWER_CELL_TAG not in cell.tags and not (cell.is_code and answers_in(line))
    )


def for_a_spreadsheet(text: str, what: str) -> tuple[str, list[str]]:
    """Return the text as far as a cell can hold it, and a note on anything that is left out."""
    text, pictures = PICTURE.subn("[picture]", text)
    lines = text.split("\n")
    units = "\n".join(lines[:MOST_LINES]).encode("utf-16-le", errors="replace")
    notes = [HAS_PICTURE.format(what)] if pictures else []
    if len(units) > 2 * LONGEST or len(lines) > MOST_LINES:
        notes.append(CUT.format(what))
    return units[: 2 * LONGEST].decode("utf-16-le", errors="ignore"), notes
