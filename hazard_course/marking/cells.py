"""A handed-in notebook, read as data: its cells, and the checks that they recorded."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..assignments.assignment import Saved, SetWork, plain_name
from ..assignments.record import MEDIA_TYPE, fingerprint
from ..files import Refused
from ..lessons.l12_your_own_game import game_for
from ..lessons.l14_homework import sheet_for
from .handins import ASK_FOR_THE_FILE

MOST_CHECKS = 100
IDLE_LINE = re.compile(r"|(\w+ =|return) \.\.\.|def p\(total\):")
DAMAGED = "The saved record of the check is damaged. Ask the student to run all cells and save."
TOO_NEW = "This record is from a newer hazard-lib than yours. Upgrade, and mark it again."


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


class Check(NamedTuple):
    work: SetWork
    saved: Saved
    is_stale: bool

    @property
    def owner(self) -> tuple[str, str, int]:
        return plain_name(self.work.name), self.work.title, self.work.edition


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


def checks_in(cells: list[Cell]) -> list[Check]:
    code = [cell for cell in cells if cell.is_code]
    found = [
        (code[: place + 1], output)
        for place, cell in enumerate(code)
        for output in cell.outputs
        if MEDIA_TYPE in output.get("data", {})
    ]
    if len(found) > MOST_CHECKS:
        raise Refused(
            f"There are {len(found):,} checks, and the limit is {MOST_CHECKS}. Ask for a copy that "
            "checks once."
        )
    try:
        return [read_check(output, so_far) for so_far, output in found]
    except (TypeError, KeyError, AttributeError, ValueError):
        raise Refused(DAMAGED) from None


def read_check(output: dict[str, Any], so_far: list[Cell]) -> Check:
    record = output["data"][MEDIA_TYPE]
    work = work_for(record)
    saved = {part: record["answers"][part] for part in work.exercises}
    for text in filter(None, saved.values()):
        if not re.fullmatch(r"-?\d{1,60}(/[1-9]\d{0,30})?", text):
            raise Refused(DAMAGED)
    return Check(work, saved, is_stale(so_far, **output.get("metadata", {}).get(MEDIA_TYPE, {})))


def work_for(record: dict[str, Any]) -> SetWork:
    if record["version"] == 1:
        return game_for(record["name"])
    match record["version"] == 2 and (record["kind"], record["edition"]):
        case ("game", 1 | 2):
            return game_for(record["name"], record["edition"])
        case ("sheet", 1):
            return sheet_for(record["name"], record["lessons"], record["edition"])
    raise Refused(TOO_NEW)


def is_stale(
    so_far: list[Cell], cells_run: Sequence[str] = (), in_order: bool = False, **_: object
) -> bool:
    """Whether the cells down to a check differ from those that had been run when it was made."""
    last = so_far[-1].run_number

    def is_as_run(cell: Cell) -> bool:
        if cell.run_number and last:
            since = last - cell.run_number
            if since < 0:
                return False
            if in_order and since < len(cells_run):
                return cells_run[-1 - since] == fingerprint(cell.source)
        return fingerprint(cell.source) in cells_run

    return bool(cells_run) and not all(c.does_nothing or is_as_run(c) for c in so_far)
