"""What the notebooks show: tables, charts, widgets and exercises.

The names below are public. The modules behind them may change. Each is imported when it is first
used, so that homework and practice, which draw nothing, do not wait for matplotlib.
"""

from importlib import import_module
from typing import Any

_NAMES_IN = {
    "display.pieces": ["percent", "table"],
    "exercises": ["Choice", "Function", "Goal", "Number"],
    "feedback": ["Feedback"],
    "lessons": ["check"],
    "lessons.l00_start_here": ["setup_widget"],
    "lessons.l01_history": ["timeline_widget"],
    "lessons.l02_the_rules": ["flow_chart", "play_widget", "rule_card", "story"],
    "lessons.l03_the_first_throw": ["first_throw_grid", "first_throw_widget", "ways_chart"],
    "lessons.l04_the_chance": ["race_chart", "race_widget", "tree_chart"],
    "lessons.l05_the_table": ["endings_chart", "working_widget"],
    "lessons.l06_the_best_main": ["compare_widget", "stages_chart"],
    "lessons.l07_by_playing": [
        "bell_chart",
        "class_tally",
        "coverage_chart",
        "error_chart",
        "intervals_widget",
    ],
    "lessons.l08_a_night_at_the_tables": [
        "evening_chart",
        "purse_widget",
        "ruin_chart",
        "steps_chart",
    ],
    "lessons.l09_crooked_dice": ["dice_widget", "loading_chart"],
    "lessons.l10_is_he_cheating": ["casters_chart", "cheat_widget"],
    "lessons.l11_the_game_before_hazard": ["azar_widget"],
    "lessons.l12_your_own_game": ["my_game"],
    "lessons.l13_practice": ["practice_widget", "problem"],
    "lessons.l14_homework": ["my_sheet"],
}
_MODULE_OF = {name: module for module, names in _NAMES_IN.items() for name in names}

__all__ = sorted(_MODULE_OF)


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'teaching' has no attribute {name!r}")
    return getattr(import_module(f"hazard_course.{_MODULE_OF[name]}"), name)


def __dir__() -> list[str]:
    return __all__
