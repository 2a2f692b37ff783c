import random
import re
import unicodedata
from collections import Counter
from fractions import Fraction
from hashlib import sha256
from itertools import product

import numpy as np
import pytest
from own_game import solved

from hazard_course.exercises import Mark
from hazard_course.homework.assignment import read_variable
from hazard_course.homework.game import game_for
from hazard_lib import teaching

GAMES = [game_for(f"s{n:07}", 1) for n in range(200)]
SECOND = [game_for(f"s{n:07}", edition=2) for n in range(200)]
GAME = game_for("s1234567", 1)
RIGHT = solved(GAME)


def mark_rows(game, answers):
    return game.marks(
        {row: read_variable(each, answers[row])[0] for row, each in game.exercises.items()}
    )


def card(game):
    return game.sides, game.main, sorted(game.nicks), sorted(game.outs)


def test_a_name_keeps_its_game_of_edition_1():
    """Marks already given rest on these. If this fails, mend the code and not the test."""
    pinned = {
        "s1234567": ((4, 10), 8, [8, 11, 12], [4, 5, 6, 7, 9]),
        "Zoë Müller": ((8, 10), 9, [2, 9, 18], [4, 5, 6, 14]),
        "李雷": ((6, 10), 9, [4, 9, 14], [2, 3, 7, 10, 11]),
        "42": ((6, 12), 10, [10, 14], [5, 7, 9, 15, 18]),
    }
    assert {name: card(game_for(name, 1)) for name in pinned} == pinned
    assert sha256(repr(list(map(card, GAMES))).encode()).hexdigest()[:16] == "9faa7f059dc491f8"


def test_however_a_name_is_typed():
    forms = [" ZOË  müller\t", unicodedata.normalize("NFD", "Zoë Müller"), "Zoë\xa0Müller"]
    assert all(card(game_for(form)) == card(game_for("Zoë Müller")) for form in forms)
    assert game_for(42) == game_for("42")


@pytest.mark.parametrize("name", ["", "  ", "x" * 201, ..., None, True, 1.5])
def test_what_is_no_name(name):
    with pytest.raises((TypeError, ValueError), match="name"):
        teaching.my_game(name)


def test_the_card_is_shown(capsys):
    assert teaching.my_game("s1234567", 1) == GAME
    assert f"faces 1 to {GAME.sides[0]}," in " ".join(capsys.readouterr().out.split())


def test_edition_2_is_the_default_and_two_like_dice_are_called_so(capsys):
    assert teaching.my_game("s1234567") == game_for("s1234567", 2)
    assert "Both have the faces 1 to 8." in " ".join(capsys.readouterr().out.split())


def test_games_are_like_hazard_but_new_and_nearly_all_differ():
    for game in GAMES:
        assert max(game.sides) > 6
        assert game.main in game.nicks
        assert game.outs
        assert len(game.chances) >= 3
        assert sorted([*game.nicks, *game.outs, *game.chances]) == [*range(2, sum(game.sides) + 1)]
    assert len({round(solved(game)["any_win"], 6) for game in GAMES}) >= 190


def test_right_answers_in_every_form_and_wrong_ones():
    for game in GAMES[:30] + SECOND[:30]:
        right = solved(game)
        rounded = {row: round(float(value), 6) for row, value in right.items()}
        worked = rounded | {"any_win": rounded["come_out_win"] + rounded["point_win"]}
        worked["expected_return"] = 2 * worked["any_win"] - 1
        for answers in (right, rounded, worked, {row: str(v) for row, v in right.items()}):
            assert "6 of 6 right" in game.check(**answers).markup
        assert "0 of 6 right" in game.check(**{row: v + 0.00121 for row, v in right.items()}).markup
        assert "1 of 6 right" in game.check(**{row: v - 0.00061 for row, v in right.items()}).markup


def test_known_mistakes_are_named():
    for row, exercise in GAME.exercises.items():
        assert exercise.mistakes
        for wrong, how in exercise.mistakes.items():
            marked = mark_rows(GAME, dict.fromkeys(RIGHT, ...) | {row: wrong})[row]
            assert how in marked.comment or abs(wrong - exercise.answer) <= exercise.within


def test_a_row_that_is_wrong_only_because_an_earlier_one_is():
    slip = Fraction(1, 50)
    carried = {"point_win": slip, "point_loss": -slip, "any_win": slip, "expected_return": 2 * slip}
    answers = {row: value + carried.get(row, 0) for row, value in RIGHT.items()}
    marks = mark_rows(GAME, answers)
    assert [m.follows for m in marks.values()] == [False] * 3 + [True] * 3
    assert "the slip is in Point win" in marks["any_win"].comment
    own_slip = mark_rows(GAME, answers | {"any_win": 0.9})["any_win"]
    assert (own_slip.mark, own_slip.follows) == (Mark.WRONG, False)


