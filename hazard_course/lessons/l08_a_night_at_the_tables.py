"""Lesson 08: what an evening does to a purse."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise
from math import comb
from typing import SupportsFloat

import numpy as np
from matplotlib.collections import LineCollection
from numpy.typing import NDArray

from hazard_lib.exact import odds
from hazard_lib.long_run import mean_purses, ruin
from hazard_lib.markup import Html
from hazard_lib.simulation import sample
from hazard_lib.text import comma_list, counted

from ..display.charts import house_style, legend_on_top, new_chart, picture
from ..display.controls import main_picker, menu, number_box, seed_box
from ..display.pieces import GREY, INK, LOSS, WIN, paragraph, percent, stack, tag
from ..display.widgets import Explorer
from ..exercises import Function, Number
from ..problems.ideas.binomial import binomial, overbooked as overbooked_story
from ..problems.ideas.ruin import ruin_formula, ruined
from .lesson import Lesson

MAIN = 7  # in every exercise
W = odds(MAIN).any_win
Q = 1 - W

PLAYERS = 40
MOST_POINTS = 200  # on each line
EVENINGS = (20, 50, 100, 200, 500, 1000)


@house_style
def evening_chart(gains: Mapping[int, SupportsFloat]) -> Html:
    """Draw the probability of each gain or loss at the end of an evening."""
    sides = {
        "behind": (LOSS, {gain: float(p) for gain, p in gains.items() if gain < 0}),
        "level": (GREY, {gain: float(p) for gain, p in gains.items() if gain == 0}),
        "ahead": (WIN, {gain: float(p) for gain, p in gains.items() if gain > 0}),
    }
    shares = {side: percent(sum(bars.values())) for side, (_, bars) in sides.items()}
    title = f"After {counted(max(gains), 'game')} the caster is ahead {shares['ahead']} of the time"
    axes = new_chart(title, "Coins gained", "Probability", height=2.9)
    tallest = max(map(float, gains.values()))
    for side, (colour, bars) in sides.items():
        visible = {gain: p for gain, p in bars.items() if p > tallest / 1000}
        if visible:
            label = f"{side}: {shares[side]}"
            axes.bar(list(visible), list(visible.values()), 1.7, color=colour, label=label)
    axes.margins(y=0.2)
    legend_on_top(axes)
    return picture(axes, f"{title}, level {shares['level']} and behind {shares['behind']}.")


@house_style
def steps_chart(ruin: Sequence[SupportsFloat]) -> Html:
    """Draw `ruin[k]`, the probability of ruin with k coins, and label each difference."""
    heights = [float(each) for each in ruin]
    drops = [f"{upper - lower:.3f}" for upper, lower in pairwise(heights)]
    title = f"From ruin to a goal of {len(drops)}, in {counted(len(drops), 'step')}"
    axes = new_chart(title, "Coins in the purse", "Probability of ruin", height=2.9)
    bars = axes.bar(range(len(heights)), heights, 1, color=LOSS, edgecolor="white")
    names = [f"$r_{{{coins}}}$ = {height:.3g}" for coins, height in enumerate(heights)]
    axes.bar_label(bars, names, padding=2, size=9)
    for coins, drop in enumerate(drops):
        top, foot = heights[coins : coins + 2]
        arrow = {"arrowstyle": "<->", "color": INK, "shrinkA": 0, "shrinkB": 0}
        axes.annotate("", (coins + 0.56, top), (coins + 0.56, foot), arrowprops=arrow)
        axes.text(
            coins + 0.6, (2 * top + foot) / 3, f"step {coins + 1}: {drop}", va="center", size=9
        )
    axes.set(xticks=range(len(heights)), ylim=(0, 1.15))
    return picture(axes, f"A staircase. {title}, of heights {comma_list(drops, 'and')}.")


@house_style
def ruin_chart(ruin: Sequence[SupportsFloat]) -> Html:
    """Draw `ruin[k]`, the probability of ruin with k coins, for each k up to the goal."""
    goal, heights = len(ruin) - 1, [float(each) for each in ruin]
    purse = goal // 2
    title = (
        f"With {counted(purse, 'coin')} and a goal of {goal}, ruin is {percent(ruin[purse])} likely"
    )
    axes = new_chart(title, "Coins in the purse", "Probability of ruin", height=2.9)
    axes.bar(range(goal + 1), heights, 1, color=LOSS, edgecolor="white", label="this game")
    axes.plot([0, goal], [1, 0], color=INK, linestyle="--", label="a fair game")
    axes.locator_params("x", integer=True, steps=[1, 2, 5, 10])
    axes.legend(frameon=False)
    return picture(axes, f"{title}. From 0 coins up: {', '.join(map(percent, heights))}.")


def purse_paths(main: int, purse: int, games: int, seed: int) -> NDArray[np.int64]:
    """Return each player's purse after 0, 1, ... games. A purse that reaches 0 stays there."""
    won = sample(main, PLAYERS * games, seed).won.reshape(PLAYERS, games)
    paths = np.cumsum(np.insert(np.where(won, 1, -1), 0, purse, axis=1), axis=1)
    return np.where(np.minimum.accumulate(paths, axis=1) > 0, paths, 0)


