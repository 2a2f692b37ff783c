"""All the games on one Main, drawn as a square in which area is probability."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction

from matplotlib.axes import Axes

from hazard_lib.dice import FAIR, TOTALS, ways_to_throw
from hazard_lib.exact import race
from hazard_lib.rules import Rules, verdict

from .charts import new_chart
from .pieces import INK, LOSS, WIN

WAYS = ways_to_throw(FAIR)

# Each of the table's first four rows has a shade. The two pale ones differ in grey too.
SHADES = {
    "Come out win": WIN,
    "Point win": "#7fb0d9",
    "Point loss": "#fbdcc0",
    "Come out loss": LOSS,
}
UNLIT = "#f4f4f4"
LABEL_WIDTH = 0.2  # inches, for a total of two digits and a gap


@dataclass(frozen=True)
class Column:
    """The games that start with one total. `win` is the share of them that the caster wins."""

    total: int
    meaning: str
    left: Fraction
    width: Fraction
    win: Fraction
    win_text: str  # as ways over deciding ways, and not in lowest terms

    @property
    def middle(self) -> float:
        return float(self.left + self.width / 2)


def columns_of(rules: Rules) -> list[Column]:
    """Return the square's columns, from a first throw of 2 to one of 12."""
    columns, left = [], Fraction(0)
    for total in TOTALS:
        meaning, width = verdict(rules, total), FAIR.probability(total)
        if meaning == "chance":
            win = race(WAYS, total, rules.main)
            text = f"{WAYS[total]}/{WAYS[total] + WAYS[rules.main]}"
        else:
            win = Fraction(meaning == "nick")
            text = str(win)
        columns.append(Column(total, meaning, left, width, win, text))
        left += width
    return columns


def new_square(title: str, across: str = "First throw, as wide as it is likely") -> Axes:
    """Return blank square axes under a title."""
    return new_chart(title, across, "Probability of going on to win", 4.2, left=0.8, right=0.5)


def frame_square(axes: Axes) -> None:
    """Make the axes a unit square, with a dashed line at one half."""
    axes.axhline(0.5, color=INK, linestyle="--", linewidth=0.9)
    axes.set(xlim=(0, 1), ylim=(0, 1), xticks=[])
    axes.set_yticks([0, 0.5, 1], ["0", "1/2", "1"])
    axes.spines[:].set(visible=True, color=INK)


def draw_square(
    axes: Axes, rules: Rules, up_to: int = TOTALS[-1], lit: Collection[str] = tuple(SHADES)
) -> None:
    """Draw the columns up to a total, and colour the areas of the table's rows in `lit`."""
    columns = columns_of(rules)
    drawn = [column for column in columns if column.total <= up_to]
    side = axes.bbox.width / axes.figure.dpi
    for column in drawn:
        stage = "Point" if column.meaning == "chance" else "Come out"
        win = float(column.win)
        parts = {f"{stage} win": (0.0, win), f"{stage} loss": (win, 1.0)}
        for row, (bottom, top) in parts.items():
            if top > bottom:
                area = column.middle, top - bottom, float(column.width), bottom
                shade = SHADES[row] if row in lit else UNLIT
                axes.bar(*area, color=shade, edgecolor="white", linewidth=0.8, label=row)
        if stage == "Point" and side > 3:
            axes.text(column.middle, 0.16, column.win_text, size=9, color=INK, ha="center")
        elif stage != "Point" and column.width * side > 0.15:
            colour = "white" if f"Come out {'win' if column.win else 'loss'}" in lit else INK
            upright = {"rotation": 90, "ha": "center", "va": "center"}
            axes.text(column.middle, 0.75, column.meaning, upright, size=9, color=colour)

    # The wins lie under this line, so the picture does not rest on colour.
    edges = [0, *(float(column.left + column.width) for column in drawn)]
    heights = [float(column.win) for column in drawn]
    axes.stairs(heights, edges, baseline=None, color=INK, linewidth=1.6, clip_on=False, zorder=3)
    frame_square(axes)

    # The narrow columns at each end are too close for their labels, which move apart.
    places, gap = {column.total: column.middle for column in columns}, LABEL_WIDTH / side
    places[2] = min(places[2], places[3] - 0.6 * gap)
    places[10], places[12] = min(places[10], places[11] - gap), places[11] + gap
    places[9] = min(places[9], places[10] - 0.85 * gap)
    for total, place in places.items():
        axes.text(place, -0.06 / side, str(total), size=9, ha="center", va="top")


def describe_square(rules: Rules, up_to: int = TOTALS[-1]) -> str:
    """Return the width and the blue height of each column in words, for alt text."""
    columns = [
        f"{column.total}: {WAYS[column.total]}/36 wide, blue up to {column.win_text}"
        for column in columns_of(rules)
        if column.total <= up_to
    ]
    return (
        f"A square for Main {rules.main}, with a column for each first throw. {'; '.join(columns)}."
    )
