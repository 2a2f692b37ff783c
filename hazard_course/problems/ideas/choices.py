"""Combinations: how many ways there are to choose."""

from math import comb, factorial, perm

from ...exercises.reading import LARGEST
from ..idea import Idea
from ..rounding import rough
from ..worked import Mistake, Worked

CHOICES = Idea("choices", "counting choices", 8, "Counting choices", place=1)


def choose(question: str, n: int, k: int, noun: str, made: str) -> Worked:
    """Return a problem in which choosing k of n things, each a `noun`, gives one `made`."""
    answer, ordered = comb(n, k), perm(n, k)
    one_factorial: Mistake = (
        "left out a factorial",
        factorial(n) // factorial(k),
        f"you divide {n}! by {k}! alone. Divide by {n - k}! too.",
    )
    by_size: Mistake = (
        "divided by k",
        ordered // k,
        f"you divide by {k}, and not by the {k}! orders of picking.",
    )
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (
                "order counted",
                ordered,
                f"you count each {made} once for every order in which its {noun}s can be picked.",
            ),
            (
                "repeats and order",
                n**k,
                f"the same {noun} can be picked again, and the order of picking counts.",
            ),
            ("multiplied", n * k, f"you multiply {n} by {k}."),
            *([by_size] if k > 2 else []),
            (
                "repeats allowed",
                comb(n + k - 1, k),
                f"the same {noun} can be picked more than once, in any order.",
            ),
            (
                "any number chosen",
                2**n,
                f"you count every {made}, with any number of {noun}s picked.",
            ),
            *([one_factorial] if one_factorial[1] < LARGEST else []),
        ],
        rounded={
            "in order": [rough(ordered) / factorial(k)],
            "by factorials": [rough(factorial(n)) / rough(factorial(k) * rough(factorial(n - k)))],
        },
        hint=f"Count the ways to pick the {noun}s one after another. How many of those give the "
        f"same {made}?",
        solution=f"There are {' × '.join(map(str, range(n, n - k, -1)))} = {ordered:,} ways to "
        f"pick the {noun}s in order. Each {made} comes from {k}! = {factorial(k)} of them, so "
        f"there are {answer:,}.",
        unit=f"{made}s",
    )


@CHOICES.story(
    toppings=range(7, 24), picked=range(3, 8), where=lambda v: 2 * v.picked <= v.toppings
)
def pizza(toppings: int, picked: int) -> Worked:
    question = (
        f"A pizza comes with exactly {picked} different toppings, from a list of {toppings}. How "
        "many different pizzas are there?"
    )
    return choose(question, toppings, picked, "topping", "pizza")


# These begin where the pizzas end, so that practice on one never works a question of the other.
@CHOICES.story(games=range(24, 53), wins=range(3, 7))
def score_card(games: int, wins: int) -> Worked:
    question = (
        f"A player plays {games} games, and writes a row of letters: W for each win and L for each "
        f"loss. How many different rows have exactly {wins} wins?"
    )
    return choose(question, games, wins, "winning game", "row").with_mistakes(
        (
            "side by side",
            games - wins + 1,
            "the wins must come one after another. They may be anywhere.",
        )
    )
