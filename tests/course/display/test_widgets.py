import re
from itertools import product

import ipywidgets
import pytest

import hazard_lib as hz
from hazard_course.display.widgets import Explorer
from hazard_course.lessons import all_lessons
from hazard_course.lessons.l02_the_rules import HazardTable
from hazard_course.lessons.l10_is_he_cheating import Suspect, recorded_case
from hazard_course.saving import STILL_MARK, WIDGET_VIEW, keep_stills
from hazard_lib import published, teaching
from hazard_lib.table import ROWS
from hazard_lib.working import steps
from tools import lesson_path, read_lesson

WIDGETS = {build.__name__: build for lesson in all_lessons().values() for build in lesson.widgets}


def build(name, **values):
    return turn(WIDGETS[name](), **values)


def turn(widget, **values):
    for control, value in values.items():
        widget.controls[control].value = value
    return widget


def press(widget, label):
    widget.buttons[label].click()


def shown(widget):
    return widget.shown.markup


def words(widget):
    return " ".join(widget.shown.words.split())


def settings(control):
    if hasattr(control, "options"):
        options = control.options
        return list(options.values() if isinstance(options, dict) else options)
    if control.step == 1 and control.max <= 12:
        return range(control.min, control.max + 1)
    return [control.min, control.max]


@pytest.mark.parametrize("name", WIDGETS)
def test_every_value_of_every_control_gives_a_view_of_its_own(name):
    widget = build(name)
    for control_name, control in widget.controls.items():
        first, views = control.value, set()
        for value in settings(control):
            control.value = value
            if name == "race_widget" and len({c.value for c in widget.controls.values()}) == 1:
                assert "cannot be the Chance" in words(widget)
                assert "[" not in words(widget)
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
    text = " ".join(ours["text/plain"].split())
    assert words(widget) in text
    assert widget.shown.alt in text
    assert ours.get("image/png", "") == widget.shown.png


def test_saving_knows_our_widgets_by_the_mark_alone_and_reads_no_other_html():
    class Unread(str):
        def __getitem__(self, _):
            raise AssertionError("The hook read HTML that has no widget with it.")

    marked = {WIDGET_VIEW: {}, STILL_MARK: {}, "text/html": "reworded"}
    keep_stills({"cells": [{"outputs": [{"data": marked}, {"data": {"text/html": Unread()}}]}]})
    assert WIDGET_VIEW not in marked


def test_our_bug_in_a_view_is_not_shown_as_a_sentence():
    with pytest.raises(ValueError, match="invalid literal"):
        Explorer(lambda: int("our slip"))


def test_two_copies_share_nothing():
    first, second = build("play_widget"), build("play_widget")
    before = shown(second)
    press(turn(first, main=9), "Throw 100 times")
    assert shown(second) == before


def test_the_timeline_steps_both_ways():
    widget = build("timeline_widget")
    press(widget, "Next")
    assert "Source: Trésor" in words(widget)
    press(widget, "Previous")
    press(widget, "Previous")
    assert "1911: In the Britannica." in words(widget)


@pytest.mark.parametrize("main", hz.MAINS)
def test_the_score_is_what_the_rules_give(main):
    sitting, totals = HazardTable(main, seed=main), []
    while len(totals) < 300 or sitting.chance:
        sitting.throw(1)
        totals.append(sum(sitting.faces))
    results = []
    while totals:
        game = hz.play(main, totals)
        results.append(game.won)
        del totals[: game.throws]
    assert f"Won {results.count(True)}, lost {results.count(False)}." in sitting.view().markup


def test_the_play_buttons():
    widget = build("play_widget")
    press(widget, "Start again")
    fresh = shown(widget)
    assert "Won 0, lost 0" in fresh
    press(widget, "Throw once")
    press(widget, "Throw 100 times")
    assert ">101</th>" in shown(widget)
    press(widget, "Start again")
    assert shown(widget) == fresh


@pytest.mark.parametrize("main", hz.MAINS)
def test_the_grid_holds_the_36_throws(main):
    cells = re.findall(r"<strong>(\d+)</strong><br>(\w+)", teaching.first_throw_grid(main).markup)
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


