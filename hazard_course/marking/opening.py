"""The opening cells of an assignment, which say whose it is and hold its pool."""

import ast
import re
import warnings
from functools import lru_cache
from inspect import signature
from typing import Any

from hazard_lib.arguments import InputError

from ..homework.asking import sheet_for
from ..homework.lines import name_in
from ..homework.notebook import ANSWER_CELL_TAG, RUNS_AT_START
from ..homework.pool import CHANGED, POOL, Pool
from ..homework.sheet import Sheet
from .cells import Cell

NAME_ARGUMENT = re.compile(
    r"""my_(?:game|sheet)\(\s*(?:name\s*=\s*)?("[^"\n\\]*"|'[^'\n\\]*'|\d+)?"""
)
LABEL_ARGUMENT = re.compile(r'label="([^"\n]*)"')
POOL_CELL = re.compile(rf"^(# Your questions are drawn from this|{POOL} *= *[{{(\[])", re.MULTILINE)
NOT_PYTHON = re.compile(r"^[ \t]*[%!].*", re.MULTILINE)  # This finds %pip and the like.
LONGEST_CELL = 150_000  # No more characters than this are parsed as Python.
UNREADABLE = (SyntaxError, TypeError, ValueError, RecursionError, MemoryError)


def is_live(cells: list[Cell]) -> bool:
    """Return whether this sheet replies to each answer. Those set before 1.6 end in a check."""
    return any(
        RUNS_AT_START in cell.tags or "teaching.start_sheet(" in cell.source for cell in cells
    )


def name_literals(cells: list[Cell]) -> list[str]:
    """Return the name in each call for a game or a sheet, with its quotes, or "" if not plain."""
    return [name for cell in cells if cell.is_code for name in NAME_ARGUMENT.findall(cell.source)]


def typed_names(cells: list[Cell]) -> list[str]:
    """Return each name that the cells give, from the top down."""
    if is_live(cells):
        names = (
            name_in(cell.as_code) for cell in cells if cell.is_code or ANSWER_CELL_TAG in cell.tags
        )
        return list(filter(None, names))
    return [(name if name.isdigit() else name[1:-1]).strip() for name in name_literals(cells)]


def setup_source(cells: list[Cell]) -> str:
    code = (cell.source for cell in cells if cell.is_code)
    return next((text for text in code if "my_sheet(" in text or "start_sheet(" in text), "")


def typed_label(cells: list[Cell]) -> str:
    return found[1] if (found := LABEL_ARGUMENT.search(setup_source(cells))) else ""


def is_the_pool(cell: Cell) -> bool:
    return bool(POOL_CELL.search(cell.source))


def parsed(source: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):  # They would be about the student's code.
        return ast.parse(NOT_PYTHON.sub("", source))


def pool_in(cells: list[Cell]) -> Pool:
    """Return the notebook's pool, or raise InputError with what is wrong with it."""
    source = next((cell.source for cell in cells if is_the_pool(cell)), None)
    if source is None:
        raise InputError("The cell that held the pool of problems is gone.")
    if len(source) > LONGEST_CELL:
        raise InputError(f"The pool is vast: it has over {LONGEST_CELL:,} characters.")
    return pool_in_source(source)


@lru_cache(16)  # A class shares a few pools.
def pool_in_source(source: str) -> Pool:
    try:
        assignments = [node for node in parsed(source).body if isinstance(node, ast.Assign)]
        (value,) = [node.value for node in assignments if ast.unparse(node.targets[0]) == POOL]
        literal = ast.literal_eval(value)
    except UNREADABLE:
        raise InputError(CHANGED) from None
    return Pool.read(literal)


def sheet_from_setup(cells: list[Cell], has_pooled_record: bool = False) -> Sheet | None:
    """Return the sheet that the opening cells ask for, if they give a name and can be read.

    Raises InputError, with the reason, if they lean on a pool that is not sound.
    """
    if is_live(cells):
        pool, name = pool_in(cells), next(iter(typed_names(cells)), "")
        return sheet_for(name, label=typed_label(cells), pool=pool) if name else None
    try:
        arguments = my_sheet_arguments(setup_source(cells)[:LONGEST_CELL])
    except UNREADABLE:
        return None
    if "pool" in arguments:
        arguments["pool"] = pool_in(cells)
        return sheet_for(**arguments)
    if not (has_pooled_record or arguments.keys() & {"ideas", "label"}):
        arguments.setdefault("edition", 1)  # This was the default before 1.5.
    try:
        return sheet_for(**arguments)
    except (TypeError, ValueError):
        return None


def my_sheet_arguments(source: str) -> dict[str, Any]:
    """Return the literal arguments of the one call of `my_sheet`. A pool's value is left unread."""
    calls = (node for node in ast.walk(parsed(source)) if isinstance(node, ast.Call))
    (call,) = [node for node in calls if ast.unparse(node.func).endswith("my_sheet")]
    named = {str(each.arg): each.value for each in call.keywords if each.arg != "show_all"}
    nodes = signature(sheet_for).bind(*call.args, **named).arguments
    return {key: None if key == "pool" else ast.literal_eval(node) for key, node in nodes.items()}
