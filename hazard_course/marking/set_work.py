"""Whether a notebook is an assignment, and whether anybody has worked in it."""

import re

from ..files import Refused
from ..homework.game.odds import LABELS
from ..homework.names import is_example
from ..homework.notebook import ANSWER_CELL_TAG, WRITTEN_TAG
from .cells import Cell, read_cells
from .opening import is_the_pool, typed_names
from .own_text import own_lines, reasoning_in
from .records import records_in

ANSWER = re.compile(rf"\s*(answer_[a-f]|{'|'.join(LABELS)})\s*=", re.IGNORECASE)


def is_assignment(cells: list[Cell]) -> bool:
    has_its_cells = any(WRITTEN_TAG in cell.tags or is_the_pool(cell) for cell in cells)
    return bool(has_its_cells or typed_names(cells) or records_in(cells))


def holds_work(content: bytes) -> bool:
    """Return whether this is a sheet or lesson 12 with a name, an answer or reasoning in it.

    Cells that a teacher adds before handing it out are nobody's work.
    """
    try:
        cells = read_cells(content)
    except Refused:
        return False
    try:
        records = records_in(cells)
    except Refused:  # Somebody ran it, though the record cannot be read.
        return True
    has_an_answer = any(
        ANSWER_CELL_TAG in cell.tags or (cell.is_code and ANSWER.match(line))
        for cell, line in own_lines(cells)
    )
    return is_assignment(cells) and (
        has_an_answer
        or not all(map(is_example, typed_names(cells)))
        or bool(reasoning_in(cells))
        or any(answer is not None for record in records for answer in record.saved.values())
    )
