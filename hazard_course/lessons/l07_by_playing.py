"""Lesson 07: what a run of games can and cannot show."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import ceil, sqrt
from statistics import NormalDist
from typing import SupportsFloat

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from hazard_lib.arguments import InputError, in_order, is_number, whole_number
from hazard_lib.dice import FAIR, TOTALS
from hazard_lib.exact import odds
from hazard_lib.markup import Html
from hazard_lib.rules import FRENCH, MAINS, Rules, check_main, play
from hazard_lib.simulation import simulate
from hazard_lib.text import comma_list, counted

from ..display.charts import house_style, label_right, legend_on_top, new_chart, picture
from ..display.controls import number_box, seed_box
from ..display.pieces import GREY, INK, PALE, bold, paragraph, percent, stack
from ..display.widgets import Explorer
from ..exercises import Function, Number
from ..feedback import Feedback
from ..problems.ideas.complement import one_or_more
from ..problems.ideas.games import narrower_margin
from ..problems.ideas.margin import Z_95, margin
from ..problems.rounding import rough
from .lesson import Lesson

Interval = tuple[float, float]

SIMULATED_STUDENTS = 30
FEWEST = 20  # wins, and losses, for an interval to be trusted
PAST_LUCK = 4  # standard errors
DOT_WIDTH = 1 / 64  # as a share of a chart's axis


def tick_percent(share: float, _: float) -> str:
    return f"{100 * share:.6g}%"


@house_style
def error_chart(errors: Mapping[int, float]) -> Html:
    """Draw the typical error of an estimate, against the number of games behind it."""
    few, many = min(errors), max(errors)
    title = f"The error is {errors[few]:.2g} at {few:,} games, and {errors[many]:.2g} at {many:,}"
    axes = new_chart(title, "Games in a run", "Typical error", left=0.95, right=0.4)
    games = list(errors)
    axes.loglog(games, [0.5 / sqrt(n) for n in games], color=GREY, label="0.5 / √games")
    axes.loglog(games, list(errors.values()), "o", color=INK, label="measured")
    axes.minorticks_off()
    low, high = np.log10(axes.get_ylim())
    axes.set_ylim(10 ** np.floor(low), 10 ** np.ceil(high))  # whole steps, so that each is marked
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.yaxis.set_major_formatter("{x:g}")
    axes.legend(frameon=False)
    measured = "; ".join(f"{error:.5f} at {n:,} games" for n, error in errors.items())
    return picture(axes, f"{title}. Measured errors: {measured}.")


@house_style
def bell_chart(estimates: Sequence[float], mean: SupportsFloat, deviation: float) -> Html:
    """Draw a histogram of estimates, under the normal curve with this mean and deviation."""
    steps = (np.array(estimates) - float(mean)) / deviation
    inside = percent(np.mean(abs(steps) <= Z_95))
    title = f"{inside} of {len(steps):,} runs land within {Z_95} standard errors"
    axes = new_chart(title, "Error, in standard errors", "Runs")
    width = Z_95 / 5
    bars = max(10, int(abs(steps).max() / width) + 1)
    edges = width * np.arange(-bars, bars + 1)
    counts, _ = np.histogram(steps, edges)
    axes.axvspan(-Z_95, Z_95, ymax=0.88, color=PALE, linewidth=0, label=f"within {Z_95}")
    axes.bar(edges[:-1], counts, width, align="edge", color=GREY, edgecolor="white", label="runs")
    across = np.linspace(edges[0], edges[-1], 200)
    curve = [len(steps) * width * NormalDist().pdf(x) for x in across]
    axes.plot(across, curve, color=INK, label="normal curve")
    axes.margins(y=0.18)
    legend_on_top(axes)
    heights = ", ".join(map(str, counts))
    return picture(axes, f"Histogram under a bell curve. {title}. From left to right: {heights}.")


@house_style
def coverage_chart(intervals: Sequence[Interval], truth: SupportsFloat) -> Html:
    """Draw many confidence intervals for one probability, and mark those that miss it."""
    missed = [not low <= float(truth) <= high for low, high in intervals]
    title = f"Intervals that miss the exact value: {sum(missed)} of {len(intervals)}"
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
    return picture(axes, f"{title}. It is {percent(truth, 2)}. The runs that miss: {misses}.")


def interval_of(wins: int, games: int) -> Interval:
    """Return the 95% interval by the lesson's own formula, so that a reader can check it."""
    share = wins / games
    reach = Z_95 * sqrt(share * (1 - share) / games)
    return max(0, share - reach), min(1, share + reach)


