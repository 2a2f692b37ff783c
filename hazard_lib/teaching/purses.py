"""Lesson 08: what an evening does to a purse."""

from collections.abc import Mapping, Sequence
from typing import SupportsFloat

import numpy as np
from matplotlib.collections import LineCollection
from numpy.typing import NDArray

from .._markup import Html
from ..exact import odds
from ..long_run import mean_purses
from ..simulation import sample
from .drawing import new_chart, picture
from .live import Explorer, main_picker, menu, number_box, seed_box
from .page import GREY, INK, LOSS, WIN, paragraph, percent, stack

PLAYERS = 40
MOST_POINTS = 200  # on each line
EVENINGS = (20, 50, 100, 200, 500, 1000)


def evening_chart(gains: Mapping[int, SupportsFloat]) -> Html:
    """The probability of each gain or loss at the end of an evening."""
    sides = {
        "behind": (LOSS, {gain: float(p) for gain, p in gains.items() if gain < 0}),
        "level": (GREY, {gain: float(p) for gain, p in gains.items() if gain == 0}),
        "ahead": (WIN, {gain: float(p) for gain, p in gains.items() if gain > 0}),
    }
    shares = {side: percent(sum(bars.values())) for side, (_, bars) in sides.items()}
    title = f"After {max(gains):,} games the caster is ahead {shares['ahead']} of the time"
    axes = new_chart(title, "Coins gained", "Probability", height=2.9)
    tallest = max(map(float, gains.values()))
    for side, (colour, bars) in sides.items():
        visible = {gain: p for gain, p in bars.items() if p > tallest / 1000}
        if visible:
            label = f"{side}: {shares[side]}"
            axes.bar(list(visible), list(visible.values()), 1.7, color=colour, label=label)
    axes.legend(frameon=False)
    return picture(axes, f"{title}, level {shares['level']} and behind {shares['behind']}.")


def ruin_chart(ruin: Sequence[SupportsFloat]) -> Html:
    """The staircase: `ruin[k]` is the probability of ruin with k coins, up to the goal."""
    goal, heights = len(ruin) - 1, [float(each) for each in ruin]
    title = f"Halfway to a goal of {goal}, the probability of ruin is {percent(ruin[goal // 2])}"
    axes = new_chart(title, "Coins in the purse", "Probability of ruin", height=2.9)
    axes.bar(range(goal + 1), heights, 1, color=LOSS, edgecolor="white", label="this game")
    axes.plot([0, goal], [1, 0], color=INK, linestyle="--", label="a fair game")
    axes.locator_params("x", integer=True, steps=[1, 2, 5, 10])
    axes.legend(frameon=False)
    return picture(axes, f"{title}. From 0 coins up: {', '.join(map(percent, heights))}.")


def purse_paths(main: int, purse: int, games: int, seed: int) -> NDArray[np.int64]:
    """A row for each player: the purse after 0, 1, ... games, staying at 0 once it gets there."""
    won = sample(main, PLAYERS * games, seed).won.reshape(PLAYERS, games)
    paths = np.cumsum(np.insert(np.where(won, 1, -1), 0, purse, axis=1), axis=1)
    return np.where(np.minimum.accumulate(paths, axis=1) > 0, paths, 0)


def purse_view(main: int, purse: int, games: int, seed: int) -> Html:
    paths = purse_paths(main, purse, games, seed)
    mean = mean_purses(odds(main).any_win, purse, games)
    broke, ahead = paths[:, -1] == 0, paths[:, -1] > purse
    title = f"After {games:,} games, {broke.sum()} of {PLAYERS} are broke and {ahead.sum()} ahead"
    axes = new_chart(title, "Games played", "Coins in the purse", height=3.4)

    drawn = np.linspace(0, games, min(games, MOST_POINTS) + 1).round().astype(int)
    lines = [np.column_stack([drawn, path[drawn]]) for path in paths]
    colours = np.select([ahead, paths[:, -1] < purse], [WIN, LOSS], GREY).tolist()
    axes.add_collection(LineCollection(lines, colors=colours, linewidths=0.7, alpha=0.55))
    axes.axhline(purse, color=INK, linestyle="--", linewidth=1, label="starting purse")
    axes.plot(drawn, mean[drawn], color="white", linewidth=5)
    axes.plot(drawn, mean[drawn], color=INK, linewidth=2.5, label="exact mean purse")
    axes.set(xlim=(0, games), ylim=(0, paths.max() * 1.25))
    axes.locator_params(nbins=5, integer=True)
    axes.legend(loc="upper left", frameon=False, ncols=2)
    figures = (
        f"The exact mean purse falls from {purse} to {mean[-1]:.3f}. "
        f"These {PLAYERS} players end with {paths[:, -1].mean():.1f} on average."
    )
    return stack(
        picture(axes, f"{PLAYERS} purses on Main {main}. {title}. {figures}"),
        paragraph(figures, "Blue lines end above the starting purse, and orange ones below it."),
    )


def purse_widget() -> Explorer:
    return Explorer(
        purse_view,
        main=main_picker(7),
        purse=number_box("Purse (1 to 100)", 10, 1, 100),
        games=menu("Games", {f"{games:,}": games for games in EVENINGS}, 1000),
        seed=seed_box(),
    )
