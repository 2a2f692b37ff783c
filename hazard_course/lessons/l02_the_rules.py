"""Lesson 02: the rule card, the flow of a game, and games told throw by throw."""

import re
from collections.abc import Iterable
from typing import Any

from hazard_lib.markup import Html, table_html
from hazard_lib.rules import MAINS, Rules, Verdict, as_rules, play, verdict
from hazard_lib.text import commas

from ..display.charts import draw_arrow, draw_box, house_style, new_diagram, picture
from ..display.controls import main_picker
from ..display.dice_table import DiceTable
from ..display.pieces import CHANCE, COLOURS, GREY, INK, LOSS, WIN, rule_table, tag
from ..display.widgets import Explorer
from ..exercises import Choice, Function, Goal, Number
from ..feedback import Feedback, readers_input
from .lesson import Lesson

MEANINGS: dict[Verdict, str] = {
    "nick": "A nick: the caster wins",
    "out": "An out: the caster loses",
    "chance": "This is now the Chance",
    "win": "The Chance: the caster wins",
    "loss": "The Main: the caster loses",
    "nothing": "Nothing: throw again",
}


def rule_card(*mains: int | Rules) -> Html:
    """Return a table of what the first throw does, for these games or else for every Main."""
    games = map(as_rules, mains or MAINS)
    return rule_table((rules.main, rules.nicks, rules.outs, rules.chances) for rules in games)


@house_style
def flow_chart(main: int | Rules) -> Html:
    """Draw a whole game on one Main as a flow chart."""
    rules = as_rules(main)
    nicks, outs = f"a nick: {commas(sorted(rules.nicks))}", f"an out: {commas(sorted(rules.outs))}"
    title = (
        f"On Main {rules.main}, a total of {rules.main} wins on the first throw and loses after it"
    )
    axes = new_diagram(title, height=2.9)
    draw_box(axes, (2.25, 0.2), "First throw")
    draw_box(axes, (2.25, 1.4), "It becomes\nthe Chance", CHANCE)
    draw_box(axes, (2.25, 2.15), "Throw again")
    draw_box(axes, (0.62, 1.4), "Caster\nwins", WIN)
    draw_box(axes, (3.88, 1.4), "Caster\nloses", LOSS)
    draw_arrow(axes, (1.78, 0.3), (0.62, 1.14), nicks.replace(": ", ":\n"))
    draw_arrow(axes, (2.72, 0.3), (3.88, 1.14), outs.replace(": ", ":\n"))
    draw_arrow(axes, (2.25, 0.35), (2.25, 1.16), "any other\ntotal")
    draw_arrow(axes, (2.25, 1.63), (2.25, 2.01))
    draw_arrow(axes, (1.74, 2.18), (0.62, 1.66), "the Chance")
    draw_arrow(axes, (2.76, 2.18), (3.88, 1.66), f"the Main: {rules.main}")
    loop = {"arrowstyle": "->", "color": GREY, "connectionstyle": "arc3,rad=-2.2"}
    axes.annotate("", (2.1, 2.3), (2.4, 2.3), arrowprops=loop)
    axes.text(2.25, 2.78, "any other total", color=INK, size=9.5, ha="center")
    return picture(
        axes,
        f"Flow chart. {title}. The first throw wins if it is {nicks}. It loses if it is {outs}. "
        "Any other total becomes the Chance. The caster then throws until the Chance wins or "
        "the Main loses.",
    )


def story(main: int | Rules, throws: Iterable[int]) -> Html:
    """Return a table of one game, with what each throw meant."""
    rules = as_rules(main)
    game = play(rules, throws)
    rows = []
    for number, total in enumerate(game.totals, 1):
        meaning = verdict(rules, total, game.chance if number > 1 else None)
        rows.append([number, total, tag(MEANINGS[meaning], COLOURS[meaning])])
    return table_html(["Throw", "Total", f"On Main {rules.main}"], rows, side="left")


class HazardTable(DiceTable):
    def __init__(self, main: int, seed: int | None = None) -> None:
        self.rules = Rules.for_main(main)
        super().__init__(seed)

    def new_game(self) -> None:
        self.chance: int | None = None

    def settle(self, total: int) -> tuple[str, str]:
        meaning = verdict(self.rules, total, self.chance)
        if meaning == "chance":
            self.chance = total
        return MEANINGS[meaning], COLOURS[meaning]

    def position(self) -> str:
        if self.chance is None:
            return f"The next throw starts a game on Main {self.rules.main}."
        return (
            f"The Chance is set. The caster now wins with a total of {self.chance}, and loses "
            f"with a total of {self.rules.main}."
        )

    def view(self, *above_the_throws: Html) -> Html:
        return super().view(rule_card(self.rules), *above_the_throws)


class PlayWidget(Explorer):
    """The widget that plays Hazard. The book knows it by its class, and shows its own game."""


def play_widget() -> Explorer:
    picker = main_picker(6)
    sitting = HazardTable(picker.value)
    sitting.land([1, 3])  # It opens on a game under way, so that a saved page shows one.

    def view(main: int) -> Html:
        if main != sitting.rules.main:
            sitting.rules = Rules.for_main(main)
            sitting.start()
        return sitting.view()

    return PlayWidget(view, sitting.buttons(), main=picker)


