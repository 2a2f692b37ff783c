"""Lesson 12: a game for each name."""

from IPython.display import display

from ..homework.game import OwnGame, game_for
from .lesson import Lesson


def my_game(name: str | int, edition: int = 2) -> OwnGame:
    """Return the game that belongs to this name or student number, and show its rule card."""
    game = game_for(name, edition)
    display(game.card())
    return game


LESSON = Lesson()
