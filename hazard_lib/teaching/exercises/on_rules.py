"""Exercises for lessons 00 and 02."""

import re
from fractions import Fraction
from typing import Any

from ...dice import FACES
from ...rules import play
from .kinds import Exercise, Goal, Number, both

HIGH_FACE = Fraction(sum(face >= 5 for face in FACES), len(FACES))
CALLED = play(8, [9, 12, 3, 8])
LONG_GAME = play(7, [8, 11, 2, 8, 7])

CALLED_WHY = (
    f"The caster {'wins' if CALLED.won else 'loses'}. The {CALLED.chance} becomes the Chance. "
    "After that the 12 and the 3 mean nothing, and the 8 is the Main, which now loses."
)


def call_the_game(word: Any) -> str:
    said = str(word).lower()
    wins = bool(re.search(r"\b(wins?|won|true)\b", said))
    loses = bool(re.search(r"\b(loses?|loss|lost|false)\b", said))
    if wins == loses:
        raise ValueError(f'“{said[:40]}” does not say which. Answer "win" or "lose", in quotes.')
    if (wins != ("setter" in said)) != CALLED.won:
        raise ValueError(
            "That treats a later throw like a first throw. Nicks count only on the first throw. "
            "Once a Chance is set, 12 means nothing and the Main has changed sides."
        )
    return CALLED_WHY


def split_the_mains(throws: Any) -> str:
    if isinstance(throws, str):
        throws = [int(total) for total in re.findall(r"\d{1,9}", throws)]
    games = {}
    for main, must_win in [(7, True), (5, False)]:
        try:
            game = games[main] = play(main, throws)
        except ValueError as fault:
            raise ValueError(f"On Main {main}: {fault}") from None
        if game.chance is None:
            raise ValueError(
                f"On Main {main} your first throw ends the game. It must set a Chance."
            )
        if game.won != must_win:
            came = "Chance" if game.won else "Main"
            result = "wins" if game.won else "loses"
            raise ValueError(f"On Main {main} the {came} comes first, so the caster {result}.")
    return (
        f"The Chance is {games[7].chance} in both games. On Main 5, the 5 on throw "
        f"{games[5].throws} loses. On Main 7 it means nothing, and throw {games[7].throws} wins."
    )


EXERCISES: dict[str, Exercise] = {
    "five-or-six": Number(
        answer=HIGH_FACE,
        mistakes={Fraction(1, 6): "That is one face. Two faces will do here."},
        hint="Count the faces that will do, and divide by the number of faces.",
        solution=f"Two of the six faces will do, so the probability is 2/6 = {both(HIGH_FACE)}.",
    ),
    "call-the-game": Goal(
        test=call_the_game,
        hint="What does the first throw do? From then on, only two totals matter.",
        solution=CALLED_WHY,
        code=f'answer = "{"win" if CALLED.won else "lose"}"',
    ),
    "last-throw": Number(
        answer=LONG_GAME.throws,
        mistakes={
            2: "11 is a nick only on the first throw. After that it means nothing.",
            3: "2 is an out only on the first throw. After that it means nothing.",
            5: "The 7 would lose, but the game is over before it comes.",
            8: "That is the total that ends it. Which throw is it: 1, 2, 3, 4 or 5?",
        },
        hint="The first throw sets the Chance. Look for the next 8 or 7.",
        solution=f"The first 8 sets the Chance. The 11 and the 2 then mean nothing. The 8 comes "
        f"again on throw {LONG_GAME.throws} and wins, so the 7 is never needed.",
    ),
    "split-the-mains": Goal(
        test=split_the_mains,
        hint="Start with a total that is a Chance on both Mains. What ends only one of the games?",
        solution="Set a Chance, throw a 5, then throw the Chance again. The 5 loses on Main 5, "
        "but means nothing on Main 7.",
        code="answer = [4, 5, 4]",
    ),
}
