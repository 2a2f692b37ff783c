"""The marks as a CSV or a workbook. docs/marking.md has the columns."""

import csv
import io
import re
from collections.abc import Iterator
from fractions import Fraction

from openpyxl import Workbook
from openpyxl.styles import Alignment
from openpyxl.worksheet.worksheet import Worksheet

from ..exercises.bands import to_digits
from ..homework.game.odds import LABELS
from ..homework.marks import score_of, total_line
from ..homework.pool import LETTERS
from ..homework.sheet import Sheet
from .glance import at_a_glance
from .report import Report
from .totals import LowerBound, totals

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
    "working",
]
GLANCE = ["set", "idea or row", "outcome", "count", "out of"]
QUESTIONS = [
    "file",
    "student",
    "set",
    "question",
    "words",
    "given",
    "right value",
    "mark",
    "mistake",
    "solution",
]
WIDTHS = {"file": 30, "student": 18, "set": 20, "idea or row": 34, "mistake": 26}
WIDTHS |= {"given": 14, "right value": 14}
WIDTHS |= dict.fromkeys(
    ["written_answer", "note", "feedback", "working", "outcome", "words", "solution"], 70
)
LINE_HEIGHT = 15  # This is in points.
MOST_LINES = 20
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
LIKE_AN_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")  # Excel would show _x0041_ as A.

# These have no "yet", since the deadline has passed.
VERDICTS = {"right": "Right", "blank": "Not answered", "unsure": "Not marked"}

Row = list[str | float]


def line(report: Report) -> Row:
    """Return a report's row of the Marks sheet."""
    cells: dict[str, str | float] = {part: marked.word for part, marked in report.marks.items()}
    cells |= {"file": report.file, "student": report.student, "written_answer": report.reasoning}
    cells |= {"note": " ".join(report.notes), "working": report.working}
    if assignment := report.assignment:
        said = [
            f"{assignment.label(part)}: {VERDICTS.get(marked.word, 'Wrong')}. {marked.comment}"
            for part, marked in report.marks.items()
        ]
        total = total_line(report.student, report.marks)
        cells["feedback"] = "\n".join([*map(str.strip, said), total])
        cells |= {"score": score_of(report.marks), "set": report.title}
    return [cells.get(column, "") for column in COLUMNS]


def question_lines(report: Report) -> Iterator[Row]:
    if isinstance(sheet := report.assignment, Sheet):
        for letter, marked in report.marks.items():
            worked, given = sheet.drawn[letter].worked, marked.given
            shown = to_digits(given, 10) if isinstance(given, Fraction) else given
            yield [
                *(report.file, report.student, sheet.title, letter, sheet.questions[letter], shown),
                *(to_digits(worked.answer, 10), marked.word, marked.mistake, worked.solution),
            ]


def as_csv(reports: list[Report]) -> bytes:
    def as_text(cell: object) -> str:
        # A spreadsheet runs text that begins like a formula, unless an apostrophe comes first.
        return f"'{cell}" if str(cell).lstrip().startswith(("=", "+", "-", "@")) else str(cell)

    sheet = io.StringIO()
    rows = (map(as_text, line(report)) for report in reports)
    csv.writer(sheet, quoting=csv.QUOTE_ALL).writerows([COLUMNS, *rows])
    # The byte order mark is how a spreadsheet knows to keep the accents.
    return sheet.getvalue().encode("utf-8-sig", errors="replace")


def as_workbook(reports: list[Report]) -> bytes:
    workbook, file = Workbook(), io.BytesIO()
    workbook.remove(workbook.worksheets[0])
    fill_sheet(workbook.create_sheet("Marks"), COLUMNS, list(map(line, reports)))
    fill_sheet(workbook.create_sheet("Class at a glance"), GLANCE, list(at_a_glance(reports)))
    asked = [row for report in reports for row in question_lines(report)]
    fill_sheet(workbook.create_sheet("Questions"), QUESTIONS, asked)
    fill_sheet(workbook.create_sheet("Totals"), *totals(reports))
    workbook["Totals"].freeze_panes = "B2"
    workbook.save(file)
    return file.getvalue()


def width_of(column: str) -> int:
    return WIDTHS.get(column, max(8, len(column) + 3))


def lines_in(value: str | float, width: int) -> int:
    return sum(len(line) // width + 1 for line in str(value).split("\n"))


def escaped(text: str) -> str:
    """Return the text in a form that a workbook can hold, and that Excel shows unchanged."""
    return LIKE_AN_ESCAPE.sub("_x005F_", NOT_IN_XML.sub("?", text))


def fill_sheet(sheet: Worksheet, head: list[str], rows: list[Row]) -> None:
    wrapped = Alignment(wrap_text=True, vertical="top", horizontal="left")
    for across, name in enumerate(head, 1):
        heading = sheet.cell(1, across, escaped(name))
        heading.style, heading.data_type = "Headline 4", "s"  # A label may look like a formula.
        column = sheet.column_dimensions[heading.column_letter]
        column.width = width_of(name)
        column.hidden = bool(rows) and all(row[across - 1] == "" for row in rows)
    for down, row in enumerate(rows, 2):
        # LibreOffice would leave each row one line high, and so hide all but the first note.
        lines = max(map(lines_in, row, map(width_of, head)))
        sheet.row_dimensions[down].height = LINE_HEIGHT * min(lines, MOST_LINES)
        for across, value in enumerate(row, 1):
            if value != "":
                cell = sheet.cell(down, across, escaped(value) if isinstance(value, str) else value)
                cell.alignment = wrapped
                if isinstance(value, str):  # Otherwise "=1+1" would be a formula.
                    cell.data_type, cell.number_format = "s", "@"
                elif isinstance(value, LowerBound):  # It stays a number, for the teacher's sums.
                    cell.number_format = '"≥ "0'
    sheet.freeze_panes = "C2"
