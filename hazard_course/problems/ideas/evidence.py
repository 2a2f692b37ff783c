"""From what is seen, back to what explains it."""

from collections.abc import Sequence
from fractions import Fraction

from ...display.page import with_decimal
from ..idea import Idea, percents
from ..rounding import rough
from ..wording import as_percent, comes_to, exactly
from ..worked import Worked

BAYES = Idea("bayes", "Bayes' theorem", 10)
EVIDENCE = Idea("evidence", "two pieces of evidence", 10)

Likelihoods = tuple[Fraction, Fraction]  # if the explanation is true, and if it is not
SIXTH = Fraction(1, 6)


def posterior(prior: Fraction, if_true: Fraction, if_not: Fraction) -> Fraction:
    return prior * if_true / (prior * if_true + (1 - prior) * if_not)


def by_table(prior: Fraction, if_true: Fraction, if_not: Fraction) -> Fraction:
    """The posterior, with each step rounded."""
    true, false = rough(rough(prior) * rough(if_true)), rough(rough(1 - prior) * rough(if_not))
    return true / rough(true + false)


def from_odds(odds: Fraction) -> Fraction:
    return odds / (1 + odds)


def one_clue(question: str, prior: Fraction, clue: Likelihoods, nouns: Sequence[str]) -> Worked:
    """`nouns` name the explanation, its rival and what is seen."""
    (if_true, if_not), (cause, rival, seen) = clue, nouns
    answer, true, false = posterior(prior, *clue), prior * if_true, (1 - prior) * if_not
    odds = rough(rough(prior / (1 - prior)) * rough(rough(if_true) / rough(if_not)))
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (
                "turned it round",
                if_true,
                f"you turn it round, and give the probability of {seen} from {cause}.",
            ),
            (
                "false alarms from 1",
                1 - if_not,
                f"you take the probability of {seen} from {rival}, and subtract it from 1.",
            ),
            (
                "no prior",
                if_true / (if_true + if_not),
                f"you leave out the prior, as if {cause} were as common as {rival}.",
            ),
            (
                "stopped at the product",
                true,
                f"you stop at the product for {cause}. Divide by the sum of both products.",
            ),
            (
                "rival not weighted",
                true / (true + if_not),
                f"you do not multiply by the prior of {rival}, or if you take the prior of "
                f"{cause} for its odds.",
            ),
            (
                "gave the odds",
                true / false,
                f"you give the odds of {cause}. Turn them into a probability.",
            ),
            ("the other side", 1 - answer, f"you find the probability of {rival}."),
            ("prior unchanged", prior, f"you give the prior, and make no use of {seen}."),
            (
                "the news alone",
                true + false,
                f"you give the probability of {seen}, whatever its cause.",
            ),
            (
                "divided by the rival's rate",
                true / if_not,
                f"you divide by the probability of {seen} from {rival}. Divide by the sum of both "
                "products.",
            ),
        ],
        rounded={"by a table": [by_table(prior, *clue)], "by odds": [odds / rough(1 + odds)]},
        hint=f"Make a row for {cause}, and one for {rival}. In each, multiply the prior by the "
        f"probability of {seen}. What share of the sum is the first row?",
        solution=f"For {cause}, the prior times the probability of {seen} is {prior} × "
        f"{exactly(if_true)} {comes_to(true)}. For {rival} it is {1 - prior} × {exactly(if_not)} "
        f"{comes_to(false)}. The first as a share of their sum is {with_decimal(answer)}.",
    )


PATIENTS = "an ill patient", "a well patient", "a positive test"


# With an illness any rarer, leaving out the prior of the well would be too small a slip to show.
@BAYES.story(
    people=[20, 25, 30, 40, 50], caught=percents(75, 98, 1), false_alarm=percents(3, 15, 1)
)
def medical_test(people: int, caught: Fraction, false_alarm: Fraction) -> Worked:
    question = (
        f"One patient in {people} at a clinic has a certain illness. A test is positive for "
        f"{as_percent(caught)} of those who have it, and for {as_percent(false_alarm)} of those "
        "who do not. A patient picked at random tests positive. What is the probability that "
        "they have it?"
    )
    return one_clue(question, Fraction(1, people), (caught, false_alarm), PATIENTS)


