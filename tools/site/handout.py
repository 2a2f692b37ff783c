"""The rule card and tally sheet that a class plays from."""

from hazard_course.lessons.l02_the_rules import rule_card

from .rendering import render

GAMES = 20  # as in the class activity of lesson 07


def handout(**book: object) -> str:
    """As a page of the book if it is given one, and otherwise as a file that stands alone."""
    return render("handout", rule_card=rule_card().markup, games=GAMES, **book)
