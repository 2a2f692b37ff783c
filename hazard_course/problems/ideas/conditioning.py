"""Conditioning, from a table of counts."""

from collections.abc import Sequence
from fractions import Fraction

from ...display.pieces import with_decimal
from ..idea import Idea
from ..rounding import rough
from ..worked import Worked

CONDITIONING = Idea(
    "conditioning", "conditioning from a table of counts", 4, "A table of counts", place=3
)


def from_a_table(
    opening: str, table: Sequence[str], counts: Sequence[int], asking: str, nouns: Sequence[str]
) -> Worked:
    """Return a problem on the first row's share of the first column. `counts` go along the rows.

    `table` holds the labels. `nouns` name everything, the first column, and each of the two rows.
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
