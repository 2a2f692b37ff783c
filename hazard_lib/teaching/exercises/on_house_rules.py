"""Exercises for lesson 09."""

from collections.abc import Callable
from fractions import Fraction
from itertools import count
from typing import Any

from ...dice import FAIR, Dice
from ...exact import best_mains, odds
from ...rules import Rules
from ...table import listed
from ..page import percent
from .kinds import Exercise, Goal, Number

STEP = Fraction(1, 100)
NEARLY_FAIR = Rules(7, nicks={7, 11}, outs={3})
EXACTLY_FAIR = Rules(5, nicks={2, 5, 6, 7}, outs={3, 4, 8, 10, 11, 12})


def dethrone(weights: Any) -> str:
    dice = weights if isinstance(weights, Dice) else Dice(weights)
    if any(max(die) > min(die) * (1 + STEP) for die in (dice.first, dice.second)):
        raise ValueError("That is too much loading. No face may be over 1% heavier than another.")
    best = best_mains(dice)
    if 7 in best:
        raise ValueError("No Main beats 7 with those dice. Try loading a different face.")
    return (
        f"Main {listed(best)} now wins {percent(odds(best[0], dice).any_win, 3)} of games, and "
        f"Main 7 wins {percent(odds(7, dice).any_win, 3)}. So thin a lead takes little to undo."
    )


def heavy_fives(weight: Fraction) -> Dice:
    return Dice([1, 1, 1, 1, weight, 1])


def best_return(dice: Dice) -> Fraction:
    return odds(best_mains(dice)[0], dice).expected_return


def lightest(is_enough: Callable[[Dice], bool]) -> Fraction:
    return next(1 + n * STEP for n in count() if is_enough(heavy_fives(1 + n * STEP)))


def turn_the_edge() -> Number:
    answer = lightest(lambda dice: best_return(dice) > 0)
    dice = heavy_fives(answer)
    return Number(
        answer=answer,
        mistakes={
            lightest(lambda dice: 7 not in best_mains(dice)): "That changes the best Main, but the "
            "house still has the edge.",
            answer - STEP: "The house still has a sliver of an edge there.",
            answer + STEP: "The caster has the edge there, but a lighter weight does it too.",
            answer - 1: "That is the extra weight. Give the whole weight, as in the box.",
        },
        hint="Press Fair dice, click in the box for face 5, and step up until a bar turns blue.",
        solution=f"At {float(answer - STEP)} the best return is "
        f"{percent(best_return(heavy_fives(answer - STEP)), 3)}. At {float(answer)} it is "
        f"+{percent(best_return(dice), 3)}, on Main {listed(best_mains(dice))}. Extra fives make a "
        "total of 5 rarer and most Chances commoner, so the Chance wins more of its races.",
    )


def balance(rules: Any) -> tuple[Fraction, str]:
    """The house edge of the reader's rules, and a sentence on where it comes from."""
    if not isinstance(rules, Rules):
        raise TypeError("Give rules, such as hz.Rules(main=7, nicks={7, 11}, outs={2, 3, 12}).")
    game = odds(rules)
    return game.house_edge, (
        f"The first throw returns {float(game.come_out_win - game.come_out_loss):+.3%} and the "
        f"Chances {float(game.point_win - game.point_loss):+.3%}, so the house edge is "
        f"{percent(game.house_edge, 3)}."
    )


def nearly_fair(rules: Any) -> str:
    edge, account = balance(rules)
    if moved := sorted((rules.nicks | rules.outs) - {rules.main, 2, 3, 11, 12}):
        raise ValueError(f"Only 2, 3, 11 and 12 may change. Leave {listed(moved, 'and')} alone.")
    if abs(edge) > Fraction(2, 1000):
        raise ValueError(f"{account} That is too kind to the {'house' if edge > 0 else 'caster'}.")
    return f"{account} That is within 0.2% of fair."


def exactly_fair(rules: Any) -> str:
    edge, account = balance(rules)
    if not rules.chances:
        raise ValueError("Every total is a nick or an out. Leave at least one to be a Chance.")
    if edge:
        raise ValueError(f"{account} Exactly, it is {edge}, and it must be 0.")
    return f"{account} The two parts cancel exactly, and the game still has a Chance."


def as_code(rules: Rules) -> str:
    return f"answer = hz.{rules!r}".replace("[", "{").replace("]", "}")


def ways(totals: frozenset[int]) -> Fraction:
    return 36 * sum(map(FAIR.probability, totals), start=Fraction(0))


EXERCISES: dict[str, Exercise] = {
    "dethrone": Goal(
        test=dethrone,
        hint="In the widget, set each face in turn to 1.01 and read the title.",
        solution=f"Make face 1 or face 2 heavier by 1%. {dethrone([1 + STEP, 1, 1, 1, 1, 1])}",
        code="answer = [1.01, 1, 1, 1, 1, 1]",
    ),
    "turn-the-edge": turn_the_edge(),
    "nearly-fair": Goal(
        test=nearly_fair,
        hint="Stay on Main 7. Turning an out into a nick is too large a step. A total that is "
        "neither becomes a Chance, which is a smaller one.",
        solution=f"On Main 7, let 2 and 12 be Chances. {nearly_fair(NEARLY_FAIR)}",
        code=as_code(NEARLY_FAIR),
    ),
    "exactly-fair": Goal(
        test=exactly_fair,
        hint="Keep just one Chance. Is there a total that runs an even race with Main 5? Then "
        "balance the nicks against the outs.",
        solution=f"On Main 5, keep only {listed(EXACTLY_FAIR.chances)} as a Chance: that race is "
        "even. Then "
        f"share out the other totals so that {ways(EXACTLY_FAIR.nicks)} throws nick and "
        f"{ways(EXACTLY_FAIR.outs)} are outs. {exactly_fair(EXACTLY_FAIR)}",
        code=as_code(EXACTLY_FAIR),
    ),
}
