"""The opening cell of set work, which says whose it is."""

import ast
import re
import warnings
from collections.abc import Iterator

from ..homework.sheet import Sheet, sheet_for
from .cells import Cell

TYPED_NAME = re.compile(r"""my_(?:game|sheet)\(\s*(?:name\s*=\s*)?("[^"\n]*"|'[^'\n]*'|\d+)?""")
NOT_PYTHON = re.compile(r"^\s*[%!].*", re.MULTILINE)  # such as %pip
LONGEST_OPENING = 10_000  # characters


def name_literals(cells: list[Cell]) -> list[str]:
    """The name in each call for a game or sheet, with its quotes. A variable gives ""."""
    return [name for cell in cells if cell.is_code for name in TYPED_NAME.findall(cell.source)]


def typed_names(cells: list[Cell]) -> list[str]:
    return [(name if name.isdigit() else name[1:-1]).strip() for name in name_literals(cells)]


def sheet_on_the_page(cells: list[Cell]) -> Sheet | None:
    """The sheet that the opening cell asks for, if its name and settings are plain literals."""
    sources = (cell.source for cell in cells if cell.is_code and "my_sheet(" in cell.source)
    try:
        (call,) = _calls_in(next(sources, "")[:LONGEST_OPENING])
        named = {str(each.arg): each.value for each in call.keywords if each.arg != "show_all"}
        return sheet_for(
            *map(ast.literal_eval, call.args),
            **{key: ast.literal_eval(value) for key, value in named.items()},
        )
    except (SyntaxError, TypeError, ValueError, RecursionError, MemoryError):
        return None


def _calls_in(source: str) -> Iterator[ast.Call]:
    with warnings.catch_warnings(action="ignore"):  # about the student's code, not the teacher's
        tree = ast.parse(NOT_PYTHON.sub("", source))
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("my_sheet"):
            yield node
