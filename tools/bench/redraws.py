"""Times each widget against a plain chart. It imports no tool, so that the site can run it too."""

import io
import random
from collections.abc import Callable
from itertools import product
from statistics import median
from time import perf_counter
from typing import Any

import matplotlib.pyplot as plt

from hazard_course.lessons import all_lessons

plt.switch_backend("agg")
WIDGETS = {build.__name__: build for lesson in all_lessons().values() for build in lesson.widgets}


def heaviest_redraw(name: str) -> Callable[[], None]:
    """Search a widget's settings and buttons, and return what redraws it at the slowest found."""
    widget, luck = WIDGETS[name](), random.Random(0)

    def pick(control: Any, largest: bool) -> object:
        if hasattr(control, "options"):
            values = list(control.in_book.values())
            return values[-1] if largest else luck.choice(values)
        return control.max if largest else round(luck.uniform(control.min, control.max), 2)

    def prepare(setting: dict[str, object], work: Callable[[], None]) -> Callable[[], None]:
        for control, value in setting.items():
            widget.controls[control].value = value
        return work

    settings = [{n: pick(c, turn == 0) for n, c in widget.controls.items()} for turn in range(6)]
    tries = product(settings, [widget.redraw, *(b.click for b in widget.buttons.values())])
    return prepare(*max(tries, key=lambda each: min(seconds(prepare(*each)) for _ in range(3))))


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
    """Return a row of median times and their ratio, timing the two by turns after a warm-up."""
    times = [(seconds(ours), seconds(other)) for _ in range(rounds + 1)][1:]
    ratio = median(first / second for first, second in times)
    first, second = (f"{1000 * median(column):.2f}" for column in zip(*times, strict=True))
    return [label, first, second, f"{ratio:.2f}", aim]


def redraw_rows() -> list[list[str]]:
    """Return a row for each widget, which compares its slowest redraw with pyplot's bars."""
    rows = ((f"{name} / pyplot bars", heaviest_redraw(name)) for name in WIDGETS)
    return [compare(label, redraw, pyplot_bars, "under 2") for label, redraw in rows]
