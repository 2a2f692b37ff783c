"""The `hazard-course` command: start the course, set homework, print a quiz, or mark hand-ins."""

import argparse
import io
import sys
from pathlib import Path

from hazard_lib.arguments import InputError

from ..files import Refused
from .start import start

# The other commands load the problems, so they are imported late, and `start` stays quick.

# The label comes first, since --lessons and --ideas take every word that follows them.
LABEL_FIRST = "%(prog)s LABEL (--lessons N [N ...] | --ideas KEY [KEY ...])"


class HelpWithIdeas(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from .subject import list_of_ideas

        print(parser.format_help(), list_of_ideas(), sep="\n")
        parser.exit()


def add_label_and_subject(command: argparse.ArgumentParser, label_help: str) -> None:
    command.add_argument(
        "-h", "--help", action=HelpWithIdeas, nargs=0, help="show this, and the ideas"
    )
    command.add_argument("label", metavar="LABEL", help=label_help)
    subject = command.add_mutually_exclusive_group(required=True)
    for flag, each, example in [("--lessons", "N", "3 4 or 3-6"), ("--ideas", "KEY", "race bayes")]:
        subject.add_argument(
            flag, action="extend", nargs="+", metavar=each, help=f"up to six, such as {example}"
        )


def command_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="hazard-course", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)

    starting = commands.add_parser("start", help="copy the lessons to a folder, and open the first")
    starting.add_argument(
        "folder", nargs="?", type=Path, default="hazard-lessons", help="default: %(default)s"
    )
    starting.add_argument("--copy-only", action="store_true", help="stop after the copy")

    setting = commands.add_parser(
        "set", help="write a homework notebook", usage=LABEL_FIRST, add_help=False
    )
    add_label_and_subject(setting, "such as week-1. It names the file, and picks the numbers")

    printing = commands.add_parser(
        "print",
        help="write a quiz for paper, and its key",
        usage=f"{LABEL_FIRST} --copies N [--seed N]",
        add_help=False,
    )
    add_label_and_subject(printing, "such as quiz-1. It names the two files, and heads each copy")
    printing.add_argument("--copies", required=True, metavar="N", help="one for each student")
    printing.add_argument("--seed", metavar="N", help="from a key, to make that quiz again")

    marking = commands.add_parser("mark", help="mark handed-in copies of lesson 12 or the homework")
    marking.add_argument("path", type=Path, help="a folder, a zip or one notebook")
    marking.add_argument(
        "--output",
        type=Path,
        help="a new .xlsx or .csv file (default: marks.xlsx, or CSV into a pipe)",
    )
    return parser


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # A console may lack a letter of a file's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    options = command_parser().parse_args(arguments)
    try:
        if options.command == "start":
            start(options.folder, options.copy_only)
        elif options.command == "set":
            from .set import set_homework

            set_homework(options.label, options.lessons, options.ideas)
        elif options.command == "print":
            from .print import print_quiz

            print_quiz(options.label, options.lessons, options.ideas, options.copies, options.seed)
        else:
            from .mark import mark

            mark(options.path, options.output)
        sys.stdout.flush()
    except BrokenPipeError:  # The reader, such as `head`, has all that it wants.
        sys.stdout = None  # Otherwise Python would try the same write again as it ends.
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit("hazard-course: Stopped.")
    except (Refused, InputError) as refusal:
        sys.exit(f"hazard-course: {refusal}")
    except OSError as trouble:
        where = f"{trouble.filename}: " if trouble.filename else ""
        sys.exit(f"hazard-course: {where}{trouble.strerror}. Mend that, and run this again.")
