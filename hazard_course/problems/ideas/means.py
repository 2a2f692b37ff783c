"""Expected values, weighted means, and waits."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from ...display.page import with_decimal
from ...exercises.number import Mistakes, Value
from ..idea import Idea, percents, require, story
from ..rounding import powers, rough
from ..throws import total_of
from ..wording import as_percent, comes_to, dice_words, exactly, shown
from ..worked import Worked


def expected(question: str, prizes: Mapping[int, Fraction], cost: int = 0) -> Worked:
    """`prizes` has each sum that may be paid, with its probability. Otherwise nothing is paid."""
    terms, paying = [prize * p for prize, p in prizes.items()], sum(prizes.values())
    mean = Fraction(sum(terms))
    wrong_means: Mistakes = [
        (Fraction(sum(prizes), len(prizes)), "you take a plain mean of the sums that are paid."),
        (mean / paying, "you leave out the times when nothing is paid."),
        (sum(prizes) * paying, "you add the sums before you weight them."),
        *((mean - term, "you leave out one of the sums that can be paid.") for term in terms),
    ]
    on_cost: Mistakes = [
        (mean, "you leave out the cost of a go."),
        (mean - cost * (1 - paying), "only a go that loses has to be paid for."),
    ]
    working = " + ".join(f"{prize} × {exactly(p)}" for prize, p in prizes.items())
    gains = {prize - cost: p for prize, p in prizes.items()}
    return Worked(
        question=question,
        answer=mean - cost,
        mistakes=[(value - cost, how) for value, how in wrong_means] + on_cost * bool(cost),
        others=[(sum(prizes) - cost, "you add the sums without their probabilities.")],
        rounded=[
            rough(sum(rough(prize * rough(p)) for prize, p in prizes.items())) - cost,
            sum(rough(gain * rough(p)) for gain, p in gains.items())
            - rough(cost * rough(1 - paying)),
        ],
        hint="List each sum that can be paid. Multiply it by its probability, and add."
        + " Then take off the cost of a go." * bool(cost),
        solution=f"On average, {working} {comes_to(mean)} coins are paid."
        + f" Take off the cost: {shown(mean)} − {cost} {comes_to(mean - cost)}." * bool(cost),
    )


@story(
    phone=range(300, 901, 100),
    lost=percents(2, 6, 1),
    screen=range(60, 161, 20),
    cracked=percents(8, 20, 1),
)
def insurance(phone: int, lost: Fraction, screen: int, cracked: Fraction) -> Worked:
    question = (
        f"An insurer covers phones for a year. {as_percent(lost)} of its customers claim {phone} "
        f"coins for a lost phone. Another {as_percent(cracked)} claim {screen} coins for a "
        "cracked screen. The rest claim nothing. What must it charge each customer, just to "
        "break even on average?"
    )
    return expected(question, {phone: lost, screen: cracked})


@story(
    sides=[8, 10, 12, 20], top=range(10, 41, 5), faces=[2, 3, 4], low=range(2, 9), cost=range(2, 7)
)
def stall(sides: int, top: int, faces: int, low: int, cost: int) -> Worked:
    require(cost < low, abs(top + faces * low - cost * sides) < cost * sides / 2)
    question = (
        f"A stall charges {cost} coins for each throw of a fair die with the faces 1 to {sides}. "
        f"It pays you {top} coins if the die shows {sides}, and {low} coins if it shows {faces} "
        "or less. Other faces pay nothing, and the stall always keeps the charge. In the long "
        "run, how many coins do you gain per throw? Give a loss as a negative number."
    )
    return expected(question, {top: Fraction(1, sides), low: Fraction(faces, sides)}, cost)


def weighted(question: str, weights: Sequence[int], values: Sequence[Value]) -> Worked:
    def total(order: Sequence[int]) -> Fraction:
        return Fraction(sum(weight * value for weight, value in zip(order, values, strict=True)))

    groups, size = list(zip(weights, values, strict=True)), sum(weights)
    answer = total(weights) / size
    terms = " + ".join(f"{weight} × {shown(value)}" for weight, value in groups)
    swapped = [(total(weights[::-1]) / size, "the weights are the wrong way round.")]
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (
                sum(values) / Fraction(len(values)),
                "you take a plain mean. Some figures must count for more.",
            ),
            (total(weights), "you stop at the total. Divide it by the sum of the weights."),
            (
                total(weights) / len(values),
                "you divide by the number of kinds, not by the weights.",
            ),
            *swapped * (len(values) == 2),
        ],
        rounded=[
            sum(rough(rough(Fraction(weight, size)) * value) for weight, value in groups),
            rough(sum(rough(weight * value) for weight, value in groups)) / size,
        ],
        hint="Multiply each figure by the share of cases that it stands for, and add.",
        solution=f"Count each figure as often as it occurs: ({terms}) ÷ {size} {comes_to(answer)}.",
    )


@story(walks=[2, 3, 4], rides=range(5, 19), walk=range(35, 66, 5), ride=range(12, 26))
def commute(walks: int, rides: int, walk: int, ride: int) -> Worked:
    question = (
        f"Last month you walked to work on {walks} days, and cycled on {rides}. The walk takes "
        f"{walk} minutes, and the ride takes {ride}. What was your mean journey time over those "
        "days, in minutes?"
    )
    return weighted(question, [walks, rides], [walk, ride])


@story(
    many=range(20, 41, 5),
    some=range(8, 16),
    few=range(2, 7),
    low=range(2, 6),
    middle=range(8, 16),
    high=range(30, 81, 10),
)
def three_tables(many: int, some: int, few: int, low: int, middle: int, high: int) -> Worked:
    question = (
        f"A gaming house has three tables. Last night the {many} players at the first lost {low} "
        f"coins each, on average. The {some} at the second averaged a loss of {middle}, and the "
        f"{few} at the third a loss of {high}. How many coins were lost per player, over the "
        "whole house?"
    )
    return weighted(question, [many, some, few], [low, middle, high])


@story(one_in=range(4, 13), boxes=range(3, 11))
def cereal(one_in: int, boxes: int) -> Worked:
    miss = 1 - Fraction(1, one_in)
    return Worked(
        question=f"One cereal box in {one_in} holds a prize, independently of the others. You buy "
        f"boxes until you get a prize. What is the probability that you need more than {boxes}?",
        answer=miss**boxes,
        mistakes=[
            (1 - miss**boxes, "you find the probability that the wait is no longer than that."),
            (miss ** (boxes - 1), "you count one miss too few."),
            (miss ** (boxes + 1), "you count one miss too many."),
            (
                miss**boxes * (1 - miss),
                "the prize must come in the very next box. Any later will do.",
            ),
            (
                miss ** (boxes - 1) * (1 - miss),
                "the prize must come in just the box that is named.",
            ),
        ],
        rounded=powers(miss, boxes),
        hint=f"What must be true of each of the first {boxes} boxes?",
        solution=f"The first {boxes} must all be empty: ({miss}) to the power {boxes} "
        f"{comes_to(miss**boxes)}.",
    )


@story(through=percents(10, 45), call=range(3, 8))
def busy_line(through: Fraction, call: int) -> Worked:
    misses = (1 - through) ** (call - 1)
    return Worked(
        question=f"A call to a busy office gets through {as_percent(through)} of the time, "
        "independently. You ring until you get through. What is the probability that you make "
        f"exactly {call} calls, counting the one that gets through?",
        answer=misses * through,
        mistakes=[
            (misses, "you stop after the misses. The last try must succeed."),
            (misses * (1 - through) * through, "you count one miss too many."),
            (call * misses * through, "the success may come at any place. It must come last."),
            (1 - misses * (1 - through), "any shorter wait will do as well."),
        ],
        rounded=[each * through for each in powers(1 - through, call - 1)],
        hint="Write out what each call must do, in order.",
        solution=f"It takes {call - 1} misses and then a success: {shown(1 - through)} to the "
        f"power {call - 1}, × {shown(through)} {comes_to(misses * through)}.",
    )


@story(sides=[4, 6, 8, 10], low=range(2, 19), high=range(3, 21))
def length_of_a_race(sides: int, low: int, high: int) -> Worked:
    require(low < high <= 2 * sides)
    win, loss = total_of(sides, low), total_of(sides, high)
    ends = win + loss
    return Worked(
        question=f"You throw {dice_words(sides, sides)}, until the total is {low} or {high}. How "
        "many throws does that take on average, counting the last?",
        answer=1 / ends,
        mistakes=[
            *((1 / one, "only one of the two totals can end the wait.") for one in (win, loss)),
            (1 / ends - 1, "you count the misses, but not the last throw."),
            (1 / win + 1 / loss, "you add the two waits. Add the two probabilities."),
            (ends, "you give the probability that one throw ends it."),
        ],
        rounded=[1 / rough(rough(win) + rough(loss))],
        hint="How likely is one throw to end it? The rarer that is, the longer you wait.",
        solution=f"A throw ends it with probability {win} + {loss} = {ends}. The mean wait is one "
        f"over that: {with_decimal(1 / ends)}.",
    )


IDEAS = [
    Idea("expected value", 5, [insurance, stall]),
    Idea("a weighted mean", 6, [commute, three_tables]),
    Idea("a geometric wait", 6, [cereal, busy_line, length_of_a_race]),
]
