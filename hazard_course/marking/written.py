"""What a student wrote: in the answer box, and anywhere else."""

import re
from functools import cache
from pathlib import Path

from ..assignments.homework_notebook import PLACEHOLDER, WRITTEN_TAG
from ..assignments.names import EXAMPLE_NAME
from ..assignments.record import fingerprint
from .cells import Cell

# A fingerprint of each line that any release has printed in set work. See docs/maintaining.md.
PRINTED_LINES = Path(__file__).with_name("printed-lines.txt")
# What a teacher, or `hazard-course set`, fills in before handing out.
FILLED_IN = re.compile(
    rf"""\w+ = teaching\.my_\w+\("{EXAMPLE_NAME}"[^#]*|(lessons|ideas|edition|label)=[^#]*,"""
)
STRAIGHT_QUOTES = str.maketrans("\u2018\u2019“”", "''\"\"")
PICTURE = re.compile(r"!\[[^][]*\]\([^()]*\)|<img\b[^<>]*>|data:image/[\w+]+;base64,[\w+/=]*")
LONGEST = 30_000  # in UTF-16 units, of which a spreadsheet's cell holds 32,767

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


def elsewhere(cells: list[Cell]) -> str:
    lines = (
        line for cell in cells if WRITTEN_TAG not in cell.tags for line in cell.source.splitlines()
    )
    return "\n".join(line for line in lines if line.strip() and not is_the_courses(line))


def for_a_spreadsheet(text: str, what: str) -> tuple[str, list[str]]:
    """The text as far as a cell can hold it, and a note on anything that is left out."""
    text, pictures = PICTURE.subn("[picture]", text)
    units = text.encode("utf-16-le", errors="replace")
    notes = [HAS_PICTURE.format(what)] if pictures else []
    if len(units) > 2 * LONGEST:
        notes.append(CUT.format(what))
    return units[: 2 * LONGEST].decode("utf-16-le", errors="ignore"), notes
