"""How far a result strays: for one try, and for the share of many."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil, sqrt
from statistics import NormalDist

from ..idea import Idea, percents, require, story
from ..rounding import TWO_DIGITS, rough
from ..wording import as_percent, comes_to, shown
from ..worked import Worked

REACH = round(NormalDist().inv_cdf(0.975), 2)  # standard errors, for 95%
Z = Fraction(str(REACH))

WORST_CASE = "you take one try's standard deviation to be 0.5. That holds only near one half."
ROUND_REACH = f"you round {REACH} up to 2."


def spread(question: str, x: Mapping[int, Fraction]) -> Worked:
    mean = sum(value * p for value, p in x.items())
    variance = sum((value - mean) ** 2 * p for value, p in x.items())
    near_mean = rough(sum(rough(value * rough(p)) for value, p in x.items()))
    terms = " + ".join(f"{shown(p)} × ({value} − {shown(mean)})²" for value, p in x.items())
    return Worked(
        question=question,
        answer=sqrt(variance),
        mistakes=[
            (variance, "you stop at the variance. Take its root."),
            (
                sum(abs(Fraction(v - mean)) * p for v, p in x.items()),
                "you drop the signs, and do not square.",
            ),
            (
                sqrt(sum((v - mean) ** 2 for v in x) / len(x)),
                "you take a plain mean of the squares. Weight each by its probability.",
            ),
            (sqrt(variance + mean**2), "you square the values, and not their deviations."),
            (mean, "you give the mean."),
        ],
        rounded=[
            sqrt(
                rough(sum(rough(rough(rough(v - near_mean) ** 2) * rough(p)) for v, p in x.items()))
            ),
            sqrt(
                rough(
                    rough(sum(rough(rough(v**2) * rough(p)) for v, p in x.items()))
                    - rough(near_mean**2)
                )
            ),
        ],
        hint="Find the mean. Weight each squared deviation from it by its probability, and add. "
        "Then take the root.",
        solution=f"The mean is {shown(mean)}. The variance is {terms} {comes_to(variance)}. Its "
        f"root is {shown(sqrt(variance))}.",
    )


SIGMA = "\N{GREEK SMALL LETTER SIGMA}"


@story(sides=[8, 10, 20], top=range(8, 21, 2), faces=[2, 3, 4], low=range(2, 6))
def prize_die(sides: int, top: int, faces: int, low: int) -> Worked:
    question = (
        f"A fair die has {sides} faces. One face pays {top} coins, {faces} faces pay {low} coins "
        f"each, and the rest pay nothing. Find {SIGMA} for the payment on one throw, in coins."
    )
    x = {top: Fraction(1, sides), low: Fraction(faces, sides)}
    return spread(question, x | {0: 1 - sum(x.values(), Fraction(0))})


@story(
    short=range(1, 4), middle=range(4, 8), long=range(9, 16), a=percents(40, 70), b=percents(15, 40)
)
def parcels(short: int, middle: int, long: int, a: Fraction, b: Fraction) -> Worked:
    require(a + b < 1, short > 1)
    question = (
        f"{as_percent(a)} of a shop's parcels take {short} days to arrive, {as_percent(b)} take "
        f"{middle} days, and the rest take {long}. Find {SIGMA} for the time that one parcel "
        "takes, in days."
    )
    return spread(question, {short: a, middle: b, long: 1 - a - b})


GIVE_OR_TAKE = (
    f"give or take some amount, at 95% confidence. What is that amount, as a decimal? Use {REACH}."
)


def margin(question: str, share: Fraction, tries: int) -> Worked:
    error = sqrt(share * (1 - share) / tries)
    variance = rough(rough(share) * rough(1 - rough(share)))
    require(
        rough(2 * error) != rough(REACH * error, TWO_DIGITS)
    )  # or that slip would pass as right
    return Worked(
        question=question,
        answer=REACH * error,
        mistakes=[
            (error, f"you give one standard error. The margin is {REACH} of them."),
            (2 * REACH * error, "you give the whole width. The margin is the reach on each side."),
            (Z * share * (1 - share) / tries, "you leave out the square root."),
            (
                REACH * error / sqrt(tries),
                "you divide by the number of tries, and not by its root.",
            ),
            (REACH * 0.5 / sqrt(tries), WORST_CASE),
        ],
        others=[(2 * error, ROUND_REACH)],
        rounded=[
            Z * rough(sqrt(rough(variance / tries))),
            Z * rough(rough(sqrt(variance)) / rough(sqrt(tries))),
        ],
        hint="One try has variance share × (1 − share). Divide by the number of tries, and take "
        f"the root. That is the standard error, and you want {REACH} of them.",
        solution="With the estimate in place of the unknown truth, the standard error is "
        f"√({shown(share)} × {shown(1 - share)} / {tries}) {comes_to(error)}. The margin is "
        f"{REACH} times that, or about {shown(REACH * error)}.",
    )


@story(people=range(200, 1501, 100), share=percents(10, 30, 2) + percents(70, 90, 2))
def poll(people: int, share: Fraction) -> Worked:
    question = (
        f"A poll asks {people:,} people, picked at random from a large city, and "
        f"{as_percent(share)} say yes. It reports the share in the whole city as {shown(share)}, "
        f"{GIVE_OR_TAKE}"
    )
    return margin(question, share, people)


@story(throws=range(200, 1001, 100), share=percents(18, 32, 1))
def doubtful_die(throws: int, share: Fraction) -> Worked:
    question = (
        f"A die may be loaded. You throw it {throws:,} times, and get {throws * share} sixes. "
        f"You report its probability of a six as {shown(share)}, {GIVE_OR_TAKE}"
    )
    return margin(question, share, throws)


@story(share=percents(10, 35) + percents(65, 90), reach=[Fraction(n, 200) for n in range(2, 9)])
def seeds(share: Fraction, reach: Fraction) -> Worked:
    variance = share * (1 - share)
    answer = Z**2 * variance / reach**2
    require(answer > 300)  # so that rounding up to a whole seed is a small change
    require(
        rough(4 * answer / Z**2) != rough(answer, TWO_DIGITS)
    )  # or that slip would pass as right
    return Worked(
        question=f"About {as_percent(share)} of a grower's seeds sprout. She wants to measure "
        f"that share, give or take {shown(reach)}, at 95% confidence. About how many seeds must "
        f"she sow? Use {REACH}, and her rough figure for the share.",
        answer=answer,
        mistakes=[
            (answer / Z**2, f"the margin is one standard error. It is {REACH} of them."),
            (answer / Z, f"you do not square the {REACH}."),
            (answer * reach, "you do not square the margin."),
            (sqrt(answer), "you stop at the root of the number. Square it."),
            (Z**2 / 4 / reach**2, WORST_CASE),
        ],
        others=[(4 * answer / Z**2, ROUND_REACH)],
        rounded=[
            ceil(answer),
            rough(rough(Z**2) * rough(variance)) / rough(reach**2),
            rough(rough(Z * rough(sqrt(rough(variance)))) / reach) ** 2,
        ],
        hint=f"Write the margin as {REACH} × √(share × (1 − share) / n), and solve for n.",
        solution=f"{REACH} × √({shown(variance)} / n) must be {shown(reach)}. So n = {REACH}² × "
        f"{shown(variance)} ÷ {shown(reach)}², or about {ceil(answer):,}.",
    )


@story(
    games=[400, 600, 800, 1000, 1500, 2000, 2500],
    after=[Fraction(n, 1000) for n in (4, 5, 6, 8, 10, 12, 15)],
)
def narrower(games: int, after: Fraction) -> Worked:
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
            (games * factor, "the error falls as 1/games. It falls as 1/√games."),
            (games * sqrt(factor), "you take the root of the factor, where you need its square."),
            (answer - games, "you count only the further games. Give the number in all."),
            (games / factor**2, "the factor is upside down. Less error takes more games."),
        ],
        rounded=[games * rough(rough(factor) ** 2)],
        hint="The margin is a fixed number divided by √games. How many times as large must √games "
        "become?",
        solution=f"The margin must be divided by {shown(factor)}, so √games must be multiplied by "
        f"that. The games become {games:,} × {shown(factor)}² {comes_to(answer)}.",
    )


IDEAS = [
    Idea("standard deviation", 7, [prize_die, parcels]),
    Idea("a margin", 7, [poll, doubtful_die]),
    Idea("the games needed", 7, [narrower, seeds]),
]
