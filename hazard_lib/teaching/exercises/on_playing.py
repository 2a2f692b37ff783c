"""Exercises for lessons 07 and 08."""

import random
from collections.abc import Callable
from fractions import Fraction
from itertools import product
from typing import Any

from ...dice import FACES
from ...exact import odds
from ...long_run import ruin
from ...rules import FRENCH, MAINS, Game, play
from ..page import percent
from .kinds import Exercise, Goal, Number, UnansweredError

WIN = odds(7).any_win
LOSS = 1 - WIN
TRIAL_GAMES = 200


def narrower() -> Number:
    games, shrink = 2500, 4
    answer = games * shrink**2
    return Number(
        answer=answer,
        mistakes={
            games * shrink: "That takes the error to fall as 1/games. It falls as 1/√games.",
            games * 2: "That takes the root of 4, where it should take the square.",
            answer - games: "That is the number of further games. Give the number in all.",
        },
        hint="The margin must be a quarter of what it was. What does that do to √games?",
        solution=f"A quarter of the margin needs {shrink} times the root, and so {shrink**2} times "
        f"the games: {answer:,}.",
    )


def one_misses() -> Number:
    covers = Fraction(95, 100)
    all_cover = covers ** len(MAINS)
    just_one = len(MAINS) * (1 - covers) * all_cover / covers
    return Number(
        answer=1 - all_cover,
        mistakes={
            1 - covers: "That is one interval. There are five that could miss.",
            len(MAINS) * (1 - covers): "Adding five times 5% counts twice the runs where two miss.",
            all_cover: "That is the probability that none of them misses.",
            just_one: "That is exactly one miss. Two or more count too.",
        },
        hint="The runs do not affect each other, so multiply to find the probability of no miss.",
        solution=f"None misses with probability 0.95 to the power 5, or {percent(all_cover)}. "
        f"So at least one misses {percent(1 - all_cover)} of the time, with nothing at fault.",
    )


class PastTheEndError(Exception):
    """The reader's simulator asked for a throw after its game was over."""


def try_game(simulator: Callable[..., Any], game: Game) -> None:
    """Feed one game's totals to the reader's function, and compare what it does."""
    left = list(game.totals)

    def throw() -> int:
        if not left:
            raise PastTheEndError
        return left.pop(0)

    where = f"With the throws {list(game.totals)}, the Main is {game.main}."
    try:
        result = simulator(throw)
    except PastTheEndError:
        raise ValueError(f"{where} The game ends there, but your function throws on.") from None
    except Exception as fault:  # whatever it is, it is the reader's to see and not a crash
        raise ValueError(f"{where} Your function raised {type(fault).__name__}: {fault}") from None
    used = game.throws - len(left)
    if result is None or result is ...:
        if not used:
            raise UnansweredError
        raise ValueError("Your function throws the dice, but does not return True or False.")
    if used == game.totals.index(game.main) + 1:
        raise ValueError(
            f"{where} Your function stops at the throw that set the Main. That throw is not a "
            "nick: the game starts with a fresh first throw."
        )
    if left or result != game.won:
        raise ValueError(
            f"{where} The caster {'wins' if game.won else 'loses'} on throw {game.throws}. Your "
            f"function returns {result!r} after {used}. Does it throw until it gets a Main?"
        )


def french_simulator(simulator: Any) -> str:
    if not callable(simulator):
        raise TypeError("Give the function itself, with no brackets after its name.")
    dice, totals = random.Random(0), [a + b for a, b in product(FACES, FACES)]
    games = [play(FRENCH, iter(lambda: dice.choice(totals), None)) for _ in range(TRIAL_GAMES)]
    for game in sorted(games, key=lambda game: game.throws):  # a short failure is easier to follow
        try_game(simulator, game)
    return (
        f"It throws until it has a Main and then starts afresh. In {TRIAL_GAMES} trial games it "
        "stopped on the right throw with the right result. Over many games it should win about "
        f"{percent(odds(FRENCH).any_win, 2)}."
    )


def ahead_after_two() -> Number:
    return Number(
        answer=WIN**2,
        mistakes={
            1 - LOSS**2: "That counts one win and one loss as ahead. It is only level.",
            WIN: "That is one game.",
            2 * WIN * LOSS: "That is the probability of ending level.",
            Fraction(1, 4): "That is for a fair game. The caster wins a little less than half.",
        },
        hint="List the four ways that two games can go. Which leave you with more than you had?",
        solution=f"Only two wins will do, so it is {WIN} × {WIN}, about {float(WIN**2):.4f}. "
        "That is far below the figure for one game, because half of these evenings end level.",
    )


def bold_play() -> Number:
    answer = Fraction(ruin(7, purse=12, goal=16))
    timid = Fraction(ruin(7, purse=60, goal=80))
    return Number(
        answer=answer,
        mistakes={
            timid: "That stakes one coin a game. Count the purse and the goal in stakes.",
            1 - answer: "That is the probability of reaching the goal.",
            Fraction(1, 4): "That is for a fair game.",
        },
        hint="How many stakes does the purse hold? How many make the goal? Then use ruin().",
        solution=f"At 5 coins a game the purse is 12 stakes and the goal is 16, so it is "
        f"ruin(12, 16), or {percent(answer)}. At one coin a game it would be {percent(timid)}. "
        "Larger stakes mean fewer games, and so less staked in all for the edge to work on.",
    )


def doubling() -> Number:
    stakes = [2**losses for losses in range(4)]
    purse, broke = sum(stakes), LOSS ** len(stakes)
    answer = (1 - broke) - purse * broke
    staked = sum(stake * LOSS**losses for losses, stake in enumerate(stakes))
    return Number(
        answer=answer,
        mistakes={
            1: "That leaves out the rounds with four losses in a row.",
            1 - broke: f"That counts four losses as costing nothing. They cost {purse} coins.",
            1 - purse * broke: "The coin is gained only in the rounds that are not lost.",
            1
            - broke
            - stakes[-1] * broke: "A lost round costs all four stakes, not just the last.",
            0: "That is for a fair game. Here a loss is a little likelier than a win.",
            odds(7).expected_return: "That is the return on one coin. A round often stakes more.",
        },
        hint="A round has only two results. Find the gain and the probability of each.",
        solution=f"Four losses come with probability {float(broke):.4f} and cost {purse} coins. "
        f"Every other round gains 1. The mean is {float(1 - broke):.4f} − {purse} × "
        f"{float(broke):.4f}, about {float(answer):.4f}. A round stakes {float(staked):.3f} coins "
        f"on average, and the loss is {percent(-answer / staked, 3)} of that: the same old edge. "
        "Doubling changes how much you stake. It cannot change what each staked coin returns.",
    )


EXERCISES: dict[str, Exercise] = {
    "narrower": narrower(),
    "one-misses": one_misses(),
    "french-simulator": Goal(
        test=french_simulator,
        hint="Call throw() until the total is in hz.MAINS. Then hand over to caster_wins.",
        solution="Throw until the total is a Main, and then play an ordinary game on it.",
        code="def french_wins(throw):\n"
        "    main = throw()\n"
        "    while main not in hz.MAINS:\n"
        "        main = throw()\n"
        "    return caster_wins(main, throw)",
    ),
    "ahead-after-two": ahead_after_two(),
    "bold-play": bold_play(),
    "doubling": doubling(),
}
