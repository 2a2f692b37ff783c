"""Each published figure, beside the exact one and a simulation."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

from . import published
from .exact import odds
from .rules import FRENCH, MainOrRules
from .simulation import simulate
from .table import ROWS
from .text import align

GAMES = 10**12
MOST_ERRORS = 5  # standard errors. A true figure strays further about once in 1.7 million.
GAINS = ("expected_return", "house_edge")


class Figure(NamedTuple):
    """One row of the table for one Main."""

    exact: Fraction
    simulated: float
    errors: float  # the gap between those two, in standard errors


def figures(main: MainOrRules, seed: int) -> dict[str, Figure]:
    game, tally, found = odds(main), simulate(main, GAMES, seed), {}
    for row in [*ROWS.values(), "house_edge"]:
        exact, simulated = getattr(game, row), getattr(tally, row)
        # One game adds +1 or -1 to a gain, and 1 or 0 to a share.
        variance = 1 - exact**2 if row in GAINS else exact * (1 - exact)
        error = sqrt(variance / GAMES) or 1 / GAMES
        found[row] = Figure(exact, simulated, abs(simulated - exact) / error)
    return found


def rounds_to(value: Fraction, printed: str) -> bool:
    digits = printed.removesuffix("%")
    scaled = value * 100 if "%" in printed else value
    return round(scaled, len(digits.partition(".")[2])) == Fraction(digits)


def line(label: str, printed: str, mains: Mapping[str, Figure]) -> list[str]:
    """Return one row of the report, with a figure for each Main. Its last cell names any fault."""
    form = ".5%" if "%" in printed else ".8f"
    faults = []
    if not all(rounds_to(each.exact, printed) for each in mains.values()):
        faults.append("not as published")
    if any(each.errors > MOST_ERRORS for each in mains.values()):
        faults.append("not as simulated")
    exact = dict.fromkeys(format(float(each.exact), form) for each in mains.values())
    simulated = [
        f"{each.simulated:{form}} on {main}" if main else format(each.simulated, form)
        for main, each in mains.items()
    ]
    return [label, printed, " ".join(exact), ", ".join(simulated), ", ".join(faults)]


def lines() -> Iterator[list[str]]:
    for first, heading in published.COLUMNS.items():
        mains = {main: figures(int(main), seed=int(main)) for main in heading.split(" or ")}
        printed = {label: column[first] for label, column in published.TABLE.items()}
        for label, row in (ROWS | {"House edge": "house_edge"}).items():
            ours = {main: rows[row] for main, rows in mains.items()}
            yield line(f"Main {heading}: {label}", printed.get(label, published.EDGES[first]), ours)
    french = figures(FRENCH, seed=0)["house_edge"]
    yield line("French rules: House edge", published.FRENCH_EDGE, {"": french})


def comparison() -> tuple[str, bool]:
    """Return the report, which ends with its verdict, and whether all the figures agree."""
    found = list(lines())
    faults = sum(bool(fault) for *_, fault in found)
    verdict = (
        f"FAILED: {faults} of the {len(found)} figures disagree."
        if faults
        else f"All {len(found)} agree: exact rounds to published, and simulated is within "
        f"{MOST_ERRORS} standard errors."
    )
    source = f"Published by the Wizard of Odds. Each Main is simulated for {GAMES:,} games."
    table = align([["", "Published", "Exact", "Simulated", ""], *found])
    return f"{source}\n\n{table}\n\n{verdict}", not faults
