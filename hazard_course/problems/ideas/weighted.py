"""Weighted means."""

from collections.abc import Sequence
from fractions import Fraction

from ...exercises.number import Value
from ..idea import Idea
from ..rounding import rough
from ..wording import comes_to, shown
from ..worked import Worked

WEIGHTED = Idea("weighted", "a weighted mean", 6, "What is the choice worth?", place=1)


def weighted(
    question: str,
    weights: Sequence[int],
    values: Sequence[Value],
    nouns: Sequence[str],
    unit: str = "",
) -> Worked:
    """Return a problem on a weighted mean. `nouns` name a value, the groups and their members."""

    def total(order: Sequence[int]) -> Fraction:
        return Fraction(sum(weight * value for weight, value in zip(order, values, strict=True)))

    figure, kinds, cases = nouns
    groups, size = list(zip(weights, values, strict=True)), sum(weights)
    answer, plain_sum = total(weights) / size, Fraction(sum(values))
    terms = " + ".join(f"{weight} × {shown(value)}" for weight, value in groups)
    swapped = (
        "weights swapped",
        total(weights[::-1]) / size,
        f"each {figure} gets the other's number of {cases}.",
    )
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (
                "plain mean",
                plain_sum / len(values),
                f"you take a plain mean. The {kinds} do not have equal numbers of {cases}.",
            ),
            (
                "did not divide",
                total(weights),
                f"you stop at the total. Divide it by the number of {cases}.",
            ),
            (
                "divided by the kinds",
                total(weights) / len(values),
                f"you divide by the number of {kinds}, and not of {cases}.",
            ),
            (
                "divided by the weights",
                sum(Fraction(value) / weight for weight, value in groups),
                f"you divide each {figure} by its number of {cases}. Multiply.",
            ),
            *([swapped] if len(values) == 2 else []),
            (
                "no weights on top",
                plain_sum / size,
                f"you count each {figure} once, and then divide by all the {cases}.",
            ),
        ],
        rounded={
            "by shares": [
                sum(rough(rough(Fraction(weight, size)) * value) for weight, value in groups)
            ],
            "by the total": [rough(sum(rough(weight * value) for weight, value in groups)) / size],
        },
        hint=f"Multiply each {figure} by its share of the {cases}, and add.",
        solution=f"Weight each {figure} by its number of {cases}: ({terms}) ÷ {size} "
        f"{comes_to(answer)}.",
        unit=unit,
    )


@WEIGHTED.story(walks=[2, 3, 4], rides=range(5, 19), walk=range(35, 66, 5), ride=range(12, 26))
def commute(walks: int, rides: int, walk: int, ride: int) -> Worked:
    question = (
        f"Last month you walked to work on {walks} days, and cycled on {rides}. The walk takes "
        f"{walk} minutes, and the ride takes {ride}. What was your mean time to get to work over "
        "those days, in minutes?"
    )
    nouns = "time", "ways to travel", "days"
    return weighted(question, [walks, rides], [walk, ride], nouns, "minutes")


@WEIGHTED.story(
    many=range(20, 41, 5),
    some=range(8, 16),
    few=range(2, 7),
    low=range(2, 6),
    middle=range(8, 16),
    high=range(30, 81, 10),
)
def three_tables(many: int, some: int, few: int, low: int, middle: int, high: int) -> Worked:
    question = (
        f"A gaming house has three tables, and each player keeps to one. Last night the {many} "
        f"players at the first lost {low} coins each, on average. The {some} at the second "
        f"averaged a loss of {middle}, and the {few} at the third a loss of {high}. How many "
        "coins were lost per player, over the whole house?"
    )
    nouns = "table's average", "tables", "players"
    worked = weighted(question, [many, some, few], [low, middle, high], nouns, "coins")
    return worked.with_mistakes(
        ("the middle value", middle, "you give the middle table's average alone.")
    )
