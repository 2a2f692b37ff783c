"""At least one, as the complement of none."""

from fractions import Fraction
from math import comb

from ..idea import Idea, percents
from ..rounding import powers, rough
from ..throws import total_of, two_dice, unordered
from ..wording import as_percent, comes_to, exactly, shown
from ..worked import Worked

COMPLEMENT = Idea("complement", "at least one", 4, "At least one", place=1)


def one_or_more(
    question: str, p: Fraction, tries: int, noun: str, happens: str, fails: str
) -> Worked:
    """Return a problem on at least one success. Each `noun` either `happens` or `fails`."""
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
                "pairs taken off only",
                tries * p - comb(tries, 2) * p**2,
                f"you add up the {noun}s, and take off the overlap of each pair. That takes off "
                "too much where three or more overlap.",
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
