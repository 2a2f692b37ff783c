"""Lesson 01: the timeline."""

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
    year: int | None  # where it is drawn
    standing: str
    account: str
    source: str


EVENTS = [
    Event(
        "The siege of Hazart",
        "1125",
        1125,
        TRADITION,
        "The game is said to have come west from the siege of a castle called Hazart. "
        "No source of ours was there, and the name has a rival derivation.",
        "Wizard of Odds, which credits Ethier",
    ),
    Event(
        "Named in French",
        "About 1150",
        1150,
        WITNESS,
        "'Hasart' is the name of a dice game in a French version of Cato's Distichs. We have "
        "the dictionary's word for this, and have not read the text.",
        "Trésor de la langue française, 'hasard'",
    ),
    Event(
        "Named in English",
        "About 1280",
        1280,
        WITNESS,
        "A poem lists 'hasard' among the sports at a feast.",
        "Havelok the Dane",
    ),
    Event(
        "Alfonso's rules",
        "1283",
        1283,
        WITNESS,
        "A king's book of games writes down the rules of azar, played with three dice.",
        "Alfonso X, Book of Games",
    ),
    Event(
        "Chaucer's dicers",
        "Late 1300s",
        1390,
        WITNESS,
        "The Pardoner names the game and repeats a player's call. The word 'chance' is "
        "already a term of the dice table.",
        "Chaucer, The Pardoner's Tale",
    ),
    Event(
        "Cotton's manual",
        "1674",
        1674,
        WITNESS,
        "A handbook of games prints the winning and losing throws that this course uses, "
        "and warns of cheats and loaded dice.",
        "Cotton, The Compleat Gamester",
    ),
    Event(
        "Arbuthnot's odds",
        "1692",
        1692,
        WITNESS,
        "The odds of the game are worked out and printed as exact ratios. One has a slip in it.",
        "Arbuthnot, Of the Laws of Chance",
    ),
    Event(
        "A king's winnings",
        "1731",
        1731,
        LATER,
        "George II wins 600 guineas on Twelfth Night.",
        "Ashton, The History of Gambling in England, 1898",
    ),
    Event(
        "Named in law",
        "1739",
        1739,
        LATER,
        "An Act of Parliament names the game.",
        "Ashton, The History of Gambling in England, 1898",
    ),
    Event(
        "A night at a club",
        "1869",
        1869,
        WITNESS,
        "The dice pass on after three losses in a row, and the house takes a fee for three "
        "wins in a row.",
        "Steinmetz, The Gaming Table, 1870",
    ),
    Event(
        "To France and America",
        "Undated",
        None,
        LATER,
        "The game goes from England to France, and on to the United States, where it becomes "
        "craps. Our sources give the route but no dates.",
        "Wizard of Odds, which credits Ethier",
    ),
    Event(
        "In the Britannica",
        "1911",
        1911,
        WITNESS,
        "An encyclopaedia sets out the rules and the side bets. It calls the losing first "
        "throws 'crabs or craps'.",
        "Encyclopaedia Britannica, 'Hazard'",
    ),
]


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
