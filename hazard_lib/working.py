"""The working behind each cell of the odds table, as a person would set it out."""

from fractions import Fraction

from .dice import FAIR, ways_to_throw
from .exact import OUTCOMES, odds, race
from .rules import MAINS, Rules
from .table import ROWS
from .text import align

WAYS = ways_to_throw(FAIR)
WAYS_TABLE = align([["Total", *map(str, WAYS)], ["Ways in 36", *map(str, WAYS.values())]])

Steps = list[tuple[str, str, Fraction]]  # what is counted, how, and what it comes to


def steps(row: str, main: int) -> Steps:
    """Return the terms that add up to one cell of the table."""
    rules = Rules.for_main(main)

    def first_throws(word: str, totals: frozenset[int]) -> Steps:
        return [(f"{word} {t}", f"{WAYS[t]}/36", Fraction(WAYS[t], 36)) for t in sorted(totals)]

    def path(chance: int, winner: int, loser: int) -> tuple[str, str, Fraction]:
        deciding = WAYS[chance] + WAYS[main]
        return (
            f"Chance {chance} is set, then {winner} comes first",
            f"{WAYS[chance]}/36 × {WAYS[winner]}/{deciding}",
            Fraction(WAYS[chance], 36) * race(WAYS, winner, loser),
        )

    match ROWS[row]:
        case "come_out_win":
            return first_throws("Nick", rules.nicks)
        case "come_out_loss":
            return first_throws("Out", rules.outs)
        case "point_win":
            return [path(chance, winner=chance, loser=main) for chance in rules.chances]
        case "point_loss":
            return [path(chance, winner=main, loser=chance) for chance in rules.chances]
        case "any_win":
            return steps("Come out win", main) + steps("Point win", main)
    rows = []
    for label, name in ROWS.items():
        if name in OUTCOMES:
            gain = 1 if name.endswith("win") else -1
            terms = " + ".join(how for _, how, _ in steps(label, main))
            rows.append((label, f"{gain:+} × ({terms})", gain * getattr(odds(main), name)))
    return rows


def column_working(main: int) -> str:
    """Return the working for one Main, from the ways of each total to the expected return."""
    sums = {row: sum(value for _, _, value in steps(row, main)) for row in ROWS}

    def result(row: str) -> str:
        return f"{sums[row]} = {float(sums[row]):.6f}"

    blocks = [f"Main {main}", WAYS_TABLE]
    for row, name in ROWS.items():
        if name in OUTCOMES:
            lines = [[f"  {what}", how, f"= {value}"] for what, how, value in steps(row, main)]
            blocks.append(f"{row}\n{align(lines, 'left')}\n  Sum: {result(row)}")
    nick, out, won, lost = (sums[row] for row, name in ROWS.items() if name in OUTCOMES)
    blocks += [
        f"Any win: both ways to win\n  {nick} + {won} = {result('Any win')}",
        "Expected return: wins less losses\n"
        f"  ({nick} + {won}) - ({out} + {lost}) = {result('Expected return')}",
    ]
    return "\n\n".join(blocks).replace("×", "x")  # any terminal can show that


def french_working() -> str:
    """Return the working for the French edge, a weighted mean of the five Mains' edges."""
    all_ways = sum(WAYS[main] for main in MAINS)
    edges, terms, total = [], [], Fraction(0)
    for main in MAINS:
        nick, won = odds(main).come_out_win, odds(main).point_win
        edge = 1 - 2 * (nick + won)
        term = Fraction(WAYS[main], all_ways) * edge
        edges.append([f"  Main {main}", f"1 - 2 x ({nick} + {won})", f"= {edge}"])
        terms.append([f"  Main {main}", f"{WAYS[main]}/{all_ways} x {edge}", f"= {term}"])
        total += term
    blocks = [
        "French rules",
        WAYS_TABLE,
        "Ways to set a Main: any other total is thrown again\n"
        f"  {' + '.join(str(WAYS[main]) for main in MAINS)} = {all_ways}",
        "Each Main's edge: 1 - 2 x (Come out win + Point win), from --working MAIN\n"
        + align(edges, "left"),
        "House edge: each edge, times the probability that its Main is set\n"
        f"{align(terms, 'left')}\n  Sum: {total} = {float(total):.6f}, or {float(total):.3%}",
    ]
    return "\n\n".join(blocks)
