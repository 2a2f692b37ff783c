"""Total probability: adding the paths."""

from collections.abc import Sequence
from fractions import Fraction

from ..idea import Idea, percents
from ..rounding import rough, rough_sum
from ..wording import as_percent, comes_to, exactly
from ..worked import Worked

TOTAL = Idea("total", "total probability", 4, "Split into cases", place=4)


def by_cases(
    question: str, shares: Sequence[Fraction], rates: Sequence[Fraction], case: str, event: str
) -> Worked:
    """Return a problem on total probability. `rates` has that of the `event` in each case."""
    cases = list(zip(shares, rates, strict=True))
    answer = Fraction(sum(share * rate for share, rate in cases))
    terms = " + ".join(f"{exactly(share)} × {exactly(rate)}" for share, rate in cases)
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (
                "added the rates",
                sum(rates),
                f"you add each {case}'s probability of {event}, without the probability that it "
                f"is that {case}.",
            ),
            (
                "cases equally likely",
                sum(rates, Fraction(0)) / len(rates),
                f"you take each {case} to be equally likely.",
            ),
            ("the opposite", 1 - answer, f"you find the probability of anything but {event}."),
            *(
                (
                    "one path only",
                    share * rate,
                    f"you follow the path through only one {case}. Add them all.",
                )
                for share, rate in cases
            ),
            (
                "divided again",
                answer / len(rates),
                f"you add the paths and then divide by {len(rates)}. The weights have done the "
                "averaging.",
            ),
        ],
        rounded={
            "by the complement": [
                1 - rough_sum(rough(share) * rough(1 - rate) for share, rate in cases)
            ],
            "along each path": [sum(rough(rough(share) * rough(rate)) for share, rate in cases)],
        },
        hint=f"Draw a tree with a branch for each {case}. Multiply along each path to {event}, "
        "and add.",
        solution=f"Weight each {case} by how likely it is: {terms} {comes_to(answer)}.",
    )


@TOTAL.story(
    first=percents(45, 70),
    second=percents(15, 35),
    a=percents(1, 4, 1),
    b=percents(2, 8, 1),
    c=percents(6, 15, 1),
    where=lambda v: v.first + v.second < 1,
)
def bakeries(first: Fraction, second: Fraction, a: Fraction, b: Fraction, c: Fraction) -> Worked:
    question = (
        f"A shop gets {as_percent(first)} of its loaves from one bakery, {as_percent(second)} "
        f"from a second, and the rest from a third. {as_percent(a)} of the first one's loaves are "
        f"underweight, {as_percent(b)} of the second's, and {as_percent(c)} of the third's. You "
        "pick a loaf at random. What is the probability that it is underweight?"
    )
    shares = [first, second, 1 - first - second]
    return by_cases(question, shares, [a, b, c], "bakery", "an underweight loaf").with_mistakes(
        ("left out a case", first * a + second * b, "you leave out the third bakery."),
        (
            "shares swapped",
            first * a + shares[2] * b + second * c,
            "you swap the shares of the second and third bakeries.",
        ),
        (
            "paths as if independent",
            1 - (1 - first * a) * (1 - second * b) * (1 - shares[2] * c),
            "you take the three paths to be independent, and use the complement. A loaf comes from "
            "just one bakery, so add them.",
        ),
    )


@TOTAL.story(
    low=[2, 4], red=range(2, 9), white=range(2, 9), other_red=range(2, 6), others=range(6, 13)
)
def two_bags(low: int, red: int, white: int, other_red: int, others: int) -> Worked:
    question = (
        f"One bag holds {red} red counters and {white} white. A second holds {other_red} red and "
        f"{others} white. You throw an ordinary die. If it shows {low} or less, you draw a counter "
        "at random from the first bag, and otherwise from the second. What is the probability "
        "that it is red?"
    )
    one, two = Fraction(red, red + white), Fraction(other_red, other_red + others)
    share, short = Fraction(low, 6), Fraction(low - 1, 6)
    return by_cases(question, [share, 1 - share], [one, two], "bag", "a red counter").with_mistakes(
        (
            "pooled the cases",
            Fraction(red + other_red, red + white + other_red + others),
            "you pour both bags into one. The die picks the bag, however many counters it holds.",
        ),
        (
            "weighted the counts",
            (share * red + (1 - share) * other_red)
            / (share * (red + white) + (1 - share) * (other_red + others)),
            "you weight the bags' counts, and then pool them. Weight each bag's share of reds.",
        ),
        (
            "weights swapped",
            (1 - share) * one + share * two,
            "you swap the probabilities of the two bags.",
        ),
        (
            "left out the limit",
            short * one + (1 - short) * two,
            f"a throw of {low} sends you to the second bag. It sends you to the first.",
        ),
        (
            "gave the odds",
            share * Fraction(red, white) + (1 - share) * Fraction(other_red, others),
            "you divide each bag's reds by its whites. Divide by all its counters.",
        ),
    )
