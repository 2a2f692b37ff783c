"""Works out the odds with icepool, a general dice library, for the tests and the benchmark."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import icepool

from hazard_lib import Rules
from hazard_lib.exact import OUTCOMES


def two_dice(first: Sequence[int], second: Sequence[int]) -> Any:
    return icepool.Die(range(1, 7), times=first) + icepool.Die(range(1, 7), times=second)


def outcomes(rules: Rules, dice: Any) -> list[Fraction]:
    """Return the probabilities of a game's four outcomes, in the table's order."""

    def after(first: int) -> Any:
        if first in rules.nicks:
            return "come_out_win"
        if first in rules.outs:
            return "come_out_loss"
        endings = {first: "point_win", rules.main: "point_loss"}
        return dice.map(lambda total: endings.get(total, icepool.Reroll))

    game = dice.map(after)
    return [Fraction(game.quantity(outcome), game.denominator()) for outcome in OUTCOMES]
