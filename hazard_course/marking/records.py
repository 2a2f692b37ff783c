"""The checks that a notebook recorded, and whether its cells were edited after them."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from hazard_lib.arguments import InputError

from ..files import Refused
from ..homework.asking import sheet_for
from ..homework.assignment import Assignment, Saved
from ..homework.drawn import LETTERS
from ..homework.game import game_for
from ..homework.names import checked_label, checked_name, is_example
from ..homework.pool import LONGEST_VALUES, Entry
from ..homework.record import MEDIA_TYPE, fingerprint
from ..homework.sheet import Sheet, pooled_sheet
from ..homework.typed import MOST_LINES
from .cells import Cell

MOST_CHECKS = 100
DAMAGED = "The saved record of the check is damaged. Ask the student to run all cells and save."
ALTERED = (
    "The name, the label or the questions in the saved check were changed outside Jupyter. See "
    "whether this is a copy of another student's file."
)
TOO_NEW = "This record is from a newer hazard-lib than yours. Upgrade, and mark it again."


class Check(NamedTuple):
    assignment: Assignment
    saved: Saved
    lines: Mapping[str, tuple[str, ...]] | None  # that it read. Earlier releases kept none.
    above: list[Cell]  # the code cells
    edited: set[int]  # the places of those that have changed since. Its own is len(above).

    @property
    def is_stale(self) -> bool:
        return any(n == len(self.above) or not self.above[n].does_nothing for n in self.edited)

    @property
    def is_as_handed_out(self) -> bool:
        """The notebook comes with the output of a blank check, under the example name."""
        return is_example(self.assignment.name) and all(
            each is None for each in self.saved.values()
        )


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
    lines = None
    if "lines" in history:
        lines = {
            part: tuple(map(str, history["lines"].get(part, ())))[:MOST_LINES] for part in saved
        }
    return Check(work, saved, lines, so_far[:-1], edited_places(so_far, history))


def work_for(record: dict[str, Any]) -> Assignment:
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


class Altered(Refused):
    """The record is not to be trusted, but the sheet can be marked as it is typed."""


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
        raise Altered(ALTERED)
    return sheet


def edited_places(so_far: list[Cell], history: Mapping[str, Any]) -> set[int]:
    """Which of the code cells down to a check are not as the kernel had last run them by then.

    A cell's run number says how many cells before the check it was run, and so which fingerprint
    is its own. Where that cannot be counted, any of the fingerprints will do.
    """
    fingerprints, check_number = history.get("cells_run", []), so_far[-1].run_number
    can_count = history.get("in_order") and not any(cell.is_unrecorded for cell in so_far)

    def is_as_run(cell: Cell) -> bool:
        if cell.is_unrecorded:
            return True
        if cell.run_number and check_number:
            cells_ago = check_number - cell.run_number
            if cells_ago < 0:  # it was run after the check
                return False
            if can_count and cells_ago < len(fingerprints):
                return bool(fingerprints[-1 - cells_ago] == fingerprint(cell.source))
        return fingerprint(cell.source) in fingerprints

    if not fingerprints:  # the first release kept none
        return set()
    return {n for n, cell in enumerate(so_far) if cell.source.strip() and not is_as_run(cell)}
