"""The odds table as text, HTML and CSV."""

import csv
import io
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from ._markup import table_html
from .dice import FAIR, Dice
from .exact import Odds, odds
from .rules import MAINS

ROWS = {
    "Come out win": "come_out_win",
    "Come out loss": "come_out_loss",
    "Point win": "point_win",
    "Point loss": "point_loss",
    "Any win": "any_win",
    "Expected return": "expected_return",
}


@dataclass(frozen=True, repr=False)
class OddsTable:
    """Six rows, and a column for each group of Mains with equal odds."""

    _columns: dict[str, Odds]
    _exact: bool

    def to_csv(self) -> str:
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(self._cells())
        return text.getvalue()

    def __repr__(self) -> str:
        return align(self._cells())

    def _repr_html_(self) -> str:
        head, *body = self._cells()
        return table_html(head, body)

    def _cells(self) -> list[list[str]]:
        body = [
            [label, *(self._show(getattr(column, row)) for column in self._columns.values())]
            for label, row in ROWS.items()
        ]
        return [["Event", *self._columns], *body]

    def _show(self, value: Fraction) -> str:
        return str(value) if self._exact else f"{float(value):.6f}"


def odds_table(dice: Dice = FAIR, *, exact: bool = False) -> OddsTable:
    """The odds of every Main, to six decimals or, with `exact=True`, as fractions."""
    return OddsTable(columns(dice), exact)


def columns(dice: Dice = FAIR) -> dict[str, Odds]:
    """Each column's odds under its heading, such as "Main of 5 or 9"."""
    groups: dict[Odds, list[int]] = {}
    for main in MAINS:
        groups.setdefault(odds(main, dice), []).append(main)
    return {f"Main of {listed(mains)}": shared for shared, mains in groups.items()}


def listed(items: Iterable[object], joiner: str = "or") -> str:
    """Such as "2, 3 or 12"."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def align(rows: list[list[str]]) -> str:
    """Rows as lines of text, with labels to the left and figures to the right."""
    label_width, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "   ".join([label.ljust(label_width), *map(str.rjust, cells, widths)])
        for label, *cells in rows
    )
