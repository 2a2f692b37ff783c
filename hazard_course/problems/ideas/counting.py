"""Counting a sample space."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from math import prod

from hazard_lib.text import comma_list

from ...display.pieces import with_decimal
from ...exercises.number import Value
from ..idea import Idea
from ..rounding import rough, rough_sum
from ..throws import share_of, two_dice, unordered
from ..wording import dice_words
from ..worked import Mistake, Worked

COUNTING = Idea("counting", "counting a sample space", 3, "Count throws, not totals", place=1)

Pair = tuple[int, int]
GRID = range(48, 101)  # With this many squares, everyone has about as much to count.
MOST_ROWS = 10  # Past this, nobody adds up a rounded share for each row.


def count_pairs(
    question: str,
    pairs: list[Pair],
    score: Callable[[Pair], int],
    winning: Sequence[int],
    limit: int,
    nouns: tuple[str, str],
    more: Sequence[Mistake],
) -> Worked:
    """Return a problem on the share of pairs whose score wins. `limit` is the borderline score."""

    def fits(pair: Pair) -> bool:
        return score(pair) in winning

    (outcomes, result), size = nouns, len(pairs)
    answer, at_the_limit = share_of(pairs, fits), share_of(pairs, lambda p: score(p) == limit)
    counts = [sum(score(pair) == each for pair in pairs) for each in winning]
    a, b = next(pair for pair in pairs if pair[0] < pair[1] and pair[::-1] in pairs)
    rows = [list(row) for _, row in groupby(pairs, lambda pair: pair[0])]
    rounded: dict[str, list[Value]] = {
        "by results": [sum(rough(Fraction(count, size)) for count in counts)]
    }
    if len(rows) <= MOST_ROWS:
        one_row = rough(Fraction(1, len(rows)))
        rounded["by rows"] = [rough_sum(one_row * rough(share_of(row, fits)) for row in rows)]
    as_one = f"you count the likes of ({a}, {b}) and ({b}, {a}) as one"
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (
                "unordered pairs",
                share_of(unordered(pairs), fits),
                f"{as_one}. They are two {outcomes}.",
            ),
            (
                "one order only",
                Fraction(sum(map(fits, unordered(pairs))), size),
                f"{as_one} among the {outcomes} that will do, and as two among all the {outcomes}.",
            ),
            (
                "results equally likely",
                Fraction(len(winning), len(set(map(score, pairs)))),
                f"you take every {result} to be equally likely. Count the {outcomes} that make "
                "each.",
            ),
            (
                "left out the limit",
                answer - at_the_limit,
                f"you leave out a {result} of exactly {limit}, which will also do.",
            ),
            ("only the limit", at_the_limit, f"you count only a {result} of exactly {limit}."),
            (
                "did not divide",
                sum(counts),
                f"you count the {outcomes} that will do, and do not divide by all the {outcomes}.",
            ),
            ("the opposite", 1 - answer, f"you find the share of the {outcomes} that will not do."),
            *more,
        ],
        rounded=rounded,
        hint=f"Draw a grid of all the equally likely {outcomes}. Mark each whose {result} will do.",
        solution=f"A {result} of {comma_list(winning)} comes from {' + '.join(map(str, counts))} = "
        f"{sum(counts)} of the {size} equally likely {outcomes}. That is {with_decimal(answer)}.",
    )


@COUNTING.story(
    small=[4, 6, 8, 10, 12],
    large=[6, 8, 10, 12, 20],
    least=range(5, 31),
    where=lambda v: v.small <= v.large and 2 <= v.small + v.large - v.least <= 9,
)
def high_total(small: int, large: int, least: int) -> Worked:
    question = (
        f"You throw {dice_words(small, large)}. What is the probability that they show a total of "
        f"{least} or more?"
    )
    throws, totals = two_dice(small, large), range(least, small + large + 1)
    in_36 = Fraction(sum(sum(throw) >= least for throw in throws), 36)
    by_36 = "divided by 36", in_36, "you divide by 36. These are not two ordinary dice."
    return count_pairs(question, throws, sum, totals, least, ("throws", "total"), [by_36])


@COUNTING.story(floors=range(5, 21), gap=range(1, 7), where=lambda v: 2 * v.gap + 1 < v.floors)
def lift(floors: int, gap: int) -> Worked:
    question = (
        f"Two strangers get into a lift. Each picks one of the floors 1 to {floors} at random, and "
        "neither's choice affects the other's. What is the probability that their floor numbers "
        f"differ by {gap} or less? If both pick the same floor, the difference is 0."
    )

    def difference(pair: Pair) -> int:
        return abs(pair[0] - pair[1])

    pairs, tie = two_dice(floors, floors), Fraction(1, floors)
    near = share_of(pairs, lambda pair: difference(pair) <= gap)
    more: list[Mistake] = [
        (
            "forgot the ends",
            (2 * gap + 1) * tie,
            f"you give every floor {gap} above it and {gap} below. The top and bottom floors have "
            "fewer neighbours.",
        ),
        ("left out the ties", near - tie, "you leave out the times when both pick the same floor."),
        (
            "doubled the ties",
            near + tie,
            "you count twice each way of both picking the same floor.",
        ),
    ]
    nouns = "pairs of floors", "difference"
    hint = "Sketch a grid of the pairs of floors. Those with one difference lie on diagonals."
    worked = count_pairs(question, pairs, difference, range(gap + 1), gap, nouns, more)
    return replace(worked, hint=hint)


@COUNTING.story(
    small=range(5, 11),
    large=range(7, 17),
    most=[6, 8, 9, 10, 12],
    where=lambda v: v.small <= v.large and v.small * v.large in GRID,
)
def spinners(small: int, large: int, most: int) -> Worked:
    question = (
        f"One spinner has the numbers 1 to {small}, and another 1 to {large}. Each is fair, and "
        "neither affects the other. You spin both. What is the probability that the product of "
        f"the two numbers is {most} or less?"
    )
    spins = two_dice(small, large)
    products = sorted({prod(spin) for spin in spins if prod(spin) <= most})
    added = share_of(spins, lambda spin: sum(spin) <= most)
    more: list[Mistake] = [("sum for product", added, "you add the two numbers. Multiply them.")]
    return count_pairs(question, spins, prod, products, most, ("pairs of numbers", "product"), more)
