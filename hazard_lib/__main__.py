"""`python -m hazard_lib` prints the odds table."""

import argparse

from .exact import odds
from .rules import FRENCH
from .table import OddsTable, columns, odds_table
from .text import align

FORMS = {"CSV": OddsTable.to_csv, "Markdown": OddsTable.to_markdown, "LaTeX": OddsTable.to_latex}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m hazard_lib",
        description="Print the odds of Hazard, computed from its rules.",
    )
    parser.add_argument("--exact", action="store_true", help="fractions in place of decimals")
    forms = parser.add_mutually_exclusive_group()
    for name, write in FORMS.items():
        forms.add_argument(
            f"--{name.lower()}",
            dest="write",
            action="store_const",
            const=write,
            help=f"the table alone, as {name}",
        )
    options = parser.parse_args()

    table = odds_table(exact=options.exact)
    if options.write:
        print(options.write(table), end="")
        return
    edges = [
        [name, str(game.house_edge) if options.exact else f"{float(game.house_edge):.3%}"]
        for name, game in {**columns(), "French rules": odds(FRENCH)}.items()
    ]
    print(table, "", "House edge", align(edges), sep="\n")


if __name__ == "__main__":
    main()
