"""The `hazard-course` command: start the course, set homework, or mark what a class hands in."""

import argparse
import sys
from pathlib import Path

from .files import Refused, write_new
from .start import start

# Setting and marking load the problems, so they are imported late, and `start` stays quick.

OTHER_SPREADSHEETS = {
    ".xls",
    ".xlsm",
    ".xlsb",
    ".xlt",
    ".xltx",
    ".ods",
    ".fods",
    ".numbers",
    ".tsv",
}


class HelpWithIdeas(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from .setting import list_of_ideas

        print(parser.format_help(), list_of_ideas(), sep="\n")
        parser.exit()


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="hazard-course", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    starting = commands.add_parser("start", help="copy the lessons to a folder, and open the first")
    starting.add_argument(
        "folder", nargs="?", type=Path, default="hazard-lessons", help="default: %(default)s"
    )
    starting.add_argument("--copy-only", action="store_true", help="stop after the copy")
    setting = commands.add_parser("set", help="write a homework notebook", add_help=False)
    setting.add_argument(
        "-h", "--help", action=HelpWithIdeas, nargs=0, help="show this, and the ideas"
    )
    setting.add_argument("label", help="such as week-1. It names the file, and picks the numbers")
    subject = setting.add_mutually_exclusive_group(required=True)
    subject.add_argument("--lessons", nargs="+", metavar="N", help="up to six, such as 3 4 or 3-6")
    subject.add_argument("--ideas", nargs="+", metavar="KEY", help="up to six, such as race bayes")
    marking = commands.add_parser("mark", help="mark handed-in copies of lesson 12 or the homework")
    marking.add_argument("path", type=Path, help="a folder, a zip or one notebook")
    marking.add_argument(
        "--output", type=Path, help="a new .xlsx or .csv file to write, in place of printing CSV"
    )
    options = parser.parse_args(arguments)

    try:
        if options.command == "start":
            start(options.folder, options.copy_only)
        elif options.command == "set":
            from .setting import set_homework

            set_homework(options.label, options.lessons, options.ideas)
        else:
            mark(options.path, options.output)
    except Refused as refusal:
        sys.exit(f"hazard-course: {refusal}")
    except OSError as trouble:
        where = f"{trouble.filename}: " if trouble.filename else ""
        sys.exit(f"hazard-course: {where}{trouble.strerror}. Mend that, and run this again.")


def mark(path: Path, output: Path | None) -> None:
    from .marking.spreadsheet import as_csv, as_workbook
    from .marking.whole_class import mark_class

    if not output:
        sys.stdout.buffer.write(as_csv(mark_class(path)))
    elif output.suffix.lower() in OTHER_SPREADSHEETS:
        raise Refused(f"The marks are written as .xlsx or as .csv, and not as {output.suffix}.")
    elif output.exists():
        raise Refused(f"{output} exists, and is left alone. Move it, or give --output a new name.")
    else:
        write = as_workbook if output.suffix.lower() == ".xlsx" else as_csv
        write_new(output, write(mark_class(path)))
