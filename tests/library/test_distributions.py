"""`endings` and `ends_on`, against other routes to the same numbers."""

import random
from collections import Counter
from fractions import Fraction
from math import sqrt

import icepool
import pytest

import hazard_lib as hz
from hazard_lib import Ending


def any_game(seed):
    """Loaded dice, with French rules one time in three, and otherwise house rules."""
    rng = random.Random(seed)
    first, second = ([rng.choice([0, 1, 2, 3, 7]) for _ in range(6)] for _ in range(2))
    first[2] += 1
    second[3] += 1
    main = rng.choice(hz.MAINS)
    kinds = {total: rng.choice("nocc") for total in range(2, 13)} | {main: "n"}
    nicks, outs = ({total for total in kinds if kinds[total] == kind} for kind in "no")
    return hz.Rules(main, nicks, outs) if seed % 3 else hz.FRENCH, hz.Dice(first, second)


GAMES = [(main, hz.FAIR) for main in (*hz.MAINS, hz.FRENCH)] + [any_game(n) for n in range(18)]
each_game = pytest.mark.parametrize(("main", "dice"), GAMES)


def in_icepool(main, dice, throws):
    """A die of (Main, first throw, result) after so many throws. What is not yet set is 0."""
    total = sum(icepool.Die(range(1, 7), times=die) for die in (dice.first, dice.second))
    rules = {m: hz.Rules.for_main(m) for m in hz.MAINS}
    if isinstance(main, hz.Rules):
        rules, main = {main.main: main}, main.main

    def step(state, thrown):
        named, first, result = state
        if result:
            return state
        if not named:
            return (thrown if 5 <= thrown <= 9 else 0, 0, 0)
        if not first:
            return (named, thrown, (thrown in rules[named].nicks) - (thrown in rules[named].outs))
        return (named, first, (thrown == first) - (thrown == named))

    start = icepool.Die([(0 if main is hz.FRENCH else main, 0, 0)])
    return start.map(step, total, repeat=throws, star=False)


def test_main_7():
    endings = hz.endings(7)
    assert len(endings) == 17
    assert endings[Ending(7, 11, None, True)] == Fraction(1, 18)
    assert endings[Ending(7, 4, 4, False)] == Fraction(1, 18)
    assert hz.ends_on(7, 2) == Fraction(61, 324)


@each_game
def test_the_endings_add_up_to_the_odds(main, dice):
    rows = Counter()
    for ending, probability in hz.endings(main, dice).items():
        assert probability > 0
        assert ending.chance in (None, ending.first)
        rows[ending.chance is None, ending.won] += probability
    summed = rows[True, True], rows[True, False], rows[False, True], rows[False, False]
    assert hz.Odds(*summed) == hz.odds(main, dice)


@each_game
def test_icepool_agrees(main, dice):
    end = in_icepool(main, dice, "inf")
    ours = {(e.main, e.first, 1 if e.won else -1): p for e, p in hz.endings(main, dice).items()}
    assert ours == {state: end.probability(state) for state in end if end.quantity(state)}
    for throws in (1, 2, 3, 6):
        over = 1 - in_icepool(main, dice, throws).marginals[2].probability(0)
        assert sum(hz.ends_on(main, n, dice) for n in range(1, throws + 1)) == over


@pytest.mark.parametrize("main", [7, hz.Rules(5, {5, 2}, {12}), hz.FRENCH])
@pytest.mark.parametrize("dice", [hz.FAIR, hz.Dice([1, 1, 1, 2, 2, 2], [3, 2, 2, 2, 2, 2])])
def test_the_lengths_have_the_mean_length_and_match_played_games(main, dice):
    lengths = {n: hz.ends_on(main, n, dice) for n in range(1, 151)}
    assert 0 < 1 - sum(lengths.values()) < 1e-9
    assert 0 < hz.mean_throws(main, dice) - sum(n * p for n, p in lengths.items()) < 1e-7

    games = 200_000
    played = hz.sample(main, games, seed=1, dice=dice)
    shares = [((played.throws == n).mean(), lengths[n]) for n in range(1, 13)]
    endings = hz.endings(main, dice)
    shares.append((played.won.mean(), sum(p for ending, p in endings.items() if ending.won)))
    for seen, exact in shares:
        assert abs(seen - exact) <= 5 * sqrt(exact * (1 - exact) / games)


def test_a_chance_that_cannot_lose_has_one_ending():
    assert hz.endings(7, hz.Dice([0, 1, 0, 0, 0, 0])) == {Ending(7, 4, 4, True): 1}


@pytest.mark.parametrize(
    ("dice", "most"), [(hz.FAIR, 2000), (hz.Dice([1, 1, 1, 1, 1, 10**499]), 4)]
)
def test_the_longest_game_can_be_printed_and_a_longer_one_is_refused(dice, most):
    assert "/" in str(hz.ends_on(7, most, dice))
    for throw in (0, 1.5, most + 1, 10**100):
        with pytest.raises(ValueError, match=f"from 1 to {most:,}"):
            hz.ends_on(hz.FRENCH, throw, dice)
