"""Lesson 09: loaded dice and house rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import count, groupby
from typing import Any

from hazard_lib.dice import FACES, FAIR, TOTALS, Dice, ways_to_throw
from hazard_lib.exact import best_mains, odds
from hazard_lib.markup import Html
from hazard_lib.rules import MAINS, Rules
from hazard_lib.table import odds_table
from hazard_lib.text import comma_list

from ..display.charts import house_style, new_chart, picture
from ..display.controls import number_box
from ..display.pieces import GREY, INK, LOSS, WIN, percent, stack
from ..display.widgets import BookViews, Choices, Explorer
from ..exercises import Banded, Function, Goal, Mark, Reply
from ..exercises.bands import ANY_VALUE, Span
from ..feedback import Feedback, readers_input
from .lesson import Lesson

STEP = Fraction(1, 100)
HEAVIEST = 10

# Cotton says which faces fullams favour. The weight of 2 is our choice.
PRESETS = {
    "Fair dice": (1, 1, 1, 1, 1, 1),
    "High fullams": (1, 1, 1, 2, 2, 2),
    "Low fullams": (2, 2, 2, 1, 1, 1),
}

# Colours that the course does not use for a win, a loss or a Chance.
LINES = {5: ("#00876c", "--"), 6: ("#a1428f", "-."), 7: (INK, "-"), 8: (GREY, ":"), 9: (GREY, "--")}


@house_style
def loading_chart(returns: Mapping[Fraction, Mapping[int, Fraction]]) -> Html:
    """Draw `returns[weight][main]`, each Main's expected return as one face gets heavier."""
    returns = dict(sorted(returns.items()))
    weights = [float(weight) for weight in returns]
    leaders = [[m for m in each if each[m] == max(each.values())] for each in returns.values()]
    succession = [tied for tied, _ in groupby(leaders)]
    title = f"As the weight grows, the best Main is {', then '.join(map(comma_list, succession))}"
    axes = new_chart(title, "Weight of the loaded face", "Expected return (% of stake)", right=1.3)
    for main, (colour, dashes) in LINES.items():
        axes.plot(
            weights,
            [100 * float(each[main]) for each in returns.values()],
            linestyle=dashes,
            color=colour,
            linewidth=2 if any(main in tied for tied in succession) else 1,
            label=f"Main {main}",
        )
    axes.axhline(0, color=INK, linewidth=0.6)
    axes.margins(x=0)
    axes.legend(loc=(1.02, 0.25), frameon=False, handlelength=3)
    best_returns = [100 * float(max(each.values())) for each in returns.values()]
    turning_points = {
        f"{comma_list(succession[0])} loses the lead": [
            not {*tied} & {*succession[0]} for tied in leaders
        ],
        "the caster gains": [best > 0 for best in best_returns],
    }
    look: dict[str, Any] = {"ha": "center", "arrowprops": {"arrowstyle": "->", "color": INK}}
    for shift, (words, reached) in zip((0, -12), turning_points.items(), strict=True):
        if any(reached):
            spot = weights[reached.index(True)], best_returns[reached.index(True)]
            axes.annotate(words, spot, (shift, 19), textcoords="offset points", **look)
    stretches = groupby(zip(leaders, weights, strict=True), key=lambda pair: pair[0])
    changes = ", ".join(
        f"{comma_list(tied)} from weight {next(stretch)[1]:g}" for tied, stretch in stretches
    )
    return picture(axes, f"Expected return of each Main against weight. The best is {changes}.")


def visible_percent(value: Fraction) -> str:
    """Return a percentage to two decimals, or more where two would show it as zero."""
    return percent(value, 2) if abs(value) >= STEP / 100 else f"{float(100 * value):.2g}%"


@house_style
def dice_view(**weights: float) -> Html:
    with readers_input():
        dice = Dice(weights.values())
    returns = [float(odds(main, dice).expected_return) for main in MAINS]
    best = best_mains(dice)
    edge = odds(best[0], dice).house_edge
    holder = "the house" if edge > 0 else "the caster"
    balance = (
        f"{holder} has an edge of {visible_percent(abs(edge))}" if edge else "the game is fair"
    )
    title = f"Best Main: {comma_list(best)}, where {balance}"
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
    table = odds_table(dice)
    chart = picture(axes, f"{title}. Expected return: {each}.")
    return stack(chart, Html(table._repr_html_(), str(table)))


def one_face(face: int, weight: Fraction) -> list[Fraction]:
    return [weight if each == face else Fraction(1) for each in FACES]


