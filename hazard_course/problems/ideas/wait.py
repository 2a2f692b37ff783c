"""The geometric distribution: how long until something happens."""

from fractions import Fraction
from math import ceil

from ...display.pieces import with_decimal
from ..idea import Idea, percents
from ..rounding import powers, rough, rough_sum
from ..throws import total_of, two_dice, unordered
from ..wording import as_percent, comes_to, dice_words, shown
from ..worked import Mistake, Worked

WAIT = Idea("wait", "a geometric wait", 6, "How long is a game?", place=2)


@WAIT.story(one_in=range(4, 21), boxes=range(3, 13), between=(0.05, 0.9))
def cereal(one_in: int, boxes: int) -> Worked:
    hit = Fraction(1, one_in)
    miss = 1 - hit
    return Worked(
        question=f"One cereal box in {one_in} holds a prize, independently of the others. You buy "
        f"boxes until you get a prize. What is the probability that you need more than {boxes}?",
        answer=miss**boxes,
        mistakes=[
            (
                "the opposite",
                1 - miss**boxes,
                f"you find the probability of a prize within {boxes} boxes.",
            ),
            ("one miss too few", miss ** (boxes - 1), "you count one empty box too few."),
            ("one miss too many", miss ** (boxes + 1), "you count one empty box too many."),
            (
                "exactly the next",
                miss**boxes * hit,
                f"the prize must be in box {boxes + 1}. Any later box will do too.",
            ),
            (
                "exactly that one",
                miss ** (boxes - 1) * hit,
                f"the first prize must be in box {boxes} itself.",
            ),
            (
                "added the tries",
                1 - boxes * hit,
                "you add up the boxes' probabilities of a prize, and take that from 1.",
            ),
            ("every time", hit**boxes, f"each of the first {boxes} boxes holds a prize."),
        ],
        rounded={
            "by the misses": powers(miss, boxes),
            "by the complement": [
                1 - rough_sum(rough(hit) * powers(miss, k)[0] for k in range(boxes))
            ],
        },
        hint=f"What must be true of each of the first {boxes} boxes?",
        solution=f"The first {boxes} boxes must all be empty: ({miss})**{boxes} "
        f"{comes_to(miss**boxes)}.",
    )


@WAIT.story(through=percents(10, 45, 1), call=range(3, 8))
def busy_line(through: Fraction, call: int) -> Worked:
    busy = 1 - through
    misses = busy ** (call - 1)
    return Worked(
        question=f"A call to a busy office gets through {as_percent(through)} of the time, "
        "independently. You ring until you get through. What is the probability that you make "
        f"exactly {call} calls, counting the one that gets through?",
        answer=misses * through,
        mistakes=[
            (
                "misses only",
                misses,
                "you stop after the calls that fail. The last call must get through.",
            ),
            ("one miss too many", misses * busy * through, "you count one failed call too many."),
            (
                "any order",
                call * misses * through,
                "the call that gets through may be any of them. It must be the last.",
            ),
            ("that many or fewer", 1 - misses * busy, "fewer calls will do as well."),
            (
                "swapped the sides",
                through ** (call - 1) * busy,
                "you swap the probabilities of getting through and of failing.",
            ),
            ("all misses", misses * busy, f"all {call} calls fail."),
            ("one try only", through, "you look at only the last call. Those before it must fail."),
        ],
        rounded={"by the misses": [each * through for each in powers(busy, call - 1)]},
        hint="Write out what each call must do, in order.",
        solution=f"The first {call - 1} calls must fail, and the next get through: "
        f"{shown(busy)}**{call - 1} * {shown(through)} {comes_to(misses * through)}.",
    )


# Lesson 06 gives the length of every race on ordinary dice.
@WAIT.story(
    sides=[4, 8, 10, 12],
    low=range(2, 23),
    high=range(3, 25),
    where=lambda v: v.low < v.high <= 2 * v.sides,
)
def length_of_a_race(sides: int, low: int, high: int) -> Worked:
    win, loss = total_of(sides, low), total_of(sides, high)
    ends = win + loss
    rounded_up: Mistake = (
        "rounded up",
        ceil(1 / ends),
        "you round up to a whole throw. A mean need not be a whole number.",
    )
    pairs = sum(sum(pair) in (low, high) for pair in unordered(two_dice(sides, sides)))
    return Worked(
        question=f"You throw {dice_words(sides, sides)}, until the total is {low} or {high}. How "
        "many throws does that take on average, counting the last?",
        answer=1 / ends,
        mistakes=[
            ("one ending only", 1 / win, f"only a total of {low} can end the wait."),
            ("one ending only", 1 / loss, f"only a total of {high} can end the wait."),
            ("misses only", 1 / ends - 1, "you count the idle throws, but not the last throw."),
            (
                "added the waits",
                1 / win + 1 / loss,
                f"you add the waits for {low} and for {high}. Add their probabilities.",
            ),
            ("one try ends it", ends, "you give the probability that one throw ends it."),
            (
                "results equally likely",
                Fraction(2 * sides - 1, 2),
                "you take every total to be equally likely.",
            ),
            (
                "one order only",
                Fraction(sides**2, pairs),
                f"you count each pair of faces that makes {low} or {high} once. Unlike faces come "
                "in two orders.",
            ),
            (
                "unordered pairs",
                Fraction(sides * (sides + 1), 2 * pairs),
                "you take the unordered pairs of faces for the equally likely throws, as Cotton "
                "did.",
            ),
            (
                "one try too many",
                1 / ends + 1,
                "you add one for the last throw, which the mean wait already counts.",
            ),
            (
                "endings as if independent",
                1 / (ends - win * loss),
                f"you take off an overlap of {low} and {high}. No throw shows both.",
            ),
            *([rounded_up] if 1 / ends % 1 else []),
        ],
        rounded={"one over the sum": [1 / rough(rough(win) + rough(loss))]},
        hint=f"How likely is one throw to show {low} or {high}? The rarer that is, the longer you "
        "wait.",
        solution=f"A throw shows {low} or {high} with probability {win} + {loss} = {ends}. The "
        f"mean wait is one over that: {with_decimal(1 / ends)}.",
        unit="throws",
    )
