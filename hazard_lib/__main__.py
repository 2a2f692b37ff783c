"""`python -m hazard_lib` prints the odds table."""

import argparse

from .exact import odds
from .rules import FRENCH
from .table import align, columns, odds_table


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m hazard_lib",
        description="Print the odds of Hazard, computed from its rules.",
    )
    parser.add_argument("--exact", action="store_true", help="fractions in place of decimals")
    parser.add_argument("--csv", action="store_true", help="the table alone, as CSV")
    options = parser.parse_args()

    table = odds_table(exact=options.exact)
    if options.csv:
        print(table.to_csv(), end="")
        return
    edges = [
        [name, str(game.house_edge) if options.exact else f"{float(game.house_edge):.3%}"]
        for name, game in {**columns(), "French rules": odds(FRENCH)}.items()
    ]
    print(table, "", "House edge", align(edges), sep="\n")


if __name__ == "__main__":
    main()
