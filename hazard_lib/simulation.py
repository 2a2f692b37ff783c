"""Many games, played by throwing dice.

Nothing here uses the exact odds, so agreement with them is evidence that both are right.
"""

import secrets
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from .arguments import whole_number
from .dice import FAIR, Dice, ways_to_throw
from .rules import MainOrRules
from .states import NICK, OUT, POINT_LOSS, POINT_WIN, START, state_table

MOST_COUNTED = 10**15
MOST_KEPT = 5 * 10**7
CHUNK = 2**16  # games that `sample` plays at a time: few enough to stay in the processor's cache

Seed = int | np.random.Generator | np.random.SeedSequence | None


@dataclass(frozen=True)
class Tally:
    """The outcome of many games. The rows of the odds table are here as estimates."""

    games: int
    wins: int
    seed: int
    come_out_win: float
    come_out_loss: float
    point_win: float
    point_loss: float

    @property
    def any_win(self) -> float:
        return self.wins / self.games

    @property
    def expected_return(self) -> float:
        return (2 * self.wins - self.games) / self.games

    @property
    def house_edge(self) -> float:
        return (self.games - 2 * self.wins) / self.games

    def interval(self) -> tuple[float, float]:
        """Return the 95% Wilson interval for `any_win`."""
        return wilson_interval(self.wins, self.games)


@dataclass(frozen=True, eq=False)
class Sample:
    """One entry for each game, in the order played."""

    won: NDArray[np.bool_]
    throws: NDArray[np.int32]
    seed: int


def simulate(main: MainOrRules, games: int, seed: Seed = None, dice: Dice = FAIR) -> Tally:
    """Play up to 10**15 games, and count the outcomes.

    The games move as a crowd. One draw says how many in each state threw each total, so the
    work grows with the length of the longest game and not with the number of games.
    """
    games = whole_number(games, "games", 1, MOST_COUNTED)
    seed = _check_seed(seed)
    rng = np.random.default_rng(seed)
    totals, probabilities = _possible_totals(dice)
    leads_to = state_table(main, dice)[START:, totals].astype(np.intp)

    crowd = np.zeros(START + len(leads_to), dtype=np.int64)  # the games in each state
    crowd[START] = games
    playing = crowd[START:]
    while playing.any():
        threw = rng.multinomial(playing, probabilities)
        playing[:] = 0
        np.add.at(crowd, leads_to.ravel(), threw.ravel())

    nicks, outs, wins, losses = crowd[[NICK, OUT, POINT_WIN, POINT_LOSS]].tolist()
    return Tally(games, nicks + wins, seed, *(n / games for n in (nicks, outs, wins, losses)))


def sample(main: MainOrRules, games: int, seed: Seed = None, dice: Dice = FAIR) -> Sample:
    """Play up to 50 million games, and keep the result and the length of each."""
    advice = "To count the outcomes of more games without keeping each, use hz.simulate."
    games = whole_number(games, "games", 1, MOST_KEPT, advice)
    seed = _check_seed(seed)
    rng = np.random.default_rng(seed)
    totals, probabilities = _possible_totals(dice)
    ways = ways_to_throw(dice)

    # Whole numbers are much quicker to draw. So where it fits, the table has a column for
    # each equally likely throw (36 for fair dice), and otherwise one for each total.
    equal_columns = sum(ways.values()) <= 2**12
    columns = np.repeat(totals, [ways[total] for total in totals]) if equal_columns else totals
    leads_to = state_table(main, dice)[:, columns].ravel().astype(np.int32)

    def throw(count: int) -> NDArray[np.integer]:
        if equal_columns:
            return rng.integers(len(columns), size=count, dtype=np.uint16)
        return rng.choice(len(columns), size=count, p=probabilities)

    won = np.empty(games, dtype=np.bool_)
    throws = np.empty(games, dtype=np.int32)
    for first in range(0, games, CHUNK):
        playing = np.arange(first, min(first + CHUNK, games))
        state = np.full(len(playing), START, dtype=np.int32)
        count = 0
        while len(playing):
            count += 1
            state = leads_to.take(state * len(columns) + throw(len(playing)))
            # A game that goes on is written again later. That is quicker than picking it out.
            won[playing] = state <= POINT_WIN
            throws[playing] = count
            going_on = np.flatnonzero(state >= START)
            playing, state = playing.take(going_on), state.take(going_on)
    return Sample(won, throws, seed)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Return the range of probabilities within 1.96 of their own standard errors of wins/games."""
    z = NormalDist().inv_cdf(0.975)
    centre = (wins + z * z / 2) / (games + z * z)
    reach = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return (centre - reach if wins else 0.0, centre + reach if wins < games else 1.0)


def _check_seed(seed: Seed) -> int:
    """Return the whole number that starts the run, and that will repeat it."""
    if isinstance(seed, np.random.Generator | np.random.SeedSequence):
        return int(np.random.default_rng(seed).integers(2**63))
    return secrets.randbits(32) if seed is None else whole_number(seed, "seed", 0, 2**128)


def _possible_totals(dice: Dice) -> tuple[NDArray[np.int_], NDArray[np.float64]]:
    """Return the totals that the dice can show, and their probabilities."""
    ways = ways_to_throw(dice)
    # NumPy gives its rounding error to the last total, so that must be the likeliest.
    totals = sorted((total for total in ways if ways[total]), key=ways.__getitem__)
    return np.array(totals), np.array([ways[total] / sum(ways.values()) for total in totals])
