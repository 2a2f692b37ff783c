"""Speed and memory, as ratios within one run. docs/measurements.md explains each row."""

import io
import platform
import random
import tracemalloc
from collections.abc import Callable
from functools import partial
from statistics import median
from time import perf_counter
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

import hazard_lib as hz
from hazard_lib import teaching
from hazard_lib.table import align

from . import with_icepool

SEVEN = hz.Rules.for_main(7)
GAMES = 2_000_000

# Each widget, with the settings of its controls that give it most to do.
HEAVIEST: dict[str, dict[str, object]] = {
    "setup": {"face": 6},
    "timeline": {"step": 8},
    "play": {},
    "first_throw": {},
    "race": {"main": 5, "chance": 4},
    "working": {"row": "Expected return"},
    "compare": {},
    "intervals": {"power": 12},
    "class": {"games": "1,000,000,000", "wins": "492,929,293"},
    "purse": {"main": 5, "purse": 100, "games": 1000},
    "dice": {f"face_{n}": w for n, w in enumerate([9.97, 8.83, 7.61, 6.47, 5.23, 4.19], 1)},
}


def heaviest_redraw(name: str) -> Callable[[], None]:
    """Build a widget, and return what makes it redraw at its heaviest setting."""
    widget = getattr(teaching, f"{name}_widget")(*((7, 600, 300) if name == "class" else ()))
    for control, value in HEAVIEST[name].items():
        widget._controls[control].value = value
    hundred = [button for button in widget._buttons if "100" in button.description]
    redraw: Callable[[], None] = hundred[0].click if hundred else widget._redraw
    return redraw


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


def masked_numpy(games: int) -> tuple[Any, Any]:
    """The usual way to vectorise: throw only for the games that a mask says are still going."""
    rng = np.random.default_rng(1)
    first = rng.integers(1, 7, games) + rng.integers(1, 7, games)
    won = np.isin(first, list(SEVEN.nicks))
    playing = np.isin(first, SEVEN.chances)
    throws = np.ones(games, dtype=np.int32)
    while count := np.count_nonzero(playing):
        total = rng.integers(1, 7, count) + rng.integers(1, 7, count)
        hit = total == first[playing]
        won[playing] = hit
        throws[playing] += 1
        playing[playing] = ~hit & (total != 7)
    return won, throws


def draw_only(throws: int) -> None:
    np.random.default_rng(1).integers(36, size=throws, dtype=np.uint16)


def our_table() -> str:
    return str(hz.odds_table(hz.Dice([1] * 6)))  # new dice, so that nothing is remembered


def icepool_table() -> list[str]:
    dice, cells = with_icepool.two_dice([1] * 6, [1] * 6), []
    for main in hz.MAINS:
        nick, out, won, lost = with_icepool.outcomes(hz.Rules.for_main(main), dice)
        cells += [nick, out, won, lost, nick + won, nick + won - out - lost]
    return [f"{float(cell):.6f}" for cell in cells]


def pyplot_bars() -> None:
    figure, axes = plt.subplots()
    axes.bar(range(2, 13), [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1])
    figure.savefig(io.BytesIO(), format="png")
    plt.close(figure)


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def compare(
    label: str, ours: Callable[[], object], other: Callable[[], object], aim: str, rounds: int = 21
) -> list[str]:
    """Time the two by turns, so that a busy moment slows both. The first round warms up."""
    times = [(seconds(ours), seconds(other)) for _ in range(rounds + 1)][1:]
    ratio = median(first / second for first, second in times)
    first, second = (f"{1000 * median(column):.2f}" for column in zip(*times, strict=True))
    return [label, first, second, f"{ratio:.2f}", aim]


def peak_memory(games: int) -> list[str]:
    tracemalloc.start()
    result = hz.sample(7, games, seed=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    kept = result.won.nbytes + result.throws.nbytes
    label = f"sample, {games:,} games: peak MB / result MB"
    return [label, f"{peak / 1e6:.1f}", f"{kept / 1e6:.1f}", f"{peak / kept:.2f}", "under 2"]


def main() -> None:
    plt.switch_backend("agg")
    counted, kept = partial(hz.simulate, 7, 10**12, 1), partial(hz.sample, 7, GAMES, 1)
    tenfold = partial(hz.sample, 7, 10 * GAMES, 1)
    loop, masked = partial(randint_loop, 5000), partial(masked_numpy, GAMES)
    drawn = partial(draw_only, int(kept().throws.sum()))
    rows = [
        ["Times in ms: ours / other", "ours", "other", "ratio", "aim"],
        compare("simulate, 10^12 games / randint loop, 5,000", counted, loop, "under 1"),
        compare("sample, 2 million games / masked NumPy", kept, masked, "under 0.5", 7),
        compare("sample, 2 million games / its random numbers alone", kept, drawn, "", 7),
        compare("sample, 20 million games / 2 million", tenfold, kept, "about 10", 5),
        peak_memory(GAMES),
        peak_memory(10 * GAMES),
        compare("exact table / icepool", our_table, icepool_table, "under 0.2", 101),
        *(
            compare(f"{name}_widget / pyplot bars", heaviest_redraw(name), pyplot_bars, "under 2")
            for name in HEAVIEST
        ),
    ]
    print(f"Python {platform.python_version()}, NumPy {np.__version__}, {platform.machine()}")
    print("simulate counts outcomes. sample keeps every game.\n")
    print(align(rows))


if __name__ == "__main__":
    main()
