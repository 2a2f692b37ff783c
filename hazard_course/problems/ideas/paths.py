"""Multiplying along a path, conditioning, and adding the paths."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

from ...display.page import with_decimal
from ..idea import Idea, percents, require, story
from ..rounding import powers, rough
from ..throws import total_of
from ..wording import as_percent, comes_to, exactly, shown
from ..worked import OPPOSITE, Worked


def one_or_more(question: str, p: Fraction, tries: int) -> Worked:
    never = (1 - p) ** tries
    return Worked(
        question=question,
        answer=1 - never,
        mistakes=[
            (p, "you look at only one try."),
            (tries * p, "you add the tries. That counts twice the cases where it happens twice."),
            (never, "you find the probability that it never happens."),
            (tries * p * (1 - p) ** (tries - 1), "it must happen exactly once. More will do too."),
            (p**tries, "it must happen every time."),
            (1 - p**tries, "you take “every time” from 1. The complement is “never”."),
        ],
        rounded=[1 - each for miss in (1 - p, 1 - rough(p)) for each in powers(miss, tries)],
        hint="Find the probability that it never happens. The tries are independent.",
        solution=f"One try goes by without it with probability {exactly(1 - p)}. That to the power "
        f"{tries} {comes_to(never)}, which is the probability of “never”. The complement is 1 − "
        f"{shown(never)} {comes_to(1 - never)}.",
    )


@story(late=percents(6, 30, 1), days=range(3, 9))
def late_bus(late: Fraction, days: int) -> Worked:
    question = (
        f"A bus is late on {as_percent(late)} of days, independently from day to day. You take it "
        f"on {days} days. What is the probability that it is late on one or more of them?"
    )
    return one_or_more(question, late, days)


@story(total=range(4, 12), throws=range(3, 11))
def wanted_total(total: int, throws: int) -> Worked:
    question = (
        f"You throw two ordinary dice {throws} times. You win a prize if any of those throws has "
        f"a total of {total}. What is the probability that you win it?"
    )
    return one_or_more(question, total_of(6, total), throws)


def all_of(question: str, steps: Sequence[Fraction], alone: Sequence[Fraction], why: str) -> Worked:
    """`steps` has each event's probability given those before, and `alone` given nothing."""
    answer, stepwise = Fraction(prod(steps)), Fraction(1)
    for step in steps:
        stepwise = rough(stepwise * rough(step))
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (
                prod(alone),
                "you multiply as if the events were independent. One is news of another.",
            ),
            (steps[-1], "you give only the last step. The earlier ones must happen too."),
            (sum(steps), "you add along the path. Multiply."),
        ],
        rounded=[stepwise],
        hint="Take the events in order. Once one has happened, how likely is the next?",
        solution=f"{why} Multiply along the path: {' × '.join(map(exactly, steps))} = "
        f"{with_decimal(answer)}.",
    )


@story(batteries=range(7, 17), flat=range(3, 8), taken=[2, 3])
def flat_batteries(batteries: int, flat: int, taken: int) -> Worked:
    require(taken < flat <= batteries - 3)
    question = (
        f"A drawer holds {batteries} batteries, and {flat} of them are flat. You take out {taken} "
        f"at random for a torch. What is the probability that {'both' if taken == 2 else 'all 3'} "
        "are flat?"
    )
    steps = [Fraction(flat - gone, batteries - gone) for gone in range(taken)]
    left = ", then ".join(f"{flat - gone} of {batteries - gone}" for gone in range(taken))
    why = f"Each flat one that you take changes the drawer: the flat ones are {left}."
    return all_of(question, steps, steps[:1] * taken, why)


@story(wet=percents(15, 45), if_wet=percents(30, 80), if_dry=percents(5, 20))
def wet_and_late(wet: Fraction, if_wet: Fraction, if_dry: Fraction) -> Worked:
    late = wet * if_wet + (1 - wet) * if_dry
    require((100 * late).denominator == 1)
    question = (
        f"It rains on {as_percent(wet)} of days. A train is late on {as_percent(late)} of all "
        f"days, and on {as_percent(if_wet)} of the rainy ones. You pick a day at random. What is "
        "the probability that it rains and the train is late?"
    )
    why = f"Once you know that it rains, a late train has probability {as_percent(if_wet)}."
    return all_of(question, [wet, if_wet], [wet, late], why)


