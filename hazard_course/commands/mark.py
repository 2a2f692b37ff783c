"""`hazard-course mark`: turns a pile of hand-ins into a workbook."""

import sys
from pathlib import Path

from ..files import Refused, write_new
from ..marking.spreadsheet import as_csv, as_workbook
from ..marking.whole_class import mark_class

OTHER_FORMATS = {".xls", ".xlsm", ".xlsb", ".xlt", ".xltx", ".ods", ".fods", ".numbers", ".tsv"}


def mark(path: Path, output: Path | None) -> None:
    if not output:
        sys.stdout.buffer.write(as_csv(mark_class(path)))
    elif output.suffix.lower() in OTHER_FORMATS:
        raise Refused(f"The marks are written as .xlsx or as .csv, and not as {output.suffix}.")
    elif output.exists():
        raise Refused(f"{output} exists, and is left alone. Move it, or give --output a new name.")
    else:
        write = as_workbook if output.suffix.lower() == ".xlsx" else as_csv
        write_new(output, write(mark_class(path)))