def draw_interval(axes: Axes, row: float, estimate: float, interval: Interval) -> None:
    """Draw an interval as a bar with a dot on it, along an axis of percentages."""
    axes.plot(interval, [row, row], "|-", color=INK, linewidth=2, markersize=10)
    axes.plot(estimate, row, "o", color=INK)
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(tick_percent)


@house_style
def intervals_view(power: int, seed: int) -> Html:
    games = 10**power
    # With one seed for all, Mains 5 and 9 would share their luck as well as their odds.
    tallies = {main: simulate(main, games, seed=10 * seed + main) for main in MAINS}
    intervals = {main: interval_of(tally.wins, games) for main, tally in tallies.items()}
    is_clear = all(intervals[7][0] > high for main, (_, high) in intervals.items() if main != 7)
    title = f"{games:,} games each: 7 is {'' if is_clear else 'not '}clearly ahead of the rest"
    axes = new_chart(title, "Any win, with its 95% interval", "Main", right=0.7)
    exact = [float(odds(main).any_win) for main in MAINS]
    tops, feet = [main - 0.5 for main in MAINS], [main + 0.5 for main in MAINS]
    axes.vlines(exact, tops, feet, color=GREY, linestyle=":")
    for main, tally in tallies.items():
        draw_interval(axes, main, tally.any_win, intervals[main])
    axes.set(yticks=MAINS, ylim=(9.5, 4.5))
    missed = [m for m, (low, high) in intervals.items() if not low <= odds(m).any_win <= high]
    notes = []
    for main in missed:
        label_right(axes, main, f"Main {main}\nmisses")
        notes.append(f"By luck, the interval for Main {main} misses its exact value.")
    widest = max(high - low for low, high in intervals.values())
    if widest < DOT_WIDTH * np.ptp(axes.get_xlim()):
        notes.append("The intervals are now narrower than their dots.")
        if missed:
            notes.append("So a miss is too small to see, and is marked on the right.")

    most = max(tally.wins for tally in tallies.values())
    leaders = comma_list((f"Main {m}" for m in MAINS if tallies[m].wins == most), "and")
    spans = "; ".join(f"Main {m}, {low:.4%} to {high:.4%}" for m, (low, high) in intervals.items())
    key = "The dotted line across each row is that Main's exact value."
    caption = paragraph(key, f"{leaders} won most often in this run.", *notes)
    return stack(picture(axes, f"{title}. {spans}."), caption)


def intervals_widget() -> Explorer:
    power = number_box("Games, as a power of ten (2 to 12)", 4, 2, 12, in_book=range(4, 10))
    return Explorer(intervals_view, power=power, seed=seed_box(in_book=range(1, 21)))


@house_style
def pooled_view(main: int, games: int, wins: int, whose: str) -> Html:
    low, high = interval_of(wins, games)
    exact = float(odds(main).any_win)
    if min(wins, games - wins) < FEWEST:
        finding = "These games are too few to judge by."
        reading = f"With under {FEWEST} wins or under {FEWEST} losses, the interval is only rough."
    elif high < 0.5:
        finding = "The interval lies below one half."
        reading = "That points to a house edge, though luck sometimes does this to a fair game."
    elif low > 0.5:
        finding = "The interval lies above one half."
        reading = "That points to an edge for the caster, which is false. Luck, or a miscount?"
    else:
        finding = "This could be a fair game."
        reading = "One half is inside it, so these games do not show that the house has an edge."

    title = f"{whose}: {counted(wins, 'win')} in {counted(games, 'game')}"
    axes = new_chart(title, "Any win, with its 95% interval", "", height=2.1, left=0.4, right=0.4)
    draw_interval(axes, 0, wins / games, (low, high))
    axes.axvline(exact, color=GREY, linestyle=":", label=f"exact, Main {main}")
    axes.axvline(0.5, color=INK, linestyle="--", linewidth=1, label="one half")
    axes.set(yticks=[], ylim=(-0.6, 1.4))
    axes.spines["left"].set_visible(False)
    axes.legend(loc="upper left", fontsize=9, edgecolor="white", framealpha=1)
    # Enough decimals to see on which side of one half each end lies.
    places = next(
        (n for n in range(1, 9) if 50 not in (round(100 * low, n), round(100 * high, n))), 9
    )
    figures = (
        f"The share won is {percent(wins / games)}, and the exact value is {percent(exact, 2)}. "
        f"The interval runs from {percent(low, places)} to {percent(high, places)}."
    )
    if abs(wins - games * exact) > PAST_LUCK * sqrt(games * exact * (1 - exact)):
        check = "Check the counts: games is for each student."
        return stack(
            paragraph(bold(check), "Luck almost never strays so far from the exact value."),
            picture(axes, f"{title}. {check}"),
            paragraph(figures, finding),
        )
    return stack(picture(axes, f"{title}. {finding}"), paragraph(bold(finding), figures, reading))