def from_a_table(
    opening: str, head: str, rows: Sequence[str], counts: Sequence[int], asking: str
) -> Worked:
    """The first row's share of the first column. `counts` go along the rows."""
    a, b, c, d = counts
    everyone, answer = sum(counts), Fraction(a, a + c)
    table = f"| {head} |\n|:--|--:|--:|\n| {rows[0]} | {a} | {b} |\n| {rows[1]} | {c} | {d} |"
    return Worked(
        question=f"{opening}\n\n{table}\n\n{asking}",
        answer=answer,
        mistakes=[
            (Fraction(a, everyone), "you divide by the whole table. Keep only what fits the news."),
            (Fraction(a, a + b), "you turn it round, and keep the row in place of the column."),
            (Fraction(a + b, everyone), "you make no use of what you are told."),
            (Fraction(a, c), "you divide one cell by the other. Divide by both together."),
            (1 - answer, OPPOSITE),
        ],
        rounded=[rough(Fraction(a, everyone)) / rough(Fraction(a + c, everyone))],
        hint="Cover up the cells that the news rules out. What share of the rest will do?",
        solution=f"Only the first column fits the news. It holds {a} + {c} = {a + c}, and {a} of "
        f"those will do. That is {with_decimal(answer)}.",
    )


@story(a=range(4, 25), b=range(20, 71), c=range(10, 41), d=range(30, 91))
def pupils(a: int, b: int, c: int, d: int) -> Worked:
    return from_a_table(
        "A school counts how its pupils came one morning.",
        "Came by | Late | On time",
        ["Bicycle", "Bus"],
        [a, b, c, d],
        "You pick one of these pupils at random, and learn that they were late. What is the "
        "probability that they came by bicycle?",
    )


@story(a=range(20, 46), b=range(20, 46), c=range(40, 91), d=range(70, 131))
def house_book(a: int, b: int, c: int, d: int) -> Worked:
    return from_a_table(
        "A gaming house records one night's games.",
        "Game ended | Won | Lost",
        ["On the first throw", "On a later throw"],
        [a, b, c, d],
        "You pick one of these games at random, and see that it was won. What is the probability "
        "that it ended on the first throw?",
    )


def by_cases(question: str, shares: Sequence[Fraction], rates: Sequence[Fraction]) -> Worked:
    cases = list(zip(shares, rates, strict=True))
    answer = sum(share * rate for share, rate in cases)
    terms = " + ".join(f"{shown(share)} × {shown(rate)}" for share, rate in cases)
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (sum(rates), "you add the cases without the probability that each comes about."),
            (sum(rates) / len(rates), "you take the cases to be equally likely."),
            (1 - answer, OPPOSITE),
            *((share * rate, "you follow only one path. Add them all.") for share, rate in cases),
        ],
        rounded=[sum(rough(rough(share) * rough(rate)) for share, rate in cases)],
        hint="Draw a tree whose first branches are the cases. Multiply along each path, and add.",
        solution=f"Weight each case by how often it comes about: {terms} {comes_to(answer)}.",
    )


@story(
    first=percents(45, 70),
    second=percents(15, 35),
    a=percents(1, 4, 1),
    b=percents(2, 8, 1),
    c=percents(6, 15, 1),
)
def bakeries(first: Fraction, second: Fraction, a: Fraction, b: Fraction, c: Fraction) -> Worked:
    require(first + second < 1)
    question = (
        f"A shop gets {as_percent(first)} of its loaves from one bakery, {as_percent(second)} "
        f"from a second, and the rest from a third. {as_percent(a)} of the first one's loaves are "
        f"underweight, {as_percent(b)} of the second's, and {as_percent(c)} of the third's. You "
        "pick a loaf at random. What is the probability that it is underweight?"
    )
    return by_cases(question, [first, second, 1 - first - second], [a, b, c])


@story(low=[2, 4], red=range(2, 9), white=range(2, 9), other_red=range(2, 6), others=range(6, 13))
def two_bags(low: int, red: int, white: int, other_red: int, others: int) -> Worked:
    question = (
        f"One bag holds {red} red counters and {white} white. A second holds {other_red} red and "
        f"{others} white. You throw an ordinary die. If it shows {low} or less, you draw a counter "
        "from the first bag, and otherwise from the second. What is the probability that it is red?"
    )
    rates = [Fraction(red, red + white), Fraction(other_red, other_red + others)]
    return by_cases(question, [Fraction(low, 6), 1 - Fraction(low, 6)], rates)


IDEAS = [
    Idea("at least one", 4, [late_bus, wanted_total]),
    Idea("dependent events", 4, [flat_batteries, wet_and_late]),
    Idea("conditioning from a table of counts", 4, [pupils, house_book]),
    Idea("total probability", 4, [bakeries, two_bags]),
]
