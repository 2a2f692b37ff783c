"""What the notebooks show: tables, charts, widgets and exercises.

The names below are the ones that the lessons import, and they are public. The modules may change.
"""

from .classroom import class_widget
from .comparison import compare_widget, stages_chart
from .crooked import dice_widget, loading_chart
from .exercises import check
from .first_throw import first_throw_grid, first_throw_widget, ways_chart
from .game import play_widget, rule_card, setup_widget, story
from .history import timeline_widget
from .page import percent, table
from .purses import evening_chart, purse_widget, ruin_chart
from .race import race_chart, race_widget
from .sampling import coverage_chart, error_chart, intervals_widget
from .working import endings_chart, working_widget

__all__ = [
    "check",
    "class_widget",
    "compare_widget",
    "coverage_chart",
    "dice_widget",
    "endings_chart",
    "error_chart",
    "evening_chart",
    "first_throw_grid",
    "first_throw_widget",
    "intervals_widget",
    "loading_chart",
    "percent",
    "play_widget",
    "purse_widget",
    "race_chart",
    "race_widget",
    "ruin_chart",
    "rule_card",
    "setup_widget",
    "stages_chart",
    "story",
    "table",
    "timeline_widget",
    "ways_chart",
    "working_widget",
]
