"""Lesson 12: a game for each name."""

from IPython.display import display

from ..homework.game import OwnGame, game_for
from ..homework.kernel import LEFT_OVERS
from .lesson import Lesson


def my_game(name: str | int, edition: int = 2) -> OwnGame:
    """The game that belongs to this name or student number. Shows its rule card."""
    game = game_for(name, edition)
    LEFT_OVERS.watch()
    display(game.card())
    return game


LESSON = Lesson()
