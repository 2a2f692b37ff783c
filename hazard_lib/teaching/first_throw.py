"""Lesson 03: the 36 throws."""

from collections.abc import Mapping

from .._markup import Html
from ..dice import FACES, FAIR, ways_to_throw
from ..rules import Rules, as_rules, verdict
from ..table import listed
from .drawing import new_chart, picture
from .live import Explorer, main_picker
from .page import COLOURS, GREY, LOSS, WIN, paint, paragraph, stack, tag


def ways_chart(ways: Mapping[int, int]) -> Html:
    """How many throws make each total."""
    most = max(ways.values())
    likeliest = listed([total for total in ways if ways[total] == most], "and")
    title = f"The totals are not equally likely: {likeliest} comes up most"
    axes = new_chart(title, "Total of the two dice", "Throws that make it", height=2.7)
    axes.bar_label(axes.bar(list(ways), list(ways.values()), color=GREY), padding=2)
    axes.set(xticks=list(ways), ylim=(0, most * 1.15))
    counts = ", ".join(f"{total} in {count}" for total, count in ways.items())
    return picture(axes, f"Bar chart of the ways to make each total: {counts}.")


def first_throw_grid(main: int | Rules) -> Html:
    """All 36 throws, each with its total and what it means as a first throw."""
    rules, ways = as_rules(main), ways_to_throw(FAIR)
    style = "padding:3px 6px;text-align:center;font-size:13px;line-height:1.25"

    def heading(words: object, scope: str) -> str:
        return f'<th scope="{scope}" style="{style}">{words}</th>'

    def cell(total: int) -> str:
        meaning = verdict(rules, total)
        word = "Chance" if meaning == "chance" else meaning
        look = f"{style};{paint(COLOURS[meaning])};width:52px;border:2px solid #ffffff"
        return f'<td style="{look}"><strong>{total}</strong><br>{word}</td>'

    def count(words: str, colour: str, totals: frozenset[int]) -> Html:
        return tag(f"{words}: {sum(ways[total] for total in totals)} of 36", colour)

    rows = [heading("First die ↓<br>Second →", "col") + "".join(heading(b, "col") for b in FACES)]
    rows += [heading(a, "row") + "".join(cell(a + b) for b in FACES) for a in FACES]
    grid = "".join(f"<tr>{row}</tr>\n" for row in rows)
    return stack(
        Html(f'<table style="border-collapse:collapse;margin:6px 0">\n{grid}</table>'),
        paragraph(
            f"Main {rules.main}.",
            count("Nicks", WIN, rules.nicks),
            count("Outs", LOSS, rules.outs),
        ),
    )


def first_throw_widget() -> Explorer:
    return Explorer(first_throw_grid, main=main_picker(6))
