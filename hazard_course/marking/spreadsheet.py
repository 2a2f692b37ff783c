"""The marks as a CSV or a workbook. docs/marking.md has the columns."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from openpyxl import Workbook
from openpyxl.styles import Alignment
from openpyxl.worksheet.worksheet import Worksheet

from ..assignments.assignment import Marked, score_of
from ..assignments.drawn import LETTERS
from ..assignments.game_odds import LABELS
from ..exercises import Mark
from .report import Report

COLUMNS = [
    "file",
    "student",
    *LABELS,
    "score",
    "written_answer",
    "note",
    "set",
    *LETTERS,
    "feedback",
]
GLANCE = ["set", "idea or row", "outcome", "count", "out of"]
WIDTHS = {"file": 30, "student": 18, "set": 20, "idea or row": 34}
WIDTHS |= dict.fromkeys(["written_answer", "note", "feedback", "outcome"], 70)
UNWRITABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")  # in XML

Row = list[str | int]


def word_for(marked: Marked) -> str:
    words = {Mark.RIGHT: "right", Mark.BLANK: "blank"}
    return "follows" if marked.follows else words.get(marked.mark, "wrong")


def line(report: Report) -> Row:
    cells: dict[str, str | int] = {part: word_for(marked) for part, marked in report.marks.items()}
    cells |= {"file": report.file, "student": report.student, "written_answer": report.written}
    cells["note"] = " ".join(report.notes)
    if work := report.work:
        said = [f"{work.label(p)}: {m.mark.value}. {m.comment}" for p, m in report.marks.items()]
        cells["feedback"] = "\n".join([*map(str.strip, said), work.total(report.marks)])
        cells |= {"score": score_of(report.marks), "set": work.title}
    return [cells.get(column, "") for column in COLUMNS]


def at_a_glance(reports: list[Report]) -> Iterator[Row]:
    """For each idea or row: how many were right, each named mistake, and then all else."""
    topics: dict[tuple[str, str], list[Marked]] = defaultdict(list)
    for report in reports:
        for part, marked in report.marks.items():
            if report.work:
                topics[report.work.title, report.work.topic(part)].append(marked)
    unnamed = {"wrong": "wrong in some other way", "follows": "follows from a wrong row"}
    for topic, marks in sorted(topics.items(), key=lambda each: each[0][0]):
        named = Counter(marked.mistake for marked in marks if marked.mistake)
        rest = Counter(word_for(marked) for marked in marks if not marked.mistake)
        outcomes = [("right", rest.pop("right", 0)), *named.most_common(), *rest.most_common()]
        for what, count in outcomes:
            yield [*topic, unnamed.get(what, what), count, len(marks)]


def as_csv(reports: list[Report]) -> bytes:
    def as_text(cell: object) -> str:
        """A spreadsheet runs text that begins like a formula, unless an apostrophe comes first."""
        return f"'{cell}" if str(cell).lstrip().startswith(("=", "+", "-", "@")) else str(cell)

    sheet = io.StringIO()
    rows = (map(as_text, line(report)) for report in reports)
    csv.writer(sheet, quoting=csv.QUOTE_ALL).writerows([COLUMNS, *rows])
    # The byte order mark is how a spreadsheet knows to keep the accents.
    return sheet.getvalue().encode("utf-8-sig", errors="replace")


def as_workbook(reports: list[Report]) -> bytes:
    workbook, file = Workbook(), io.BytesIO()
    workbook.remove(workbook.worksheets[0])
    fill(workbook.create_sheet("Marks"), COLUMNS, list(map(line, reports)))
    fill(workbook.create_sheet("Class at a glance"), GLANCE, list(at_a_glance(reports)))
    workbook.save(file)
    return file.getvalue()


def fill(sheet: Worksheet, head: list[str], rows: list[Row]) -> None:
    wrapped = Alignment(wrap_text=True, vertical="top")
    for across, name in enumerate(head, 1):
        heading = sheet.cell(1, across, name)
        heading.style = "Headline 4"
        sheet.column_dimensions[heading.column_letter].width = WIDTHS.get(
            name, max(8, len(name) + 3)
        )
    for down, row in enumerate(rows, 2):
        for across, value in enumerate(row, 1):
            if value != "":
                cell = sheet.cell(
                    down, across, UNWRITABLE.sub("?", value) if isinstance(value, str) else value
                )
                cell.alignment = wrapped
                if isinstance(value, str):  # or "=1+1" would be a formula
                    cell.data_type, cell.number_format = "s", "@"
    sheet.freeze_panes = "C2"
