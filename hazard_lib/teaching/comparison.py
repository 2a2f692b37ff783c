"""Lesson 06: where each Main gains and loses."""

from collections.abc import Mapping
from fractions import Fraction

from matplotlib.patches import Patch

from .._markup import Html
from ..dice import FAIR, TOTALS
from ..exact import odds
from ..rules import MAINS, Rules, verdict
from ..table import listed
from .drawing import new_chart, picture
from .live import Explorer, menu
from .page import CHANCE, COLOURS, INK, LOSS, WIN, paragraph, percent, stack, table, tag

STAGES = ("Settled on the first throw", "Settled by a Chance")


def stages_chart(gains: Mapping[int, tuple[Fraction, Fraction]]) -> Html:
    """Each Main's expected return, split into its first-throw part and its Chance part."""
    most = listed([m for m in gains if gains[m][0] == max(gain[0] for gain in gains.values())])
    least = listed([m for m in gains if gains[m][1] == min(gain[1] for gain in gains.values())])
    loser = "and" if least == most else f"and Main {least}"
    title = f"Main {most} gains most on the first throw, {loser} loses most after it"
    axes = new_chart(title, "Main", "Expected return (% of stake)")
    for part, (shift, colour) in enumerate([(-0.19, INK), (0.19, CHANCE)]):
        heights = [100 * float(gain[part]) for gain in gains.values()]
        places = [main + shift for main in gains]
        bars = axes.bar(places, heights, 0.36, color=colour, edgecolor=INK, label=STAGES[part])
        axes.bar_label(bars, fmt="{:+.1f}", padding=2, size=9)
    axes.axhline(0, color=INK, linewidth=0.8)
    axes.set_xticks(list(gains))
    axes.margins(y=0.14)
    axes.legend(loc="upper left", frameon=False, fontsize=9)
    parts = "; ".join(f"Main {m}, {percent(a)} and {percent(b)}" for m, (a, b) in gains.items())
    return picture(axes, f"{title}. First throw and Chance: {parts}.")


def gain_from(main: int, total: int) -> Fraction:
    """The part of the expected return that comes from games whose first throw is this total."""
    thrown, rival = FAIR.probability(total), FAIR.probability(main)
    meaning = verdict(Rules.for_main(main), total)
    if meaning == "chance":
        return thrown * (thrown - rival) / (thrown + rival)
    return thrown if meaning == "nick" else -thrown


def compare_view(left: int, right: int) -> Html:
    lead = odds(left).expected_return - odds(right).expected_return
    if lead:
        better, worse = (left, right) if lead > 0 else (right, left)
        title = f"Main {better} beats Main {worse} by {percent(abs(lead), 2)} of the stake"
    else:
        title = f"Main {left} and Main {right} have the same expected return"
    axes = new_chart(title, "First throw", "Expected return (% of stake)")
    sides = [(left, -0.2, ""), (right, 0.2, "////")]
    for main, shift, hatch in sides:
        axes.bar(
            [total + shift for total in TOTALS],
            [100 * float(gain_from(main, total)) for total in TOTALS],
            0.38,
            color=[COLOURS[verdict(Rules.for_main(main), total)] for total in TOTALS],
            edgecolor=INK,
            linewidth=0.6,
            hatch=hatch,
        )
    axes.axhline(0, color=INK, linewidth=0.8)
    axes.set(xticks=TOTALS, ylim=(-7, 18), yticks=[-5, 0, 5, 10, 15])
    key = [Patch(label=f"Main {main}", fc="white", ec=INK, hatch=hatch) for main, _, hatch in sides]
    axes.legend(handles=key, loc="upper left", frameon=False)

    def summary(main: int) -> list[str]:
        game = odds(main)
        parts = [game.come_out_win - game.come_out_loss, game.point_win - game.point_loss]
        return [f"Main {main}", *(f"{float(part):+.2%}" for part in [*parts, sum(parts)])]

    def bars(main: int) -> str:
        return f"Main {main}: " + ", ".join(percent(gain_from(main, total)) for total in TOTALS)

    return stack(
        picture(axes, f"{title}. Return from first throws 2 to 12. {bars(left)}. {bars(right)}."),
        paragraph(
            "The first throw is",
            tag("a nick", WIN),
            tag("an out", LOSS),
            "or",
            tag("a Chance", CHANCE),
        ),
        table(
            ["Expected return", "First throw", "Chance", "In all"], [summary(left), summary(right)]
        ),
    )


def compare_widget() -> Explorer:
    left, right = menu("Plain bars, Main", MAINS, 7), menu("Striped bars, Main", MAINS, 5)
    return Explorer(compare_view, left=left, right=right)
