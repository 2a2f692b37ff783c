"""Marks saved copies of lesson 12 from the record in their output. No student's code is run."""

import csv
import io
import json
import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from .._text import comma_list
from ..teaching.exercises import Mark
from ..teaching.lessons.l12_your_own_game import (
    EXAMPLE_NAME,
    LABELS,
    Marked,
    game_for,
    mark_rows,
    plain_name,
    score_of,
)
from ..teaching.record import MEDIA_TYPE, VERSION, fingerprint
from .handins import HandIn, Refused, hand_ins

WRITTEN_TAG = "written-answer"
PLACEHOLDER = "*Write your answer here.*"
TYPED_NAME = re.compile(r"""my_game\(\s*(?:name\s*=\s*)?(?:"([^"\n]*)"|'([^'\n]*)'|(\d+))?""")

NOT_RUN = "Not run, or not saved after running: the file holds no answers."
EXAMPLE_LEFT = "The example name was left in."
EDITED = "Edited after the check last ran, so the saved answers may be out of date."


class Cell(NamedTuple):
    is_code: bool
    source: str
    tags: list[str]
    outputs: list[dict[str, Any]]


@dataclass
class Report:
    file: str
    student: str = ""
    marks: dict[str, Marked] = field(default_factory=dict)
    written: str = ""
    notes: list[str] = field(default_factory=list)

    def row(self) -> list[object]:
        words = [word_for(self.marks[row]) if self.marks else "" for row in LABELS]
        score = score_of(self.marks) if self.marks else ""
        return [self.file, self.student, *words, score, self.written, " ".join(self.notes)]


def word_for(marked: Marked) -> str:
    words = {Mark.RIGHT: "right", Mark.BLANK: "blank"}
    return "follows" if marked.follows else words.get(marked.mark, "wrong")


def read_cells(content: bytes) -> list[Cell]:
    try:
        notebook = json.loads(content)
    except (ValueError, RecursionError) as fault:
        raise Refused(f"Broken JSON: {fault}.") from None
    try:
        return [
            Cell(
                cell["cell_type"] == "code",
                "".join(cell["source"]),
                list(cell.get("metadata", {}).get("tags", [])),
                [out for out in cell.get("outputs", []) if MEDIA_TYPE in out.get("data", {})],
            )
            for cell in notebook["cells"]
        ]
    except (TypeError, KeyError, AttributeError):
        raise Refused("Not a notebook: this JSON does not hold a list of cells.") from None


def read_record(output: dict[str, Any]) -> tuple[str, dict[str, object], set[str]]:
    """The name, the answers, and the fingerprints of the cells that had been run."""
    try:
        record = output["data"][MEDIA_TYPE]
        if record["version"] != VERSION:
            raise Refused(
                f"The record is not of version {VERSION}. Try the newest hazard-lib on this file."
            )
        # An empty text is an answer that was not a number, and so is wrong, not blank.
        answers = {row: "?" if (a := record["answers"][row]) == "" else a for row in LABELS}
        cells_run = output.get("metadata", {}).get(MEDIA_TYPE, {}).get("cells_run", [])
        return game_for(record["name"]).name, answers, set(cells_run)
    except (TypeError, KeyError, AttributeError, ValueError):
        raise Refused("The saved record of the check is damaged.") from None


def written_answer(cells: list[Cell]) -> str:
    """The cell that is there for it, and any text cells that were added straight after."""
    start = next((place for place, cell in enumerate(cells) if WRITTEN_TAG in cell.tags), None)
    if start is None:
        return ""
    added = takewhile(lambda cell: not cell.source.startswith("## Handing"), cells[start + 1 :])
    texts = [cells[start].source, *(cell.source for cell in added if not cell.is_code)]
    return "\n".join(texts).replace(PLACEHOLDER, "").strip()


def fill_in(report: Report, cells: list[Cell]) -> None:
    code = [cell for cell in cells if cell.is_code]
    typed = ["".join(found).strip() for cell in code for found in TYPED_NAME.findall(cell.source)]
    checks = [(place, output) for place, cell in enumerate(code) for output in cell.outputs]
    if not typed and not checks:
        opening = cells[0].source.partition("\n")[0][:60] if cells else ""
        raise Refused(f"The wrong lesson: this is not lesson 12. It begins “{opening}”.")
    report.student, report.written = typed[-1] if typed else "", written_answer(cells)
    if not any(WRITTEN_TAG in cell.tags for cell in cells):
        report.notes.append("The cell for the written answer is gone: look in the file.")
    if not checks:
        raise Refused(NOT_RUN)

    place, output = checks[-1]
    name, answers, cells_run = read_record(output)
    report.marks = mark_rows(game_for(name), answers)
    if name == EXAMPLE_NAME and all(answer is None for answer in answers.values()):
        report.notes.append(NOT_RUN)  # this is the output that the lesson comes with
    else:
        report.student = name
    if len(checks) > 1:
        report.notes.append(f"There are {len(checks)} checks, and the last was marked.")
    sources = {fingerprint(cell.source) for cell in code[: place + 1] if cell.source.strip()}
    if cells_run and not sources <= cells_run:
        report.notes.append(EDITED)


def report_on(hand_in: HandIn) -> Report:
    report = Report(hand_in.name)
    try:
        if hand_in.refusal:
            raise Refused(hand_in.refusal)
        fill_in(report, read_cells(hand_in.content))
    except Refused as refusal:
        report.notes.append(str(refusal))
    if plain_name(report.student) == plain_name(EXAMPLE_NAME):
        report.notes.append(EXAMPLE_LEFT)
    return report


def note_shared_names(reports: list[Report]) -> None:
    groups = defaultdict(list)
    for report in reports:
        if report.student and EXAMPLE_LEFT not in report.notes:
            groups[plain_name(report.student)].append(report)
    for group in groups.values():
        if len(group) > 1:
            files = [report.file for report in group[:3]] + ["others"] * (len(group) > 3)
            for report in group:
                report.notes.append(
                    f"One name is on {len(group)} files: {comma_list(files, 'and')}."
                )


def as_text(cell: object) -> str:
    """A spreadsheet runs text that begins like a formula, unless an apostrophe comes first."""
    return f"'{cell}" if str(cell).lstrip().startswith(("=", "+", "-", "@")) else str(cell)


def marks_as_csv(path: Path) -> str:
    reports = [report_on(hand_in) for hand_in in hand_ins(path)]
    if not reports:
        raise Refused(f"There are no files to mark in {path}.")
    note_shared_names(reports)
    sheet = io.StringIO()
    # Quoted throughout, so that a spreadsheet set to semicolons cannot split a student's text.
    writer = csv.writer(sheet, quoting=csv.QUOTE_ALL)
    writer.writerow(["file", "student", *LABELS, "score", "written_answer", "note"])
    writer.writerows(map(as_text, report.row()) for report in reports)
    return sheet.getvalue()
