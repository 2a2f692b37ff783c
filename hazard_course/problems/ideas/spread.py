"""How far a result strays: for one try, and for the share of many."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from math import ceil, floor, sqrt
from statistics import NormalDist, pstdev, stdev

from ..idea import Idea, percents
from ..rounding import rough, rough_sum
from ..wording import as_percent, comes_to, shown
from ..worked import Worked

SPREAD = Idea("spread", "standard deviation", 7)
MARGIN = Idea("margin", "a margin", 7)
GAMES = Idea("games", "the games needed", 7)

REACH = round(NormalDist().inv_cdf(0.975), 2)  # standard errors, for 95%
Z = Fraction(str(REACH))
SIGMA = "\N{GREEK SMALL LETTER SIGMA}"
ROUND_REACH = f"you round {REACH} up to 2."


def spread(question: str, x: Mapping[int, Fraction], noun: str, unit: str) -> Worked:
    mean = Fraction(sum(value * p for value, p in x.items()))
    squares = [(value - mean) ** 2 * p for value, p in x.items()]
    variance, near = sum(squares), rough(sum(rough(value * rough(p)) for value, p in x.items()))
    terms = " + ".join(f"{shown(p)} × ({value} − {shown(mean)})²" for value, p in x.items())
    return Worked(
        question=question,
        answer=sqrt(variance),
        mistakes=[
            (
                "gave the variance",
                variance,
                f"you stop at the variance of the {noun}. Take its root.",
            ),
            (
                "did not square",
                sum(abs(v - mean) * p for v, p in x.items()),
                f"you drop the sign of each {noun}'s deviation, and do not square it.",
            ),
            (
                "squares not weighted",
                sqrt(sum((v - mean) ** 2 for v in x) / len(x)),
                f"you take a plain mean of the squared deviations. Weight each by its {noun}'s "
                "probability.",
            ),
            (
                "mean not taken off",
                sqrt(variance + mean**2),
                f"you square the {noun}s, and not their deviations.",
            ),
            ("gave the mean", mean, f"you give the mean {noun}."),
            (
                "no weights at all",
                pstdev(x),
                f"you take the three {noun}s to be equally likely, for the mean and for the "
                "squares.",
            ),
            (
                "a sample of three",
                stdev(x),
                f"you put the three {noun}s into a calculator as a sample. Each has its own "
                "probability.",
            ),
            (
                "left out a value",
                sqrt(sum(squares[:-1])),
                f"you leave the {noun} of {[*x][-1]} out of the squares.",
            ),
            (
                "mean not squared",
                sqrt(variance + mean**2 - mean),
                f"you take the mean from the mean square of the {noun}s. Take off its square.",
            ),
            (
                "divided again",
                sqrt(variance / len(x)),
                f"you divide the weighted squares by {len(x)}. The probabilities have done the "
                "averaging.",
            ),
        ],
        rounded={
            "by deviations": [
                sqrt(
                    rough(sum(rough(rough(rough(v - near) ** 2) * rough(p)) for v, p in x.items()))
                )
            ],
            "rounding each sum": [
                sqrt(
                    rough_sum(v**2 * p for v, p in x.items())
                    - rough(rough_sum(v * p for v, p in x.items()) ** 2)
                )
            ],
            "by the mean square": [
                sqrt(
                    rough(
                        rough(sum(rough(rough(v**2) * rough(p)) for v, p in x.items()))
                        - rough(near**2)
                    )
                )
            ],
        },
        hint=f"Find the mean {noun}. Square each {noun}'s deviation from it, weight that by its "
        "probability, and add. Then take the root.",
        solution=f"The mean {noun} is {shown(mean)} {unit}. The variance is {terms} "
        f"{comes_to(variance)}. Its root is {shown(sqrt(variance))}.",
        unit=unit,
    )


@SPREAD.story(sides=[8, 10, 20], top=range(8, 21, 2), faces=[2, 3, 4], low=range(2, 7))
def prize_die(sides: int, top: int, faces: int, low: int) -> Worked:
    question = (
        f"A fair die has {sides} faces. One face pays {top} coins, {faces} faces pay {low} coins "
        f"each, and the rest pay nothing. Find {SIGMA} for the payment on one throw, in coins."
    )
    x = {
        top: Fraction(1, sides),
        low: Fraction(faces, sides),
        0: Fraction(sides - faces - 1, sides),
    }
    worked = spread(question, x, "payment", "coins")
    return worked.with_mistakes(
        (
            "divided by one fewer",
            worked.answer * sqrt(sides / (sides - 1)),
            f"you divide the faces' squares by {sides - 1}, as for a sample. These are all the "
            "faces.",
        )
    )


@SPREAD.story(
    short=[2, 3],
    middle=range(4, 8),
    long=range(9, 16),
    a=percents(40, 70),
    b=percents(15, 40),
    where=lambda v: v.a + v.b < 1,
)
def parcels(short: int, middle: int, long: int, a: Fraction, b: Fraction) -> Worked:
    question = (
        f"{as_percent(a)} of a shop's parcels take {short} days to arrive, {as_percent(b)} take "
        f"{middle} days, and the rest take {long}. Find {SIGMA} for the time that one parcel "
        "takes, in days."
    )
    return spread(question, {short: a, middle: b, long: 1 - a - b}, "time", "days")


GIVE_OR_TAKE = (
    f"give or take some amount, at 95% confidence. What is that amount, as a decimal? Use {REACH}."
)


def margin(question: str, share: Fraction, tries: int, noun: str, hits: str) -> Worked:
    """`noun` names one try, and `hits` those that are counted."""
    variance = share * (1 - share)
    error, near = sqrt(variance / tries), rough(rough(share) * rough(1 - rough(share)))
    return Worked(
        question=question,
        answer=REACH * error,
        mistakes=[
            (
                "one standard error",
                error,
                f"you give one standard error. The margin is {REACH} of them.",
            ),
            (
                "the whole width",
                2 * REACH * error,
                "you give the interval's whole width. The margin is its reach on each side.",
            ),
            ("no root", Z * variance / tries, "you leave out the square root."),
            (
                "divided by n",
                REACH * error / sqrt(tries),
                f"you divide by the number of {noun}s, and not by its root.",
            ),
            (
                "the worst case",
                REACH * 0.5 / sqrt(tries),
                f"you take one {noun}'s standard deviation to be 0.5. That holds only if half are "
                f"{hits}.",
            ),
            ("2 for 1.96", 2 * error, ROUND_REACH),
            (
                "left out 1 − share",
                REACH * sqrt(share / tries),
                f"you take one {noun}'s variance to be the share of {hits}. Multiply by the share "
                "of the rest.",
            ),
            (
                "variance for deviation",
                Z * variance / sqrt(tries),
                f"you use one {noun}'s variance where its standard deviation belongs.",
            ),
            (
                "a count for a share",
                REACH * error * tries,
                f"you give the margin of the number of {hits}, and not of their share.",
            ),
        ],
        rounded={
            "one root": [Z * rough(sqrt(rough(near / tries)))],
            "two roots": [Z * rough(rough(sqrt(near)) / rough(sqrt(tries)))],
            "by the count": [Z * rough(rough(sqrt(rough(near * tries))) / tries)],
        },
        hint=f"One {noun} has variance share × (1 − share), for the share of {hits}. Divide by "
        f"the number of {noun}s, and take the root. That is the standard error, and you want "
        f"{REACH} of them.",
        solution=f"With the share of {hits} that was seen in place of the true one, the standard "
        f"error is √({shown(share)} × {shown(1 - share)} / {tries}) {comes_to(error)}. The margin "
        f"is {REACH} times that, or about {shown(REACH * error)}.",
    )


@MARGIN.story(people=range(500, 2001, 100), share=percents(12, 35, 1) + percents(65, 88, 1))
def poll(people: int, share: Fraction) -> Worked:
    question = (
        f"A poll asks {people:,} people, picked at random from a large city, and "
        f"{as_percent(share)} say yes. It reports the share in the whole city as {shown(share)}, "
        f"{GIVE_OR_TAKE}"
    )
    return margin(question, share, people, "answer", "yeses")


@MARGIN.story(throws=range(300, 1501, 100), share=percents(19, 35, 1))
def doubtful_die(throws: int, share: Fraction) -> Worked:
    question = (
        f"A die may be loaded. In {throws:,} independent throws, you get {throws * share} sixes. "
        f"You report its probability of a six as {shown(share)}, {GIVE_OR_TAKE}"
    )
    return margin(question, share, throws, "throw", "sixes").with_mistakes(
        (
            "the fair value",
            REACH * sqrt(Fraction(5, 36) / throws),
            "you use a fair die's 1/6. This die may not be fair, so use the share that you saw.",
        ),
        (
            "the hits for n",
            REACH * sqrt((1 - share) / throws),
            "you divide by the number of sixes, and not of throws.",
        ),
    )


def enough(question: str, share: Fraction, reach: Fraction, noun: str) -> Worked:
    variance = share * (1 - share)
    answer = Z**2 * variance / reach**2
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (
                "one standard error",
                answer / Z**2,
                f"the margin is one standard error. It is {REACH} of them.",
            ),
            ("1.96 not squared", answer / Z, f"you do not square the {REACH}."),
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
            ("2 for 1.96", 4 * answer / Z**2, ROUND_REACH),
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
        hint=f"With n {noun}s, the margin is {REACH} × √(share × (1 − share) / n). Set that equal "
        f"to {shown(reach)}, and solve for n.",
        solution=f"One {noun} has variance {shown(share)} × {shown(1 - share)} = "
        f"{shown(variance)}. With n {noun}s, {REACH} × √({shown(variance)} / n) must be "
        f"{shown(reach)}. So n = {REACH}² × {shown(variance)} ÷ {shown(reach)}², or about "
        f"{ceil(answer):,}.",
        unit=f"{noun}s",
    )


@GAMES.story(
    share=percents(15, 35, 1) + percents(65, 90, 1),
    reach=[Fraction(n, 200) for n in range(2, 9)],
    between=(300, 10_000),  # so that rounding up to a whole seed is a small change
)
def seeds(share: Fraction, reach: Fraction) -> Worked:
    question = (
        f"About {as_percent(share)} of a grower's seeds sprout, each independently of the others. "
        f"She wants to measure that share, give or take {shown(reach)}, at 95% confidence. About "
        f"how many seeds must she sow? Use {REACH}, and her rough figure for the share."
    )
    return enough(question, share, reach, "seed")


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
        f"those? Use {REACH}, and the share that you have won."
    )
    worked, variance = enough(question, share, reach, "game"), share * (1 - share)
    so_far = rough(Z * rough(sqrt(rough(rough(variance) / games))))
    scaled = {"from the margin so far": [games * rough(rough(so_far / reach) ** 2)]}
    return replace(worked, rounded={**worked.rounded, **scaled}).with_mistakes(
        (
            "only the further games",
            worked.answer - games,
            "you count only the further games. Give the number in all.",
        ),
        (
            "the first games twice",
            worked.answer + games,
            f"you add the first {games} games, which the total already holds.",
        ),
        (
            "factor not squared",
            sqrt(worked.answer * games),
            "the margin falls as 1/games. It falls as 1/√games.",
        ),
    )


def narrower(games: int, after: Fraction) -> Worked:
    """In edition 1 alone. It gives no share of wins, so it can be started in only one way."""
    # Any game whose margin is near this would have a probability of a win near a third.
    before = Fraction(round(920 / sqrt(games)), 1000)
    question = (
        f"You play a new dice game {games:,} times, and estimate the probability of a win, give "
        f"or take {shown(before)}. About how many games in all would cut the {shown(before)} to "
        f"{shown(after)}, at the same confidence?"
    )
    return shrink(question, games, before / after)


def shrink(question: str, games: int, factor: Fraction) -> Worked:
    answer = games * factor**2
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (
                "factor not squared",
                games * factor,
                "the margin falls as 1/games. It falls as 1/√games.",
            ),
            (
                "root of the factor",
                games * sqrt(factor),
                "you take the root of the factor, where you need its square.",
            ),
            (
                "only the further games",
                answer - games,
                "you count only the further games. Give the number in all.",
            ),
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
