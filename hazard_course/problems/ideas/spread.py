"""Variance and standard deviation."""

from collections.abc import Mapping
from fractions import Fraction
from math import sqrt
from statistics import pstdev, stdev

from ..idea import Idea, percents
from ..rounding import rough, rough_sum
from ..wording import as_percent, comes_to, shown
from ..worked import Worked

SPREAD = Idea("spread", "standard deviation", 7, "The spread of a prize", place=1)

SIGMA = "\N{GREEK SMALL LETTER SIGMA}"


def spread(question: str, x: Mapping[int, Fraction], noun: str, unit: str) -> Worked:
    """Return a problem on a standard deviation. `x` maps each value to its probability."""
    mean = Fraction(sum(value * p for value, p in x.items()))
    squares = [(value - mean) ** 2 * p for value, p in x.items()]
    variance, rough_mean = sum(squares), rough(sum(rough(v * rough(p)) for v, p in x.items()))
    terms = " + ".join(f"{shown(p)} × ({value} − {shown(mean)})²" for value, p in x.items())
    rough_variance = sum(rough(rough(rough(v - rough_mean) ** 2) * rough(p)) for v, p in x.items())
    mean_square = sum(rough(rough(v**2) * rough(p)) for v, p in x.items())
    moment_1, moment_2 = (rough_sum(v**power * p for v, p in x.items()) for power in (1, 2))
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
            (
                "deviations from the plain mean",
                sqrt(sum((v - Fraction(sum(x), len(x))) ** 2 * p for v, p in x.items())),
                f"you measure each deviation from the plain mean of the three {noun}s. Weight the "
                "mean too.",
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
            "by deviations": [sqrt(rough(rough_variance))],
            "rounding each sum": [sqrt(moment_2 - rough(moment_1**2))],
            "by the mean square": [sqrt(rough(rough(mean_square) - rough(rough_mean**2)))],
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
    ways = {top: 1, low: faces, 0: sides - faces - 1}
    x = {prize: Fraction(count, sides) for prize, count in ways.items()}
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
