"""Lesson 07: a whole class's games, pooled."""

import re

from .._arguments import whole_number
from .._markup import Html
from ..exact import odds
from ..rules import check_main
from ..simulation import wilson_interval
from .drawing import new_chart, picture
from .exercises.typed import plain_count
from .live import Explorer, main_picker, text_box
from .page import GREY, INK, paragraph, percent, stack
from .sampling import draw_interval

MOST_GAMES = 10**9


def add_up(text: str, name: str) -> int:
    """Read "1,200", or a running sum such as "20 + 20 + 19"."""
    terms = [plain_count(term.strip()) for term in text.strip().removesuffix("+").split("+")]
    if not all(re.fullmatch(r"\d{1,12}", term) for term in terms):
        given = f"“{text[:40]}”" if text.strip() else "a blank"
        raise ValueError(f"{name} must be a whole number, or a sum such as 20 + 19, not {given}.")
    return sum(map(int, terms))


def class_view(main: int, games: str, wins: str) -> Html:
    played = whole_number(add_up(games, "Games"), "Games", 1, MOST_GAMES)
    won = add_up(wins, "Wins")
    if won > played:
        raise ValueError(
            f"There are more wins ({won:,}) than games ({played:,}). Check both boxes."
        )
    low, high = wilson_interval(won, played)
    exact = float(odds(main).any_win)
    if high < 0.5:
        finding = "the interval lies below one half"
        reading = "That points to a house edge, though a fair game does the same once in forty."
    elif low > 0.5:
        finding = "the interval lies above one half"
        reading = "That points to an edge for the caster, which is false. Luck, or a miscount?"
    else:
        finding = "this could be a fair game"
        reading = "One half is inside it, so these games do not show that the house has an edge."

    title = f"{won:,} wins in {played:,} games: {finding}"
    axes = new_chart(title, "Any win, with its 95% interval", "", height=2.1, left=0.4, right=0.4)
    draw_interval(axes, 0, won / played, (low, high))
    axes.axvline(exact, color=GREY, linestyle=":", label=f"exact, Main {main}")
    axes.axvline(0.5, color=INK, linestyle="--", linewidth=1, label="one half")
    axes.set(yticks=[], ylim=(-0.6, 1.4))
    axes.spines["left"].set_visible(False)
    axes.legend(loc="upper left", fontsize=9, edgecolor="white", framealpha=1)
    figures = (
        f"The class won {percent(won / played)} of its games. The exact value is "
        f"{percent(exact, 2)}. The interval runs from {percent(low)} to {percent(high)}."
    )
    return stack(picture(axes, f"{title}. {figures}"), paragraph(figures, reading))


def class_widget(main: int, games: int, wins: int) -> Explorer:
    """Boxes for a class's games and wins, filled in with these to start with."""
    return Explorer(
        class_view,
        main=main_picker(check_main(main)),
        games=text_box("Games", str(games)),
        wins=text_box("Wins", str(wins)),
    )
