"""Which of two things comes first: on the same throws, or on throws by turns."""

from collections.abc import Sequence
from fractions import Fraction

from ...display.page import with_decimal
from ..idea import Idea, percents
from ..rounding import rough
from ..throws import share_of, total_of, two_dice, unordered
from ..wording import as_percent, dice_words, exactly
from ..worked import Worked

RACE = Idea("race", "a race", 4)
TURNS = Idea("turns", "taking turns", 4)


def comes_first(
    question: str, win: Fraction, loss: Fraction, tries: int, nouns: Sequence[str]
) -> Worked:
    """`nouns` name one try, what wins and what loses."""
    (noun, good, bad), wins, losses = nouns, win * tries, loss * tries
    answer, neither = win / (win + loss), 1 - win - loss
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (
                "first try only",
                win,
                f"{good} must come on the very first {noun}. There may be many.",
            ),
            (
                "gave the odds",
                win / loss,
                f"you divide the probability of {good} by that of {bad}. Divide by both together.",
            ),
            (
                "the other side",
                1 - answer,
                f"you find the probability that {bad} comes before {good}.",
            ),
            (
                "no loss is a win",
                1 - loss,
                f"you count as a win any {noun} that does not bring {bad}.",
            ),
            (
                "two results, so even",
                Fraction(1, 2),
                f"you take {good} and {bad} to be equally likely.",
            ),
            (
                "three results, so a third",
                Fraction(1, 3),
                f"you give a third each to {good}, {bad} and anything else.",
            ),
            (
                "one try ends it",
                win + loss,
                f"you give the probability that one {noun} brings either {good} or {bad}.",
            ),
            (
                "given no loss",
                win / (1 - loss),
                f"you rule out only {bad}. Rule out the {noun}s that bring neither.",
            ),
            (
                "a win and no loss",
                win * (1 - loss),
                f"you multiply the probability of {good} by that of avoiding {bad}.",
            ),
        ],
        rounded={
            "by the last try": [rough(win) / rough(rough(win) + rough(loss))],
            "by the series": [
                rough(win) / (1 - rough(each)) for each in (neither, 1 - rough(win) - rough(loss))
            ],
        },
        hint=f"Look only at the last {noun}. It brings {good} or {bad}. What share of such "
        f"{noun}s bring {good}?",
        solution=f"In {tries} {noun}s, expect {wins} to bring {good}, and {losses} to bring "
        f"{bad}. No others matter, so the answer is {wins} ÷ ({wins} + {losses}) = "
        f"{with_decimal(answer)}.",
    )


# Lesson 04's widget shows every race on ordinary dice.
@RACE.story(
    sides=[8, 10, 12],
    wanted=range(3, 24),
    rival=range(3, 24),
    where=lambda v: max(v.wanted, v.rival) < 2 * v.sides and v.wanted != v.rival,
)
def total_before_total(sides: int, wanted: int, rival: int) -> Worked:
    throws = two_dice(sides, sides)
    question = (
        f"You throw {dice_words(sides, sides)}, until the total is {wanted} or {rival}. What is "
        f"the probability that your last total is {wanted}?"
    )
    nouns = "throw", f"a total of {wanted}", f"a total of {rival}"
    worked = comes_first(
        question, total_of(sides, wanted), total_of(sides, rival), len(throws), nouns
    )
    endings = [pair for pair in unordered(throws) if sum(pair) in (wanted, rival)]
    cotton = share_of(endings, lambda pair: sum(pair) == wanted)
    no_top = (
        "faces past the top",
        Fraction(wanted - 1, wanted + rival - 2),
        f"you give each total one way fewer than itself. That needs faces above {sides}.",
    )
    return worked.with_mistakes(
        ("unordered pairs", cotton, "you count unordered pairs, as Cotton did."),
        *[no_top] * (max(wanted, rival) > sides + 1),
    )


@RACE.story(fish=percents(3, 25, 1), snag=percents(2, 15, 1))
def angler(fish: Fraction, snag: Fraction) -> Worked:
    question = (
        "Each cast of an angler's line has one of three results, independently of the others. "
        f"{as_percent(fish)} of casts catch a fish, {as_percent(snag)} lose the hook, and the "
        "rest do nothing. She casts until she has a fish or has lost the hook. What is the "
        "probability that she gets a fish?"
    )
    return comes_first(question, fish, snag, 100, ["cast", "a fish", "a lost hook"])


def by_turns(question: str, mine: Fraction, theirs: Fraction, noun: str, rival: str) -> Worked:
    """Whoever first succeeds with their own `noun` wins, and I begin."""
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
    low=range(3, 7),
    high=range(8, 20),
    sides=[6, 8, 10],
    where=lambda v: 1 <= 2 * v.sides - v.high <= 4,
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
