"""The margin of error of a sample proportion."""

from fractions import Fraction
from math import sqrt
from statistics import NormalDist

from ..idea import Idea, percents
from ..rounding import rough
from ..wording import as_percent, comes_to, shown
from ..worked import Worked

MARGIN = Idea("margin", "a margin", 7, "Give or take", place=2)

Z_95 = round(NormalDist().inv_cdf(0.975), 2)  # 95% lie within this many standard errors.
Z = Fraction(str(Z_95))
ROUNDED_Z = f"you round {Z_95} up to 2."

GIVE_OR_TAKE = (
    f"give or take some amount, at 95% confidence. What is that amount, as a decimal? Use {Z_95}."
)


def margin(question: str, share: Fraction, tries: int, noun: str, hits: str) -> Worked:
    """Return a problem on a margin. `noun` names one trial, and `hits` those that are counted."""
    variance = share * (1 - share)
    error, near = sqrt(variance / tries), rough(rough(share) * rough(1 - rough(share)))
    return Worked(
        question=question,
        answer=Z_95 * error,
        mistakes=[
            (
                "one standard error",
                error,
                f"you give one standard error. The margin is {Z_95} of them.",
            ),
            (
                "the whole width",
                2 * Z_95 * error,
                "you give the interval's whole width. The margin is its reach on each side.",
            ),
            ("no root", Z * variance / tries, "you leave out the square root."),
            (
                "divided by n",
                Z_95 * error / sqrt(tries),
                f"you divide by the number of {noun}s, and not by its root.",
            ),
            (
                "the worst case",
                Z_95 * 0.5 / sqrt(tries),
                f"you take one {noun}'s standard deviation to be 0.5. That holds only if half are "
                f"{hits}.",
            ),
            ("2 for 1.96", 2 * error, ROUNDED_Z),
            (
                "left out 1 − share",
                Z_95 * sqrt(share / tries),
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
                Z_95 * error * tries,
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
        f"{Z_95} of them.",
        solution=f"With the share of {hits} that was seen in place of the true one, the standard "
        f"error is √({shown(share)} × {shown(1 - share)} / {tries}) {comes_to(error)}. The margin "
        f"is {Z_95} times that, or about {shown(Z_95 * error)}.",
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
            Z_95 * sqrt(Fraction(5, 36) / throws),
            "you use a fair die's 1/6. This die may not be fair, so use the share that you saw.",
        ),
        (
            "the hits for n",
            Z_95 * sqrt((1 - share) / throws),
            "you divide by the number of sixes, and not of throws.",
        ),
    )
