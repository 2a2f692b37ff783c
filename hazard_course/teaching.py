"""What the notebooks show: tables, charts, widgets and exercises.

The names below are public. The modules behind them may change.
"""

from .display.page import percent, table
from .exercises import Choice, Function, Goal, Number
from .feedback import Feedback
from .lessons import check
from .lessons.l00_start_here import setup_widget
from .lessons.l01_history import timeline_widget
from .lessons.l02_the_rules import flow_chart, play_widget, rule_card, story
from .lessons.l03_the_first_throw import first_throw_grid, first_throw_widget, ways_chart
from .lessons.l04_the_chance import race_chart, race_widget, tree_chart
from .lessons.l05_the_table import endings_chart, working_widget
from .lessons.l06_the_best_main import compare_widget, stages_chart
from .lessons.l07_by_playing import (
    bell_chart,
    class_tally,
    coverage_chart,
    error_chart,
    intervals_widget,
)
from .lessons.l08_a_night_at_the_tables import evening_chart, purse_widget, ruin_chart, steps_chart
from .lessons.l09_crooked_dice import dice_widget, loading_chart
from .lessons.l10_is_he_cheating import casters_chart, cheat_widget
from .lessons.l11_the_game_before_hazard import azar_widget
from .lessons.l12_your_own_game import my_game
from .lessons.l13_practice import practice_widget, problem
from .lessons.l14_homework import my_sheet

__all__ = [
    "Choice",
    "Feedback",
    "Function",
    "Goal",
    "Number",
    "azar_widget",
    "bell_chart",
    "casters_chart",
    "cheat_widget",
    "check",
    "class_tally",
    "compare_widget",
    "coverage_chart",
    "dice_widget",
    "endings_chart",
    "error_chart",
    "evening_chart",
    "first_throw_grid",
    "first_throw_widget",
    "flow_chart",
    "intervals_widget",
    "loading_chart",
    "my_game",
    "my_sheet",
    "percent",
    "play_widget",
    "practice_widget",
    "problem",
    "purse_widget",
    "race_chart",
    "race_widget",
    "ruin_chart",
    "rule_card",
    "setup_widget",
    "stages_chart",
    "steps_chart",
    "story",
    "table",
    "timeline_widget",
    "tree_chart",
    "ways_chart",
    "working_widget",
]