@house_style
def purse_view(main: int, purse: int, games: int, seed: int) -> Html:
    paths = purse_paths(main, purse, games, seed)
    mean = mean_purses(odds(main).any_win, purse, games)
    broke, ahead = paths[:, -1] == 0, paths[:, -1] > purse
    title = f"After {games:,} games: {broke.sum()} of {PLAYERS} broke, {ahead.sum()} ahead"
    axes = new_chart(title, "Games played", "Coins in the purse", height=3.4)

    drawn = np.linspace(0, games, min(games, MOST_POINTS) + 1).round().astype(int)
    lines = [np.column_stack([drawn, path[drawn]]) for path in paths]
    colours = np.select([ahead, paths[:, -1] < purse], [WIN, LOSS], GREY).tolist()
    axes.add_collection(LineCollection(lines, colors=colours, linewidths=0.7, alpha=0.55))
    axes.plot(drawn, mean[drawn], color="white", linewidth=6)
    axes.plot(drawn, mean[drawn], color=INK, linewidth=3.5, label="exact mean purse")
    # The mean may stay very near the start, so these dashes must show on top of it.
    axes.axhline(purse, color=INK, gapcolor="white", dashes=(4, 4), lw=1.2, label="starting purse")
    low, span = paths.min(), np.ptp(paths)
    axes.set(xlim=(0, games), ylim=(low - span / 25, low + 1.3 * span))
    axes.locator_params(nbins=5, integer=True)
    axes.legend(loc="upper left", frameon=False, ncols=2)
    figures = (
        f"The exact mean purse falls from {purse} to {mean[-1]:.3f}. "
        f"These {PLAYERS} players end with {paths[:, -1].mean():.1f} on average."
    )
    key = tag("above", WIN), tag("level with", GREY), "or", tag("below", LOSS)
    return stack(
        picture(axes, f"{PLAYERS} purses on Main {main}. {title}. {figures}"),
        paragraph("Each line ends", *key, "the starting purse.", figures),
    )


def purse_widget() -> Explorer:
    return Explorer(
        purse_view,
        main=main_picker(7),
        purse=number_box("Purse (1 to 100)", 10, 1, 100, in_book=[100]),
        games=menu("Games", {f"{games:,}": games for games in EVENINGS}, 1000),
        seed=seed_box(in_book=[2]),
    )


def at_least() -> Function:
    shares = [Fraction(1, 2), Fraction(1, 3), Fraction(9, 10)]
    sizes = [(1, 1), (1, 2), (2, 3), (0, 2), (3, 2), (4, 7), (8, 9)]  # small enough for recursion
    return Function(
        question="Write `at_least(k, n, s)`: the probability of `k` or more successes in `n` "
        "independent tries, when each succeeds with probability `s`.",
        answer=lambda k, n, s: binomial(range(k, n + 1), n, s),
        cases=[(k, n, s) for k, n in sizes for s in shares],
        mistakes={
            lambda k, n, s: binomial(range(k + 1, n + 1), n, s): "you leave out k itself.",
            lambda k, n, s: binomial(range(k, n), n, s): "you leave out n successes. A range "
            "stops short of its end.",
            lambda k, n, s: binomial(range(k, k + 1), n, s): "you find exactly k successes.",
            lambda k, n, s: binomial(range(k, n + 1), n, W): "you use Hazard's w in place of s. "
            "The lesson's exactly() has w built in.",
            lambda k, n, s: sum(comb(n, j) * s**j * Q ** (n - j) for j in range(k, n + 1)): "you "
            "use Hazard's q in place of 1 − s.",
            lambda k, n, s: sum(s**j * (1 - s) ** (n - j) for j in range(k, n + 1)): "you count "
            "only one order for each number of successes.",
        },
        hint="Write the formula for exactly j successes, with s and 1 − s. Add it up for j in "
        "range(k, n + 1).",
        solution="The counts from k to n cannot happen together, so their probabilities add.",
        code="def at_least(k, n, s):\n"
        "    return sum(\n"
        "        comb(n, j) * s**j * (1 - s) ** (n - j) for j in range(k, n + 1)\n"
        "    )",
    )


