"""From what is seen, back to what explains it."""

from fractions import Fraction

from ...display.page import with_decimal
from ..idea import Idea, percents, story
from ..rounding import rough
from ..wording import as_percent, comes_to, shown
from ..worked import Worked

Likelihoods = tuple[Fraction, Fraction]  # if the explanation is true, and if it is not

NO_PRIOR = "you leave out the prior."
ODDS_GIVEN = "you give the odds. Turn them into a probability."
OTHER_ONE = "you find the probability of the other explanation."


def posterior(prior: Fraction, if_true: Fraction, if_not: Fraction) -> Fraction:
    return prior * if_true / (prior * if_true + (1 - prior) * if_not)


def by_table(prior: Fraction, if_true: Fraction, if_not: Fraction) -> Fraction:
    """The posterior, with each step rounded."""
    true, false = rough(rough(prior) * rough(if_true)), rough(rough(1 - prior) * rough(if_not))
    return true / rough(true + false)


def one_clue(question: str, prior: Fraction, if_true: Fraction, if_not: Fraction) -> Worked:
    answer, true, false = posterior(prior, if_true, if_not), prior * if_true, (1 - prior) * if_not
    odds = rough(rough(prior / (1 - prior)) * rough(rough(if_true) / rough(if_not)))
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (if_true, "you turn it round, and give the probability of the evidence."),
            (1 - if_not, "you take the false alarms from 1, as in “99% sure”."),
            (if_true / (if_true + if_not), NO_PRIOR),
            (true, "you stop at the product. Divide by the sum of both products."),
            (true / (true + if_not), "you do not weight the false alarms by their own prior."),
            (true / false, ODDS_GIVEN),
            (1 - answer, OTHER_ONE),
        ],
        rounded=[by_table(prior, if_true, if_not), odds / rough(1 + odds)],
        hint="Make a row for each explanation: its prior, times the probability of the evidence if "
        "it is true. What share of the sum is the row that you want?",
        solution=f"The two products are {prior} × {shown(if_true)} {comes_to(true)} and "
        f"{1 - prior} × {shown(if_not)} {comes_to(false)}. The first is {with_decimal(answer)}, of "
        "their sum.",
    )


@story(people=[4, 5, 8, 10], caught=percents(60, 95), false_alarm=percents(8, 25, 1))
def medical_test(people: int, caught: Fraction, false_alarm: Fraction) -> Worked:
    question = (
        f"One patient in {people} at a clinic has a certain illness. A test is positive for "
        f"{as_percent(caught)} of those who have it, and for {as_percent(false_alarm)} of those "
        "who do not. A patient picked at random tests positive. What is the probability that "
        "they have it?"
    )
    return one_clue(question, Fraction(1, people), caught, false_alarm)


@story(dice=range(3, 11), six=percents(25, 70))
def loaded_die(dice: int, six: Fraction) -> Worked:
    question = (
        f"A box holds {dice} dice that look alike. One is loaded, and shows a six "
        f"{as_percent(six)} of the time. The rest are ordinary. You take one at random and throw "
        "it. It shows a six. What is the probability that it is the loaded one?"
    )
    return one_clue(question, Fraction(1, dice), six, Fraction(1, 6))


def two_clues(question: str, prior: Fraction, first: Likelihoods, second: Likelihoods) -> Worked:
    a, b, start = first[0] / first[1], second[0] / second[1], prior / (1 - prior)
    odds = start * a * b
    rough_a, rough_b = (
        rough(rough(if_true) / rough(if_not)) for if_true, if_not in (first, second)
    )
    near_odds = rough(rough(rough(start) * rough_a) * rough_b)

    def back(odds: Fraction) -> Fraction:
        return odds / (1 + odds)

    return Worked(
        question=question,
        answer=back(odds),
        mistakes=[
            (back(start * a), "you use only the first piece of evidence."),
            (back(start * b), "you use only the second piece of evidence."),
            (back(a * b), NO_PRIOR),
            (back(prior * a * b), "you take the prior probability for the odds."),
            (prior * a * b, "you multiply the probability by the ratios. Multiply the odds."),
            (odds, ODDS_GIVEN),
            (1 - back(odds), OTHER_ONE),
        ],
        rounded=[
            near_odds / rough(1 + near_odds),
            by_table(by_table(prior, *first), *second),
            by_table(prior, rough(first[0]) * rough(second[0]), rough(first[1]) * rough(second[1])),
        ],
        hint="Turn the prior into odds. Multiply by the likelihood ratio of each thing that is "
        "seen. Then use odds / (1 + odds).",
        solution=f"The odds start at {start}. The two likelihood ratios make them {start} × {a} × "
        f"{b} = {odds}. So the probability is {with_decimal(back(odds))}.",
    )


@story(
    junk=percents(10, 40, 10),
    link=percents(50, 90, 10),
    good_link=percents(20, 40, 10),
    night=percents(20, 60, 10),
    good_night=percents(10, 30),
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
    return two_clues(question, junk, (link, good_link), (night, good_night))


@story(casters=range(3, 9), six=percents(30, 50), one=percents(4, 12, 2))
def six_then_one(casters: int, six: Fraction, one: Fraction) -> Worked:
    question = (
        f"One player in {casters} uses a loaded die, which shows a six {as_percent(six)} of the "
        f"time and a one {as_percent(one)} of the time. The others use an ordinary die. A player "
        "picked at random throws his die twice: a six, and then a one. What is the probability "
        "that his die is loaded?"
    )
    return two_clues(question, Fraction(1, casters), (six, Fraction(1, 6)), (one, Fraction(1, 6)))


IDEAS = [
    Idea("Bayes' theorem", 10, [medical_test, loaded_die]),
    Idea("two pieces of evidence", 10, [junk_mail, six_then_one]),
]
