"""What the package promises to the programs and notebooks that are written against it."""

import inspect
import re
import subprocess
import sys

import pytest

import hazard_lib as hz
from hazard_course.saving import STILL_NOTE, WIDGET_VIEW, keep_stills
from hazard_lib import teaching
from tools import LESSONS, NOTEBOOKS, ROOT, read_lesson

# A name may be added here, or gain an optional argument at the end. Nothing may be taken away.
RELEASED = {
    hz: """Dice(first second) Rules(main nicks outs) play(main throws) odds(main dice)
        odds_table(dice exact) best_mains(dice) side_bet_odds(main chance dice)
        simulate(main games seed dice) sample(main games seed dice) mean_throws(main dice)
        ahead(main games dice) ruin(main purse goal dice)""",
    teaching: """check(name answer) percent(value decimals) table(head rows) rule_card(mains)
        story(main throws) first_throw_grid(main) ways_chart(ways) race_chart(main chance)
        endings_chart(column) stages_chart(gains) error_chart(errors) ruin_chart(ruin)
        coverage_chart(intervals truth) evening_chart(gains) loading_chart(returns)
        setup_widget() timeline_widget() play_widget() first_throw_widget() race_widget()
        working_widget() compare_widget() intervals_widget() class_widget(main games wins)
        purse_widget() dice_widget() flow_chart(main) tree_chart(main) steps_chart(ruin)
        bell_chart(estimates mean deviation) class_tally(wins main games) cheat_widget()
        casters_chart(honest cheats) azar_widget() my_game(name edition)
        problem(number lessons ideas) my_sheet(name lessons edition ideas label show_all)
        practice_widget()
        Goal(question hint solution code test)
        Number(question hint solution code answer mistakes within is_odds unit)
        Choice(question hint solution code answer mistakes)
        Function(question hint solution code answer cases mistakes)""",
}
# A release keeps only the lessons whose code differs from every earlier one's.
RELEASED_LESSONS = sorted((ROOT / "tests" / "released").glob("*/*.ipynb"))


def code_of(lessons):
    cells = [cell for lesson in lessons for cell in read_lesson(lesson).cells]
    return "\n".join(cell.source for cell in cells if cell.cell_type == "code")


def test_released_functions_keep_their_arguments():
    for module, listing in RELEASED.items():
        for name, arguments in re.findall(r"(\w+)\((.*?)\)", listing):
            assert name in module.__all__
            today = list(inspect.signature(getattr(module, name)).parameters.values())
            released = arguments.split()
            assert [each.name for each in today[: len(released)]] == released
            assert all(each.default is not each.empty for each in today[len(released) :])


@pytest.mark.parametrize(
    "lesson", RELEASED_LESSONS, ids=lambda path: f"{path.parent.name}-{path.stem}"
)
def test_a_released_lesson_still_runs(lesson, run_lesson):
    assert "teaching" in run_lesson(lesson)[0]
    assert (NOTEBOOKS / lesson.name).exists()


def test_the_released_exercise_names_are_all_known():
    names = set(re.findall(r'check\("(.+?)"', code_of(RELEASED_LESSONS)))
    assert len(names) == 50
    assert all("Not answered yet" in teaching.check(name, ...) for name in names)


def test_a_released_widget_is_still_saved_as_its_picture():
    notebook = read_lesson(ROOT / "tests" / "released" / "1.0" / "04-the-chance.ipynb")
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    (still,) = [o.data for o in outputs if STILL_NOTE in o.get("data", {}).get("text/html", "")]
    for html in (still["text/html"], still["text/html"].splitlines(keepends=True)):
        still.update({WIDGET_VIEW: {}, "text/html": html})
        keep_stills(notebook)
        assert WIDGET_VIEW not in still


def test_an_output_is_still_a_string_of_html_and_prints_as_text():
    card = teaching.rule_card(7)
    assert card.startswith("<table")
    assert f"{card}" == card._repr_html_() == card
    assert str(card).splitlines()[1].split()[:3] == ["7", "7,", "11"]


def test_the_result_types_are_public():
    results = [hz.odds(7), hz.simulate(7, 1), hz.sample(7, 1), hz.play(7, [7]), hz.odds_table()]
    assert list(map(type, results)) == [hz.Odds, hz.Tally, hz.Sample, hz.Game, hz.OddsTable]


def test_teaching_exports_just_what_lessons_use_and_what_sets_an_exercise():
    code = code_of([*LESSONS, *RELEASED_LESSONS])
    imported = ", ".join(re.findall(r"from hazard_lib.teaching import (.*)", code)).split(", ")
    used = {*imported, *re.findall(r"\bteaching\.(\w+)", code)}
    assert used | {"Choice", "Feedback", "Function", "Goal", "Number"} == set(teaching.__all__)


def test_the_core_loads_no_drawing_library():
    code = "import sys, hazard_lib; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert "hazard_lib.exact" in loaded
    assert not {"matplotlib", "ipywidgets", "hazard_lib.published", "hazard_course"} & set(loaded)


def test_the_command_starts_without_loading_the_lessons():
    code = "import sys, hazard_course.commands.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert "hazard_course.commands.start" in loaded
    assert not {"matplotlib", "IPython", "openpyxl", "hazard_course.lessons"} & set(loaded)
