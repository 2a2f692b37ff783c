"""Sample size: how many trials a margin of error needs."""

from dataclasses import replace
from fractions import Fraction
from math import ceil, floor, sqrt

from ..idea import Idea, percents
from ..rounding import rough
from ..wording import as_percent, comes_to, shown
from ..worked import Worked
from .margin import ROUNDED_Z, Z_95, Z

GAMES = Idea("games", "the games needed", 7, "How many games?", place=3)

FURTHER_ONLY = "you count only the further games. Give the number in all."
NOT_SQUARED = "the margin falls as 1/games. It falls as 1/√games."


def sample_size(question: str, share: Fraction, reach: Fraction, noun: str) -> Worked:
    variance = share * (1 - share)
    answer = Z**2 * variance / reach**2
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (
                "one standard error",
                answer / Z**2,
                f"the margin is one standard error. It is {Z_95} of them.",
            ),
            ("1.96 not squared", answer / Z, f"you do not square the {Z_95}."),
            ("margin not squared", answer * reach, f"you do not square the {shown(reach)}."),
            (
                "stopped at the root",
                sqrt(answer),
                f"you stop at the root of the number of {noun}s. Square it.",
            ),
            (
                "the worst case",
                Z**2 / 4 / reach**2,
                f"you take one {noun}'s standard deviation to be 0.5. That holds only for a share "
                "of one half.",
            ),
            ("2 for 1.96", 4 * answer / Z**2, ROUNDED_Z),
            (
                "the whole width",
                4 * answer,
                f"you take {shown(reach)} for the interval's whole width. It is the reach on each "
                "side.",
            ),
            (
                "left out 1 − share",
                answer / (1 - share),
                f"you take one {noun}'s variance to be {shown(share)}. Multiply by the share of "
                "the rest.",
            ),
            (
                "variance for deviation",
                answer * variance,
                f"you use one {noun}'s variance where its standard deviation belongs.",
            ),
        ],
        rounded={
            "up to a whole one": [ceil(answer)],
            "down to a whole one": [floor(answer)],
            "squares first": [rough(rough(Z**2) * rough(variance)) / rough(reach**2)],
            "square last": [rough(rough(Z * rough(sqrt(rough(variance)))) / reach) ** 2],
            "by the ratio": [rough(rough(Z / reach) ** 2) * rough(variance)],
            "by the error": [rough(variance) / rough(rough(reach / Z) ** 2)],
        },
        hint=f"With n {noun}s, the margin is {Z_95} × √(share × (1 − share) / n). Set that equal "
        f"to {shown(reach)}, and solve for n.",
        solution=f"One {noun} has variance {shown(share)} × {shown(1 - share)} = "
        f"{shown(variance)}. With n {noun}s, {Z_95} × √({shown(variance)} / n) must be "
        f"{shown(reach)}. So n = {Z_95}² × {shown(variance)} ÷ {shown(reach)}², or about "
        f"{ceil(answer):,}.",
        unit=f"{noun}s",
    )


@GAMES.story(
    share=percents(15, 35, 1) + percents(65, 90, 1),
    reach=[Fraction(n, 200) for n in range(2, 9)],
    between=(300, 10_000),  # Rounding up to a whole seed is then a small change.
)
def seeds(share: Fraction, reach: Fraction) -> Worked:
    question = (
        f"About {as_percent(share)} of a grower's seeds sprout, each independently of the others. "
        f"She wants to measure that share, give or take {shown(reach)}, at 95% confidence. About "
        f"how many seeds must she sow? Use {Z_95}, and her rough figure for the share."
    )
    return sample_size(question, share, reach, "seed")


@GAMES.story(
    games=range(200, 801, 100),
    share=percents(20, 38, 1),
    reach=[Fraction(n, 1000) for n in (8, 10, 12, 15, 20)],
)
def closer_look(games: int, share: Fraction, reach: Fraction) -> Worked:
    question = (
        f"You play a new dice game {games} times, and win {as_percent(share)} of them. The games "
        "are independent. You want to know the probability of a win, give or take "
        f"{shown(reach)}, at 95% confidence. About how many games must you play in all, counting "
        f"those? Use {Z_95}, and the share that you have won."
    )
    worked, variance = sample_size(question, share, reach, "game"), share * (1 - share)
    so_far = rough(Z * rough(sqrt(rough(rough(variance) / games))))
    scaled = {"from the margin so far": [games * rough(rough(so_far / reach) ** 2)]}
    return replace(worked, rounded={**worked.rounded, **scaled}).with_mistakes(
        ("only the further games", worked.answer - games, FURTHER_ONLY),
        (
            "the first games twice",
            worked.answer + games,
            f"you add the first {games} games, which the total already holds.",
        ),
        ("factor not squared", sqrt(worked.answer * games), NOT_SQUARED),
    )


@GAMES.story()
def narrower(games: int, after: Fraction) -> Worked:
    """Return edition 1's problem on narrowing a margin, which gives no share of wins."""
    # Any game whose margin is near this would have a probability of a win near a third.
    before = Fraction(round(920 / sqrt(games)), 1000)
    question = (
        f"You play a new dice game {games:,} times, and estimate the probability of a win, give "
        f"or take {shown(before)}. About how many games in all would cut the {shown(before)} to "
        f"{shown(after)}, at the same confidence?"
    )
    return narrower_margin(question, games, before / after)


def narrower_margin(question: str, games: int, factor: Fraction) -> Worked:
    answer = games * factor**2
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            ("factor not squared", games * factor, NOT_SQUARED),
            (
                "root of the factor",
                games * sqrt(factor),
                "you take the root of the factor, where you need its square.",
            ),
            ("only the further games", answer - games, FURTHER_ONLY),
            (
                "factor upside down",
                games / factor**2,
                "the factor is upside down. A smaller margin takes more games.",
            ),
        ],
        rounded={"by the factor": [games * rough(rough(factor) ** 2)]},
        hint="The margin is a fixed number divided by √games. How many times as large must √games "
        "become?",
        solution=f"The margin must be divided by {shown(factor)}, so √games must be multiplied by "
        f"that. The games become {games:,} × {shown(factor)}² {comes_to(answer)}.",
        unit="games",
    )
