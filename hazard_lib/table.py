"""The odds table as text, HTML, CSV, Markdown and LaTeX."""

import csv
import io
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from .arguments import InputError, in_order
from .dice import FAIR, Dice
from .exact import Odds, odds
from .markup import table_html
from .rules import FRENCH, MAINS, MainOrRules, Rules, as_rules
from .text import align, comma_list, commas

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
    """Six rows, and a column for each game."""

    _columns: tuple[tuple[str, Odds], ...]  # each under its heading
    _exact: bool

    def to_markdown(self) -> str:
        """A pipe table, as GitHub and pandoc read it."""
        head, *body = self._cells()
        rule = [":--", *["--:"] * len(self._columns)]
        return "".join(f"| {' | '.join(row)} |\n" for row in [head, rule, *body])

    def to_latex(self) -> str:
        """A `tabular` that needs no package. Figures are set as maths, for a true minus sign."""
        head, *body = self._cells()
        rows = [head, *([label, *(f"${cell}$" for cell in cells)] for label, *cells in body)]
        top, *rest = (" & ".join(row) + r" \\" for row in rows)
        begin = rf"\begin{{tabular}}{{l{'r' * len(self._columns)}}}"
        return "\n".join([begin, r"\hline", top, r"\hline", *rest, r"\hline", "\\end{tabular}\n"])

    def to_csv(self) -> str:
        """Comma-separated text, with a row of headings."""
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(self._cells())
        return text.getvalue()

    def __repr__(self) -> str:
        return align(self._cells())

    def _repr_html_(self) -> str:
        head, *body = self._cells()
        return table_html(head, body).markup

    def _cells(self) -> list[list[str]]:
        body = [
            [label, *(self._show(getattr(column, row)) for _, column in self._columns)]
            for label, row in ROWS.items()
        ]
        return [["Event", *(heading for heading, _ in self._columns)], *body]

    def _show(self, value: Fraction) -> str:
        return str(value) if self._exact else f"{float(value):.6f}"


def odds_table(
    dice: Dice = FAIR,
    exact: bool = False,
    *,
    mains: MainOrRules | Iterable[MainOrRules] | None = None,
) -> OddsTable:
    """The odds of every Main, to six decimals or, with `exact=True`, as fractions.

    `mains=[7, FRENCH, Rules(7, {7}, {2})]` gives a column for each of those games instead.
    """
    if mains is None:
        return OddsTable(tuple(columns(dice).items()), exact)
    is_one = isinstance(mains, MainOrRules)
    games = list(in_order([mains] if is_one else mains, "mains", "[5, 7, hz.FRENCH]"))
    if not games:
        raise InputError("mains is empty. Give at least one game, as in [7].")
    return OddsTable(tuple((heading_of(game), odds(game, dice)) for game in games), exact)


def heading_of(game: MainOrRules) -> str:
    if game is FRENCH:
        return FRENCH.value
    rules = as_rules(game)
    if rules == Rules.for_main(rules.main):
        return f"Main of {rules.main}"
    nicks, outs = commas(sorted(rules.nicks)), commas(sorted(rules.outs))
    return f"Main of {rules.main} (nicks {nicks}; outs {outs})"


def columns(dice: Dice = FAIR) -> dict[str, Odds]:
    """Each column's odds under its heading, such as "Main of 5 or 9"."""
    groups: dict[Odds, list[int]] = {}
    for main in MAINS:
        groups.setdefault(odds(main, dice), []).append(main)
    return {f"Main of {comma_list(mains)}": shared for shared, mains in groups.items()}
