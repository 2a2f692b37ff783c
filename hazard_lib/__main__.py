"""`python -m hazard_lib` prints the odds table, checks it, or shows its working."""

import argparse
import sys

from .comparison import comparison
from .exact import odds
from .rules import FRENCH, MAINS
from .table import OddsTable, columns, odds_table
from .text import align
from .working import column_working, french_working

FORMS = {"CSV": OddsTable.to_csv, "Markdown": OddsTable.to_markdown, "LaTeX": OddsTable.to_latex}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m hazard_lib",
        description="Print the odds of Hazard, computed from its rules.",
    )
    parser.add_argument("--exact", action="store_true", help="fractions in place of decimals")
    forms = parser.add_mutually_exclusive_group()
    forms.add_argument(
        "--check", action="store_true", help="compare with the published table and a simulation"
    )
    forms.add_argument(
        "--working",
        type=str.lower,
        choices=[*map(str, MAINS), "french"],
        metavar="MAIN",
        help="work out, step by step, the column of a Main (5 to 9) or the edge of french rules",
    )
    for name, write in FORMS.items():
        forms.add_argument(
            f"--{name.lower()}",
            dest="write",
            action="store_const",
            const=write,
            help=f"the table alone, as {name}",
        )
    options = parser.parse_args(arguments)

    if options.exact and (options.check or options.working):
        parser.error("--exact goes with the table, and not with --check or --working")
    agrees = True
    if options.check:
        text, agrees = comparison()
    elif options.working == "french":
        text = french_working()
    elif options.working:
        text = column_working(int(options.working))
    elif options.write:
        text = options.write(odds_table(exact=options.exact)).removesuffix("\n")
    else:
        text = table_and_edges(options.exact)
    show(text)
    if options.check:
        sys.exit(0 if agrees else 1)


def table_and_edges(exact: bool) -> str:
    edges = [
        [name, str(game.house_edge) if exact else f"{float(game.house_edge):.3%}"]
        for name, game in {**columns(), "French rules": odds(FRENCH)}.items()
    ]
    return f"{odds_table(exact=exact)!s}\n\nHouse edge\n{align(edges)}"


def show(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as trouble:
        sys.stdout = None  # or Python would try the same write again as it ends
        if not isinstance(trouble, BrokenPipeError):  # which means only that the reader has enough
            sys.exit(f"The output could not be written: {trouble.strerror}.")


if __name__ == "__main__":
    main()
