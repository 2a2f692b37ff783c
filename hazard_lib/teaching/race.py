"""Lesson 04: the race between the Chance and the Main."""

import numpy as np

from .._markup import Html
from ..dice import FAIR
from ..exact import side_bet_odds
from ..rules import Rules, as_rules
from .drawing import label_right, new_chart, picture
from .live import Explorer, main_picker, menu
from .page import INK, LOSS, PALE, WIN, paragraph, stack, table

THROWS = np.arange(21)


def race_chart(main: int | Rules, chance: int) -> Html:
    """The shares of races won, lost and undecided, throw by throw."""
    rules = as_rules(main)
    limit = 1 / (1 + side_bet_odds(rules, chance))
    win, loss = float(FAIR.probability(chance)), float(FAIR.probability(rules.main))
    undecided = (1 - win - loss) ** THROWS
    won = np.cumsum([0, *(win * undecided[:-1])])

    title = f"Chance {chance} against Main {rules.main}: the share won closes on {limit}"
    axes = new_chart(title, "Throws since the Chance was set", "Share of races", right=0.9)
    axes.stackplot(THROWS, won, undecided, 1 - won - undecided, colors=[WIN, PALE, LOSS])
    axes.plot(THROWS, won, "o", color=WIN, markeredgecolor="white", markersize=5)
    axes.axhline(float(limit), color=INK, linestyle="--", linewidth=1)
    label_right(axes, float(limit), f"limit {limit}")
    axes.text(15, float(limit) / 2, "Won: the Chance came first", color="white", ha="center")
    axes.text(15, float(1 + limit) / 2, "Lost: the Main came first", color="white", ha="center")
    axes.text(0.15, float(limit) + 0.1, "Undecided", color=INK, size=9)
    axes.set(xlim=(0, THROWS[-1]), ylim=(0, 1), xticks=THROWS[::5], yticks=[0, 0.5, 1])
    steps = ", ".join(f"{won[n]:.4f} after {n}" for n in (1, 2, 5, 10, 20))
    return picture(axes, f"{title}. The share won is {steps} throws.")


def race_view(main: int, chance: int) -> Html:
    chart = race_chart(main, chance)
    win, loss = FAIR.probability(chance), FAIR.probability(main)
    shown = (1, 2, 5, 10, 20)
    sums = [float(sum(win * (1 - win - loss) ** n for n in range(throws))) for throws in shown]
    return stack(
        chart,
        table(["Throws", *shown], [["Won so far", *sums]]),
        paragraph(
            f"{36 * win} throws make the Chance and {36 * loss} make the Main, so the limit is",
            f"{36 * win}/({36 * win} + {36 * loss}) = {float(win / (win + loss)):.6f}.",
        ),
    )


def race_widget() -> Explorer:
    return Explorer(race_view, main=main_picker(5), chance=menu("Chance", range(4, 11), 10))
