"""What the package promises to the programs and notebooks that are written against it."""

import ast
import inspect
import re
import subprocess
import sys

import hazard_lib as hz
from hazard_lib import teaching
from tools import LESSONS, ROOT, read_lesson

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
        purse_widget() dice_widget()""",
}


def test_released_functions_keep_their_arguments():
    for module, listing in RELEASED.items():
        found = dict(re.findall(r"(\w+)\((.*?)\)", listing))
        assert found.keys() == set(module.__all__) - {"FAIR", "FRENCH", "MAINS"}
        for name, arguments in found.items():
            assert list(inspect.signature(getattr(module, name)).parameters) == arguments.split()


def test_teaching_exports_just_what_the_lessons_use():
    cells = [cell for lesson in LESSONS for cell in read_lesson(lesson).cells]
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    imported = ", ".join(re.findall(r"from hazard_lib.teaching import (.*)", code)).split(", ")
    assert {*imported, *re.findall(r"\bteaching\.(\w+)", code)} == set(teaching.__all__)


def test_the_core_loads_no_drawing_library():
    code = "import sys, hazard_lib; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert "hazard_lib.exact" in loaded
    assert not {"matplotlib", "ipywidgets", "hazard_lib.published"} & set(loaded)


def test_the_simulators_know_only_the_dice_and_the_rules():
    allowed = {"simulation", "stages", "rules", "dice", "_arguments"}
    for module in allowed:
        tree = ast.parse((ROOT / "hazard_lib" / f"{module}.py").read_text(encoding="utf-8"))
        ours = {n.module for n in ast.walk(tree) if isinstance(n, ast.ImportFrom) and n.level}
        assert ours <= allowed
