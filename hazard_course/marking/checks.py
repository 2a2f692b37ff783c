"""The checks that a notebook recorded, and whether its cells were edited after them."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from hazard_lib.arguments import InputError

from ..files import Refused
from ..homework.asking import sheet_for
from ..homework.drawn import LETTERS
from ..homework.game import game_for
from ..homework.names import checked_label, checked_name, is_example
from ..homework.pool import LONGEST_VALUES, Entry
from ..homework.record import MEDIA_TYPE, fingerprint
from ..homework.sheet import Sheet, pooled_sheet
from ..homework.work import Saved, Work
from .cells import Cell

MOST_CHECKS = 100
DAMAGED = "The saved record of the check is damaged. Ask the student to run all cells and save."
ALTERED = (
    "The name, the label or the questions in the saved check were changed outside Jupyter. See "
    "whether this is a copy of another student's file."
)
TOO_NEW = "This record is from a newer hazard-lib than yours. Upgrade, and mark it again."


class Check(NamedTuple):
    work: Work
    saved: Saved
    is_stale: bool
    above: list[Cell]
    cells_run: Sequence[str]  # their fingerprints, if it kept them

    def saw(self, cell: Cell) -> bool:
        """Whether this cell had been run, as it now stands, when the check was made."""
        if self.cells_run:
            return cell.is_code and fingerprint(cell.source) in self.cells_run
        return cell in self.above

    @property
    def is_as_handed_out(self) -> bool:
        """The notebook comes with the output of a blank check, under the example name."""
        return is_example(self.work.name) and all(each is None for each in self.saved.values())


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
    # JupyterLite saves no null, so there a blank is left out.
    saved = {part: record["answers"].get(part) for part in work.exercises}
    for text in filter(None, saved.values()):
        if not re.fullmatch(r"-?\d{1,60}(/[1-9]\d{0,30})?", text):
            raise Refused(DAMAGED)
    history = output.get("metadata", {}).get(MEDIA_TYPE, {})
    return Check(
        work, saved, is_stale(so_far, **history), so_far[:-1], history.get("cells_run", ())
    )


def work_for(record: dict[str, Any]) -> Work:
    name = checked_name(record["name"])
    match record["version"], record.get("kind"), record.get("edition"):
        case (1, _, _):
            return game_for(name, 1)
        case (2, "game", 1 | 2 as edition):
            return game_for(name, edition)
        case (2, "sheet", 1 | 2 as edition):
            lessons = record["lessons"] or None
            ideas = None if lessons else record["ideas"]
            return sheet_for(name, lessons, edition, ideas, record.get("label"))
        case (3, "sheet", _):
            return sheet_in(record, name)
    raise Refused(TOO_NEW)


def sheet_in(record: dict[str, Any], name: str) -> Sheet:
    entries = [Entry(*problem) for problem in record["problems"]]
    if len(entries) != len(LETTERS) or any(len(each.words) > LONGEST_VALUES for each in entries):
        raise Refused(DAMAGED)
    label, lessons = checked_label(record["label"]), [*map(int, record["lessons"])]
    try:
        sheet = pooled_sheet(name, label, lessons, record["pool"], entries)
    except InputError as fault:
        raise Refused(fault) from None
    if sheet.origin["seal"] != record["seal"]:
        raise Refused(ALTERED)
    return sheet


def is_stale(
    so_far: list[Cell], cells_run: Sequence[str] = (), in_order: bool = False, **_: object
) -> bool:
    """Whether the cells down to a check differ from those that had been run when it was made."""
    last = so_far[-1].run_number
    in_order = in_order and not any(cell.is_unrecorded for cell in so_far)

    def is_as_run(cell: Cell) -> bool:
        if cell.run_number and last:
            since = last - cell.run_number
            if since < 0:
                return False
            if in_order and since < len(cells_run):
                return cells_run[-1 - since] == fingerprint(cell.source)
        return fingerprint(cell.source) in cells_run

    return bool(cells_run) and not all(
        c.does_nothing or c.is_unrecorded or is_as_run(c) for c in so_far
    )
