"""A student's game solved by icepool, with none of the marking's own code."""

import icepool

from hazard_lib import Odds
from hazard_lib.table import ROWS
from tools import with_icepool


def solved(game):
    odds = Odds(*with_icepool.outcomes(game, icepool.d(game.sides[0]) + icepool.d(game.sides[1])))
    return {row: getattr(odds, row) for row in ROWS.values()}
