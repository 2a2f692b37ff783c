"""Lessons 00 and 02: the rule card, and games told throw by throw."""

import random
from collections import deque
from collections.abc import Iterable

from .._markup import Html, table_html
from ..dice import FACES
from ..rules import MAINS, Rules, Verdict, as_rules, play, verdict
from .drawing import dice_picture
from .live import Explorer, main_picker, menu
from .page import CHANCE, COLOURS, LOSS, WIN, bold, paragraph, stack, tag

MEANINGS: dict[Verdict, str] = {
    "nick": "A nick: the caster wins",
    "out": "An out: the caster loses",
    "chance": "This is now the Chance",
    "win": "The Chance: the caster wins",
    "loss": "The Main: the caster loses",
    "nothing": "Nothing: throw again",
}


def rule_card(*mains: int | Rules) -> Html:
    """What the first throw does, for these Mains or house rules, or else for all five Mains."""
    head = ["Main", tag("Nicks: win", WIN), tag("Outs: lose", LOSS), tag("Chances", CHANCE)]

    def row(rules: Rules) -> list[object]:
        groups = (rules.nicks, rules.outs, rules.chances)
        return [rules.main, *(", ".join(map(str, sorted(group))) or "none" for group in groups)]

    return table_html(head, [row(as_rules(main)) for main in mains or MAINS], side="left")


def story(main: int | Rules, throws: Iterable[int]) -> Html:
    """One game, with what each throw meant."""
    rules = as_rules(main)
    game = play(rules, throws)
    rows = [
        [number, total, _meaning(verdict(rules, total, game.chance if number > 1 else None))]
        for number, total in enumerate(game.totals, 1)
    ]
    return table_html(["Throw", "Total", f"On Main {rules.main}"], rows, side="left")


def _meaning(meaning: Verdict) -> Html:
    return tag(MEANINGS[meaning], COLOURS[meaning])


class Sitting:
    """One caster's run of games on one Main."""

    def __init__(self, main: int) -> None:
        self.dice = random.Random()
        self.start(main)

    def start(self, main: int) -> None:
        self.rules = Rules.for_main(main)
        self.chance: int | None = None
        self.faces: list[int | None] = [None, None]
        self.wins = self.losses = self.throws = 0
        self.latest: deque[list[object]] = deque(maxlen=6)

    def throw(self, times: int) -> None:
        for _ in range(times):
            first, second = self.dice.choices(FACES, k=2)
            meaning = verdict(self.rules, first + second, self.chance)
            self.faces = [first, second]
            self.throws += 1
            game = self.wins + self.losses + 1
            dice = f"{first} + {second} = {first + second}"
            self.latest.appendleft([self.throws, game, dice, _meaning(meaning)])
            self.wins += meaning in ("nick", "win")
            self.losses += meaning in ("out", "loss")
            if meaning != "nothing":
                self.chance = first + second if meaning == "chance" else None

    def view(self) -> Html:
        if self.chance is None:
            state = f"The next throw starts a game on Main {self.rules.main}."
        else:
            state = f"The Chance is set: {self.chance} wins and {self.rules.main} loses."
        head = ["Throw (newest first)", "Game", "Dice", "Meaning"]
        return stack(
            dice_picture(self.faces),
            paragraph(bold(f"Won {self.wins}, lost {self.losses}."), state),
            rule_card(self.rules),
            table_html(head, self.latest, side="left") if self.latest else "",
        )


def play_widget() -> Explorer:
    main = main_picker(6)
    sitting = Sitting(main.value)
    main.observe(lambda change: sitting.start(change.new), "value")
    buttons = {
        "Throw once": lambda: sitting.throw(1),
        "Throw 100 times": lambda: sitting.throw(100),
        "Start again": lambda: sitting.start(main.value),
    }
    return Explorer(lambda main: sitting.view(), buttons, main=main)


def setup_widget() -> Explorer:
    return Explorer(lambda face: dice_picture([face]), face=menu("Face", FACES, 3))
