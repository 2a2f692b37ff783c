"""The opening cells of set work, which say whose it is and hold its pool."""

import ast
import re
import warnings
from collections.abc import Iterator
from inspect import signature
from typing import NamedTuple

from hazard_lib.arguments import InputError

from ..homework.asking import sheet_for
from ..homework.notebook import ABOUT_THE_POOL
from ..homework.pool import CHANGED, POOL, Pool
from ..homework.sheet import Sheet
from .cells import Cell

TYPED_NAME = re.compile(r"""my_(?:game|sheet)\(\s*(?:name\s*=\s*)?("[^"\n]*"|'[^'\n]*'|\d+)?""")
TYPED_LABEL = re.compile(r'label="([^"\n]*)"')
NOT_PYTHON = re.compile(r"^\s*[%!].*", re.MULTILINE)  # such as %pip
LONGEST_OPENING = 10_000  # characters
LONGEST_POOL = 150_000
POOL_CELL = re.compile(rf"\A(?:#.*\n|\n)*+{POOL} *=(?= *[{{(\[])")  # down to the literal
UNREADABLE = (SyntaxError, TypeError, ValueError, RecursionError, MemoryError)


def name_literals(cells: list[Cell]) -> list[str]:
    """The name in each call for a game or sheet, with its quotes. A variable gives ""."""
    return [name for cell in cells if cell.is_code for name in TYPED_NAME.findall(cell.source)]


def typed_names(cells: list[Cell]) -> list[str]:
    return [(name if name.isdigit() else name[1:-1]).strip() for name in name_literals(cells)]


def typed_label(cells: list[Cell]) -> str:
    openings = "\n".join(cell.source for cell in cells if "my_sheet(" in cell.source)
    return found[1] if (found := TYPED_LABEL.search(openings)) else ""


def is_the_pool(cell: Cell) -> bool:
    return cell.source.startswith(ABOUT_THE_POOL) or bool(POOL_CELL.match(cell.source))


def pool_in(cells: list[Cell]) -> Pool:
    """Raises InputError, with the reason, unless the notebook has a sound pool."""
    source = next((cell.source for cell in cells if is_the_pool(cell)), None)
    if source is None:
        raise InputError("The cell that held the pool of problems is gone.")
    if len(source) > LONGEST_POOL:
        raise InputError(f"The pool is vast: it has over {LONGEST_POOL:,} characters.")
    try:
        with warnings.catch_warnings(action="ignore"):
            literal = ast.literal_eval(POOL_CELL.sub("", source).strip())
    except UNREADABLE:
        raise InputError(CHANGED) from None
    return Pool.read(literal)


class Opening(NamedTuple):
    sheet: Sheet | None = None  # if its name and settings are plain literals
    pool_fault: str = ""


def read_opening(cells: list[Cell], has_new_record: bool) -> Opening:
    sources = (cell.source for cell in cells if cell.is_code and "my_sheet(" in cell.source)
    try:
        (call,) = _calls_in(next(sources, "")[:LONGEST_OPENING])
        named = {str(each.arg): each.value for each in call.keywords if each.arg != "show_all"}
        has_a_pool = named.pop("pool", None)
        settings = signature(sheet_for).bind(*call.args, **named).arguments
        settings = {key: ast.literal_eval(value) for key, value in settings.items()}
    except UNREADABLE:
        return Opening()
    if not (has_a_pool or has_new_record or settings.keys() & {"ideas", "label"}):
        settings.setdefault("edition", 1)  # as the releases before pools took it
    try:
        pool = pool_in(cells) if has_a_pool else None
    except InputError as fault:
        return Opening(None, str(fault))
    try:
        return Opening(sheet_for(**settings, pool=pool))
    except (TypeError, ValueError) as fault:
        return Opening(None, str(fault) if pool else "")


def _calls_in(source: str) -> Iterator[ast.Call]:
    with warnings.catch_warnings(action="ignore"):  # about the student's code, not the teacher's
        tree = ast.parse(NOT_PYTHON.sub("", source))
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("my_sheet"):
            yield node
