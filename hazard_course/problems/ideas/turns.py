"""Who succeeds first, when two take turns."""

from fractions import Fraction

from ...display.pieces import with_decimal
from ..idea import Idea, percents
from ..rounding import rough
from ..throws import share_of, total_of, two_dice
from ..wording import as_percent, dice_words, exactly
from ..worked import Worked

TURNS = Idea("turns", "taking turns", 4, "Taking turns", place=6)


def by_turns(question: str, mine: Fraction, theirs: Fraction, noun: str, rival: str) -> Worked:
    """Return a problem in which two take turns, I begin, and the first to succeed wins."""
    loss, again = (1 - mine) * theirs, (1 - mine) * (1 - theirs)
    answer = mine / (mine + loss)
    a, b = rough(mine), rough(theirs)
    miss = rough(1 - a)
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (
                "ignored the turns",
                mine / (mine + theirs),
                f"you both race on the same {noun}s. But {rival} gets a {noun} only if you have "
                "missed.",
            ),
            (
                "first try only",
                mine,
                f"you must win with your very first {noun}. You may have many.",
            ),
            ("the other side", 1 - answer, f"you find the probability that {rival} wins."),
            ("went second", (1 - theirs) * answer, f"{rival} goes first."),
            (
                "a win and no loss",
                mine * (1 - theirs),
                f"your first {noun} must win, and {rival} must miss as well.",
            ),
            (
                "two rounds only",
                mine + again * mine,
                f"you stop after your second {noun}. There may be more.",
            ),
            (
                "three rounds only",
                mine + again * mine + again**2 * mine,
                f"you stop after your third {noun}. There may be more.",
            ),
            ("two players, so even", Fraction(1, 2), f"you give yourself and {rival} a half each."),
            (
                "divided by the repeat",
                mine / again,
                "you divide by the probability that you both miss. Divide by what that leaves of "
                "1.",
            ),
            (
                "the wrong repeat",
                mine / (1 - mine * theirs),
                "a round starts again when you both succeed. It does when you both miss.",
            ),
        ],
        rounded={
            "by the last round": [a / rough(a + rough(miss * b))],
            "by the series": [a / rough(1 - rough(miss * rough(1 - b)))],
            "from the misses": [a / rough(1 - rough(rough(1 - mine) * rough(1 - theirs)))],
            "by the addition rule": [a / rough(rough(a + b) - rough(a * b))],
        },
        hint=f"Take one {noun} each as a round. You win it, or {rival} does, or you are back at "
        f"the start. For {rival} to win it, you must first miss.",
        solution=f"You win a round of one {noun} each with probability {exactly(mine)}. If you "
        f"miss, {rival} may win it, which has probability {exactly(1 - mine)} × {exactly(theirs)} "
        f"= {exactly(loss)}. Other rounds decide nothing, so the answer is {exactly(mine)} ÷ "
        f"({exactly(mine)} + {exactly(loss)}) = {with_decimal(answer)}.",
    )


@TURNS.story(mine=percents(12, 48, 1), theirs=percents(20, 70))
def hoops(mine: Fraction, theirs: Fraction) -> Worked:
    question = (
        "You and a friend shoot at a basket: you first, then your friend, and so on. The first "
        f"to score wins. You score with {as_percent(mine)} of your shots and your friend with "
        f"{as_percent(theirs)}, all independently. What is the probability that you win?"
    )
    return by_turns(question, mine, theirs, "shot", "your friend")


@TURNS.story(
    low=range(3, 8),
    high=range(7, 24),
    sides=[6, 8, 10, 12],
    where=lambda v: v.low < v.high and 1 <= 2 * v.sides - v.high <= 5,
)
def low_against_high(low: int, high: int, sides: int = 6) -> Worked:
    question = (
        f"You and a rival take it in turn to throw {dice_words(sides, sides)}. You go first. You "
        f"win as soon as one of your own throws totals {low} or less. The rival wins as soon as "
        f"one of theirs totals {high} or more. What is the probability that you win?"
    )
    totals = list(map(sum, two_dice(sides, sides)))
    mine, theirs = share_of(totals, lambda t: t <= low), share_of(totals, lambda t: t >= high)
    a, b = mine - total_of(sides, low), theirs - total_of(sides, high)
    return by_turns(question, mine, theirs, "throw", "the rival").with_mistakes(
        (
            "left out the limit",
            a / (a + (1 - a) * b),
            f"you leave out totals of exactly {low} and {high}, which also win.",
        )
    )
