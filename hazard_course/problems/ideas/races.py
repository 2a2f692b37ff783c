"""Which of two things comes first: on the same throws, or on throws by turns."""

from dataclasses import replace
from fractions import Fraction

from ...display.page import with_decimal
from ..idea import Idea, percents, require, story
from ..rounding import rough
from ..throws import share_of, total_of, two_dice, unordered
from ..wording import as_percent, dice_words, exactly
from ..worked import Worked

ONE_TRY = "it must happen on the very first try. There may be many."
OTHER_SIDE = "you find the probability that the other one comes first."


def comes_first(question: str, win: Fraction, loss: Fraction, tries: int) -> Worked:
    wins, losses = win * tries, loss * tries
    answer = win / (win + loss)
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (win, ONE_TRY),
            (win / loss, "you divide wins by losses. Divide by all the tries that end it."),
            (1 - answer, OTHER_SIDE),
            (1 - loss, "every try that decides nothing counts as a win."),
        ],
        rounded=[rough(win) / rough(rough(win) + rough(loss))],
        hint="Look only at the last try. What share of the tries that end it are wins?",
        solution=f"The tries that win are {wins} in {tries}, and those that lose are {losses} in "
        f"{tries}. No others matter, so the answer is {wins} ÷ ({wins} + {losses}) = "
        f"{with_decimal(answer)}.",
    )


@story(sides=[6, 8, 10], wanted=range(3, 20), rival=range(3, 20))
def total_before_total(sides: int, wanted: int, rival: int) -> Worked:
    require(max(wanted, rival) < 2 * sides, wanted != rival)
    throws = two_dice(sides, sides)
    question = (
        f"You throw {dice_words(sides, sides)}, until the total is {wanted} or {rival}. What is "
        f"the probability that your last total is {wanted}?"
    )
    worked = comes_first(question, total_of(sides, wanted), total_of(sides, rival), len(throws))
    endings = [pair for pair in unordered(throws) if sum(pair) in (wanted, rival)]
    cotton = share_of(endings, lambda pair: sum(pair) == wanted)
    return replace(
        worked, mistakes=[*worked.mistakes, (cotton, "you count unordered pairs, as Cotton did.")]
    )


@story(fish=percents(3, 20, 1), snag=percents(2, 15, 1))
def angler(fish: Fraction, snag: Fraction) -> Worked:
    question = (
        "Each cast of an angler's line has one of three results, independently of the others. "
        f"{as_percent(fish)} of casts catch a fish, {as_percent(snag)} lose the hook, and the "
        "rest do nothing. She casts until she has a fish or has lost the hook. What is the "
        "probability that she gets a fish?"
    )
    return comes_first(question, fish, snag, 100)


def by_turns(question: str, mine: Fraction, theirs: Fraction) -> Worked:
    """Whoever first succeeds on their own turn wins, and I begin."""
    loss = (1 - mine) * theirs
    answer = mine / (mine + loss)
    rough_miss = rough(1 - rough(mine))
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (
                mine / (mine + theirs),
                "both sides race on the same tries. The second player gets a turn only if the "
                "first has missed.",
            ),
            (mine, ONE_TRY),
            (1 - answer, OTHER_SIDE),
            ((1 - theirs) * answer, "the other player goes first."),
        ],
        rounded=[
            rough(mine) / rough(rough(mine) + rough(rough_miss * rough(theirs))),
            rough(mine) / rough(1 - rough(rough_miss * rough(1 - rough(theirs)))),
        ],
        hint="Take a turn each as one round. A round is won, or lost, or brings you back to the "
        "start. To lose it, you must first miss.",
        solution=f"You win a round with probability {exactly(mine)}. You lose it with "
        f"{exactly(1 - mine)} × {exactly(theirs)} = {exactly(loss)}. Other rounds decide nothing, "
        f"so the answer is {exactly(mine)} ÷ ({exactly(mine)} + {exactly(loss)}) = "
        f"{with_decimal(answer)}.",
    )


@story(mine=percents(15, 45), theirs=percents(20, 70))
def hoops(mine: Fraction, theirs: Fraction) -> Worked:
    question = (
        "You and a friend shoot at a basket: you first, then your friend, and so on. The first "
        f"to score wins. You score with {as_percent(mine)} of your shots and your friend with "
        f"{as_percent(theirs)}, all independently. What is the probability that you win?"
    )
    return by_turns(question, mine, theirs)


@story(low=range(3, 7), high=range(7, 11))
def low_against_high(low: int, high: int) -> Worked:
    question = (
        "You and a rival throw two ordinary dice: you first, then the rival, and so on until "
        f"someone wins. You win if you throw a total of {low} or less. The rival wins if they "
        f"throw a total of {high} or more. What is the probability that you win?"
    )
    totals = list(map(sum, two_dice(6, 6)))
    mine, theirs = share_of(totals, lambda t: t <= low), share_of(totals, lambda t: t >= high)
    return by_turns(question, mine, theirs)


IDEAS = [
    Idea("a race", 4, [total_before_total, angler]),
    Idea("taking turns", 4, [hoops, low_against_high]),
]
