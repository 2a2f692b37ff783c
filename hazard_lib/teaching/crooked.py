"""Lesson 09: loaded dice."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial

from .._markup import Html
from ..dice import FACES, Dice
from ..exact import best_mains, odds
from ..rules import MAINS
from ..table import listed, odds_table
from .drawing import new_chart, picture
from .live import Explorer, number_box
from .page import GREY, INK, LOSS, WIN, percent, stack

# Cotton says which faces fullams favour. The weight of 2 is our choice.
PRESETS = {
    "Fair dice": (1, 1, 1, 1, 1, 1),
    "High fullams": (1, 1, 1, 2, 2, 2),
    "Low fullams": (2, 2, 2, 1, 1, 1),
}

# Colours that the course does not use for a win, a loss or a Chance.
LINES = {5: ("#00876c", "--"), 6: ("#a1428f", "-."), 7: (INK, "-"), 8: (GREY, ":"), 9: (GREY, "--")}


def loading_chart(returns: Mapping[Fraction, Mapping[int, Fraction]]) -> Html:
    """Each Main's expected return as one face gets heavier: `returns[weight][main]`."""
    weights = [float(weight) for weight in returns]
    leaders = [max(each, key=each.__getitem__) for each in returns.values()]
    order = list(dict.fromkeys(leaders))
    title = f"As the weight grows, the best Main is {', then '.join(map(str, order))}"
    axes = new_chart(title, "Weight of the loaded face", "Expected return (% of stake)", right=1.3)
    for main, (colour, dashes) in LINES.items():
        axes.plot(
            weights,
            [100 * float(each[main]) for each in returns.values()],
            linestyle=dashes,
            color=colour,
            linewidth=2 if main in order else 1,
            label=f"Main {main}",
        )
    axes.axhline(0, color=INK, linewidth=0.6)
    axes.margins(x=0)
    axes.legend(loc=(1.02, 0.25), frameon=False, handlelength=3)
    tops = [100 * float(max(each.values())) for each in returns.values()]
    turns = {
        f"{order[0]} loses the lead": [leader != order[0] for leader in leaders],
        "the caster gains": [top > 0 for top in tops],
    }
    for words, reached in turns.items():
        if any(reached):
            spot = weights[reached.index(True)], tops[reached.index(True)]
            pointer = {"arrowstyle": "->", "color": INK}
            axes.annotate(
                words, spot, (-12, 19), textcoords="offset points", ha="center", arrowprops=pointer
            )
    changes = ", ".join(f"{main} from weight {weights[leaders.index(main)]:g}" for main in order)
    return picture(axes, f"Expected return of each Main against weight. The best is {changes}.")


def dice_view(**weights: float) -> Html:
    dice = Dice(weights.values())
    returns = [float(odds(main, dice).expected_return) for main in MAINS]
    best = best_mains(dice)
    edge = odds(best[0], dice).house_edge
    holder = "the house" if edge > 0 else "the caster"
    balance = f"{holder} has an edge of {percent(abs(edge), 2)}" if edge else "the game is fair"
    title = f"Best Main: {listed(best)}, where {balance}"
    axes = new_chart(title, "Main", "Expected return (%)", height=2.5)
    colours = [WIN if value > 0 else LOSS for value in returns]
    bars = axes.bar(MAINS, [100 * value for value in returns], 0.6, color=colours)
    axes.bar_label(bars, fmt="{:+.2f}", padding=2)
    axes.axhline(0, color=INK, linewidth=0.8)
    axes.use_sticky_edges = False  # leave room for the labels on either side of zero
    axes.margins(y=0.2)
    axes.set_xticks(MAINS)
    axes.locator_params("y", nbins=4)
    each = ", ".join(f"{value:+.2%} on {main}" for main, value in zip(MAINS, returns, strict=True))
    return stack(
        picture(axes, f"{title}. Expected return: {each}."), Html(odds_table(dice)._repr_html_())
    )


def dice_widget() -> Explorer:
    boxes = {f"face_{face}": number_box(f"Face {face}", 1, 0, 10, step=0.01) for face in FACES}

    def load(weights: tuple[int, ...]) -> dict[str, int]:
        return dict(zip(boxes, weights, strict=True))

    return Explorer(dice_view, {name: partial(load, w) for name, w in PRESETS.items()}, **boxes)
