"""Bayes' theorem, with one piece of evidence."""

from collections.abc import Sequence
from fractions import Fraction

from ...display.pieces import with_decimal
from ..idea import Idea, percents
from ..rounding import rough
from ..wording import as_percent, comes_to, exactly
from ..worked import Mistake, Worked

BAYES = Idea("bayes", "Bayes' theorem", 10, "A Bayes table", place=1)

Likelihoods = tuple[Fraction, Fraction]  # They are for the hypothesis, and for its rival.
SIXTH = Fraction(1, 6)


def posterior(prior: Fraction, if_true: Fraction, if_not: Fraction) -> Fraction:
    return prior * if_true / (prior * if_true + (1 - prior) * if_not)


def by_table(prior: Fraction, if_true: Fraction, if_not: Fraction) -> Fraction:
    """Return the posterior probability, with each step rounded."""
    true, false = rough(rough(prior) * rough(if_true)), rough(rough(1 - prior) * rough(if_not))
    return true / rough(true + false)


def bayes_mistakes(prior: Fraction, clue: Likelihoods, nouns: Sequence[str]) -> list[Mistake]:
    """Return the mistakes that any evidence allows, whether it is one clue or several."""
    (if_true, if_not), (cause, rival, seen) = clue, nouns
    true, false = prior * if_true, (1 - prior) * if_not
    return [
        (
            "turned it round",
            if_true,
            f"you turn it round, and give the probability of {seen} from {cause}.",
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
            "gave the odds",
            true / false,
            f"you give the odds of {cause}. Turn them into a probability.",
        ),
        ("the other side", false / (true + false), f"you find the probability of {rival}."),
        ("prior unchanged", prior, f"you give the prior, and make no use of {seen}."),
    ]


def one_clue(question: str, prior: Fraction, clue: Likelihoods, nouns: Sequence[str]) -> Worked:
    """Return a problem on one clue. `nouns` name the hypothesis, its rival and the evidence."""
    (if_true, if_not), (cause, rival, seen) = clue, nouns
    answer, true, false = posterior(prior, *clue), prior * if_true, (1 - prior) * if_not
    odds = rough(rough(prior / (1 - prior)) * rough(rough(if_true) / rough(if_not)))
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            *bayes_mistakes(prior, clue, nouns),
            (
                "false alarms from 1",
                1 - if_not,
                f"you take the probability of {seen} from {rival}, and subtract it from 1.",
            ),
            (
                "rival not weighted",
                true / (true + if_not),
                f"you do not multiply by the prior of {rival}, or if you take the prior of "
                f"{cause} for its odds.",
            ),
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
    prior, nouns = Fraction(1, people), ["an ill patient", "a well patient", "a positive test"]
    return one_clue(question, prior, (caught, false_alarm), nouns).with_mistakes(
        (
            "every case caught",
            posterior(prior, Fraction(1), false_alarm),
            f"every ill patient tests positive. Only {as_percent(caught)} of them do.",
        ),
        (
            "one rate for both",
            posterior(prior, caught, 1 - caught),
            f"{as_percent(1 - caught)} of the well patients test positive. That is the share of "
            "the ill patients whom the test misses.",
        ),
    )


@BAYES.story(dice=range(3, 16), six=percents(25, 70))
def loaded_die(dice: int, six: Fraction) -> Worked:
    question = (
        f"A box holds {dice} dice that look alike. One is loaded, and shows a six "
        f"{as_percent(six)} of the time. The rest are ordinary. You take one at random and throw "
        "it. It shows a six. What is the probability that it is the loaded one?"
    )
    nouns = "the loaded die", "an ordinary die", "a six"
    return one_clue(question, Fraction(1, dice), (six, SIXTH), nouns)
