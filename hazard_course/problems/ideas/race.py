"""Races: which of two events comes first, on the same throws."""

from collections.abc import Sequence
from fractions import Fraction

from ...display.pieces import with_decimal
from ..idea import Idea, percents
from ..rounding import rough
from ..throws import share_of, total_of, two_dice, unordered
from ..wording import as_percent, dice_words
from ..worked import Worked

RACE = Idea("race", "a race", 4, "Second way: look only at the last throw", place=5)


def comes_first(
    question: str, win: Fraction, loss: Fraction, out_of: int, nouns: Sequence[str]
) -> Worked:
    """Return a problem on a win before a loss. `nouns` name a try, a win and a loss."""
    (noun, good, bad), wins, losses = nouns, win * out_of, loss * out_of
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
                "as if by turns",
                win * (1 - loss) / (win + loss - win * loss),
                f"{bad} and {good} take turns, each with {noun}s of its own. Here every {noun} "
                "may bring either.",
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
        solution=f"In {out_of} {noun}s, expect {wins} to bring {good}, and {losses} to bring "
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
    win, loss = total_of(sides, wanted), total_of(sides, rival)
    endings = [pair for pair in unordered(throws) if sum(pair) in (wanted, rival)]
    by_pairs = share_of(endings, lambda pair: sum(pair) == wanted)
    no_top = (
        "faces past the top",
        Fraction(wanted - 1, wanted + rival - 2),
        f"you give each total one way fewer than itself. That needs faces above {sides}.",
    )
    worked = comes_first(question, win, loss, len(throws), nouns).with_mistakes(
        ("unordered pairs", by_pairs, "you count unordered pairs, as Cotton did.")
    )
    return worked.with_mistakes(no_top) if max(wanted, rival) > sides + 1 else worked


@RACE.story(fish=percents(3, 25, 1), snag=percents(2, 15, 1))
def angler(fish: Fraction, snag: Fraction) -> Worked:
    question = (
        "Each cast of an angler's line has one of three results, independently of the others. "
        f"{as_percent(fish)} of casts catch a fish, {as_percent(snag)} lose the hook, and the "
        "rest do nothing. She casts until she has a fish or has lost the hook. What is the "
        "probability that she gets a fish?"
    )
    return comes_first(question, fish, snag, 100, ["cast", "a fish", "a lost hook"])
