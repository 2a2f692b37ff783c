"""How long a game lasts, and what many games do to a purse."""

from fractions import Fraction
from math import exp, expm1, log, log1p

import numpy as np
from numpy.typing import NDArray

from .arguments import whole_number
from .dice import FAIR, Dice, ways_to_throw
from .exact import odds, race
from .rules import FRENCH, MAINS, MainOrRules, as_rules, french_mains

LONGEST_EVENING = 10**7
LARGEST_PURSE = 10**15


def mean_throws(main: MainOrRules, dice: Dice = FAIR) -> Fraction:
    """Return the mean number of throws in a game, with those that set a French Main."""
    # What has probability p on each throw takes 1/p throws to come, on average.
    ways = ways_to_throw(dice)
    if main is FRENCH:
        in_play = sum(share * mean_throws(m, dice) for m, share in french_mains(dice).items())
        return Fraction(sum(ways.values()), sum(ways[total] for total in MAINS)) + in_play
    rules = as_rules(main)
    # A race is run with probability p(c), and lasts 1 / (p(c) + p(main)) throws. The product
    # of those is the same fraction as the probability of winning it.
    races = (race(ways, c, rules.main) for c in rules.chances if ways[c])
    return sum(races, start=Fraction(1))


def ahead(main: MainOrRules, games: int, dice: Dice = FAIR) -> float:
    """Return the probability of more wins than losses after this many games."""
    games = whole_number(games, "games", 1, LONGEST_EVENING)
    counts = win_counts(odds(main, dice).any_win, games)
    more, rest = counts[games // 2 + 1 :].sum(), counts[: games // 2 + 1].sum()
    return float(more / (more + rest))  # as a share, so that rounding cannot take it past 1


def ruin(main: MainOrRules, purse: int, goal: int, dice: Dice = FAIR) -> float:
    """Return the probability of going broke before reaching the goal, at one unit a game."""
    purse = whole_number(purse, "purse", 0, LARGEST_PURSE)
    goal = whole_number(
        goal, "goal", max(purse, 1), LARGEST_PURSE, "It is the size of purse to stop at."
    )
    win = odds(main, dice).any_win
    if purse in (0, goal):
        return float(purse == 0)
    if win in (0, 1):
        return float(win == 0)

    # With r = loss/win the answer is (r**goal - r**purse) / (r**goal - 1). Those powers
    # overflow, or cancel when r is near 1, so work with the logarithm of r, or of 1/r.
    r = (1 - win) / win
    slope = log1p(r - 1) if 0.5 < r < 2 else log(r.numerator) - log(r.denominator)
    if abs(slope) * goal < 1e-17:  # fair, as far as a float can tell
        return (goal - purse) / goal
    share = expm1(-abs(slope) * (goal - purse)) / expm1(-abs(slope) * goal)
    return share if slope > 0 else share * exp(slope * purse)


def win_counts(win: Fraction, games: int) -> NDArray[np.float64]:
    """Return the probability of each number of wins, from 0 to `games`."""
    if win > Fraction(1, 2):
        return win_counts(1 - win, games)[::-1]
    # Binomial coefficients overflow a float. Ratios of neighbours do not, so give the
    # likeliest count a height of 1 and step outwards from it.
    wins = np.arange(games)
    step_up = (games - wins) / (wins + 1) * float(win / (1 - win))
    peak = int((games + 1) * win)
    below = np.cumprod(1 / step_up[:peak][::-1])[::-1]
    heights = np.concatenate([below, [1.0], np.cumprod(step_up[peak:])])
    return np.asarray(heights / heights.sum())


def mean_purses(win: Fraction, purse: int, games: int) -> NDArray[np.float64]:
    """Return the mean purse after 0, 1, ... `games` games, where broke players stop."""
    p = float(win)
    holding = np.zeros(purse + games + 1)  # holding[k]: the probability of holding k units
    holding[purse] = 1
    playing = np.zeros(games + 1)
    for game in range(1, games + 1):
        holding[0] = 0
        playing[game] = holding.sum()
        holding = np.convolve(holding, [1 - p, 0, p])[1:-1]
    # Each game that is really played adds the expected return.
    return purse + (2 * p - 1) * np.cumsum(playing)
