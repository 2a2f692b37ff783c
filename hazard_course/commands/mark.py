"""`hazard-course mark`: turns a pile of hand-ins into a workbook."""

import sys
from pathlib import Path

from hazard_lib.text import counted

from ..files import Refused, write_new
from ..marking.spreadsheet import as_csv, as_workbook
from ..marking.whole_class import mark_class

FORMATS = {".xlsx": as_workbook, ".csv": as_csv}
USUAL_OUTPUT = Path("marks.xlsx")


def mark(path: Path, output: Path | None) -> None:
    if not output and not sys.stdout.isatty():  # It goes to a pipe, or by > to a file.
        sys.stdout.buffer.write(as_csv(mark_class(path)))
        return
    output = output or USUAL_OUTPUT
    if output.suffix.lower() not in FORMATS:
        raise Refused(f"The marks are written as .xlsx or as .csv, so {output} will not do.")
    if output.exists():
        raise Refused(f"{output} exists, and is left alone. Move it, or give --output a new name.")
    if not output.parent.is_dir():
        raise Refused(f"There is no folder {output.parent}. Make it, or give --output another.")
    write_new(output, b"")  # If it cannot be written, say so before the marking.
    output.unlink()
    reports = mark_class(path)
    write_new(output, FORMATS[output.suffix.lower()](reports))
    noted = sum(bool(report.notes) for report in reports)
    print(f"Wrote {output}, with {counted(len(reports), 'line')}. Notes to read: {noted}.")
