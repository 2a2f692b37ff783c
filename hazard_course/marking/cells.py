"""A handed-in notebook, read as data."""

import json
import re
from typing import Any, NamedTuple

from ..files import Refused
from .handins import ASK_FOR_THE_FILE


class Cell(NamedTuple):
    id: str  # This is empty in a notebook whose editor keeps no ids.
    is_code: bool
    source: str
    tags: list[str]
    outputs: list[dict[str, Any]]

    @property
    def first_line(self) -> str:
        return self.source.strip().partition("\n")[0][:60]

    @property
    def as_code(self) -> str:
        """The source, less the hashes that a key from 1 to 6 adds as it makes a cell a heading."""
        return self.source if self.is_code else self.source.lstrip("# ")

    @property
    def error(self) -> str:
        """The name and message of the error that is saved under this cell, if there is one."""
        errors = [out for out in self.outputs if out.get("output_type") == "error"]
        if not errors:
            return ""
        # JupyterLite says <class 'NameError'>, and each kernel has its own name for a cell's file.
        name = re.sub(r"<class '(?:\w+\.)*(\w+)'>", r"\1", str(errors[0].get("ename"))[:200])
        cause = re.sub(r" \([^()]*, line \d+\)$", "", str(errors[0].get("evalue"))[:400])
        return f"{name}: {cause}"[:200]


def read_cells(content: bytes) -> list[Cell]:
    """Return the cells of a notebook's file, or raise Refused with what is wrong with it."""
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
                str(cell.get("id", "")),
                cell["cell_type"] == "code",
                "".join(cell["source"]),
                list(cell.get("metadata", {}).get("tags", [])),
                list(map(dict, cell.get("outputs", []))),
            )
            for cell in notebook["cells"]
        ]
    except (TypeError, KeyError, AttributeError, ValueError):
        raise Refused(f"Not a notebook: it holds no list of cells. {ASK_FOR_THE_FILE}") from None
