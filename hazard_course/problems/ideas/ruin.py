"""Gambler's ruin: where a run of wins and losses ends."""

from fractions import Fraction

from ..idea import Idea, percents
from ..rounding import powers, rough
from ..wording import as_percent, comes_to
from ..worked import Worked

RUIN = Idea("ruin", "gambler's ruin", 8, "Gambler's ruin", place=3)


def ruin_formula(ratio: Fraction, purse: int, goal: int) -> Fraction:
    """Return the probability of ruin, given P(loss) / P(win), with purse and goal in stakes."""
    return (ratio**goal - ratio**purse) / (ratio**goal - 1)


def ruined(
    question: str, win: Fraction, coins: int, target: int, stake: int = 1, noun: str = "coin"
) -> Worked:
    ratio, purse, goal = (1 - win) / win, coins // stake, target // stake
    answer = ruin_formula(ratio, purse, goal)
    ratio_powers = [powers(ratio, k)[0] for k in range(goal)]
    end_powers = list(zip(powers(ratio, goal), powers(ratio, purse), strict=True))
    timid = (
        "did not count in stakes",
        ruin_formula(ratio, coins, target),
        f"you stake one {noun} a game. Count everything in stakes of {stake}.",
    )
    counting = f"in stakes of {stake} {noun}s" if stake > 1 else f"in {noun}s"
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            ("the opposite", 1 - answer, f"you find the probability of reaching {target} {noun}s."),
            ("a fair game", 1 - Fraction(purse, goal), "you win and lose equally often."),
            (
                "ratio upside down",
                ruin_formula(1 / ratio, purse, goal),
                "you swap the probabilities of a win and a loss.",
            ),
            (
                "straight losses",
                (1 - win) ** purse,
                f"you must lose all your {noun}s with no win on the way.",
            ),
            *([timid] if stake > 1 else []),
            ("one try only", 1 - win, "you give the probability of a single loss."),
            (
                "all in one run",
                (1 - win) ** purse / ((1 - win) ** purse + win ** (goal - purse)),
                "only straight losses and straight wins can end it. Wins and losses may mix.",
            ),
        ],
        rounded={
            "from the other end": [
                rough(1 - powers(1 / ratio, goal - purse)[0])
                / rough(1 - powers(1 / ratio, goal)[0])
            ],
            "by the steps": [rough(sum(ratio_powers[purse:])) / rough(sum(ratio_powers))],
            "by the formula": [rough(top - start) / rough(top - 1) for top, start in end_powers],
            "by the complement": [
                1 - rough(rough(start - 1) / rough(top - 1)) for top, start in end_powers
            ],
        },
        hint=f"Count {counting}: what you start with, and what you hold if you win outright. "
        "Those are the purse and the goal. The formula for ruin also needs q/w, the probability "
        "of a loss over that of a win.",
        solution=f"Counted {counting}, the purse is {purse} and the goal is {goal}. The ratio q/w "
        f"of a loss to a win is f = {ratio}. So ruin has probability (f**{goal} - f**{purse}) / "
        f"(f**{goal} - 1) {comes_to(answer)}.",
    )


@RUIN.story(
    win=percents(38, 46, 1), purse=range(2, 8), more=range(1, 5), stake=[5, 10], between=(0.1, 0.9)
)
def gambler(win: Fraction, purse: int, more: int, stake: int) -> Worked:
    coins, target = purse * stake, (purse + more) * stake
    question = (
        f"You win a dice game {as_percent(win)} of the time, independently from game to game. "
        f"Each game wins or loses you {stake} coins. You start with {coins} coins, and stop when "
        f"you have {target} or none. What is the probability that you end with none?"
    )
    return ruined(question, win, coins, target, stake)


@RUIN.story(
    win=percents(35, 45, 1) + percents(55, 65, 1),
    mine=range(2, 7),
    theirs=range(2, 7),
    between=(0.1, 0.9),
)
def marbles(win: Fraction, mine: int, theirs: int) -> Worked:
    question = (
        f"You have {mine} marbles and a friend has {theirs}. After each round, its loser gives "
        f"its winner one marble. You win {as_percent(win)} of rounds, independently, and lose the "
        "rest. You play until one of you has none. What is the probability that your friend ends "
        "with them all?"
    )
    return ruined(question, win, mine, mine + theirs, noun="marble")
