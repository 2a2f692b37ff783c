"""The course's colours, and the small pieces of HTML that its outputs are made of."""

from collections.abc import Iterable
from typing import SupportsFloat

from .._markup import Html, as_html, table_html
from ..rules import Verdict

# These differ in lightness as well as hue, so they stay apart for colour-blind readers.
WIN, LOSS, CHANCE = "#0b5c9e", "#c04e01", "#f2d64b"
INK, GREY, PALE = "#222222", "#767676", "#e4e4e4"

COLOURS: dict[Verdict, str] = {
    "nick": WIN,
    "win": WIN,
    "out": LOSS,
    "loss": LOSS,
    "chance": CHANCE,
    "nothing": PALE,
}


def percent(value: SupportsFloat, decimals: int = 1) -> str:
    """A probability as a percentage: percent(2 / 9) is "22.2%"."""
    return f"{float(value):.{decimals}%}"


def table(head: Iterable[object], rows: Iterable[Iterable[object]]) -> Html:
    """Rows under headings. Fractions stay fractions, and floats get six decimals."""
    return table_html(
        head, [[f"{cell:.6f}" if isinstance(cell, float) else cell for cell in row] for row in rows]
    )


def text_on(colour: str) -> str:
    return INK if colour in (CHANCE, PALE) else "#ffffff"


def paint(colour: str) -> str:
    """Both colours are set, so that the text is readable in any theme."""
    return f"background-color:{colour};color:{text_on(colour)}"


def tag(words: str, colour: str) -> Html:
    style = f"{paint(colour)};padding:1px 7px;border-radius:3px;white-space:nowrap"
    return Html(f'<span style="{style}">{as_html(words)}</span>')


def bold(words: str) -> Html:
    return Html(f"<strong>{as_html(words)}</strong>")


def paragraph(*parts: object) -> Html:
    style = "margin:6px 0;font-size:14px;line-height:1.5;max-width:680px"
    return Html(f'<p style="{style}">{" ".join(map(as_html, parts))}</p>')


def folded(summary: str, *parts: object) -> Html:
    opener = f'<summary style="font-size:14px;line-height:1.8">{as_html(summary)}</summary>'
    return Html(f"<details>{opener}{stack(*parts)}</details>")


def stack(*parts: object) -> Html:
    return Html("\n".join(map(as_html, parts)))
