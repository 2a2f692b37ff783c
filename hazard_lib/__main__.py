"""`python -m hazard_lib` prints the odds table, checks it, or shows its working."""

import argparse
import sys

from .comparison import comparison
from .exact import odds
from .rules import FRENCH, MAINS
from .table import OddsTable, columns, odds_table
from .text import align
from .working import column_working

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
        choices=[str(each) for each in MAINS],
        metavar="MAIN",
        help="work out the column of one Main, 5 to 9, step by step",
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
    if options.check:
        report, agrees = comparison()
        print(report)
        sys.exit(0 if agrees else 1)
    elif options.working:
        print(column_working(int(options.working)))
    elif options.write:
        print(options.write(odds_table(exact=options.exact)), end="")
    else:
        print_with_edges(options.exact)


def print_with_edges(exact: bool) -> None:
    edges = [
        [name, str(game.house_edge) if exact else f"{float(game.house_edge):.3%}"]
        for name, game in {**columns(), "French rules": odds(FRENCH)}.items()
    ]
    print(odds_table(exact=exact), "", "House edge", align(edges), sep="\n")


if __name__ == "__main__":
    main()