@BAYES.story(dice=range(3, 16), six=percents(25, 70))
def loaded_die(dice: int, six: Fraction) -> Worked:
    question = (
        f"A box holds {dice} dice that look alike. One is loaded, and shows a six "
        f"{as_percent(six)} of the time. The rest are ordinary. You take one at random and throw "
        "it. It shows a six. What is the probability that it is the loaded one?"
    )
    return one_clue(
        question, Fraction(1, dice), (six, SIXTH), ["the loaded die", "an ordinary die", "a six"]
    )


def two_clues(
    question: str, prior: Fraction, first: Likelihoods, second: Likelihoods, nouns: Sequence[str]
) -> Worked:
    """`nouns` name the explanation, its rival and the two clues."""
    cause, rival, one, two = nouns
    a, b, start = first[0] / first[1], second[0] / second[1], prior / (1 - prior)
    odds, both = start * a * b, (first[0] * second[0], first[1] * second[1])
    near_a, near_b = (rough(rough(if_true) / rough(if_not)) for if_true, if_not in (first, second))
    near = rough(rough(rough(start) * near_a) * near_b)
    alone = [prior * if_true + (1 - prior) * if_not for if_true, if_not in (first, second)]
    return Worked(
        question=question,
        answer=from_odds(odds),
        mistakes=[
            ("first clue only", from_odds(start * a), f"you use only {one}, and not {two}."),
            ("second clue only", from_odds(start * b), f"you use only {two}, and not {one}."),
            (
                "no prior",
                from_odds(a * b),
                f"you leave out the prior, as if {cause} were as common as {rival}.",
            ),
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
            ("gave the odds", odds, f"you give the odds of {cause}. Turn them into a probability."),
            ("the other side", 1 - from_odds(odds), f"you find the probability of {rival}."),
            (
                "prior unchanged",
                prior,
                f"you give the prior, as if {one} and {two} told you nothing.",
            ),
            (
                "stopped at the product",
                prior * both[0],
                f"you stop at the product for {cause}. Divide by the sum of both products.",
            ),
            (
                "turned it round",
                both[0],
                f"you turn it round, and give the probability of {one} and {two} from {cause}.",
            ),
            (
                "added the likelihoods",
                posterior(prior, first[0] + second[0], first[1] + second[1]),
                f"you add the probabilities of {one} and {two}. Both were seen, so multiply.",
            ),
            (
                "added the ratios",
                from_odds(start * (a + b)),
                f"you add the likelihood ratios of {one} and {two}. Multiply them.",
            ),
            (
                "clues independent overall",
                prior * both[0] / (alone[0] * alone[1]),
                f"you divide by the overall probabilities of {one} and of {two}. They are "
                "independent only once you know the cause.",
            ),
            (
                "averaged the posteriors",
                (from_odds(start * a) + from_odds(start * b)) / 2,
                f"you find a posterior from {one} and another from {two}, and take their mean.",
            ),
            (
                "multiplied the posteriors",
                from_odds(start * a) * from_odds(start * b),
                f"you update the prior on {one} and on {two} separately, and multiply the results.",
            ),
        ],
        rounded={
            "by odds": [near / rough(1 + near)],
            "one clue at a time": [by_table(by_table(prior, *first), *second)],
            "the second clue first": [by_table(by_table(prior, *second), *first)],
            "by a table": [
                by_table(
                    prior, rough(first[0]) * rough(second[0]), rough(first[1]) * rough(second[1])
                )
            ],
        },
        hint=f"Turn the prior of {cause} into odds. Multiply by the likelihood ratio of {one}, "
        f"and by that of {two}. Then use odds / (1 + odds).",
        solution=f"The odds of {cause} start at {start}. The likelihood ratio of {one} is {a}, "
        f"and that of {two} is {b}. The odds become {start} × {a} × {b} = {odds}. So the "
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
