"""The records that a notebook's outputs hold. Every stored version becomes a `Record` here."""

import json
import re
from typing import Any, NamedTuple

from hazard_lib.arguments import InputError

from ..files import Refused
from ..homework.asking import sheet_for
from ..homework.assignment import MEDIA_TYPE, QUESTIONS_VERSION, Assignment
from ..homework.game import game_for
from ..homework.lines import answers_in
from ..homework.marks import Saved
from ..homework.names import checked_label, checked_name, is_example
from ..homework.pool import LETTERS, LONGEST_VALUES, Entry
from ..homework.sheet import Sheet, pooled_sheet
from .cells import Cell

MOST_RECORDS = 100
DAMAGED = "The saved record of the work is damaged. Ask the student to run all cells and save."
ALTERED = (
    "The name, the label or the questions in its saved record were changed outside Jupyter. See "
    "whether this is a copy of another student's file."
)
TOO_NEW = "This record is from a newer hazard-lib than yours. Upgrade, and mark it again."


class Altered(Refused):
    """The record is not to be trusted, but the sheet can be marked from its name and its pool."""


class Record(NamedTuple):
    """An assignment that the student was shown, and the answers that a check read, if any did."""

    assignment: Assignment
    saved: Saved

    @property
    def is_as_handed_out(self) -> bool:
        """Whether this is the blank check, under the example name, that lesson 12 comes with."""
        return is_example(self.assignment.name) and all(x is None for x in self.saved.values())


def records_in(cells: list[Cell]) -> list[Record]:
    """Return each different record in the saved outputs, from the top down."""
    outputs = [out for cell in cells for out in cell.outputs if MEDIA_TYPE in out.get("data", {})]
    if len(outputs) > MOST_RECORDS:
        raise Refused(
            f"There are {len(outputs):,} checks and questions, and the limit is {MOST_RECORDS}. "
            "Ask for a copy with each once."
        )
    try:
        stored = [[o["data"][MEDIA_TYPE], o.get("metadata", {}).get(MEDIA_TYPE)] for o in outputs]
        different = {json.dumps(each): each for each in stored}.values()
        records = [read_record(fields, metadata or {}) for fields, metadata in different]
    except (TypeError, KeyError, AttributeError, ValueError):
        raise Refused(DAMAGED) from None
    return [record for record in records if not record.is_as_handed_out]


def read_record(fields: dict[str, Any], metadata: dict[str, Any]) -> Record:
    assignment = assignment_in(fields)
    answers = {} if fields["version"] == QUESTIONS_VERSION else fields["answers"]
    # JupyterLite saves no null, so there a blank is left out.
    saved = {part: answers.get(part) for part in assignment.exercises}
    for text in filter(None, saved.values()):
        if not re.fullmatch(r"-?\d{1,60}(/[1-9]\d{0,30})?", text):
            raise Refused(DAMAGED)
    if isinstance(assignment, Sheet):
        # The check of 1.5 also read a plain line that Python failed on, and kept only the line.
        for letter, lines in metadata.get("lines", {}).items():
            if len(lines) == 1:
                marked = assignment.mark(letter, answers_in(lines[0]).get(letter, lines[0]))
                saved[letter] = str(marked.given) if marked.is_right else saved[letter]
    return Record(assignment, saved)


def assignment_in(fields: dict[str, Any]) -> Assignment:
    name = checked_name(fields["name"])
    match fields["version"], fields.get("kind"), fields.get("edition"):
        case (1, _, _):
            return game_for(name, 1)
        case (2, "game", 1 | 2 as edition):
            return game_for(name, edition)
        case (2, "sheet", 1 | 2 as edition):
            lessons = fields["lessons"] or None
            ideas = None if lessons else fields["ideas"]
            return sheet_for(name, lessons, edition, ideas, fields.get("label"))
        case (3 | 4, "sheet", _):
            return pooled_sheet_in(fields, name)
    raise Refused(TOO_NEW)


def pooled_sheet_in(fields: dict[str, Any], name: str) -> Sheet:
    entries = [Entry(*problem) for problem in fields["problems"]]
    if len(entries) != len(LETTERS) or max(len(e.values_text) for e in entries) > LONGEST_VALUES:
        raise Refused(DAMAGED)
    label, lessons = checked_label(fields["label"]), [*map(int, fields["lessons"])]
    try:
        sheet = pooled_sheet(name, label, lessons, fields["pool"], entries)
    except InputError as fault:
        raise Refused(fault) from None
    if sheet.origin["seal"] != fields["seal"]:
        raise Altered(ALTERED)
    return sheet
