"""The public names that notebooks use: tables, charts, widgets and exercises.

To export a name, import it below as `name as name`. Editors and type checkers follow those
imports. At run time each is put off until its name is first used, so that homework and practice,
which draw nothing, do not wait for matplotlib.
"""

import ast
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .display.pieces import percent as percent, table as table
    from .exercises import Choice as Choice, Function as Function, Goal as Goal, Number as Number
    from .feedback import Feedback as Feedback
    from .lessons import check as check
    from .lessons.l00_start_here import setup_widget as setup_widget
    from .lessons.l01_history import timeline_widget as timeline_widget
    from .lessons.l02_the_rules import (
        flow_chart as flow_chart,
        play_widget as play_widget,
        rule_card as rule_card,
        story as story,
    )
    from .lessons.l03_the_first_throw import (
        first_throw_grid as first_throw_grid,
        first_throw_widget as first_throw_widget,
        ways_chart as ways_chart,
    )
    from .lessons.l04_the_chance import (
        race_chart as race_chart,
        race_widget as race_widget,
        square_chart as square_chart,
        square_widget as square_widget,
        tree_chart as tree_chart,
    )
    from .lessons.l05_the_table import (
        edges_chart as edges_chart,
        endings_chart as endings_chart,
        working_widget as working_widget,
    )
    from .lessons.l06_the_best_main import (
        compare_widget as compare_widget,
        stages_chart as stages_chart,
    )
    from .lessons.l07_by_playing import (
        bell_chart as bell_chart,
        class_tally as class_tally,
        coverage_chart as coverage_chart,
        error_chart as error_chart,
        intervals_widget as intervals_widget,
    )
    from .lessons.l08_a_night_at_the_tables import (
        evening_chart as evening_chart,
        purse_widget as purse_widget,
        ruin_chart as ruin_chart,
        steps_chart as steps_chart,
    )
    from .lessons.l09_crooked_dice import dice_widget as dice_widget, loading_chart as loading_chart
    from .lessons.l10_is_he_cheating import (
        casters_chart as casters_chart,
        cheat_widget as cheat_widget,
    )
    from .lessons.l11_the_game_before_hazard import azar_widget as azar_widget
    from .lessons.l12_your_own_game import my_game as my_game
    from .lessons.l13_practice import practice_widget as practice_widget, problem as problem
    from .lessons.l14_homework import my_sheet as my_sheet, start_sheet as start_sheet
else:
    _MODULE_OF = {
        alias.name: f".{node.module}"
        for node in ast.walk(ast.parse(Path(__file__).read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.level
        for alias in node.names
    }
    __all__ = sorted(_MODULE_OF)

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module 'teaching' has no attribute {name!r}")
        return getattr(import_module(_MODULE_OF[name], __package__), name)

    def __dir__() -> list[str]:
        return __all__
