"""Lesson 07: what a run of games can and cannot show."""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import SupportsFloat

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from .._markup import Html
from ..rules import MAINS
from ..simulation import simulate
from ..table import columns, listed
from .drawing import label_right, new_chart, picture
from .live import Explorer, number_box, seed_box
from .page import GREY, INK, paragraph, percent, stack

Interval = tuple[float, float]


def tick_percent(share: float, _: float) -> str:
    return f"{100 * share:.6g}%"


def error_chart(errors: Mapping[int, float]) -> Html:
    """The typical error of an estimate, against the number of games behind it."""
    title = "A hundred times the games gives a tenth of the error"
    axes = new_chart(title, "Games in a run", "Typical error", left=0.95, right=0.4)
    games = list(errors)
    axes.loglog(games, [0.5 / sqrt(n) for n in games], color=GREY, label="0.5 / √games")
    axes.loglog(games, list(errors.values()), "o", color=INK, label="measured")
    axes.minorticks_off()
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.yaxis.set_major_formatter("{x:g}")
    axes.legend(frameon=False)
    measured = "; ".join(f"{error:.5f} at {n:,} games" for n, error in errors.items())
    return picture(axes, f"{title}. Measured errors: {measured}.")


def coverage_chart(intervals: Sequence[Interval], truth: SupportsFloat) -> Html:
    """Many intervals for one probability, with those that miss it marked."""
    missed = [not low <= float(truth) <= high for low, high in intervals]
    title = f"{sum(missed)} of these {len(intervals)} intervals miss the exact value"
    axes = new_chart(title, "Run (× marks a miss)", "Any win", left=0.85, right=0.6)
    runs = range(1, len(intervals) + 1)
    colours = [INK if miss else "#aaaaaa" for miss in missed]
    lows, highs = zip(*intervals, strict=True)
    axes.vlines(runs, lows, highs, colors=colours, linewidth=2)
    misses = [run for run in runs if missed[run - 1]]
    axes.plot(misses, [sum(intervals[run - 1]) / 2 for run in misses], "x", color=INK, markersize=9)
    axes.axhline(float(truth), color=INK, linewidth=1)
    label_right(axes, float(truth), "exact")
    axes.yaxis.set_major_formatter(tick_percent)
    return picture(axes, f"{title}, {percent(truth, 2)}. The runs that miss: {misses}.")


def draw_interval(axes: Axes, row: float, estimate: float, interval: Interval) -> None:
    """A bar with a dot on it, along an axis of percentages."""
    axes.plot(interval, [row, row], "|-", color=INK, linewidth=2, markersize=10)
    axes.plot(estimate, row, "o", color=INK)
    axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(tick_percent)


def overlapping_groups(intervals: Mapping[int, Interval]) -> list[list[int]]:
    """Mains whose intervals touch, directly or through others, from lowest to highest."""
    groups: list[list[int]] = []
    reach = -1.0
    for main, (low, high) in sorted(intervals.items(), key=lambda item: item[1]):
        if low > reach:
            groups.append([])
        groups[-1].append(main)
        reach = max(reach, high)
    return [sorted(group) for group in groups]


def intervals_view(power: int, seed: int) -> Html:
    games = 10**power
    # With one seed for all, Mains 5 and 9 would share their luck as well as their odds.
    tallies = {main: simulate(main, games, seed=10 * seed + main) for main in MAINS}
    intervals = {main: tally.interval() for main, tally in tallies.items()}
    groups = overlapping_groups(intervals)
    finding = "the intervals run together" if len(groups) == 1 else f"{len(groups)} separate groups"
    title = f"{games:,} games on each Main: {finding}"
    axes = new_chart(title, "Any win, with its 95% interval", "Main")
    exact = sorted((column.any_win, name) for name, column in columns().items())
    for value, _ in exact:
        axes.axvline(float(value), color=GREY, linestyle=":")
    for main, tally in tallies.items():
        draw_interval(axes, main, tally.any_win, intervals[main])
    axes.set(yticks=MAINS, ylim=(9.5, 4.5))

    most = max(tally.wins for tally in tallies.values())
    leaders = " and ".join(f"Main {main}" for main in MAINS if tallies[main].wins == most)
    lines = ", ".join(name for _, name in exact)
    named = "; ".join(listed(group, "and") for group in groups)
    spans = "; ".join(f"Main {m}, {low:.4%} to {high:.4%}" for m, (low, high) in intervals.items())
    return stack(
        picture(axes, f"{title}. {spans}."),
        paragraph(
            f"The dotted lines are the exact values. From the left: {lines}.",
            f"{leaders} won most often in this run.",
            f"The groups, from worst to best: {named}." if len(groups) > 1 else "",
        ),
    )


def intervals_widget() -> Explorer:
    power = number_box("Games, as a power of ten (2 to 12)", 4, 2, 12)
    return Explorer(intervals_view, power=power, seed=seed_box())
