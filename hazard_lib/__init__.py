"""The rules of Hazard, and its odds: exact and simulated.

The names below are the public ones. The modules behind them may change.
"""

from .dice import FAIR, Dice
from .distributions import Ending, endings, ends_on
from .exact import Odds, best_mains, odds, side_bet_odds
from .long_run import ahead, mean_throws, ruin
from .rules import FRENCH, MAINS, Game, Rules, play
from .simulation import Sample, Tally, sample, simulate
from .table import OddsTable, odds_table

__all__ = [
    "FAIR",
    "FRENCH",
    "MAINS",
    "Dice",
    "Ending",
    "Game",
    "Odds",
    "OddsTable",
    "Rules",
    "Sample",
    "Tally",
    "ahead",
    "best_mains",
    "endings",
    "ends_on",
    "mean_throws",
    "odds",
    "odds_table",
    "play",
    "ruin",
    "sample",
    "side_bet_odds",
    "simulate",
]
