import numpy as np
import pytest

import hazard_lib as hz

# First throws 2 to 12: a Nick, an Out or a Chance.
RULE_CARD = {
    5: "OOCNCCCCCOO",
    6: "OOCCNCCCCON",
    7: "OOCCCNCCCNO",
    8: "OOCCCCNCCON",
    9: "OOCCCCCNCOO",
}


@pytest.mark.parametrize("main", hz.MAINS)
@pytest.mark.parametrize("first", range(2, 13))
def test_every_first_throw(main, first):
    meaning = RULE_CARD[main][first - 2]
    if meaning != "C":
        game = hz.play(main, [first])
        assert (game.won, game.chance, game.throws) == (meaning == "N", None, 1)
        return
    idle = [total for total in range(2, 13) if total not in (first, main)]
    for last, won in [(first, True), (main, False)]:
        game = hz.play(main, [first, *idle, last])
        assert (game.won, game.chance, game.throws) == (won, first, 11)


def test_rules_are_values():
    rules = hz.Rules(main=7, nicks={7, 11}, outs={2, 3, 12})
    assert {rules, hz.Rules.for_main(7), hz.Rules(7.0, np.array([11, 7]), (2, 3, 12))} == {rules}
    assert eval(f"hz.{rules!r}") == rules
    assert hz.Rules(7, {7}, {}).chances == (2, 3, 4, 5, 6, 8, 9, 10, 11, 12)


def test_throws_after_the_end_are_left_for_the_next_game():
    throws = iter([5, 8, 2, 5, 11])
    assert hz.play(7, throws).totals == (5, 8, 2, 5)
    assert hz.play(7, throws).totals == (11,)


def test_french_rules_throw_for_the_main_then_start_afresh():
    game = hz.play(hz.FRENCH, [4, 12, 6, 11])
    assert (game.main, game.won, game.throws) == (6, False, 4)


@pytest.mark.parametrize(
    "main", [4, 10, 7.5, True, np.True_, "7", None, float("nan"), pytest.param(10**5000, id="vast")]
)
@pytest.mark.parametrize("use", [hz.Rules.for_main, hz.odds, lambda main: hz.simulate(main, 1)])
def test_a_bad_main_is_told_what_is_allowed(use, main):
    with pytest.raises((ValueError, TypeError), match="Main must be a whole number from 5 to 9"):
        use(main)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: hz.play(7, [13]), "from 2 to 12, not 13"),
        (lambda: hz.play(7, [7, 13]), "from 2 to 12, not 13"),
        (lambda: hz.play(7, [5, 8]), r"ran out.*Chance \(5\) or the Main \(7\)"),
        (lambda: hz.play(7, []), "ran out.*first throw"),
        (lambda: hz.play(hz.FRENCH, [4]), "ran out.*to set the Main"),
        (lambda: hz.play(7, "5 8"), "several numbers"),
        (lambda: hz.Rules(7, {7, 11}, {11}), r"not both.*: 11"),
        (lambda: hz.Rules(7, {11}, {2}), "add 7 to the nicks"),
        (lambda: hz.Rules(7, 7, {2}), "several numbers"),
        (lambda: hz.Rules(7, {7}, {1}), "from 2 to 12, not 1"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises((ValueError, TypeError), match=message):
        call()


def test_a_set_of_throws_is_refused():
    with pytest.raises(TypeError, match="must be in order"):
        hz.play(7, {4, 10, 7})
