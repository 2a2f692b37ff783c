"""The odds table as text, HTML, CSV, Markdown and LaTeX."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from .arguments import InputError, in_order, is_number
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
MOST_COLUMNS = 10_000


@dataclass(frozen=True, repr=False)
class OddsTable:
    """Six rows, and a column for each game."""

    _columns: tuple[tuple[str, Odds], ...]  # each under its heading
    _exact: bool

    def to_dict(self) -> dict[str, dict[str, Fraction]]:
        """Return `{heading: {row: Fraction}}`, which `pandas.DataFrame` takes."""
        return {
            heading: {label: getattr(column, row) for label, row in ROWS.items()}
            for heading, column in self._columns
        }

    def to_markdown(self) -> str:
        """Return a pipe table, as GitHub and pandoc read it."""
        head, *body = self._cells()
        head = [re.sub(r"[\\`*_\[<&|$~]", r"\\\g<0>", heading) for heading in head]
        rule = [":--", *["--:"] * len(self._columns)]
        return "".join(f"| {' | '.join(row)} |\n" for row in [head, rule, *body])

    def to_latex(self) -> str:
        """Return a `tabular` that needs no package. Figures are maths, for a true minus sign."""
        head, *body = self._cells()
        head = [re.sub(r"[\\{}$&#^_%~<>|]", _latex_symbol, heading) for heading in head]
        rows = [head, *([label, *(f"${cell}$" for cell in cells)] for label, *cells in body)]
        top, *rest = (" & ".join(row) + r" \\" for row in rows)
        begin = rf"\begin{{tabular}}{{l{'r' * len(self._columns)}}}"
        return "\n".join([begin, r"\hline", top, r"\hline", *rest, r"\hline", "\\end{tabular}\n"])

    def to_csv(self) -> str:
        """Return comma-separated text, with a row of headings."""
        (head, *body), text = self._cells(), io.StringIO()
        head = [re.sub(r"^(?=[-=+@])", "'", heading) for heading in head]  # It is not a formula.
        csv.writer(text, lineterminator="\n").writerows([head, *body])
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
        return [["Event", *(" ".join(str(name).split()) for name, _ in self._columns)], *body]

    def _show(self, value: Fraction) -> str:
        return str(value) if self._exact else f"{float(value):.6f}"


def _latex_symbol(found: re.Match[str]) -> str:
    return rf"\texttt{{\symbol{{{ord(found[0])}}}}}"


def odds_table(
    dice: Dice = FAIR,
    exact: bool = False,
    *,
    mains: MainOrRules | Iterable[MainOrRules] | Mapping[str, MainOrRules] | None = None,
) -> OddsTable:
    """Return the odds of every Main, to six decimals or, with `exact=True`, as fractions.

    `mains=[7, FRENCH, Rules(7, {7}, {2})]` gives a column for each of those games instead.
    If `mains` is a dict, its keys are the headings.
    """
    if mains is None:
        return OddsTable(tuple(columns(dice).items()), exact)
    given = [mains] if isinstance(mains, MainOrRules) or is_number(mains) else mains
    listed = given.values() if isinstance(given, Mapping) else given
    games = list(islice(in_order(listed, "mains", "[5, 7, hz.FRENCH]"), MOST_COLUMNS + 1))
    if not games:
        raise InputError("mains is empty. Give at least one game, as in [7].")
    if len(games) > MOST_COLUMNS:
        raise InputError(f"mains may list at most {MOST_COLUMNS:,} games, and this has more.")
    headings = given if isinstance(given, Mapping) else map(heading_of, games)
    return OddsTable(tuple(zip(headings, (odds(game, dice) for game in games), strict=True)), exact)


def heading_of(game: MainOrRules) -> str:
    if game is FRENCH:
        return FRENCH.value
    rules = as_rules(game)
    if rules == Rules.for_main(rules.main):
        return f"Main of {rules.main}"
    nicks, outs = commas(sorted(rules.nicks)), commas(sorted(rules.outs))
    return f"Main of {rules.main} (nicks {nicks}; outs {outs})"


def columns(dice: Dice = FAIR) -> dict[str, Odds]:
    """Return each column's odds under its heading, such as "Main of 5 or 9"."""
    groups: dict[Odds, list[int]] = {}
    for main in MAINS:
        groups.setdefault(odds(main, dice), []).append(main)
    return {f"Main of {comma_list(mains)}": shared for shared, mains in groups.items()}
