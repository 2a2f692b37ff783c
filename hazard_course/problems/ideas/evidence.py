"""Two pieces of evidence, taken together."""

from collections.abc import Sequence
from fractions import Fraction

from ...display.pieces import with_decimal
from ..idea import Idea, percents
from ..rounding import rough
from ..wording import as_percent
from ..worked import Worked
from .bayes import SIXTH, Likelihoods, bayes_mistakes, by_table, posterior

EVIDENCE = Idea("evidence", "two pieces of evidence", 10, "One throw at a time", place=2)


def from_odds(odds: Fraction) -> Fraction:
    return odds / (1 + odds)


def two_clues(
    question: str, prior: Fraction, first: Likelihoods, second: Likelihoods, nouns: Sequence[str]
) -> Worked:
    """Return a Bayes problem on two clues. `nouns` name a hypothesis, its rival and each clue."""
    cause, rival, one, two = nouns
    a, b, prior_odds = first[0] / first[1], second[0] / second[1], prior / (1 - prior)
    odds, both = prior_odds * a * b, (first[0] * second[0], first[1] * second[1])
    near_a, near_b = (rough(rough(if_true) / rough(if_not)) for if_true, if_not in (first, second))
    near = rough(rough(rough(prior_odds) * near_a) * near_b)
    near_both = rough(first[0]) * rough(second[0]), rough(first[1]) * rough(second[1])
    marginals = [prior * if_true + (1 - prior) * if_not for if_true, if_not in (first, second)]
    return Worked(
        question=question,
        answer=from_odds(odds),
        mistakes=[
            ("first clue only", from_odds(prior_odds * a), f"you use only {one}, and not {two}."),
            ("second clue only", from_odds(prior_odds * b), f"you use only {two}, and not {one}."),
            *bayes_mistakes(prior, both, [cause, rival, f"{one} and {two}"]),
            (
                "prior for odds",
                from_odds(prior * a * b),
                f"you take the prior probability of {cause} for its odds.",
            ),
            (
                "probability times ratios",
                prior * a * b,
                f"you multiply the probability of {cause} by the ratios. Multiply its odds.",
            ),
            (
                "added the likelihoods",
                posterior(prior, first[0] + second[0], first[1] + second[1]),
                f"you add the probabilities of {one} and {two}. Both were seen, so multiply.",
            ),
            (
                "added the ratios",
                from_odds(prior_odds * (a + b)),
                f"you add the likelihood ratios of {one} and {two}. Multiply them.",
            ),
            (
                "clues independent overall",
                prior * both[0] / (marginals[0] * marginals[1]),
                f"you divide by the overall probabilities of {one} and of {two}. They are "
                "independent only once you know the cause.",
            ),
            (
                "averaged the posteriors",
                (from_odds(prior_odds * a) + from_odds(prior_odds * b)) / 2,
                f"you find a posterior from {one} and another from {two}, and take their mean.",
            ),
            (
                "multiplied the posteriors",
                from_odds(prior_odds * a) * from_odds(prior_odds * b),
                f"you update the prior on {one} and on {two} separately, and multiply the results.",
            ),
        ],
        rounded={
            "by odds": [near / rough(1 + near)],
            "one clue at a time": [by_table(by_table(prior, *first), *second)],
            "the second clue first": [by_table(by_table(prior, *second), *first)],
            "by a table": [by_table(prior, *near_both)],
        },
        hint=f"Turn the prior of {cause} into odds. Multiply by the likelihood ratio of {one}, "
        f"and by that of {two}. Then use odds / (1 + odds).",
        solution=f"The odds of {cause} start at {prior_odds}. The likelihood ratio of {one} is "
        f"{a}, and that of {two} is {b}. The odds become {prior_odds} × {a} × {b} = {odds}. So the "
        f"probability is {with_decimal(from_odds(odds))}.",
    )


@EVIDENCE.story(
    junk=percents(10, 40, 10),
    link=percents(50, 90, 10),
    good_link=percents(20, 40, 10),
    night=percents(20, 60, 10),
    good_night=percents(10, 30),
    where=lambda v: v.night > v.good_night,
)
def junk_mail(
    junk: Fraction, link: Fraction, good_link: Fraction, night: Fraction, good_night: Fraction
) -> Worked:
    question = (
        f"{as_percent(junk)} of your messages are junk. A link is in {as_percent(link)} of the "
        f"junk, and in {as_percent(good_link)} of the rest. {as_percent(night)} of the junk comes "
        f"at night, and {as_percent(good_night)} of the rest. For junk and for the rest alike, "
        "having a link is independent of coming at night. A message comes at night, with a link. "
        "What is the probability that it is junk?"
    )
    nouns = "junk", "a real message", "the link", "the late hour"
    return two_clues(question, junk, (link, good_link), (night, good_night), nouns)


@EVIDENCE.story(casters=range(3, 11), six=percents(25, 60), one=percents(4, 12, 1))
def six_then_one(casters: int, six: Fraction, one: Fraction) -> Worked:
    question = (
        f"One player in {casters} uses a loaded die, which shows a six {as_percent(six)} of the "
        f"time and a one {as_percent(one)} of the time. The others use an ordinary die. Any one "
        "die's throws are independent. A player picked at random throws his die twice: a six, "
        "and then a one. What is the probability that his die is loaded?"
    )
    prior, nouns = Fraction(1, casters), ["a loaded die", "an ordinary die", "the six", "the one"]
    return two_clues(question, prior, (six, SIXTH), (one, SIXTH), nouns).with_mistakes(
        (
            "one throw for two",
            posterior(prior, six * one, SIXTH),
            "you give an ordinary die 1/6 for the two throws together. Each has 1/6.",
        )
    )
