"""The `hazard-course` command: start the course, or mark what a class hands in."""

import argparse
import sys
from pathlib import Path

from .handins import Refused
from .starting import start


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="hazard-course", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    starting = commands.add_parser("start", help="copy the lessons to a folder, and open the first")
    starting.add_argument(
        "folder", nargs="?", type=Path, default="hazard-lessons", help="default: %(default)s"
    )
    starting.add_argument("--copy-only", action="store_true", help="stop after the copy")
    marking = commands.add_parser("mark", help="mark handed-in copies of lesson 12, as CSV")
    marking.add_argument("path", type=Path, help="a folder, a zip or one notebook")
    marking.add_argument("--output", type=Path, help="a new file to write, in place of printing")
    options = parser.parse_args(arguments)

    try:
        if options.command == "start":
            start(options.folder, options.copy_only)
        else:
            mark(options.path, options.output)
    except (OSError, Refused) as trouble:
        sys.exit(f"hazard-course: {trouble}")


def mark(path: Path, output: Path | None) -> None:
    from .marking import marks_as_csv  # loads the lessons, which `start` has no need of

    # The byte order mark is how a spreadsheet knows to keep the accents.
    sheet = marks_as_csv(path).encode("utf-8-sig", errors="replace")
    if output:
        with output.open("xb") as file:
            file.write(sheet)
    else:
        sys.stdout.buffer.write(sheet)
