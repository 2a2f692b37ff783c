"""Lesson 05: the working behind each cell of the odds table."""

from collections.abc import Mapping
from fractions import Fraction

from .._markup import Html
from ..dice import FAIR, ways_to_throw
from ..exact import OUTCOMES, odds
from ..rules import Rules
from ..table import ROWS
from .drawing import new_chart, picture
from .live import Explorer, main_picker, menu
from .page import INK, LOSS, WIN, bold, paragraph, percent, stack, table

WAYS = ways_to_throw(FAIR)

Steps = list[tuple[str, str, Fraction]]  # what is counted, how, and what it comes to


def endings_chart(column: Mapping[str, Fraction]) -> Html:
    """The four endings of one column of the table, end to end, with the wins first."""
    title = f"The wins add up to {percent(column['Any win'], 2)} of games"
    axes = new_chart(title, "Probability", "", height=2.0, left=0.25, right=0.25)
    endings = {"Come out win": WIN, "Point win": WIN, "Point loss": LOSS, "Come out loss": LOSS}
    start = 0.0
    for row, colour in endings.items():
        width = float(column[row])
        axes.barh(0, width, 1, start, color=colour, edgecolor="white", linewidth=1.5)
        words = "\n".join([*row.rsplit(" ", 1), percent(width)])
        axes.text(start + width / 2, 0, words, color="white", ha="center", va="center", size=9)
        start += width
    axes.axvline(0.5, color=INK, linestyle="--", linewidth=1)
    axes.text(0.51, 0.58, "one half", size=9)
    axes.set(xlim=(0, 1), ylim=(-0.6, 0.8), yticks=[], xticks=[0, 0.25, 0.5, 0.75, 1])
    axes.spines["left"].set_visible(False)
    shares = ", ".join(f"{row} {percent(column[row])}" for row in endings)
    return picture(axes, f"{title}: {shares}.")


def steps(row: str, main: int) -> Steps:
    """The terms that add up to one cell."""
    rules = Rules.for_main(main)

    def first_throws(word: str, totals: frozenset[int]) -> Steps:
        return [(f"{word} {t}", f"{WAYS[t]}/36", Fraction(WAYS[t], 36)) for t in sorted(totals)]

    def race(chance: int, winner: int) -> tuple[str, str, Fraction]:
        deciding = WAYS[chance] + WAYS[main]
        return (
            f"Chance {chance} is set, then {winner} comes first",
            f"{WAYS[chance]}/36 × {WAYS[winner]}/{deciding}",
            Fraction(WAYS[chance], 36) * Fraction(WAYS[winner], deciding),
        )

    match ROWS[row]:
        case "come_out_win":
            return first_throws("Nick", rules.nicks)
        case "come_out_loss":
            return first_throws("Out", rules.outs)
        case "point_win":
            return [race(chance, winner=chance) for chance in rules.chances]
        case "point_loss":
            return [race(chance, winner=main) for chance in rules.chances]
        case "any_win":
            return steps("Come out win", main) + steps("Point win", main)
    rows = []
    for label, name in ROWS.items():
        if name in OUTCOMES:
            gain = 1 if name.endswith("win") else -1
            terms = " + ".join(how for _, how, _ in steps(label, main))
            rows.append((label, f"{gain:+} × ({terms})", gain * getattr(odds(main), name)))
    return rows


def working_view(row: str, main: int) -> Html:
    terms = steps(row, main)
    total = sum(value for _, _, value in terms)
    return stack(
        table(["Way to get there", "From the dice", "Value"], terms),
        paragraph(bold(f"{row} on Main {main}"), f"is their sum: {total} = {float(total):.6f}"),
    )


def working_widget() -> Explorer:
    return Explorer(working_view, main=main_picker(5), row=menu("Row", list(ROWS), "Point win"))
