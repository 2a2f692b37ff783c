"""The course's colours, and the small pieces of HTML that its outputs are made of."""

from collections.abc import Iterable
from fractions import Fraction
from textwrap import fill
from typing import SupportsFloat

from IPython.display import display

from hazard_lib.markup import TEXT_WIDTH, Html, as_html, table_html
from hazard_lib.rules import Verdict
from hazard_lib.text import commas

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
    """Return a probability as a percentage: percent(2 / 9) is "22.2%"."""
    return f"{float(value):.{decimals}%}"


def with_decimal(value: Fraction, digits: int = 4) -> str:
    """Return a fraction with its decimal value, as in "2/9, or about 0.2222"."""
    if value.denominator == 1:
        return str(value)
    decimal = f"{float(value):.{digits}g}"
    return f"{value}, or {'' if Fraction(decimal) == value else 'about '}{decimal}"


def table(head: Iterable[object], rows: Iterable[Iterable[object]]) -> Html:
    """Return an HTML table. Fractions stay fractions, and floats get six decimals."""
    return table_html(
        head, [[f"{cell:.6f}" if isinstance(cell, float) else cell for cell in row] for row in rows]
    )


def text_on(colour: str) -> str:
    return INK if colour in (CHANCE, PALE) else "#ffffff"


def paint(colour: str) -> str:
    """Return CSS for this background, with a text colour that is readable in any theme."""
    return f"background-color:{colour};color:{text_on(colour)}"


def tag(words: str, colour: str) -> Html:
    style = f"{paint(colour)};padding:0 7px;border-radius:3px;display:inline-block"
    return Html(f'<span style="{style}">{as_html(words)}</span>', f"[{words}]")


def bold(words: str) -> Html:
    return Html(f"<strong>{as_html(words)}</strong>", words)


def paragraph(*parts: object) -> Html:
    style = "margin:6px 0;font-size:14px;line-height:1.5;max-width:680px"
    return Html(
        f'<p style="{style}">{" ".join(map(as_html, parts)).strip()}</p>',
        fill(" ".join(filter(None, map(str, parts))), TEXT_WIDTH),
    )


def prose(text: str) -> Html:
    """Render paragraphs and pipe tables, which is all the Markdown that a question uses."""

    def block(lines: str) -> Html:
        rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines.splitlines()]
        is_table = len(rows) > 2 and all(rows) and not "".join(rows[1]).strip(":-")
        return table_html(rows[0], rows[2:]) if is_table else paragraph(lines)

    return stack(*map(block, text.split("\n\n")))


def listing(code: str) -> Html:
    return Html(f"<pre>{as_html(code)}</pre>", code)


def folded(summary: str, *parts: object, on_paper: str = "") -> Html:
    """Return a `<details>` element. Its plain text shows the parts, or else `on_paper`."""
    opener = f'<summary style="font-size:14px;line-height:1.8">{as_html(summary)}</summary>'
    inside = stack(*parts)
    return Html(f"<details>{opener}{inside}</details>", f"{summary}:\n{on_paper or inside.words}")


def stack(*parts: object) -> Html:
    """Join parts, one under another. At most one of them may be a picture."""
    pieces = [Html(as_html(p), str(p)) if not isinstance(p, Html) else p for p in parts if p]
    markup = "\n".join(piece.markup for piece in pieces)
    words = "\n".join(piece.words for piece in pieces if piece.words)
    drawn = next((piece for piece in pieces if piece.png), None)
    return Illustrated(markup, words, drawn.png, drawn.alt) if drawn else Html(markup, words)


class Illustrated(Html):
    """HTML that holds both a picture and text, and is displayed so that PDF export keeps both."""

    def _ipython_display_(self) -> None:
        display_whole(self._repr_mimebundle_(), self)


def display_whole(forms: dict[str, object], view: Html) -> None:
    """Display a MIME bundle so that export to PDF keeps both its picture and its text.

    Export takes one form of each output, so the text goes in a second one, which a browser hides.
    """
    if view.png and view.words:
        display({**forms, "text/plain": str(Html("", "", view.png, view.alt))}, raw=True)
        display({"text/html": "<span></span>", "text/plain": view.words}, raw=True)
    else:
        display(forms, raw=True)


def rule_table(rows: Iterable[tuple[int, Iterable[int], Iterable[int], Iterable[int]]]) -> Html:
    """Return a rule card, from each game's Main, nicks, outs and Chances."""
    head = ["Main", tag("Nicks: win", WIN), tag("Outs: lose", LOSS), tag("Chances", CHANCE)]
    body = [[main, *(commas(sorted(group)) for group in groups)] for main, *groups in rows]
    return table_html(head, body, side="left")
