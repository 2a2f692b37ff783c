import re
import unicodedata
from fractions import Fraction
from hashlib import sha256

import pytest
from own_game import solved

from hazard_lib import teaching
from hazard_lib.teaching.exercises import Mark
from hazard_lib.teaching.lessons.l12_your_own_game import game_for, mark_rows, row_exercises

GAMES = [game_for(f"s{n:07}") for n in range(200)]
GAME = game_for("s1234567")
RIGHT = solved(GAME)


def card(game):
    return game.sides, game.main, sorted(game.nicks), sorted(game.outs)


def test_a_name_keeps_its_game_for_ever():
    """Marks already given rest on these. If this fails, mend the code and not the test."""
    pinned = {
        "s1234567": ((4, 10), 8, [8, 11, 12], [4, 5, 6, 7, 9]),
        "Zoë Müller": ((8, 10), 9, [2, 9, 18], [4, 5, 6, 14]),
        "李雷": ((6, 10), 9, [4, 9, 14], [2, 3, 7, 10, 11]),
        "42": ((6, 12), 10, [10, 14], [5, 7, 9, 15, 18]),
    }
    assert {name: card(game_for(name)) for name in pinned} == pinned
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
    assert teaching.my_game("s1234567") == GAME
    assert f"faces 1 to {GAME.sides[0]}," in " ".join(capsys.readouterr().out.split())


def test_games_are_like_hazard_but_new_and_nearly_all_differ():
    for game in GAMES:
        assert max(game.sides) > 6
        assert game.main in game.nicks
        assert game.outs
        assert len(game.chances) >= 3
        assert sorted([*game.nicks, *game.outs, *game.chances]) == [*range(2, sum(game.sides) + 1)]
    assert len({round(solved(game)["any_win"], 6) for game in GAMES}) >= 190


def test_right_answers_in_every_form_and_wrong_ones():
    for game in GAMES[:60]:
        right = solved(game)
        rounded = {row: round(float(value), 6) for row, value in right.items()}
        worked = rounded | {"any_win": rounded["come_out_win"] + rounded["point_win"]}
        worked["expected_return"] = 2 * worked["any_win"] - 1
        for answers in (right, rounded, worked, {row: str(v) for row, v in right.items()}):
            assert "6 of 6 right" in game.check(**answers)
        assert "0 of 6 right" in game.check(**{row: v + 1e-5 for row, v in right.items()})


def test_known_mistakes_are_named():
    for row, exercise in row_exercises(GAME).items():
        assert exercise.mistakes
        for wrong, how in exercise.mistakes.items():
            assert how in mark_rows(GAME, dict.fromkeys(RIGHT, ...) | {row: wrong})[row].comment


def test_a_row_that_is_wrong_only_because_an_earlier_one_is():
    slip = Fraction(1, 50)
    carried = {"point_win": slip, "point_loss": -slip, "any_win": slip, "expected_return": 2 * slip}
    answers = {row: value + carried.get(row, 0) for row, value in RIGHT.items()}
    marks = mark_rows(GAME, answers)
    assert [m.follows for m in marks.values()] == [False] * 3 + [True] * 3
    assert "Mend Point win" in marks["any_win"].comment
    own_slip = mark_rows(GAME, answers | {"any_win": 0.9})["any_win"]
    assert (own_slip.mark, own_slip.follows) == (Mark.WRONG, False)


@pytest.mark.parametrize("answer", [..., 0.3, "<b>", [1], float("nan"), 10**5000], ids=type)
def test_no_reply_or_record_shows_a_right_value(answer):
    reply = GAME.check(*[answer] * 6)
    assert not re.search(r"\d\.\d{4}", str(reply._repr_mimebundle_()))
    assert "<b>" not in reply.markup
    assert not any(str(value) in str(reply._repr_mimebundle_()) for value in RIGHT.values())
    assert "&lt;b&gt;: 0 of 6" in game_for("<b>").check()