def class_tally(wins: Iterable[int], main: int = 7, games: int | Iterable[int] = 20) -> Html:
    """Pool a class's games. `wins` has one entry a student, and so may `games`.

    With no entries, it shows a simulated class, and says so.
    """
    main, entries = check_main(main), list(in_order(wins, "wins", "[9, 11, 8]"))
    if is_number(games):
        games_each = [games] * (len(entries) or SIMULATED_STUDENTS)
    else:
        games_each = list(in_order(games, "games", "[20, 18]"))
    if not games_each:
        raise InputError("games is empty. Give one number for all, or a number for each student.")
    if entries and len(entries) != len(games_each):
        raise InputError(
            f"wins is for {counted(len(entries), 'student')}, but games is for {len(games_each)}."
        )
    students = len(games_each)
    played = [
        whole_number(n, f"Entry {at} of games", 1, 10**6) for at, n in enumerate(games_each, 1)
    ]
    if not entries:
        won = sum(simulate(main, n, seed).wins for seed, n in enumerate(played))
        return pooled_view(main, sum(played), won, f"A SIMULATED class of {students}")
    pairs = enumerate(zip(entries, played, strict=True), 1)
    won = sum(whole_number(entry, f"Entry {at} of wins", 0, most) for at, (entry, most) in pairs)
    return pooled_view(main, sum(played), won, f"Your class of {students}")


class Throws:
    """A `throw` function that gives these totals, which make one whole game."""

    def __init__(self, totals: Iterable[int]) -> None:
        self.totals, self.used = list(totals), 0

    def __call__(self) -> int:
        if self.used == len(self.totals):
            raise Feedback(f"asked for a throw too many. {self.story()}")
        self.used += 1
        return self.totals[self.used - 1]

    def story(self) -> str:
        game = play(FRENCH, self.totals)
        first = self.totals[self.totals.index(game.main) + 1]
        ending = f"the caster {'wins' if game.won else 'loses'} on the last total"
        return f"The Main is {game.main}, the first throw is {first}, and {ending}."

    def __repr__(self) -> str:
        return f"dice that give {self.totals}"


def french_simulator() -> Function:
    games = []
    for main in MAINS:
        for first in TOTALS:
            endings = [[first], [main], [2, 11, first], [12, 3, main]]
            for ending in endings if first in Rules.for_main(main).chances else [[]]:
                games.append([main, first, *ending])
        waits = [[4], [10], [11, 2, 10, 3, 12]]  # for a Main
        games += [[*wait, main, first] for wait in waits for first in (main, 2)]

    def french_wins(throw: Throws) -> bool:
        return play(FRENCH, iter(throw, None)).won

    return Function(
        question="Write a simulator for French rules. It should throw until the dice show a Main, "
        "then play a game on that Main from a fresh first throw, and return `True` if the caster "
        "wins. Get every total from `throw()`. You may use `caster_wins`.",
        answer=french_wins,
        cases=[(Throws(totals),) for totals in sorted(games, key=len)],
        mistakes={
            lambda throw: not french_wins(throw): "you return True when the setter wins.",
            lambda throw: True: "the throw that sets the Main counts as a nick. The game starts "
            "with a fresh first throw.",
            lambda throw: play(throw(), iter(throw, None)).won: "you take the first total as the "
            "Main. Throw until it is from 5 to 9.",
        },
        hint="Call throw() until the total is in hz.MAINS. Then return "
        "caster_wins(main, throw), with no brackets after throw.",
        solution=f"Over many games it should win about {percent(odds(FRENCH).any_win, 2)}.",
        code="def french_wins(throw):\n"
        "    main = throw()\n"
        "    while main not in hz.MAINS:\n"
        "        main = throw()\n"
        "    return caster_wins(main, throw)",
    )


