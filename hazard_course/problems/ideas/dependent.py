"""Multiplying along a path, when each step changes the next."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import comb, perm, prod

from ...display.pieces import with_decimal
from ..idea import Idea, percents
from ..rounding import rough
from ..wording import as_percent, shown
from ..worked import Mistake, Worked

DEPENDENT = Idea("dependent", "dependent events", 4, "Without replacement", place=2)


def all_of(
    question: str, steps: Sequence[Fraction], mistakes: Sequence[Mistake], hint: str, why: str
) -> Worked:
    """Return a problem on a product of conditional probabilities. `why` opens its solution."""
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
