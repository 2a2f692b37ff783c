import random
from fractions import Fraction
from itertools import product

import pytest

import hazard_lib as hz
from hazard_lib import published
from hazard_lib.exact import OUTCOMES
from hazard_lib.table import ROWS
from tools import with_icepool

EXACT = {
    (5, 9): "1/9 1/6 1081/2835 1933/5670 1396/2835 -43/2835",
    (6, 8): "1/6 5/36 4585/14256 5315/14256 6961/14256 -167/7128",
    (7,): "2/9 1/9 134/495 196/495 244/495 -7/495",
}


@pytest.mark.parametrize(("mains", "column"), EXACT.items())
def test_exact_values(mains, column):
    for main in mains:
        assert [str(getattr(hz.odds(main), row)) for row in ROWS.values()] == column.split()


def test_french_rules():
    french = hz.odds(hz.FRENCH)
    assert (french.any_win, french.expected_return) == (Fraction(1979, 4032), Fraction(-37, 2016))


def test_published_figures():
    for (label, row), main in product(ROWS.items(), published.COLUMNS):
        assert f"{float(getattr(hz.odds(main), row)):.6f}" == published.TABLE[label][main]
    assert {m: f"{float(hz.odds(m).house_edge):.2%}" for m in (5, 6, 7)} == published.EDGES
    assert f"{float(hz.odds(hz.FRENCH).house_edge):.3%}" == published.FRENCH_EDGE
    assert {pair: hz.side_bet_odds(*pair) for pair in published.BRITANNICA} == published.BRITANNICA


@pytest.mark.parametrize("seed", range(60))
def test_icepool_agrees_on_any_dice_and_rules(seed):
    rng = random.Random(seed)
    first, second = ([rng.choice([0, 1, 2, 3, 17]) for _ in range(6)] for _ in range(2))
    first[rng.randrange(6)] += 1
    second[rng.randrange(6)] += 1
    main = rng.choice(hz.MAINS)
    others = rng.sample([total for total in range(2, 13) if total != main], rng.randrange(11))
    house_rules = hz.Rules(main, [main, *others[::2]], others[1::2])
    for rules in [house_rules, *map(hz.Rules.for_main, hz.MAINS)]:
        odds = hz.odds(rules, hz.Dice(first, second))
        ours = [getattr(odds, outcome) for outcome in OUTCOMES]
        assert sum(ours) == 1
        assert ours == with_icepool.outcomes(rules, with_icepool.two_dice(first, second))


@pytest.mark.parametrize(
    ("weights", "best"),
    [
        ([1, 1, 1, 1, 1, 1], (7,)),
        ([1.01, 1, 1, 1, 1, 1], (9,)),
        ([1, 1, 1, 1, 1, 1.1], (6,)),
        ([1, 1, 1, 1, 1.1, 1], (5,)),
        ([0, 0, 0, 0, 0, 1], (6, 8)),
    ],
)
def test_best_mains(weights, best):
    assert hz.best_mains(hz.Dice(weights)) == best


def test_no_dice_make_a_call_hang_or_divide_by_zero():
    corners = [weights for weights in product([0, 1], repeat=6) if any(weights)]
    extremes = [[1e-300, 1, 1e300, 0, 5e-324, 1], [1, 1, 1, 1, 1, 1e12], [1e9, 1e-9, 1, 0, 0, 0]]
    calls = [
        lambda main, dice: hz.odds(main, dice).any_win,
        lambda main, dice: 1 / hz.mean_throws(main, dice),
        lambda main, dice: hz.ahead(main, 101, dice),
        lambda main, dice: hz.ruin(main, 3, 10, dice),
        lambda main, dice: hz.simulate(main, 1000, 0, dice).any_win,
        lambda main, dice: hz.sample(main, 1000, 0, dice).won.mean(),
    ]
    for weights, main, call in product(corners + extremes, [5, 7, 8, hz.FRENCH], calls):
        try:
            assert 0 <= call(main, hz.Dice(weights)) <= 1
        except ValueError as refusal:
            assert "too lopsided" in str(refusal) or "can show a Main" in str(refusal)


def test_side_bets_with_other_dice_and_rules():
    assert hz.side_bet_odds(7, chance=4, dice=hz.Dice([1, 1, 1, 1, 1, 2])) == Fraction(8, 3)
    assert hz.side_bet_odds(hz.Rules(7, {7}, {2}), chance=12) == 6


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((7, 11), "11 cannot be the Chance"),
        ((hz.FRENCH, 4), "no one Main"),
        ((7, 4, hz.Dice([0, 0, 1, 1, 1, 1])), "never show 4"),
    ],
)
def test_impossible_side_bets(arguments, message):
    with pytest.raises(ValueError, match=message):
        hz.side_bet_odds(*arguments)
