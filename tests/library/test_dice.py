import random
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import hazard_lib as hz


@pytest.mark.parametrize(
    ("weights", "whole"),
    [
        ([0.1] * 6, [1] * 6),
        ([1e308] * 6, [1] * 6),
        ([0.1, 0.2, 0.3, 0.1, 0.1, 0.1], [1, 2, 3, 1, 1, 1]),
        ([1 / 3, 1 / 6, 1 / 6, 1 / 6, 1 / 12, 1 / 12], [4, 2, 2, 2, 1, 1]),
        ([1.01, 1, 1, 1, 1, 1], [101, 100, 100, 100, 100, 100]),
        ([1e-9, 1, 0, 0, 0, 0], [1, 10**9, 0, 0, 0, 0]),
        (np.array([0.1, 0.3, 0.1, 0.1, 0.1, 0.1], dtype=np.float32), [1, 3, 1, 1, 1, 1]),
        (np.array([200, 201, 0, 0, 0, 0], dtype=np.uint8), [200, 201, 0, 0, 0, 0]),
        ([Decimal("0.5"), Fraction(1, 3), 1, 1, 1, 1], [3, 2, 6, 6, 6, 6]),
    ],
)
def test_weights_mean_what_was_typed(weights, whole):
    assert hz.Dice(weights).first == tuple(whole)
    assert hz.Dice(weights) == hz.Dice(whole, whole)


def test_probability_of_each_total():
    assert [36 * hz.FAIR.probability(t) for t in range(2, 13)] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    assert hz.Dice([1, 0, 0, 0, 0, 0], [1, 1, 1, 1, 1, 2]).probability(7) == Fraction(2, 7)


@pytest.mark.parametrize(
    ("weights", "message"),
    [
        ([1] * 5, "six weights.*not 5"),
        (range(10**30), "six weights.*not more"),
        ([0] * 6, "All six weights are zero"),
        ([1] * 5 + [-1], "zero or more, not -1"),
        ([1] * 5 + [float("nan")], "finite.*not nan"),
        ([1] * 5 + [float("inf")], "finite.*not inf"),
        ([1] * 5 + [Decimal("1e999999999")], "finite"),
        ([1] * 5 + [10**2000], "at most 1,000 digits"),
        ([1] * 5 + ["1"], "must be a number"),
        ([True] * 6, "must be a number"),
        ({6, 5, 4, 3, 2, 1}, "must be in order"),
        ("111111", "several numbers"),
        (dict.fromkeys(range(1, 7), 1), "several numbers"),
    ],
)
def test_bad_weights(weights, message):
    with pytest.raises((ValueError, TypeError), match=message):
        hz.Dice(weights)


def test_weights_given_in_place_of_dice():
    with pytest.raises(TypeError, match=r"hz\.Dice"):
        hz.odds(7, dice=[1, 1, 1, 1, 1, 2])


def test_odds_print_for_weights_of_up_to_150_digits():
    luck = random.Random(1)
    dice = hz.Dice(*([luck.randrange(10**149, 10**150) for _ in range(6)] for _ in range(2)))
    for main in (hz.Rules(7, {7}, {}), *hz.MAINS):
        assert repr(hz.odds(main, dice)).startswith("Odds(")
