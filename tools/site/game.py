"""Tabulates the game for game.js: every state, and what each total does in it."""

from hazard_lib.dice import TOTALS
from hazard_lib.rules import MAINS, Rules, Verdict, verdict
from hazard_lib.text import comma_list

from .rendering import render

FIRST_MAIN = 6  # Lesson 02 begins with this Main too.

# Each verdict has its effect on the score, its headline, and the sentence under that.
SAID: dict[Verdict, tuple[str, str, str]] = {
    "nick": ("win", "A nick. You win!", "On Main {main}, a first throw of {total} wins at once."),
    "out": ("lose", "An out. You lose.", "On Main {main}, a first throw of {total} loses at once."),
    "chance": (
        "chance",
        "That is your Chance.",
        "Throw {total} again to win. Your Main, {main}, now loses.",
    ),
    "win": ("win", "Your Chance. You win!", "It came again before your Main, {main}."),
    "loss": ("lose", "Your Main. You lose.", "It came before your Chance, {chance}."),
    "nothing": ("idle", "Nothing. Throw again.", "Only {chance} wins now, and only {main} loses."),
}


def state_name(main: int, chance: int | None = None) -> str:
    return f"{main}" if chance is None else f"{main}-{chance}"


def move(rules: Rules, chance: int | None, total: int) -> dict[str, str]:
    meaning = verdict(rules, total, chance)
    does, name, sentence = SAID[meaning]
    after = {"chance": total, "nothing": chance}.get(meaning)
    says = sentence.format(main=rules.main, chance=chance, total=total)
    return {"does": does, "name": name, "says": says, "to": state_name(rules.main, after)}


def state(rules: Rules, chance: int | None = None) -> dict[str, object]:
    main = rules.main
    if chance is None:
        stage, name = f"First throw on Main {main}", f"Your Main is {main}."
        nicks, outs = comma_list(sorted(rules.nicks)), comma_list(sorted(rules.outs))
        says = f"Throw {nicks} to win at once. You lose with {outs}."
    else:
        stage, name = f"Chance {chance}, Main {main}", f"Your Chance is still {chance}."
        says = SAID["nothing"][2].format(main=main, chance=chance)
    moves = {total: move(rules, chance, total) for total in TOTALS}
    return {"stage": stage, "name": name, "says": says, "moves": moves}


def states() -> dict[str, dict[str, object]]:
    return {
        state_name(rules.main, chance): state(rules, chance)
        for rules in map(Rules.for_main, MAINS)
        for chance in [None, *rules.chances]
    }


def game_html() -> str:
    opening = states()[state_name(FIRST_MAIN)]
    return render("game", mains=MAINS, first_main=FIRST_MAIN, state=opening)