@pytest.mark.parametrize("answer", [..., 0.3, "<b>", [1], float("nan"), 10**5000], ids=type)
def test_no_reply_shows_a_right_value(answer):
    reply = GAME.check(*[answer] * 6)
    assert not re.search(r"\d\.\d{4}", str(reply._repr_mimebundle_()))
    assert "<b>" not in reply.markup
    assert not any(str(value) in str(reply._repr_mimebundle_()) for value in RIGHT.values())
    assert "&lt;b&gt;: 0 of 6" in game_for("<b>").check().markup


def test_a_fraction_of_numpy_integers_is_marked():
    answers = {row: Fraction(*np.array(v.as_integer_ratio())) for row, v in RIGHT.items()}
    assert "6 of 6 right" in GAME.check(**answers).markup


def totals_of(game):
    ways = Counter(map(sum, product(*(range(1, faces + 1) for faces in game.sides))))
    return {total: Fraction(count, ways.total()) for total, count in ways.items()}


def by_hand(game, p, rival=None, step=lambda value: value):
    rival = rival or game.main

    def point(winner):
        races = {c: step(p[winner or c] / (p[c] + p[rival])) for c in game.chances}
        return step(sum(step(p[c] * races[c]) for c in game.chances))

    nick, out = (step(sum(p[total] for total in group)) for group in (game.nicks, game.outs))
    return nick, out, point(None), point(rival)


def test_four_decimals_at_every_step_lose_no_mark():
    luck = random.Random(12)
    for number in range(1000):
        game = SECOND[number] if number < len(SECOND) else game_for(luck.getrandbits(32), 1)
        p = {total: round(float(share), 4) for total, share in totals_of(game).items()}
        nick, out, won, lost = by_hand(game, p, step=lambda value: round(value, 4))
        for loss in (lost, 1 - nick - out - won):
            for win in (nick + won, 1 - out - loss):
                for gain in (2 * win - 1, nick + won - out - loss):
                    rows = dict(zip(RIGHT, [nick, out, won, loss, win, gain], strict=True))
                    marks = mark_rows(game, rows)
                    assert all(each.mark is Mark.RIGHT for each in marks.values()), (game, rows)


def test_four_significant_digits_lose_no_mark_whether_you_multiply_or_divide_first():
    def step(value):
        return float(f"{float(value):.4g}")

    for game in [*SECOND, game_for("Gus Hand", 2)]:
        p = {total: step(share) for total, share in totals_of(game).items()}
        nick, out, *dividing_first = by_hand(game, p, step=step)
        multiplying_first = [
            step(
                sum(step(step(p[c] * p[w or c]) / step(p[c] + p[game.main])) for c in game.chances)
            )
            for w in (None, game.main)
        ]
        for won, lost in (dividing_first, multiplying_first):
            win = step(nick + won)
            assert "6 of 6 right" in game.check(nick, out, won, lost, win, step(2 * win) - 1).markup


def test_edition_2_is_frozen_too():
    assert card(game_for("s1234567", edition=2)) == ((8, 8), 10, [2, 4, 10, 15], [3, 5, 6, 7, 8])
    assert sha256(repr(list(map(card, SECOND))).encode()).hexdigest()[:16] == "3872100b961455a4"
    assert game_for("s1234567", edition=1) == GAME
    with pytest.raises(ValueError, match="edition must be a whole number from 1 to 2"):
        teaching.my_game("s1234567", edition=3)


def test_edition_2_is_even_handed():
    assert {len(game.chances) for game in SECOND} == {6}
    gains = [solved(game)["expected_return"] for game in SECOND]
    assert 80 <= sum(gain > 0 for gain in gains) <= 120
    assert min(map(abs, gains)) >= 0.01
    assert len(set(map(repr, map(card, SECOND)))) >= 190


def test_in_edition_2_no_wrong_method_scores_a_row_that_it_touches():
    for game in SECOND:
        p, ways = totals_of(game), game.sides[0] * game.sides[1]
        nick, out, won, lost = by_hand(game, p)
        plain = sum(p[c] / (p[c] + p[game.main]) for c in game.chances)
        for rows, score in [
            (by_hand(game, p, rival=7), 2),
            (by_hand(game, dict.fromkeys(p, Fraction(1, len(p)))), 0),
            (by_hand(game, {total: share * ways / 36 for total, share in p.items()}), 0),
            ((nick, out, lost, won), 2),
            ((nick, out, won / (won + lost), lost / (won + lost)), 2),
            ((nick, out, plain, 6 - plain), 2),
            ((nick, out, plain / 6, 1 - plain / 6), 2),
            ((p[game.main], out, won, lost), 3),
        ]:
            win = rows[0] + rows[2]
            for gain in (2 * win - 1, win - rows[1] - rows[3]):
                assert f": {score} of 6 right" in game.check(*rows, win, gain).markup
