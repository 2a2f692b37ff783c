"""Multiplying along a path, conditioning, and adding the paths."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import comb, perm, prod

from ...display.page import with_decimal
from ..idea import Idea, percents
from ..rounding import powers, rough, rough_sum
from ..throws import total_of, two_dice, unordered
from ..wording import as_percent, comes_to, exactly, shown
from ..worked import Mistake, Worked

COMPLEMENT = Idea("complement", "at least one", 4)
DEPENDENT = Idea("dependent", "dependent events", 4)
CONDITIONING = Idea("conditioning", "conditioning from a table of counts", 4)
TOTAL = Idea("total", "total probability", 4)


def one_or_more(
    question: str, p: Fraction, tries: int, noun: str, happens: str, fails: str
) -> Worked:
    """Each `noun`, such as a day, either `happens` or `fails`: "has a late bus", say."""
    never = (1 - p) ** tries
    firsts = [rough(rough(p) * powers(1 - p, misses)[0]) for misses in range(tries)]
    return Worked(
        question=question,
        answer=1 - never,
        mistakes=[
            ("one try only", p, f"you look at only one {noun}."),
            (
                "added the tries",
                tries * p,
                f"you add up the {noun}s. That counts twice the cases where more than one "
                f"{happens}.",
            ),
            ("the opposite", never, f"you find the probability that no {noun} {happens}."),
            (
                "exactly one",
                tries * p * (1 - p) ** (tries - 1),
                f"exactly one {noun} {happens}. More than one will do too.",
            ),
            ("every time", p**tries, f"every {noun} {happens}."),
            (
                "the wrong complement",
                1 - p**tries,
                f"you take “every {noun} {happens}” from 1. The complement is “no {noun} "
                f"{happens}”.",
            ),
            (
                "one given try",
                p * (1 - p) ** (tries - 1),
                f"the first {noun} {happens}, and no other does.",
            ),
        ],
        rounded={
            "by the complement": [
                1 - each for miss in (1 - p, 1 - rough(p)) for each in powers(miss, tries)
            ],
            "by the first success": [sum(firsts)],
        },
        hint=f"First find the probability that every {noun} {fails}. The {noun}s are independent.",
        solution=f"One {noun} {fails} with probability {exactly(1 - p)}. So all {tries} do with "
        f"probability ({exactly(1 - p)})**{tries} {comes_to(never)}. The complement is 1 − "
        f"{shown(never)} {comes_to(1 - never)}.",
    )


@COMPLEMENT.story(late=percents(3, 30, 1), days=range(3, 13), between=(0.15, 0.9))
def late_bus(late: Fraction, days: int) -> Worked:
    question = (
        f"A bus is late on {as_percent(late)} of days, independently from day to day. You take it "
        f"on {days} days. What is the probability that it is late on one or more of them?"
    )
    return one_or_more(question, late, days, "day", "has a late bus", "has a bus on time")


@COMPLEMENT.story(total=range(3, 12), throws=range(3, 16), between=(0.15, 0.9))
def wanted_total(total: int, throws: int) -> Worked:
    question = (
        f"You throw two ordinary dice {throws} times. You win a prize if any of those throws has "
        f"a total of {total}. What is the probability that you win it?"
    )
    worked = one_or_more(
        question, total_of(6, total), throws, "throw", f"totals {total}", f"misses {total}"
    )
    pairs = sum(sum(pair) == total for pair in unordered(two_dice(6, 6)))
    return worked.with_mistakes(
        (
            "unordered pairs",
            1 - (1 - Fraction(pairs, 21)) ** throws,
            "you take the 21 unordered pairs of faces for the equally likely throws, as Cotton "
            "did.",
        ),
        (
            "results equally likely",
            1 - Fraction(10, 11) ** throws,
            "you take the eleven totals to be equally likely.",
        ),
        (
            "one order only",
            1 - (1 - Fraction(pairs, 36)) ** throws,
            f"you count each pair of faces that makes {total} once in the 36 throws. Unlike faces "
            "come in two orders.",
        ),
    )


def all_of(
    question: str, steps: Sequence[Fraction], mistakes: Sequence[Mistake], hint: str, why: str
) -> Worked:
    """Each of the `steps` is a probability given those before it. `why` ends with their product."""
    answer = Fraction(prod(steps))
    *_, stepwise = accumulate(map(rough, steps), lambda so_far, step: rough(so_far * step))
    return Worked(
        question=question,
        answer=answer,
        mistakes=mistakes,
        rounded={"along the path": [stepwise]},
        hint=hint,
        solution=f"{why} = {with_decimal(answer)}.",
    )


@DEPENDENT.story(
    batteries=range(7, 25),
    flat=range(3, 11),
    taken=[2, 3],
    where=lambda v: v.taken < v.flat <= v.batteries - 3,
    between=(0.01, 1),
)
def flat_batteries(batteries: int, flat: int, taken: int) -> Worked:
    question = (
        f"A drawer holds {batteries} batteries, and {flat} of them are flat. You take out {taken} "
        "at random for a torch, putting none back. What is the probability that "
        f"{'both' if taken == 2 else 'all 3'} are flat?"
    )
    steps = [Fraction(flat - gone, batteries - gone) for gone in range(taken)]
    mistakes: list[Mistake] = [
        (
            "as if independent",
            steps[0] ** taken,
            "each battery goes back before the next is taken. It stays out, and that changes the "
            "drawer.",
        ),
        (
            "last step only",
            steps[-1],
            "you give only the last battery's step. What you took before it must be flat too.",
        ),
        (
            "added along the path",
            sum(steps),
            "you add the batteries' probabilities. Multiply them.",
        ),
        (
            "a plain share",
            Fraction(taken, batteries),
            f"you give {taken} as a share of all the batteries.",
        ),
        ("a plain share", Fraction(taken, flat), f"you give {taken} as a share of the flat ones."),
        ("first step only", steps[0], "you look at only the first battery."),
        (
            "only the part shrinks",
            Fraction(perm(flat, taken), batteries**taken),
            f"the flat ones get fewer, but the drawer still holds {batteries}.",
        ),
        (
            "only the whole shrinks",
            Fraction(flat**taken, perm(batteries, taken)),
            f"the drawer holds fewer each time, but {flat} are still flat.",
        ),
        (
            "one choice only",
            Fraction(1, comb(batteries, taken)),
            f"only one set of {taken} flat batteries will do. Any will.",
        ),
    ]
    left = " × ".join(f"{flat - gone}/{batteries - gone}" for gone in range(taken))
    hint = "Take them one at a time. Once a flat one is out, what is left in the drawer?"
    why = (
        "Each flat one that you take leaves one fewer flat, and one fewer in all. Multiply along "
        f"the path: {left}"
    )
    return all_of(question, steps, mistakes, hint, why)


@DEPENDENT.story(
    wet=percents(15, 45),
    if_wet=percents(25, 80),
    if_dry=percents(4, 20, 1),
    where=lambda v: (100 * v.wet * (v.if_wet - v.if_dry)).denominator == 1,
)
def wet_and_late(wet: Fraction, if_wet: Fraction, if_dry: Fraction) -> Worked:
    late = wet * if_wet + (1 - wet) * if_dry
    question = (
        f"It rains on {as_percent(wet)} of days. A train is late on {as_percent(late)} of all "
        f"days, and on {as_percent(if_wet)} of the rainy ones. You pick a day at random. What is "
        "the probability that it rains and the train is late?"
    )
    mistakes: list[Mistake] = [
        (
            "as if independent",
            wet * late,
            "you multiply as if rain and a late train were independent. Rain makes it late more "
            "often.",
        ),
        ("last step only", if_wet, "you take it as given that it rains. It must rain first."),
        (
            "added along the path",
            wet + if_wet,
            "you add the probability of rain to that of a late train in the rain. Multiply them.",
        ),
        (
            "the wrong first step",
            late * if_wet,
            f"you take {as_percent(if_wet)} of the late days. It is a share of the rainy days.",
        ),
        (
            "turned it round",
            wet * if_wet / late,
            "you find the share of late days that are rainy. Give a share of all days.",
        ),
        (
            "or for and",
            wet + late - wet * if_wet,
            "either rain or a late train will do. You need both.",
        ),
    ]
    hint = "It must rain. Once it does, how likely is the train to be late?"
    why = (
        f"Once you know that it rains, a late train has probability {as_percent(if_wet)}. "
        f"Multiply along the path: {shown(wet)} × {shown(if_wet)}"
    )
    return all_of(question, [wet, if_wet], mistakes, hint, why)


def from_a_table(
    opening: str, table: Sequence[str], counts: Sequence[int], asking: str, nouns: Sequence[str]
) -> Worked:
    """The first row's share of the first column. `counts` go along the rows.

    `nouns` name everything, the first column, the first row and the second row.
    """
    (a, b, c, d), (head, top, bottom), (whole, column, row, other_row) = counts, table, nouns
    everyone, answer = sum(counts), Fraction(a, a + c)
    grid = f"| {head} |\n|:--|--:|--:|\n| {top} | {a} | {b} |\n| {bottom} | {c} | {d} |"
    rates = Fraction(a, a + b), Fraction(c, c + d)
    paths = [
        rough(rough(Fraction(n, everyone)) * rough(p))
        for n, p in zip((a + b, c + d), rates, strict=True)
    ]
    return Worked(
        question=f"{opening}\n\n{grid}\n\n{asking}",
        answer=answer,
        mistakes=[
            (
                "divided by the whole table",
                Fraction(a, everyone),
                f"you divide by all the {whole}. Keep only {column}.",
            ),
            (
                "turned it round",
                rates[0],
                f"you turn it round, and keep {row} in place of {column}.",
            ),
            (
                "ignored the news",
                Fraction(a + b, everyone),
                f"you give the share of {row} among all the {whole}, and make no use of what you "
                "learn.",
            ),
            (
                "gave the odds",
                Fraction(a, c),
                f"you divide one count of {column} by the other. Divide by both together.",
            ),
            ("the opposite", 1 - answer, f"you find the share of {other_row} among {column}."),
            (
                "the news alone",
                Fraction(a + c, everyone),
                f"you give the share of {column} among all the {whole}.",
            ),
            (
                "rows equally likely",
                rates[0] / sum(rates),
                f"you compare the two rows' rates, as if there were as many of {row} as of "
                f"{other_row}.",
            ),
        ],
        rounded={
            "by shares": [rough(Fraction(a, everyone)) / rough(Fraction(a + c, everyone))],
            "by a tree": [paths[0] / rough(sum(paths))],
        },
        hint=f"Cover up all but {column}. What share of them will do?",
        solution=f"Only {column} fit what you know. There are {a} + {c} = {a + c} of them, and {a} "
        f"are among {row}. That is {with_decimal(answer)}.",
    )


@CONDITIONING.story(a=range(4, 25), b=range(20, 71), c=range(10, 41), d=range(30, 91))
def pupils(a: int, b: int, c: int, d: int) -> Worked:
    return from_a_table(
        "A school counts how its pupils came one morning.",
        ["Came by | Late | On time", "Bicycle", "Bus"],
        [a, b, c, d],
        "You pick one of these pupils at random, and learn that they were late. What is the "
        "probability that they came by bicycle?",
        ["pupils", "the late pupils", "the cyclists", "the bus riders"],
    )


@CONDITIONING.story(a=range(20, 46), b=range(20, 46), c=range(40, 91), d=range(70, 131))
def house_book(a: int, b: int, c: int, d: int) -> Worked:
    return from_a_table(
        "A gaming house records one night's games.",
        ["Game ended | Won | Lost", "On the first throw", "On a later throw"],
        [a, b, c, d],
        "You pick one of these games at random, and see that it was won. What is the probability "
        "that it ended on the first throw?",
        ["games", "the games that were won", "the first-throw endings", "the later endings"],
    )


def by_cases(
    question: str, shares: Sequence[Fraction], rates: Sequence[Fraction], case: str, event: str
) -> Worked:
    """Each `case`, such as a bag, has its own rate of the `event`."""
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
        ("left out a case", first * a + second * b, "you leave out the third bakery.")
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
