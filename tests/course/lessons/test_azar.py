"""Lesson 11's answers, against the known values, icepool, and the widget's own play."""

from fractions import Fraction
from math import sqrt

import icepool

from hazard_course.lessons.l11_the_game_before_hazard import ANY_WIN, AZAR, TIE, AzarTable


def test_the_known_values():
    assert [Fraction(5, 27), Fraction(505, 5832), Fraction(5527, 10654)] == [AZAR, TIE, ANY_WIN]
    assert 2 * ANY_WIN - 1 == AZAR**2 / (1 - TIE)


def test_icepool_agrees():
    dice = 3 @ icepool.d6

    def one_round(first, second):
        if not 7 <= first <= 14:
            return True
        if not 7 <= second <= 14:
            return False
        if first == second:
            return icepool.Reroll
        return dice.map(lambda total: {second: True, first: False}.get(total, icepool.Reroll))

    assert icepool.map(one_round, dice, dice).probability(True) == ANY_WIN


def test_the_widget_plays_the_game_that_is_solved():
    sitting = AzarTable(seed=1)
    sitting.throw(300_000)
    games = sitting.wins + sitting.losses
    reach = 5 * 0.5 / sqrt(games)
    assert abs(sitting.wins / games - ANY_WIN) < reach < ANY_WIN - 0.5