def finish_the_game() -> Function:
    def chance_wins(main: int, chance: int, throws: list[int]) -> bool:
        return play(main, [chance, *throws]).won

    def first_of(throws: list[int], *totals: int) -> int:
        return next(total for total in throws if total in totals)

    races = [(main, chance) for main in MAINS for chance in Rules.for_main(main).chances]
    lead_ins = [[], [2], [11], [12, 3], [7], [4, 10, 4]]  # throws that may or may not mean nothing
    lead_ins.append([2, 11, 3, 12, 11] * 6)  # a race has no greatest length
    cases = [
        (main, chance, [*lead_in, *ending])
        for lead_in in lead_ins
        for main, chance in races
        for ending in ([chance], [main], [main, chance], [chance, main])
    ]
    too_soon = (
        "you decide on the first total in the list, as a loop does that returns under an else. "
        "That total may mean nothing, and then the game goes on."
    )
    return Function(
        question="Write the rest of the game. The Chance is already set, and `throws` is a list "
        "of the totals that come after it. Return `True` if the caster wins, and `False` if not. "
        "The list is always long enough, and may run on past the end of the game.",
        answer=chance_wins,
        cases=sorted(cases, key=lambda case: len(case[2])),
        mistakes={
            lambda m, c, throws: not chance_wins(m, c, throws): "the Main wins. It has changed "
            "sides.",
            lambda m, c, throws: c in throws: "the Chance wins even after the Main has come.",
            lambda m, c, throws: m not in throws: "the Main loses even after the Chance has come.",
            lambda m, c, throws: throws[0] == c: too_soon,
            lambda m, c, throws: throws[0] != m: too_soon,
            lambda m, c, throws: throws[-1] == c: "you go by the last total. The game may be over "
            "before it.",
            lambda m, c, throws: first_of(throws, m, c, *Rules.for_main(m).outs) == c: "outs "
            "still lose. They count only on the first throw.",
        },
        hint="Loop over the throws. Return as soon as a total is the Chance or the Main, and "
        "do nothing for any other.",
        solution="Whichever of the Chance and the Main comes first decides the game.",
        code="def chance_wins(main, chance, throws):\n"
        "    for total in throws:\n"
        "        if total == chance:\n"
        "            return True\n"
        "        if total == main:\n"
        "            return False",
    )


def call_the_game() -> Choice:
    game = play(8, [9, 12, 3, 8])
    right, wrong = ("win", "lose") if game.won else ("lose", "win")
    return Choice(
        question=f"The Main is {game.main}. The caster throws {commas(game.totals)}. "
        'Does the caster `"win"` or `"lose"`?',
        answer=right,
        mistakes={
            wrong: "That is what you get if nicks still win after the first throw. Once a "
            "Chance is set, 12 means nothing and the Main has changed sides."
        },
        hint="What does the first throw do? From then on, only two totals matter.",
        solution=f"The caster {right}s. The {game.chance} becomes the Chance. After that the 12 "
        f"and the 3 mean nothing, and the {game.main} is the Main, which now loses.",
    )


def last_throw() -> Number:
    totals = [8, 11, 2, 8, 7]
    game = play(7, totals)
    return Number(
        question=f"The Main is {game.main}. The dice would show {commas(totals)}, in that order. "
        "How many throws does the game last?",
        answer=game.throws,
        mistakes={
            2: "the 11 ends the game. It is a nick only on the first throw.",
            3: "the 2 ends the game, or if you do not count the first throw.",
            5: "you wait for the 7. The game is over before it comes.",
            8: "you give the total that ends it. Which throw is that: 1, 2, 3, 4 or 5?",
        },
        hint="The first throw sets the Chance. Look for the next 8 or 7.",
        solution="The first 8 sets the Chance. The 11 and the 2 then mean nothing. The 8 comes "
        f"again on throw {game.throws} and wins, so the 7 is never needed.",
    )


def split_the_mains() -> Goal:
    winner, loser = 7, 5

    def test(throws: Any) -> str:
        if isinstance(throws, str):
            throws = [int(total) for total in re.findall(r"\d{1,9}", throws)]
        games = {}
        for main in (winner, loser):
            with readers_input(f"On Main {main}:"):
                game = games[main] = play(main, throws)
            if game.chance is None:
                raise Feedback(f"On Main {main} your first throw does not set a Chance.")
            if game.won != (main == winner):
                came, result = ("Chance", "wins") if game.won else ("Main", "loses")
                raise Feedback(f"On Main {main} the {came} comes first, so the caster {result}.")
        return (
            f"The Chance is {games[winner].chance} in both games. On Main {loser}, the {loser} on "
            f"throw {games[loser].throws} loses. On Main {winner} it means nothing, and throw "
            f"{games[winner].throws} wins."
        )

    return Goal(
        question=f"Make up a list of totals that wins on Main {winner} but loses on Main {loser}. "
        "Its first throw must set a Chance in both games. Write it like `[6, 2, 6]`.",
        test=test,
        hint="Start with a total that is a Chance on both Mains. What ends only one of the games?",
        solution=f"Set a Chance, throw a {loser}, then throw the Chance again. The {loser} loses "
        f"on Main {loser}, but means nothing on Main {winner}.",
        code=f"answer = [4, {loser}, 4]",
    )


LESSON = Lesson(
    widgets=[play_widget],
    exercises={
        "call-the-game": call_the_game(),
        "finish-the-game": finish_the_game(),
        "split-the-mains": split_the_mains(),
    },
    spare={"last-throw": last_throw()},
)
