"""A handed-in notebook, read as data."""

import json
import re
from typing import Any, NamedTuple

from ..files import Refused
from .handins import ASK_FOR_THE_FILE

IDLE_LINE = re.compile(r"|(\w+ =|return) \.\.\.|def p\(total\):")


class Cell(NamedTuple):
    is_code: bool
    source: str
    tags: list[str]
    outputs: list[dict[str, Any]]
    run_number: int | None

    @property
    def opening(self) -> str:
        return self.source.strip().partition("\n")[0][:60]

    @property
    def does_nothing(self) -> bool:
        """Comments, or blanks that are not filled in, need not be run before the check."""
        lines = [line.partition("#")[0].strip() for line in self.source.splitlines()]
        return all(IDLE_LINE.fullmatch(line) for line in lines)


def read_cells(content: bytes) -> list[Cell]:
    try:
        notebook = json.loads(content)
    except (ValueError, RecursionError):
        raise Refused(
            f"Not a whole notebook: it is empty, cut short, or another kind of file. "
            f"{ASK_FOR_THE_FILE}"
        ) from None
    try:
        return [
            Cell(
                cell["cell_type"] == "code",
                "".join(cell["source"]),
                list(cell.get("metadata", {}).get("tags", [])),
                list(map(dict, cell.get("outputs", []))),
                cell.get("execution_count"),
            )
            for cell in notebook["cells"]
        ]
    except (TypeError, KeyError, AttributeError, ValueError):
        raise Refused(f"Not a notebook: it holds no list of cells. {ASK_FOR_THE_FILE}") from None
