"""HTML that looks the same in a notebook, a widget and a static page, in light or dark themes.

Styles are inline, because Jupyter strips style sheets from a notebook that it does not yet trust.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from textwrap import fill
from typing import Any

from .text import align

CELL = "padding:3px 9px;border-bottom:1px solid #999;font-size:14px;line-height:1.4"
TEXT_WIDTH = 78


@dataclass(frozen=True, repr=False)
class Html:
    """A piece of HTML, with its text form for a terminal and its picture for export to PDF.

    It is no `str`, which Colab would show as plain text. A `str` is escaped on its way in.
    """

    markup: str
    words: str = ""  # the text form of all but the picture
    png: str = ""  # in base64
    alt: str = ""

    def __bool__(self) -> bool:
        return bool(self.markup)

    def __format__(self, spec: str) -> str:
        return format(self.markup, spec)  # so that one piece nests in another by f-string

    def __repr__(self) -> str:
        picture = fill(f"[Picture: {self.alt}]", TEXT_WIDTH) if self.png else ""
        return "\n".join(filter(None, [picture, self.words]))

    def _repr_html_(self) -> str:
        return self.markup

    def _repr_mimebundle_(self, **_: object) -> Any:
        picture = {"image/png": self.png} if self.png else {}
        return {"text/html": self.markup, "text/plain": str(self), **picture}


def as_html(content: object) -> str:
    return content.markup if isinstance(content, Html) else escape(str(content))


def table_html(
    head: Iterable[object], body: Iterable[Iterable[object]], side: str = "right"
) -> Html:
    """Return a table whose first row and column are headings. `side` aligns the rest."""

    def row(cells: Iterable[object], tag: str, attributes: str) -> str:
        label, *others = map(as_html, cells)
        return (
            f'<tr><th {attributes} style="{CELL};text-align:left">{label}</th>'
            + "".join(f'<{tag} style="{CELL};text-align:{side}">{cell}</{tag}>' for cell in others)
            + "</tr>\n"
        )

    rows = [list(head), *map(list, body)]
    top = row(rows[0], "th", 'scope="col"')
    rest = "".join(row(cells, "td", 'scope="row"') for cells in rows[1:])
    return Html(
        '<table style="border-collapse:collapse;margin:6px 0;table-layout:auto">\n'
        f"<thead>{top}</thead>\n<tbody>\n{rest}</tbody></table>",
        align([list(map(str, cells)) for cells in rows], side),
    )
