"""Estimates must lie within five standard errors, which luck breaks once in 1.7 million."""

import random
from math import sqrt

import numpy as np
import pytest

import hazard_lib as hz
from hazard_lib.exact import OUTCOMES
from hazard_lib.simulation import CHUNK, wilson_interval

HOUSE_RULES = hz.Rules(7, {5, 7, 9, 11}, {2, 3, 6})
GAMES = [*hz.MAINS, hz.FRENCH, HOUSE_RULES]
DICE = [hz.FAIR, hz.Dice([1, 0, 2, 1, 1, 3], [1] * 6), hz.Dice([1.01, 1, 1, 1.37, 1, 0.5])]


def assert_near(estimate, exact, games):
    assert abs(estimate - exact) <= 5 * sqrt(exact * (1 - exact) / games)


@pytest.mark.parametrize("main", GAMES, ids=str)
@pytest.mark.parametrize("dice", DICE)
class TestAgainstTheExactOdds:
    @pytest.mark.parametrize("games", [10**4, 10**15])
    def test_simulate(self, main, dice, games):
        tally, odds = hz.simulate(main, games, seed=1, dice=dice), hz.odds(main, dice)
        for row in [*OUTCOMES, "any_win"]:
            assert_near(getattr(tally, row), getattr(odds, row), games)
        assert tally.expected_return == -tally.house_edge == pytest.approx(2 * tally.any_win - 1)
        assert sum(round(getattr(tally, row) * games) for row in OUTCOMES) == games

    def test_sample(self, main, dice):
        count = 3 * CHUNK + 17
        games = hz.sample(main, count, seed=1, dice=dice)
        assert games.won.shape == games.throws.shape == (count,)
        assert_near(games.won.mean(), hz.odds(main, dice).any_win, count)
        error = games.throws.mean() - hz.mean_throws(main, dice)
        assert abs(error) <= 5 * games.throws.std() / sqrt(count)


def test_each_result_stays_with_its_own_length():
    games = hz.sample(7, 10**6, seed=2)
    assert_near(np.mean(games.won & (games.throws == 1)), 2 / 9, 10**6)
    assert_near(np.mean(games.won & (games.throws == 3)), 107 / 1944, 10**6)
    assert_near(np.mean(games.won[1:] & games.won[:-1]), (244 / 495) ** 2, 10**6 / 2)


@pytest.mark.parametrize("games", [1000, 10**15])
def test_intervals_cover_as_often_as_they_should(games):
    """This fails if the crowd's spread is wrong, even where its mean is right."""
    intervals = [hz.simulate(7, games, seed).interval() for seed in range(1000)]
    assert_near(np.mean([low <= 244 / 495 <= high for low, high in intervals]), 0.95, 1000)


def test_wilson_interval():
    assert wilson_interval(50, 100) == pytest.approx((0.40383, 0.59617), abs=1e-5)
    assert wilson_interval(0, 10) == (0, pytest.approx(0.27753, abs=1e-5))
    assert wilson_interval(10, 10) == (pytest.approx(0.72247, abs=1e-5), 1)


def test_a_run_can_be_repeated_from_the_seed_that_it_drew():
    tally, games = hz.simulate(7, 10**9), hz.sample(7, 1000)
    assert hz.simulate(7, 10**9, tally.seed) == tally
    assert np.array_equal(hz.sample(7, 1000, games.seed).throws, games.throws)
    assert len({hz.simulate(7, 1).seed for _ in range(5)}) > 1


def test_global_random_state_is_left_alone():
    before = random.getstate(), repr(np.random.get_state())
    hz.simulate(7, 100), hz.sample(7, 100), hz.simulate(7, 100, seed=1)
    assert (random.getstate(), repr(np.random.get_state())) == before


def test_numbers_work_as_people_give_them():
    tally = hz.simulate(np.int8(7), games=1e6, seed=np.uint64(0))
    assert tally == hz.simulate(7, 10**6, seed=0)
    assert (type(tally.games), type(tally.wins), tally.seed) == (int, int, 0)


def test_long_games_and_running_totals_do_not_wrap():
    slow = hz.Rules(5, {5}, {})
    games = hz.sample(slow, 10**5, seed=1, dice=hz.Dice([1, 1, 1, 1, 1, 60]))
    assert games.throws.max() > 256
    assert games.throws.min() == 1
    assert np.cumsum(games.throws)[-1] == sum(games.throws.tolist())
    assert np.cumsum(2 * games.won - 1)[-1] == 2 * sum(games.won.tolist()) - 10**5


@pytest.mark.parametrize("run", [hz.simulate, hz.sample])
class TestRefusals:
    @pytest.mark.parametrize("games", [0, -1, 2.5, 10**30, float("inf"), "100", True])
    def test_games(self, run, games):
        with pytest.raises((ValueError, TypeError), match="games must be a whole number from 1 to"):
            run(7, games)

    @pytest.mark.parametrize("seed", [-1, 0.5, "one"])
    def test_seed(self, run, seed):
        with pytest.raises((ValueError, TypeError), match="seed must be a whole number from 0"):
            run(7, 1, seed)

    @pytest.mark.parametrize(("main", "weight"), [(7, 10**6), (hz.FRENCH, 200)])
    def test_lopsided_dice(self, run, main, weight):
        with pytest.raises(ValueError, match=r"too lopsided.*limit of.*hz\.odds"):
            run(main, 10, dice=hz.Dice([weight, 1, 1, 1, 1, 1]))


def test_sample_points_to_simulate_past_its_limit():
    with pytest.raises(ValueError, match=r"50,000,000.*hz\.simulate"):
        hz.sample(7, 50_000_001)


@pytest.mark.parametrize("make", [np.random.default_rng, np.random.SeedSequence])
def test_numpys_own_seeds_are_taken_and_the_run_can_be_repeated(make):
    tally, games = hz.simulate(7, 10**9, make(1)), hz.sample(7, 1000, make(1))
    assert tally == hz.simulate(7, 10**9, make(1)) == hz.simulate(7, 10**9, tally.seed)
    assert tally != hz.simulate(7, 10**9, make(2))
    assert np.array_equal(hz.sample(7, 1000, games.seed).throws, games.throws)
