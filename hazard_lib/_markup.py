"""HTML that looks the same in a notebook, a widget and a static page, in light or dark themes.

Styles are inline, because Jupyter strips style sheets from a notebook that it does not yet trust.
"""

from collections.abc import Iterable
from html import escape

CELL = "padding:3px 9px;border-bottom:1px solid #999;font-size:14px;line-height:1.4"


class Html(str):
    """Text that is already HTML. Any other text is escaped on its way into a page."""

    def _repr_html_(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return "<shown as HTML>"


def as_html(content: object) -> str:
    return content if isinstance(content, Html) else escape(str(content))


def table_html(
    head: Iterable[object], body: Iterable[Iterable[object]], side: str = "right"
) -> Html:
    """A table whose first row and first column are headings. `side` aligns the other columns."""

    def row(cells: Iterable[object], tag: str, attributes: str) -> str:
        label, *others = map(as_html, cells)
        return (
            f'<tr><th {attributes} style="{CELL};text-align:left">{label}</th>'
            + "".join(f'<{tag} style="{CELL};text-align:{side}">{cell}</{tag}>' for cell in others)
            + "</tr>\n"
        )

    top = row(head, "th", 'scope="col"')
    rest = "".join(row(cells, "td", 'scope="row"') for cells in body)
    return Html(
        '<table style="border-collapse:collapse;margin:6px 0;table-layout:auto">\n'
        f"<thead>{top}</thead>\n<tbody>\n{rest}</tbody></table>"
    )
