"""The addition rule."""

from collections.abc import Sequence
from fractions import Fraction

from ...display.pieces import with_decimal
from ..idea import Idea
from ..rounding import rough
from ..throws import share_of, two_dice
from ..wording import dice_words
from ..worked import Worked

ADDITION = Idea("addition", "the addition rule", 3, "Events that overlap", place=2)


def either(question: str, counts: Sequence[int], nouns: Sequence[str]) -> Worked:
    """Return a problem on P(A or B). `counts` and `nouns` are for all, A, B, and both."""
    (everything, first, second, both), (whole, one, other, shared) = counts, nouns
    good = first + second - both
    a, b, overlap = (Fraction(count, everything) for count in (first, second, both))
    return Worked(
        question=question,
        answer=a + b - overlap,
        mistakes=[
            ("overlap twice", a + b, f"you count {shared} twice."),
            ("overlap left out", a + b - 2 * overlap, f"you leave out {shared} altogether."),
            ("overlap only", overlap, f"you count only {shared}."),
            (
                "overlap by multiplying",
                a + b - a * b,
                f"you multiply two probabilities to find the share of {shared}. Count them "
                "instead.",
            ),
            (
                "overlap added",
                a + b + overlap,
                f"you add {shared} on, when they are in both counts already.",
            ),
            ("multiplied", a * b, f"you multiply the shares of {one} and {other}."),
            (
                "the opposite",
                1 - a - b + overlap,
                f"you find the share of the {whole} that will not do.",
            ),
            (
                "did not divide",
                good,
                f"you count the {whole} that will do, and do not divide by all the {whole}.",
            ),
        ],
        rounded={
            "add and take away": [rough(rough(a) + rough(b)) - rough(overlap)],
            "three parts": [rough(a - overlap) + rough(b - overlap) + rough(overlap)],
        },
        hint=f"Count {one}, and {other}, and add. Which {whole} have you counted twice?",
        solution=f"Add {one} to {other}, and take away {shared} once: {first} + "
        f"{second} − {both} = {good} of the {everything} {whole}. That is "
        f"{with_decimal(a + b - overlap)}.",
    )


@ADDITION.story(
    people=range(40, 121, 10),
    swim=range(12, 46),
    run=range(12, 46),
    both=range(3, 26),
    where=lambda v: v.both < min(v.swim, v.run),
    between=(0.2, 0.8),
)
def club(people: int, swim: int, run: int, both: int) -> Worked:
    question = (
        f"A club has {people} members. {swim} of them swim and {run} run. Those figures include "
        f"{both} who do both. You pick a member at random. What is the probability that they do "
        "one or both of these sports?"
    )
    nouns = "members", "the swimmers", "the runners", "those who do both sports"
    return either(question, [people, swim, run, both], nouns)


@ADDITION.story(
    sides=[6, 8, 10, 12, 20],
    red=range(3, 20),
    least=range(6, 39),
    where=lambda v: 1 <= v.sides - v.red <= 4 and v.sides - v.red < 2 * v.sides - v.least <= 7,
)
def red_or_total(sides: int, red: int, least: int) -> Worked:
    throws = two_dice(sides, sides)
    first = {throw for throw in throws if throw[0] >= red}
    second = {throw for throw in throws if sum(throw) >= least}
    question = (
        f"You throw {dice_words(sides, sides)}. One is red and one is blue. You win if the red "
        f"die shows {red} or more. You also win if the total is {least} or more. What is the "
        "probability that you win?"
    )
    nouns = (
        "throws",
        "the wins on the red die",
        "the wins on the total",
        "the throws that win both ways",
    )
    worked = either(question, list(map(len, [throws, first, second, first & second])), nouns)
    strict = share_of(throws, lambda throw: throw[0] > red or sum(throw) > least)
    return worked.with_mistakes(
        (
            "left out the limit",
            strict,
            f"you leave out a red {red} and a total of {least}, which also win.",
        )
    )
