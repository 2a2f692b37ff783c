from decimal import Decimal, localcontext
from fractions import Fraction
from math import comb, sqrt

import numpy as np
import pytest

import hazard_lib as hz
from hazard_lib.long_run import mean_purses

FAIR_GAME = hz.Rules(7, {5, 7, 9, 11}, {2, 3, 6, 8, 12})
KIND_GAME = hz.Rules(7, {7, 11, 12}, {2, 3})
SIXES = hz.Dice([0, 0, 0, 0, 0, 1])  # always a nick on Main 6, and always an out on Main 7
CASES = [
    (7, hz.FAIR),
    (hz.FRENCH, hz.FAIR),
    (KIND_GAME, hz.FAIR),
    (FAIR_GAME, hz.Dice([1, 1, 1, 1, 1, 1.000000000001])),
]


def as_decimal(fraction):
    return Decimal(fraction.numerator) / fraction.denominator


def test_mean_throws():
    lengths = [str(hz.mean_throws(main)) for main in hz.MAINS]
    assert lengths == ["2563/630", "1459/396", "557/165", "1459/396", "2563/630"]
    assert hz.mean_throws(6, SIXES) == 1


@pytest.mark.parametrize(("main", "dice"), CASES)
@pytest.mark.parametrize("games", [1, 2, 101, 100_000])
def test_ahead_matches_a_sum_to_sixty_digits(main, dice, games):
    with localcontext(prec=60):
        win = as_decimal(hz.odds(main, dice).any_win)
        term, total = win**games, 0
        for wins in range(games, games // 2, -1):
            total += term
            term *= wins * (1 - win) / ((games - wins + 1) * win)
    assert hz.ahead(main, games, dice) == pytest.approx(float(total), rel=1e-10, abs=0)


@pytest.mark.parametrize(("main", "dice"), CASES)
@pytest.mark.parametrize(("purse", "goal"), [(1, 2), (10, 20), (99_990, 100_000), (1000, 200_000)])
def test_ruin_matches_the_formula_to_sixty_digits(main, dice, purse, goal):
    with localcontext(prec=60):
        win = as_decimal(hz.odds(main, dice).any_win)
        r = (1 - win) / win
        expected = (r**goal - r**purse) / (r**goal - 1)
    assert hz.ruin(main, purse, goal, dice) == pytest.approx(float(expected), rel=1e-10, abs=0)


def test_fair_and_certain_games():
    assert hz.ahead(FAIR_GAME, 100) == pytest.approx((1 - comb(100, 50) / 2**100) / 2)
    assert hz.ahead(FAIR_GAME, 99_999) == pytest.approx(0.5)
    assert hz.ruin(FAIR_GAME, 25_000, 100_000) == 0.75
    assert (hz.ahead(6, 100_000, SIXES), hz.ahead(7, 100_000, SIXES)) == (1, 0)
    assert (hz.ruin(6, 1, 100_000, SIXES), hz.ruin(7, 99_999, 100_000, SIXES)) == (0, 1)


def test_an_empty_purse_and_a_met_goal_play_no_game():
    assert hz.ruin(6, purse=0, goal=5, dice=SIXES) == 1
    assert hz.ruin(7, purse=5, goal=5, dice=SIXES) == 0


@pytest.mark.parametrize(("main", "dice"), CASES[:3])
def test_simulated_evenings_agree_within_five_standard_errors(main, dice):
    evenings = 4000
    won = hz.sample(main, evenings * 1000, seed=1, dice=dice).won.reshape(evenings, 1000)
    purses = 4 + np.cumsum(2 * won - 1, axis=1)
    stopped = (purses == 0) | (purses == 12)
    assert stopped.any(axis=1).all()
    ruined = purses[range(evenings), stopped.argmax(axis=1)] == 0
    for seen, exact in [
        (ruined.mean(), hz.ruin(main, 4, 12, dice)),
        (np.mean(purses[:, -1] > 4), hz.ahead(main, 1000, dice)),
    ]:
        assert abs(seen - exact) <= 5 * sqrt(exact * (1 - exact) / evenings)


def test_the_mean_purse_stops_falling_as_players_go_broke():
    assert mean_purses(Fraction(1, 4), 1, 3) == pytest.approx([1, 0.5, 0.375, 0.25])
    assert mean_purses(hz.odds(7).any_win, 10, 1000)[-1] == pytest.approx(5.275, abs=0.0005)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: hz.ahead(7, 0), "games must be a whole number from 1"),
        (lambda: hz.ahead(7, 10**30), "to 10,000,000"),
        (lambda: hz.ruin(7, -1, 5), "purse must be a whole number from 0"),
        (lambda: hz.ruin(7, 2.5, 5), "purse must be a whole number"),
        (lambda: hz.ruin(7, 10, 5), "goal must be a whole number from 10"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_a_near_certainty_stays_a_probability():
    dice = hz.Dice([1, 1, 1, 1, 1, 5])
    assert all(0.999 < hz.ahead(6, games, dice) <= 1 for games in range(400, 600))