def overbooked() -> Number:
    seats, spare = 100, 5
    tickets, fewest = seats + spare, seats + 1
    worked = overbooked_story(seats, spare, comes=Fraction(9, 10), seller="An airline")
    return worked.exercise(
        also={
            binomial(range(fewest, tickets + 1), tickets, W): "each passenger turns up with "
            "Hazard's probability w. The lesson's exactly() has w built in.",
            1 - worked.answer: f"you find the probability that {seats} or fewer turn up, so that "
            "everyone has a seat.",
        },
        hint=f"Add the probabilities that exactly {fewest} turn up, exactly {fewest + 1}, and so "
        f"on up to {tickets}. On paper, count who stays away: {tickets} choose {fewest} is the "
        f"same as {tickets} choose {spare - 1}. In Python, your at_least does the whole sum.",
        solution=f"At least {fewest} must turn up, which has probability about "
        f"{float(worked.answer):.4f}. Families travel together, so real passengers are not "
        "independent.",
    )


def ahead_after_two() -> Number:
    return Number(
        question=f"What is the probability that you are ahead after two games on Main {MAIN}?",
        answer=W**2,
        mistakes={
            1 - Q**2: "one win and one loss count as ahead. That is only level.",
            W: "you play one game.",
            2 * W * Q: "you find the probability of ending level.",
            Fraction(1, 4): "the game is fair. The caster wins a little less than half.",
        },
        hint="List the four ways that two games can go. Which leave you with more than you had?",
        solution=f"Only two wins will do, so it is {W} × {W}, about {float(W**2):.4f}. That is far "
        "below the figure for one game, because about half of these evenings end level.",
    )


def bold_play() -> Number:
    purse, goal, stake = 60, 80, 5
    question = (
        f"You have {purse} coins, and will stop at {goal} or when broke. This time you stake "
        f"{stake} coins on each game. What is your probability of ruin?"
    )
    worked = ruined(question, W, purse, goal, stake)
    formula = partial(ruin_formula, Q / W)
    held, wanted = purse // stake, goal // stake
    return worked.exercise(
        also={
            formula(held, wanted - held): "you take the goal to be the stakes still to be won. It "
            "is the whole purse at which you stop.",
            formula(held, goal): "you count the purse in stakes, but the goal in coins.",
            formula(purse, wanted): "you count the goal in stakes, but the purse in coins.",
            formula(wanted, held): "you swap the purse and the goal.",
        },
        hint="How many stakes does the purse hold? How many make the goal? Put those two numbers "
        "in the formula, or in ruin().",
        solution=f"{worked.solution} At one coin a game it would be "
        f"{percent(ruin(MAIN, purse, goal))}. Larger stakes mean fewer games, and so less staked "
        "in all for the edge to work on.",
    )


def doubling() -> Number:
    stakes = [2**losses for losses in range(4)]
    purse, broke = sum(stakes), Q ** len(stakes)
    answer = (1 - broke) - purse * broke
    staked = sum(stake * Q**losses for losses, stake in enumerate(stakes))
    return Number(
        question="Here is a famous system. Stake 1 coin, and double the stake after each loss. "
        "The first win pays back all your losses and 1 coin more, and ends the round. Your purse "
        f"is {purse} coins, which covers stakes of {comma_list(stakes, 'and')}. If you lose them "
        f"all, the round ends there. What is your expected gain from one round on Main {MAIN}?",
        answer=answer,
        mistakes={
            1: "you leave out the rounds with four losses in a row.",
            1 - broke: f"four losses cost nothing. They cost {purse} coins.",
            1 - purse * broke: "the coin is gained even in the rounds that are lost.",
            1 - broke - stakes[-1] * broke: "a lost round costs only the last stake.",
            0: "the game is fair. Here a loss is a little likelier than a win.",
            odds(MAIN).expected_return: "you stake one coin. A round often stakes more.",
        },
        hint="A round has only two results. Find the gain and the probability of each.",
        solution=f"Four losses come with probability {float(broke):.5f} and cost {purse} coins. "
        f"Every other round gains 1. The mean is {float(1 - broke):.5f} − {purse} × "
        f"{float(broke):.5f}, about {float(answer):.4f}. A round stakes {float(staked):.3f} coins "
        f"on average, and the loss is {percent(-answer / staked, 3)} of that: the same old edge.",
    )


LESSON = Lesson(
    widgets=[purse_widget],
    exercises={
        "at-least": at_least(),
        "bold-play": bold_play(),
        "doubling": doubling(),
        "overbooked": overbooked(),
    },
    spare={"ahead-after-two": ahead_after_two()},
)