def any_variance() -> Function:
    def mean(distribution: dict[int, Fraction]) -> Fraction:
        return sum((value * share for value, share in distribution.items()), start=Fraction(0))

    def variance(distribution: dict[int, Fraction]) -> Fraction:
        squares = ((v - mean(distribution)) ** 2 * share for v, share in distribution.items())
        return sum(squares, start=Fraction(0))

    two_dice = {total: FAIR.probability(total) for total in TOTALS}
    variables = [
        {0: Fraction(1, 2), 1: Fraction(1, 2)},
        {5: Fraction(1)},
        {-1: Fraction(3, 4), 3: Fraction(1, 4)},
        {0: Fraction(1, 2), 2: Fraction(1, 3), 8: Fraction(1, 6)},
        {0: Fraction(6, 7), 1: Fraction(1, 7)},  # small and endless, so rounding shows
        two_dice,
    ]
    return Function(
        question="Write `variance(distribution)`, which does that sum for any random variable. "
        "It is given a dict, like `one_game` above.",
        answer=variance,
        cases=[(x,) for x in variables],
        mistakes={
            lambda x: sqrt(variance(x)): "you take the root. That is the standard deviation.",
            lambda x: sum((v - odds(7).any_win) ** 2 * s for v, s in x.items()): "you use the "
            "lesson's w as the mean. Find the mean of the dict that you are given.",
            lambda x: sum(v**2 * s for v, s in x.items()): "you square the values themselves. "
            "Square their deviations from the mean.",
            lambda x: next((v - mean(x)) ** 2 * s for v, s in x.items()): "you stop after the "
            "first value, as a return line inside the loop does.",
            lambda x: sum((v - mean(x)) * s for v, s in x.items()): "you do not square, so the "
            "deviations cancel.",
            lambda x: sum((v - mean(x)) ** 2 for v in x) / len(x): "you take the values to be "
            "equally likely. Weight each square by its probability.",
        },
        hint="First add up value × probability, for the mean. Then add up (value − mean)² × "
        "the probability.",
        solution=f"For the total of two dice it gives {variance(two_dice)}.",
        code="def variance(distribution):\n"
        "    pairs = distribution.items()\n"
        "    mean = sum(v * share for v, share in pairs)\n"
        "    return sum((v - mean) ** 2 * share for v, share in pairs)",
    )


def poll() -> Number:
    people, share = 600, Fraction(2, 5)
    question = (
        f"A poll asks {people} people, picked at random from a large city, and {percent(share, 0)} "
        f"say yes. What is the margin of its 95% interval, at {Z_95} standard errors? Give one "
        "number."
    )
    worked = margin(question, share, people, "answer", "yeses")
    return worked.exercise(
        solution=f"{worked.solution} The poll means {percent(share, 0)}, give or take about "
        f"{100 * worked.answer:.0f} percentage points."
    )


def narrower() -> Number:
    games, factor = 2500, 4
    question = (
        f"A run of {games:,} games gives a margin of about {1 / sqrt(games):g}. How many games in "
        f"all would make the margin exactly 1/{factor} as wide?"
    )
    worked = narrower_margin(question, games, Fraction(factor))
    rough_margin = 1 / sqrt(games)
    from_formula = [
        (Z_95 * factor / rough_margin) ** 2 * win * (1 - win) for win in (0.5, odds(7).any_win)
    ]
    too_exact = (
        f"you aim at a margin of {rough_margin / factor:g}. The method is sound, but "
        f"{rough_margin:g} was rounded. Ask how many times as many games it takes."
    )
    as_typed = [form(value) for value in from_formula for form in (float, round, ceil, rough)]
    return worked.exercise(answer=int(worked.answer), also=dict.fromkeys(as_typed, too_exact))


def one_misses() -> Number:
    covers, runs = Fraction(95, 100), len(MAINS)
    question = (
        f"The widget draws {runs} intervals from separate runs. Each holds its exact value with "
        f"probability {float(covers)}. What is the probability that one or more miss?"
    )
    return one_or_more(
        question, 1 - covers, runs, "interval", "misses", "holds its value"
    ).exercise()


LESSON = Lesson(
    widgets=[intervals_widget],
    exercises={"variance": any_variance(), "narrower": narrower(), "poll": poll()},
    spare={"french-simulator": french_simulator(), "one-misses": one_misses()},
)
