"""The rules as a look-up table, which is how both simulators read them.

A game is always in some state, such as "Main 7, first throw" or "Main 7, Chance 4".
States are numbered, and `table[state, total]` is the state that a throw leads to.
"""

from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from .arguments import InputError
from .dice import TOTALS, Dice, ways_to_throw
from .rules import FRENCH, MainOrRules, Rules, as_rules, french_mains, verdict

NICK, POINT_WIN, OUT, POINT_LOSS, START = range(5)  # the four endings, wins first, then play
ENDINGS = {"nick": NICK, "win": POINT_WIN, "out": OUT, "loss": POINT_LOSS}

LONGEST_RACE = 1000  # mean throws from the setting of a Chance to the end of the game
LONGEST_WAIT_FOR_MAIN = 20  # mean throws. Lower, since every French game has this wait.


def state_table(main: MainOrRules, dice: Dice) -> NDArray[np.uint8]:
    """Return the table for these rules, and refuse dice whose games would take too long."""
    ways = ways_to_throw(dice)
    rows = [[ending] * (TOTALS[-1] + 1) for ending in range(START)]

    def new_state() -> int:
        """Add a state where, so far, every total means nothing."""
        rows.append([len(rows)] * (TOTALS[-1] + 1))
        return len(rows) - 1

    def limit_wait(awaited: list[int], longest: int) -> None:
        if Fraction(sum(ways.values()), sum(ways[total] for total in awaited)) > longest:
            raise InputError(
                f"These dice are too lopsided to simulate: the mean wait for one of {awaited} "
                f"is past the limit of {longest:,} throws. hz.odds gives their exact odds."
            )

    def add_states(rules: Rules, chance: int | None = None) -> int:
        state = new_state()
        for total in TOTALS:
            meaning = verdict(rules, total, chance)
            if meaning in ENDINGS:
                rows[state][total] = ENDINGS[meaning]
            elif meaning == "chance" and ways[total]:
                limit_wait([total, rules.main], LONGEST_RACE)
                rows[state][total] = add_states(rules, chance=total)
        return state

    if main is FRENCH:
        mains = list(french_mains(dice))
        limit_wait(mains, LONGEST_WAIT_FOR_MAIN)
        state = new_state()
        for thrown in mains:
            rows[state][thrown] = add_states(Rules.for_main(thrown))
    else:
        add_states(as_rules(main))
    return np.array(rows, dtype=np.uint8)