def test_the_class_tally():
    assert "A SIMULATED class of 30" in teaching.class_tally([]).markup
    assert "A SIMULATED class of 2" in teaching.class_tally([], games=[20, 18]).markup
    ours = teaching.class_tally([9] * 26 + [8, 8], main=6)
    assert "Your class of 28: 250 wins in 560 games" in ours.markup
    assert "48.83%" in ours.markup
    assert (
        "Your class of 2: 19 wins in 38 games"
        in teaching.class_tally([9, 10], games=[20, 18]).markup
    )
    muddled = teaching.class_tally([9] * 30, games=600)
    assert muddled.words.startswith("Check the counts: games is for each student")
    assert muddled.markup.index("Check the counts") < muddled.markup.index("<img")
    assert muddled.alt.endswith("Check the counts: games is for each student.")
    assert "luck sometimes" not in muddled.markup
    narrowly = teaching.class_tally([469], games=1000)
    assert "below one half" in narrowly.markup
    assert "to 49.99%" in narrowly.markup
    assert "from 34.0% to 59.3%" in teaching.class_tally([9, 11, 8]).markup  # the lesson's formula
    assert "too few to judge by" in teaching.class_tally([0], games=3).markup


def test_the_class_tally_needs_no_other_cell():
    (cell,) = [c for c in read_lesson(lesson_path("07")).cells if "class_tally(" in c.source]
    *steps, last = cell.source.splitlines()
    names = {}
    exec("\n".join(steps), names)
    assert "A SIMULATED class" in eval(last, names).markup


@pytest.mark.parametrize(
    ("wins", "games", "said"),
    [
        ([9, 1310, 8], 20, "Entry 2 of wins must be a whole number from 0 to 20, not 1310"),
        ([9, "13 10"], 20, "Entry 2 of wins.*'13 10'"),
        ({9, 11}, 20, "neither order nor repeats"),
        ([9, 11], [20], "wins is for 2 students, but games is for 1"),
        *[(wins, [], "games is empty") for wins in ([], [9])],
        ([9], 0, "Entry 1 of games"),
    ],
)
def test_a_bad_entry_in_the_tally_is_named(wins, games, said):
    with pytest.raises((TypeError, ValueError), match=said) as refusal:
        teaching.class_tally(wins, games=games)
    assert refusal.value._render_traceback_() == [str(refusal.value)]


@pytest.mark.parametrize(("weight", "holder"), [(1.14, "house"), (1.15, "caster")])
def test_the_hint_for_face_5_leads_to_the_answer(weight, holder):
    assert f"the {holder} has an edge" in build("dice_widget", face_5=weight).shown.alt


def test_a_suspect_cheats_as_often_as_the_prior_says_and_throws_like_it():
    suspects = [Suspect(0.1, seed) for seed in range(2000)]
    cheats = [suspect for suspect in suspects if suspect.cheats]
    assert abs(len(cheats) - 200) < 5 * (2000 * 0.1 * 0.9) ** 0.5
    for suspect in suspects:
        suspect.throw(50)
    for cheating, mean in [(True, 8), (False, 7)]:
        totals = [t for suspect in suspects if suspect.cheats == cheating for t in suspect.totals]
        assert abs(sum(totals) / len(totals) - mean) < 5 * 2.5 / len(totals) ** 0.5


@pytest.mark.parametrize(("verdict", "cheats"), list(product(["accuse", "acquit"], [True, False])))
def test_the_truth_is_hidden_until_a_verdict_which_is_final(verdict, cheats):
    suspect = Suspect(0.5, seed=1)
    suspect.cheats = cheats
    suspect.throw(3)
    assert "His dice are" not in suspect.view().markup
    suspect.judge(verdict)
    suspect.judge("accuse")
    right = (verdict, cheats) in [("accuse", True), ("acquit", False)]
    assert f"You {verdict} him" in suspect.view().markup
    assert ("you are right" in suspect.view().markup) == right
    assert f"His totals: {str(suspect.totals)[1:-1]}." in suspect.view().markup
    suspect.throw(1)
    assert (len(suspect.totals), suspect.verdict) == (1, "")
    assert "this is a new caster" in suspect.view().markup
    suspect.throw(1)
    assert "new caster" not in suspect.view().markup


@pytest.mark.parametrize("name", WIDGETS)
def test_a_widget_opens_on_something_to_see_and_always_the_same(name):
    assert not re.search("question mark|After 0 throws", build(name).shown.alt)
    assert shown(build(name)) == shown(build(name))


@pytest.mark.parametrize(
    ("caster", "belief", "truth"),
    [
        ("A", "under 0.1%", "His dice are fair. He is typical"),
        ("B", "over 99.9%", "His dice are high fullams. He is typical"),
        ("C", r"9\d\.\d%", "His dice are fair. He was unlucky"),
    ],
)
def test_the_evidence_clears_a_typical_honest_caster_and_an_unlucky_one_is_called_so(
    caster, belief, truth
):
    *_, last = recorded_case(0.5, caster)
    assert re.search(belief, last.alt)
    assert last.words.startswith(truth)
