"""The working behind each cell of the odds table, as a person would set it out."""

from fractions import Fraction

from .dice import FAIR, ways_to_throw
from .exact import OUTCOMES, odds, race
from .rules import Rules
from .table import ROWS
from .text import align

WAYS = ways_to_throw(FAIR)

Steps = list[tuple[str, str, Fraction]]  # what is counted, how, and what it comes to


def steps(row: str, main: int) -> Steps:
    """The terms that add up to one cell."""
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
    """One Main's column, from the ways of each total to the expected return."""
    ways = align([["Total", *map(str, WAYS)], ["Ways in 36", *map(str, WAYS.values())]])
    sums = {row: sum(value for _, _, value in steps(row, main)) for row in ROWS}

    def result(row: str) -> str:
        return f"{sums[row]} = {float(sums[row]):.6f}"

    blocks = [f"Main {main}", ways]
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
