"""A handed-in notebook, read as data."""

import json
import re
from typing import Any, NamedTuple

from ..files import Refused
from .handins import ASK_FOR_THE_FILE

IDLE_LINE = re.compile(r"|(\w+ =|return) \.\.\.|def p\(total\):|sheet\.show\(...\)")
MAGIC = re.compile(r"^\s*(\w+ *= *)?%", re.MULTILINE)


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

    @property
    def is_unrecorded(self) -> bool:
        """IPython keeps such a cell out of its history, which it takes for its own %paste."""
        return "paste" in self.source and bool(MAGIC.search(self.source))

    @property
    def error(self) -> str:
        errors = [out for out in self.outputs if out.get("output_type") == "error"]
        if not errors:
            return ""
        # JupyterLite says <class 'NameError'>, and each kernel has its own name for a cell's file.
        name = re.sub(r"<class '(?:\w+\.)*(\w+)'>", r"\1", str(errors[0].get("ename"))[:200])
        cause = re.sub(r" \([^()]*, line \d+\)$", "", str(errors[0].get("evalue"))[:400])
        return f"{name}: {cause}"[:200]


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
