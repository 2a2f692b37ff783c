"""Counting a sample space, and the addition rule."""

from collections.abc import Callable
from fractions import Fraction

from ...display.page import with_decimal
from ..idea import Idea, require, story
from ..rounding import rough
from ..throws import share_of, two_dice, unordered
from ..wording import dice_words
from ..worked import Worked

Pair = tuple[int, int]
NOT_DIVIDED = "you count the outcomes that will do, and do not divide by all the outcomes."


def count_pairs(
    question: str, pairs: list[Pair], score: Callable[[Pair], int], will_do: range, named: int
) -> Worked:
    """The share of pairs whose score will do. `named` is the score that the question mentions."""

    def fits(pair: Pair) -> bool:
        return score(pair) in will_do

    answer, at_the_limit = share_of(pairs, fits), share_of(pairs, lambda p: score(p) == named)
    counts = [sum(score(pair) == each for pair in pairs) for each in will_do]
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (
                share_of(unordered(pairs), fits),
                "you count unordered pairs. (1, 2) and (2, 1) are two outcomes.",
            ),
            (
                Fraction(len(will_do), len(set(map(score, pairs)))),
                "you take the results to be equally likely. Count the pairs that make them.",
            ),
            (answer - at_the_limit, "you do not count the limit itself, which will also do."),
            (at_the_limit, "you count only the limit itself."),
        ],
        others=[(sum(counts), NOT_DIVIDED)],
        rounded=[sum(rough(Fraction(count, len(pairs))) for count in counts)],
        hint="Draw a grid of all the equally likely pairs, and mark those that will do.",
        solution=f"{' + '.join(map(str, counts))} = {sum(counts)} of the {len(pairs)} equally "
        f"likely pairs will do. That is {with_decimal(answer)}.",
    )


@story(small=[4, 6, 8], large=[6, 8, 10, 12], least=range(6, 19))
def high_total(small: int, large: int, least: int) -> Worked:
    totals = range(least, small + large + 1)
    require(small <= large, 3 <= len(totals) <= 6)
    question = (
        f"You throw {dice_words(small, large)}. What is the probability that they show a total of "
        f"{least} or more?"
    )
    return count_pairs(question, two_dice(small, large), sum, totals, least)


@story(floors=range(5, 16), gap=[1, 2, 3])
def lift(floors: int, gap: int) -> Worked:
    question = (
        f"Two strangers get into a lift. Each picks one of the floors 1 to {floors} at random, "
        f"independently. What is the probability that their floor numbers differ by {gap} or "
        "less? If both pick the same floor, the difference is 0."
    )
    pairs = two_dice(floors, floors)
    return count_pairs(question, pairs, lambda pair: abs(pair[0] - pair[1]), range(gap + 1), gap)


def either(question: str, everything: int, first: int, second: int, both: int) -> Worked:
    good = first + second - both
    require(0 < both < min(first, second), good < everything)
    a, b, overlap = (Fraction(count, everything) for count in (first, second, both))
    return Worked(
        question=question,
        answer=a + b - overlap,
        mistakes=[
            (a + b, "you count the overlap twice."),
            (a + b - 2 * overlap, "you leave the overlap out altogether."),
            (overlap, "you count only the overlap."),
            (a + b - a * b, "you multiply to find the overlap. That needs independent events."),
        ],
        others=[(good, NOT_DIVIDED)],
        rounded=[rough(rough(a) + rough(b)) - rough(overlap)],
        hint="Count each kind, and add. Which have you counted twice?",
        solution=f"Add the two kinds, and take the overlap away once: {first} + {second} − {both} "
        f"= {good} of the {everything} will do. That is {with_decimal(a + b - overlap)}.",
    )


@story(people=range(40, 121, 10), swim=range(12, 46), run=range(12, 46), both=range(3, 26))
def club(people: int, swim: int, run: int, both: int) -> Worked:
    require(5 * (swim + run - both) <= 4 * people)
    question = (
        f"A club has {people} members. {swim} of them swim and {run} run. Those figures include "
        f"{both} who do both. You pick a member at random. What is the probability that they do "
        "one or both of these sports?"
    )
    return either(question, people, swim, run, both)


@story(sides=[4, 6, 8], red=range(3, 9), least=range(5, 15))
def red_or_total(sides: int, red: int, least: int) -> Worked:
    throws = two_dice(sides, sides)
    first = {throw for throw in throws if throw[0] >= red}
    second = {throw for throw in throws if sum(throw) >= least}
    require(red < sides)
    question = (
        f"You throw {dice_words(sides, sides)}. One is red and one is blue. You win if the red "
        f"die shows {red} or more. You also win if the total is {least} or more. What is the "
        "probability that you win?"
    )
    return either(question, len(throws), len(first), len(second), len(first & second))


IDEAS = [
    Idea("counting a sample space", 3, [high_total, lift]),
    Idea("the addition rule", 3, [club, red_or_total]),
]
