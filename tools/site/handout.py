"""The rule card and tally sheet that a class plays from."""

from hazard_course.lessons.l02_the_rules import rule_card

from .rendering import render

GAMES = 20  # as in the class activity of lesson 07


def handout(**book: object) -> str:
    """Render the handout as a page of the book if `book` is given, or else as a file alone."""
    return render("handout", rule_card=rule_card().markup, games=GAMES, **book)
