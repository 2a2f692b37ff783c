"""Measures speed and memory, as ratios within one run. docs/measurements.md explains each row."""

import platform
import random
import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

import hazard_lib as hz
from hazard_course.commands.print import quiz_files
from hazard_course.problems.idea import Idea
from hazard_course.problems.ideas import BY_KEY, IDEAS
from hazard_course.problems.practice import problem_on
from hazard_course.quiz.drawing import draw_quiz
from hazard_lib.text import align

from .. import with_icepool
from .redraws import compare, pyplot_bars, redraw_rows, seconds

SEVEN = hz.Rules.for_main(7)
GAMES = 2_000_000


def randint_loop(games: int) -> int:
    dice, wins = random.Random(1), 0
    for _ in range(games):
        first = dice.randint(1, 6) + dice.randint(1, 6)
        if first in SEVEN.nicks:
            wins += 1
        elif first not in SEVEN.outs:
            while (total := dice.randint(1, 6) + dice.randint(1, 6)) not in (first, 7):
                pass
            wins += total == first
    return wins


def indexed_numpy(games: int) -> tuple[Any, Any]:
    """Simulate games in plain NumPy, as a baseline, throwing only for those not yet over."""
    rng = np.random.default_rng(1)
    first = rng.integers(1, 7, games) + rng.integers(1, 7, games)
    won = np.isin(first, list(SEVEN.nicks))
    live = np.flatnonzero(np.isin(first, SEVEN.chances))
    throws = np.ones(games, dtype=np.int32)
    while len(live):
        total = rng.integers(1, 7, len(live)) + rng.integers(1, 7, len(live))
        hit = total == first[live]
        won[live] = hit
        throws[live] += 1
        live = live[~hit & (total != 7)]
    return won, throws


def printing(copies: int) -> Callable[[], object]:
    """Return a function that makes a quiz and its key, on six ideas with many problems."""
    keys = "addition", "conditioning", "total", "expected", "weighted", "spread"
    return lambda: quiz_files("quiz", draw_quiz([BY_KEY[key] for key in keys], copies, 1), 1)


def slowest_problem() -> Callable[[], object]:
    """Return a function that draws and marks a problem, the slowest of ten on every idea."""

    def draw(idea: Idea, number: int) -> object:
        return problem_on(idea, number, number).mark(0.5)

    return max((partial(draw, idea, n) for idea in IDEAS for n in range(10)), key=seconds)


def our_table() -> str:
    return str(hz.odds_table(hz.Dice([1] * 6)))  # new dice, so that nothing is remembered


def icepool_table() -> list[str]:
    dice, cells = with_icepool.two_dice([1] * 6, [1] * 6), []
    for main in hz.MAINS:
        nick, out, won, lost = with_icepool.outcomes(hz.Rules.for_main(main), dice)
        cells += [nick, out, won, lost, nick + won, nick + won - out - lost]
    return [f"{float(cell):.6f}" for cell in cells]


def peak_memory(games: int) -> list[str]:
    tracemalloc.start()
    result = hz.sample(7, games, seed=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    kept = result.won.nbytes + result.throws.nbytes
    label = f"sample, {games:,} games: peak MB / result MB"
    return [label, f"{peak / 1e6:.1f}", f"{kept / 1e6:.1f}", f"{peak / kept:.2f}", "under 2"]


def main() -> None:
    counted, kept = partial(hz.simulate, 7, 10**12, 1), partial(hz.sample, 7, GAMES, 1)
    tenfold = partial(hz.sample, 7, 10 * GAMES, 1)
    loop, indexed = partial(randint_loop, 5000), partial(indexed_numpy, GAMES)
    rows = [
        ["Times in ms: ours / other", "ours", "other", "ratio", "aim"],
        compare("simulate, 10^12 games / randint loop, 5,000", counted, loop, "under 1"),
        compare("sample, 2 million games / indexed NumPy", kept, indexed, "under 1", 7),
        compare("sample, 20 million games / 2 million", tenfold, kept, "about 10", 5),
        peak_memory(GAMES),
        peak_memory(10 * GAMES),
        compare("exact table / icepool", our_table, icepool_table, "under 0.25", 101),
        *redraw_rows(),
        compare("the slowest problem / pyplot bars", slowest_problem(), pyplot_bars, "under 1"),
        compare("a quiz of 1,000 copies / 100", printing(1000), printing(100), "at most 10", 3),
    ]
    print(f"Python {platform.python_version()}, NumPy {np.__version__}, {platform.machine()}")
    print("simulate counts outcomes. sample keeps every game.\n")
    print(align(rows))


if __name__ == "__main__":
    main()
