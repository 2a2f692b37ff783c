"""Lesson 01: the timeline, whose events are in the TOML file of this name."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from hazard_lib.markup import Html

from ..display.charts import house_style, legend_on_top, new_chart, picture
from ..display.controls import menu
from ..display.pieces import GREY, INK, PALE, bold, paragraph, stack
from ..display.widgets import Explorer
from .lesson import Lesson

# How we know of an event, and its mark on the timeline.
WITNESS, LATER, TRADITION = "Written at the time", "Reported later", "Tradition"
FILLS = {WITNESS: "full", LATER: "left", TRADITION: "none"}


class Event(NamedTuple):
    name: str
    when: str
    standing: str
    account: str
    source: str
    year: int | None = None


TIMELINE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
EVENTS = [Event(**event) for event in TIMELINE["events"]]


@house_style
def timeline_view(step: int) -> Html:
    event = EVENTS[step]
    siege = min(e.year for e in EVENTS if e.standing == TRADITION and e.year)
    named = min(e.year for e in EVENTS if e.standing == WITNESS and e.year)
    title = f"The game is named in writing about {named - siege} years after the siege"
    axes = new_chart(title, "Year", "", 3.9, left=1.9)
    axes.axhspan(step - 0.5, step + 0.5, color=PALE, linewidth=0)
    for standing, fill in FILLS.items():
        marks = [(e.year, row) for row, e in enumerate(EVENTS) if e.standing == standing and e.year]
        years, rows = zip(*marks, strict=True)
        axes.plot(years, rows, "o", color=INK, fillstyle=fill, markersize=8, label=standing)
    for row, each in enumerate(EVENTS):
        weight = "bold" if row == step else "normal"
        axes.text(1040, row, each.name, ha="right", va="center", size=9.5, weight=weight)
        if each.year is None:
            axes.text(1945, row, "no date given", color=GREY, ha="right", va="center", size=9)
    axes.set(xlim=(1050, 1950), ylim=(len(EVENTS) - 0.5, -1.7), yticks=[])
    axes.set_xticks(range(1100, 2000, 200))
    axes.spines["left"].set_bounds(-0.5, len(EVENTS) - 0.5)
    legend_on_top(axes, loc="upper right")
    alt = "; ".join(f"{e.when}, {e.name} ({e.standing.lower()})" for e in EVENTS)
    return stack(
        picture(axes, f"Timeline, with {event.name} marked. {alt}."),
        paragraph(bold(f"{event.when}: {event.name}."), event.account),
        paragraph(bold(f"{event.standing}."), f"Source: {event.source}."),
    )


def timeline_widget() -> Explorer:
    step = menu("Event", {f"{e.when}: {e.name}": place for place, e in enumerate(EVENTS)}, 0)
    buttons = {
        "Previous": lambda: {"step": (step.value - 1) % len(EVENTS)},
        "Next": lambda: {"step": (step.value + 1) % len(EVENTS)},
    }
    return Explorer(timeline_view, buttons, step=step)


LESSON = Lesson(widgets=[timeline_widget])
