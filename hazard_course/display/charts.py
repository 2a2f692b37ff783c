"""Makes matplotlib axes in the course's style, and renders them as HTML images with alt text.

Figures are made without pyplot, which is slower and keeps every figure until it is closed.
Margins are fixed, since fitting them would draw each chart twice.
"""

import io
from base64 import b64encode
from html import escape
from textwrap import fill
from typing import Literal

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox
from PIL import Image

from hazard_lib.markup import Html
from hazard_lib.text import comma_list

from .pieces import GREY, INK, PALE, text_on

WIDTH = 4.5  # inches. Any wider, and a phone would show the smallest text at under 10 pixels.
SHOWN_DPI = 120  # where there is room
DPI = 160  # more than is shown, to stay sharp on a dense screen

# Decorates every function that draws. A figure reads the user's style both when built and drawn.
# Fitting letters to the pixel grid is slow, and is lost when the browser scales the picture.
house_style = style.context(["default", {"text.hinting": "no_hinting"}])

PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


def new_chart(
    title: str, across: str, up: str, height: float = 3.2, left: float = 0.8, right: float = 0.2
) -> Axes:
    """Return blank axes under a title that states the finding. Sizes are in inches."""
    title = fill(title, 44)
    more = 0.19 * title.count("\n")
    bottom, top, height = 0.55, 0.45 + more, height + more
    figure = Figure(figsize=(WIDTH, height), dpi=DPI)
    axes = figure.add_axes(
        (left / WIDTH, bottom / height, 1 - (left + right) / WIDTH, 1 - (bottom + top) / height)
    )
    figure.text(0.12 / WIDTH, 1 - (0.26 + more) / height, title, size=11, weight="bold", color=INK)
    axes.spines[["top", "right"]].set_visible(False)
    # Placing these by hand spares matplotlib from measuring every tick label for each.
    axes.set_title("", y=1)
    axes.set_xlabel(across)
    axes.set_ylabel(up)
    axes.xaxis.set_label_coords(0.5, -0.3 / (height - bottom - top))
    axes.yaxis.set_label_coords(-(left - 0.26) / (WIDTH - left - right), 0.5)
    return axes


def label_right(axes: Axes, height: float, words: str, colour: str = INK) -> None:
    """Name a line or band in the right margin, where a legend would make the eye hunt."""
    axes.text(1.01, height, words, color=colour, va="center", transform=axes.get_yaxis_transform())


def legend_on_top(axes: Axes, loc: Literal["upper center", "upper right"] = "upper center") -> None:
    """Add a one-row legend at the top of the axes. The caller leaves room for it."""
    tight = {"handlelength": 1.1, "handletextpad": 0.3, "columnspacing": 0.8, "borderaxespad": 0}
    axes.legend(loc=loc, ncols=3, fontsize=9, frameon=False, **tight)


def new_diagram(title: str, height: float) -> Axes:
    """Return hidden axes under a title, measured in inches from their top left corner."""
    axes = new_chart(title, "", "", height + 0.4)
    top = height / axes.figure.bbox.height * DPI
    axes.set(position=(0, 0, 1, top), xlim=(0, WIDTH), ylim=(height, 0))
    axes.set_axis_off()
    return axes


def add_inset(diagram: Axes, left: float, top: float, side: float) -> Axes:
    """Return new square axes at a place on a diagram, given in inches."""
    place = Bbox.from_bounds(left, top + side, side, -side)
    to_figure = diagram.transData + diagram.figure.transSubfigure.inverted()
    return diagram.figure.add_axes(place.transformed(to_figure).bounds)


def draw_box(axes: Axes, at: tuple[float, float], words: str, colour: str = PALE) -> None:
    box = {"boxstyle": "round,pad=0.45", "fc": colour, "ec": "none"}
    axes.text(*at, words, color=text_on(colour), ha="center", va="center", bbox=box)


def draw_arrow(
    axes: Axes, start: tuple[float, float], end: tuple[float, float], words: str = ""
) -> None:
    axes.annotate("", end, start, arrowprops={"arrowstyle": "->", "color": GREY})
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    backing = {"fc": "white", "ec": "none", "pad": 1.5}
    axes.text(*middle, words, color=INK, size=9.5, ha="center", va="center", bbox=backing)


def picture(axes: Axes, alt: str) -> Html:
    canvas = FigureCanvasAgg(axes.get_figure(root=True))
    canvas.draw()
    image = Image.frombuffer("RGBA", canvas.get_width_height(), canvas.buffer_rgba())
    png = io.BytesIO()
    image.convert("RGB").save(png, "png", compress_level=3)
    width, height = (round(pixels * SHOWN_DPI / DPI) for pixels in image.size)
    encoded = b64encode(png.getvalue()).decode()
    return Html(
        f'<img alt="{escape(alt)}" width="{width}" height="{height}" '
        'style="max-width:100%;height:auto;display:block" '
        f'src="data:image/png;base64,{encoded}">',
        png=encoded,
        alt=alt,
    )


@house_style
def dice_picture(*faces: int | None) -> Html:
    """Draw dice in a row. A face of None is a die not yet thrown."""
    axes = Figure(figsize=(0.9 * len(faces), 0.9), dpi=DPI).add_axes((0, 0, 1, 1))
    axes.set(xlim=(-2.5, 5 * len(faces) - 2.5), ylim=(-2.5, 2.5))
    axes.set_axis_off()
    for place, face in enumerate(faces):
        middle = 5 * place
        axes.plot(middle, 0, "s", markersize=52, color=INK, fillstyle="none", markeredgewidth=2)
        if face is None:
            axes.text(middle, 0, "?", size=22, color=INK, ha="center", va="center")
        else:
            across, up = zip(*PIPS[face], strict=True)
            axes.plot([middle + x for x in across], up, "o", markersize=9, color=INK)
    shown = comma_list((face or "a question mark" for face in faces), "and")
    return picture(axes, f"Dice showing {shown}.")
