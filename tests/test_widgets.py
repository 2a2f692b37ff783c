import re
from html import escape
from itertools import product

import ipywidgets
import pytest

import hazard_lib as hz
from hazard_lib import published, teaching
from hazard_lib._saving import WIDGET_VIEW, keep_stills
from hazard_lib.table import ROWS
from hazard_lib.teaching.game import Sitting
from hazard_lib.teaching.working import steps

WIDGETS = [name for name in teaching.__all__ if name.endswith("_widget")]


def build(name, **values):
    widget = getattr(teaching, name)(*((7, 600, 295) if name == "class_widget" else ()))
    return turn(widget, **values)


def turn(widget, **values):
    for control, value in values.items():
        widget._controls[control].value = value
    return widget


def press(widget, label):
    next(button for button in widget._buttons if button.description == label).click()


def shown(widget):
    return widget.children[-1].value


def words(widget):
    return re.sub(r"<[^>]*>", "", shown(widget))


def settings(control):
    if isinstance(control, ipywidgets.Text):
        return ["1,000,000,000", "600"] if "Games" in control.description else ["0", "600"]
    if hasattr(control, "options"):
        options = control.options
        return list(options.values() if isinstance(options, dict) else options)
    if control.step == 1 and control.max <= 12:
        return range(control.min, control.max + 1)
    return [control.min, control.max]


@pytest.mark.parametrize("name", WIDGETS)
def test_every_value_of_every_control_gives_a_view_of_its_own(name):
    widget = build(name)
    for control_name, control in widget._controls.items():
        first, views = control.value, set()
        for value in settings(control):
            control.value = value
            if name == "race_widget" and len({c.value for c in widget._controls.values()}) == 1:
                assert "cannot be the Chance" in words(widget)
            else:
                assert shown(widget).count("<img") == 1 or shown(widget).count("<table") == 1
            assert not re.search(r"\b(nan|inf|None)\b", words(widget))
            views.add(shown(widget))
        assert len(views) == len(settings(control)), control_name
        control.value = first


@pytest.mark.parametrize("name", WIDGETS)
def test_a_widget_saves_as_its_first_view(name):
    widget = build(name)
    ours, others = widget._repr_mimebundle_(), ipywidgets.IntSlider()._repr_mimebundle_()
    assert WIDGET_VIEW in ours
    keep_stills({"cells": [{"outputs": [{"data": ours}, {"data": others}]}]})
    assert WIDGET_VIEW not in ours
    assert WIDGET_VIEW in others
    assert shown(widget) in ours["text/html"]


def test_two_copies_share_nothing():
    first, second = build("play_widget"), build("play_widget")
    before = shown(second)
    press(turn(first, main=9), "Throw 100 times")
    assert shown(second) == before


def test_the_timeline_steps_both_ways():
    widget = build("timeline_widget")
    press(widget, "Next")
    assert "Source: Chaucer" in words(widget)
    press(widget, "Previous")
    press(widget, "Previous")
    assert "1911: In the Britannica." in words(widget)


@pytest.mark.parametrize("main", hz.MAINS)
def test_the_score_is_what_the_rules_give(main):
    sitting, totals = Sitting(main), []
    sitting.dice.seed(main)
    while len(totals) < 300 or sitting.chance:
        sitting.throw(1)
        totals.append(sum(sitting.faces))
    results = []
    while totals:
        game = hz.play(main, totals)
        results.append(game.won)
        del totals[: game.throws]
    assert f"Won {results.count(True)}, lost {results.count(False)}." in sitting.view()


def test_the_play_buttons():
    widget = build("play_widget")
    fresh = shown(widget)
    press(widget, "Throw once")
    press(widget, "Throw 100 times")
    assert ">101</th>" in shown(widget)
    press(widget, "Start again")
    assert shown(widget) == fresh


@pytest.mark.parametrize("main", hz.MAINS)
def test_the_grid_holds_the_36_throws(main):
    cells = re.findall(r"<strong>(\d+)</strong><br>(\w+)", teaching.first_throw_grid(main))
    assert [int(total) for total, _ in cells] == [a + b for a, b in product(range(1, 7), repeat=2)]
    for total, word in cells:
        game = hz.play(main, [int(total)] * 2)
        assert word == ("Chance" if game.chance else "nick" if game.won else "out")


@pytest.mark.parametrize(("row", "main"), list(product(ROWS, hz.MAINS)))
def test_the_working_adds_up_to_the_published_cell(row, main):
    for _, how, value in steps(row, main):
        assert eval(how.replace("×", "*")) == pytest.approx(value)
    cell = published.TABLE[row][min(main, 14 - main)]
    assert words(build("working_widget", row=row, main=main)).endswith(f"= {cell}")


def test_six_zero_weights_get_a_sentence_and_then_recover():
    widget = build("dice_widget", **{f"face_{face}": 0 for face in range(1, 7)})
    assert words(widget).startswith("All six weights are zero")
    assert "Best Main: 6 or 8" in shown(turn(widget, face_6=1))


@pytest.mark.parametrize(("preset", "best"), [("High fullams", 7), ("Low fullams", 9)])
def test_a_preset_redraws_once(preset, best, charts):
    widget = build("dice_widget")
    press(widget, preset)
    assert len(charts) == 2
    assert f"Best Main: {best}, where the caster" in shown(widget)


@pytest.mark.parametrize(
    ("games", "wins", "said"),
    [
        ("1,200", " 300 + 290 +", "590 wins in 1,200 games: this could be a fair game"),
        ("1 000", "400", "below one half"),
        ("1", "1", "could be a fair game"),
        ("1000", "600", "above one half"),
        ("20", "21", "more wins (21) than games (20)"),
        ("0", "0", "Games must be a whole number from 1"),
        ("", "3", "not a blank"),
        ("20", "2.5", "Wins must be a whole number"),
        ("20", "-3", "Wins must be a whole number"),
        ("<b>", "3", escape("“<b>”")),
    ],
)
def test_the_class_tally(games, wins, said):
    widget = build("class_widget", games=games, wins=wins)
    assert said in shown(widget)
    assert (widget._controls["games"].value, widget._controls["wins"].value) == (games, wins)
