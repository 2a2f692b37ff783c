"""Whether a notebook is set work, and whether anybody has worked in it."""

import re

from ..files import Refused
from ..homework.game.odds import LABELS
from ..homework.names import is_example
from ..homework.notebook import GOES_ON, WRITTEN_TAG
from .cells import Cell, read_cells
from .opening import is_the_pool, typed_names
from .own_text import in_the_box, is_the_courses
from .records import checks_in

ANSWER = re.compile(rf"\s*(answer_[a-f]|{'|'.join(LABELS)})\s*=", re.IGNORECASE)


def is_set_work(cells: list[Cell]) -> bool:
    has_a_box = any(WRITTEN_TAG in cell.tags for cell in cells)
    return bool(has_a_box or typed_names(cells) or any(map(is_the_pool, cells)) or checks_in(cells))


def holds_work(content: bytes) -> bool:
    """Whether this is a sheet or lesson 12 with a name, an answer or reasoning in it.

    Cells that a teacher adds before handing it out are nobody's work.
    """
    try:
        cells = read_cells(content)
    except Refused:
        return False
    try:
        checks = checks_in(cells)
    except Refused:  # a check was made, though it cannot be read
        return True
    code = [line for cell in cells if cell.is_code for line in cell.source.splitlines()]
    return is_set_work(cells) and (
        not all(map(is_example, typed_names(cells)))
        or any(GOES_ON in cell.tags and not cell.does_nothing for cell in cells)
        or any(ANSWER.match(line) and not is_the_courses(line) for line in code)
        or bool(in_the_box(cells))
        or not all(check.is_as_handed_out for check in checks)
    )