def dice_widget() -> Explorer:
    boxes = {
        f"face_{face}": number_box(f"Face {face}", 1, 0, HEAVIEST, step=0.01) for face in FACES
    }

    def load(weights: Sequence[Any]) -> dict[str, Any]:
        return dict(zip(boxes, weights, strict=True))

    groups = {f"Face {face}": [face] for face in FACES}
    groups |= {"4, 5 and 6 (high fullams)": [4, 5, 6], "1, 2 and 3 (low fullams)": [1, 2, 3]}
    loads = {f"{n / 100:g}": n * STEP for n in [*range(100, 121), 150, 200]}
    book_views = BookViews(
        {"faces": Choices("Heavier", groups, [6]), "weight": Choices("Weight", loads, 2)},
        lambda faces, weight: [dice_view(**load([weight if f in faces else 1 for f in FACES]))],
    )
    buttons = {name: partial(load, weights) for name, weights in PRESETS.items()}
    return Explorer(dice_view, buttons, book_views, **boxes)


def odd_pair() -> Function:
    def probability(total: int, first: list[int], second: list[int]) -> Fraction:
        return Dice(first, second).probability(total)

    fair, heavy, gappy = [1] * 6, [1, 1, 1, 1, 1, 2], [3, 0, 1, 0, 2, 4]
    pairs = [(fair, fair), (fair, heavy), (heavy, fair), (heavy, gappy)]
    return Function(
        question="A careful cheat swaps just one die. Write `odd_pair(total, first, second)`: the "
        "probability of a total when each die has its own list of six weights.",
        answer=probability,
        cases=[(total, *pair) for pair in pairs for total in TOTALS],
        mistakes={
            lambda t, a, b: probability(t, a, a): "both dice have the first die's weights.",
            lambda t, a, b: probability(t, b, b): "both dice have the second die's weights.",
            lambda t, a, b: probability(t, a, b) * sum(a) * sum(b): "you use the weights as if "
            "they were probabilities. Divide each by its die's sum.",
            lambda t, a, b: probability(t, a, b) * sum(b) / sum(a): "you divide both dice by the "
            "first die's sum.",
        },
        hint="Copy the two loops of totals(), with a different list in each. Add up only the "
        "throws that make the total, and divide by (sum(first) * sum(second)).",
        solution="The dice are still independent, so each throw is still a product.",
        code="def odd_pair(total, first, second):\n"
        "    ways = 0\n"
        "    for a, weight_a in enumerate(first, start=1):\n"
        "        for b, weight_b in enumerate(second, start=1):\n"
        "            if a + b == total:\n"
        "                ways += weight_a * weight_b\n"
        "    return Fraction(ways, sum(first) * sum(second))",
    )


def lead_of_seven(dice: Dice) -> Fraction:
    """Return Main 7's lead in Any win over the best of the other Mains."""
    return odds(7, dice).any_win - max(odds(main, dice).any_win for main in MAINS if main != 7)


def dethrone() -> Goal:
    def test(weights: Any) -> str:
        with readers_input():
            dice = weights if isinstance(weights, Dice) else Dice(weights)
        hair = Fraction(1, 10**12)  # allows for weights that were worked out in floats
        evenness = min(Fraction(min(die), max(die)) for die in (dice.first, dice.second))
        if evenness < 1 / (1 + STEP) - hair:
            rule = f"The heaviest face must be at most {float(1 + STEP)} times the lightest."
            if abs(evenness - (1 - STEP)) < hair:
                raise Feedback(f"{rule} One that is 1% lighter than another goes just past that.")
            raise Feedback(f"{rule} Yours are further apart.")
        best = best_mains(dice)
        if 7 in best:
            lead, usual = lead_of_seven(dice), lead_of_seven(FAIR)
            if lead == usual:
                advice = "Try making one face heavier than the rest."
            elif lead < usual and evenness > 1 / (1 + STEP) + hair:
                advice = f"You have narrowed it, without using the whole {percent(STEP, 0)}."
            else:
                advice = "Try another face."
            raise Feedback(
                f"With those dice, 7 still leads by {float(lead):.3g} in Any win. With fair dice "
                f"it leads by {float(usual):.3g}. {advice}"
            )
        return (
            f"Main {comma_list(best)} now wins {percent(odds(best[0], dice).any_win, 3)} of games, "
            f"and Main 7 wins {percent(odds(7, dice).any_win, 3)}. So thin a lead is soon undone."
        )

    return Goal(
        question="Find six weights for which 7 is not the best Main, with no face more than "
        f"{percent(STEP, 0)} heavier than any other. Give them as a list, like "
        "`[1, 1, 1, 1, 1, 1]`.",
        test=test,
        hint="In the widget, start from fair dice each time, set one face to 1.01, and read the "
        "title.",
        solution=f"Make face 1 or face 2 heavier by 1%. {test(one_face(1, 1 + STEP))}",
        code="answer = [1.01, 1, 1, 1, 1, 1]",
    )


@dataclass(frozen=True, kw_only=True)
class LightestWeight(Banded):
    """An exercise whose `answer` is the least weight of a face that gives the caster the edge."""

    answer: Fraction

    def replies(self) -> list[tuple[Span, Reply]]:
        answer, last_losing = float(self.answer), float(self.answer - STEP)
        too_light = "The house still has the edge there, on every Main."
        too_heavy = "The caster has the edge there, but a lighter weight does it too."
        no_weight = f"Give the whole weight: 1 to {HEAVIEST}, in steps of 0.01."
        return [
            (Span(answer, answer), Reply(Mark.RIGHT, self.solution)),
            (Span(1, last_losing), Reply(Mark.WRONG, too_light)),
            (Span(answer, HEAVIEST), Reply(Mark.WRONG, too_heavy)),
            (ANY_VALUE, Reply(Mark.WRONG, no_weight)),
        ]


def turn_the_edge() -> LightestWeight:
    face = 5

    def best_return(weight: Fraction) -> Fraction:
        return max(odds(main, Dice(one_face(face, weight))).expected_return for main in MAINS)

    answer = next(1 + n * STEP for n in count() if best_return(1 + n * STEP) > 0)
    solution = (
        f"At {float(answer - STEP)} the best return is {percent(best_return(answer - STEP), 3)}. "
        f"At {float(answer)} it is +{percent(best_return(answer), 3)}, on Main "
        f"{comma_list(best_mains(Dice(one_face(face, answer))))}. Extra fives make a total of 5 "
        "rarer and most Chances commoner, so the Chance wins more of its races."
    )

    return LightestWeight(
        question=f"Make face {face} heavier, and leave the other weights at 1. What is the "
        f"smallest weight, in steps of {float(STEP)}, at which a Main gives the caster the edge?",
        answer=answer,
        hint=f"Start from fair dice, and step face {face} up until the chart's title says that "
        "the caster has an edge. Go by the title: the bar is too thin to see at first.",
        solution=solution,
        code=f"answer = {float(answer)}",
    )


def balance(rules: Any) -> tuple[Fraction, str]:
    """Return the house edge of the reader's rules, and a sentence on where it comes from."""
    if not isinstance(rules, Rules):
        raise Feedback("Give rules, such as hz.Rules(main=7, nicks={7, 11}, outs={2, 3, 12}).")
    game = odds(rules)
    return game.house_edge, (
        f"The first throw returns {float(game.come_out_win - game.come_out_loss):+.3%} and the "
        f"Chances {float(game.point_win - game.point_loss):+.3%}, so the house edge is "
        f"{percent(game.house_edge, 3)}."
    )


def as_code(rules: Rules) -> str:
    return f"answer = hz.{rules!r}".replace("[", "{").replace("]", "}")


def nearly_fair() -> Goal:
    free, limit, example = (2, 3, 11, 12), Fraction(2, 1000), Rules(7, nicks={7, 11}, outs={3})

    def test(rules: Any) -> str:
        edge, account = balance(rules)
        if moved := sorted((rules.nicks | rules.outs) - {rules.main, *free}):
            raise Feedback(
                f"Change only {comma_list(free, 'and')}. Leave {comma_list(moved, 'and')} alone."
            )
        if abs(edge) > limit:
            side = "house" if edge > 0 else "caster"
            aside = "" if rules.main == example.main else f" Only Main {example.main} can do it."
            raise Feedback(f"{account} That is too kind to the {side}.{aside}")
        return f"{account} That is within {percent(limit)} of fair."

    return Goal(
        question=f"Design a game on Main {example.main} whose house edge is within "
        f"{percent(limit)} of zero, either way. Change only what {comma_list(free, 'and')} do. "
        "Answer with a `hz.Rules(...)`.",
        test=test,
        hint="Turning an out into a nick is too large a step. A total that is neither becomes a "
        "Chance, which is a smaller one.",
        solution=f"Let 2 and 12 be Chances. {test(example)}",
        code=as_code(example),
    )


def exactly_fair() -> Goal:
    example = Rules(5, nicks={2, 5, 6, 7}, outs={3, 4, 8, 10, 11, 12})
    ways = sum(ways_to_throw(FAIR)[total] for total in example.nicks)

    def test(rules: Any) -> str:
        edge, account = balance(rules)
        if not rules.chances:
            raise Feedback("Every total is a nick or an out. Leave at least one to be a Chance.")
        if edge:
            raise Feedback(f"{account} Exactly, it is {edge}, and it must be 0.")
        return f"{account} The game is exactly fair, and still has a Chance."

    return Goal(
        question="Now make a game *exactly* fair. You may pick any Main, and change what any "
        "other total does. At least one total must still be a Chance.",
        test=test,
        hint="Keep just one Chance. Is there a total that runs an even race with Main 5? Then "
        "balance the nicks against the outs.",
        solution=f"On Main 5, keep only {comma_list(example.chances)} as a Chance: that race is "
        f"even. Then share out the other totals so that {ways} throws nick and as many are outs.",
        code=as_code(example),
    )


LESSON = Lesson(
    widgets=[dice_widget],
    exercises={
        "odd-pair": odd_pair(),
        "dethrone": dethrone(),
        "turn-the-edge": turn_the_edge(),
        "nearly-fair": nearly_fair(),
        "exactly-fair": exactly_fair(),
    },
)
