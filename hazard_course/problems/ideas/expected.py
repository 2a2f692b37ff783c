"""Expected values."""

from collections.abc import Mapping
from fractions import Fraction

from ..idea import Idea, percents
from ..rounding import rough
from ..wording import as_percent, comes_to, exactly, shown
from ..worked import Mistake, Worked

EXPECTED = Idea("expected", "expected value", 5, "Prizes and charges", place=1)


def expected(
    question: str, prizes: Mapping[int, Fraction], noun: str, unpaid: str, cost: int = 0
) -> Worked:
    """Return a problem on the mean prize less `cost`. `unpaid` names those who get nothing."""
    terms, paying = {prize: prize * p for prize, p in prizes.items()}, sum(prizes.values())
    mean, gains = Fraction(sum(terms.values())), {prize - cost: p for prize, p in prizes.items()}
    wrong_means: list[Mistake] = [
        (
            "plain mean",
            Fraction(sum(prizes), len(prizes)),
            f"you take a plain mean of the two {noun}s.",
        ),
        ("left out the zeros", mean / paying, f"you leave {unpaid} out of the average."),
        (
            "added, then weighted",
            sum(prizes) * paying,
            f"you add the {noun}s before you weight them. Each has its own probability.",
        ),
        *(
            ("left out a sum", mean - term, f"you leave out the {noun} of {prize}.")
            for prize, term in terms.items()
        ),
        ("no weights", sum(prizes), f"you add the {noun}s without their probabilities."),
        (
            "three outcomes equally likely",
            Fraction(sum(prizes), len(prizes) + 1),
            f"you take each {noun}, and no {noun}, to be equally likely.",
        ),
    ]
    on_cost: list[Mistake] = [
        ("left out the cost", mean, "you leave out the charge."),
        (
            "cost only on a loss",
            mean - cost * (1 - paying),
            f"only a throw with no {noun} has to be paid for.",
        ),
        (
            "cost only on a win",
            mean - cost * paying,
            f"only a throw with a {noun} has to be paid for.",
        ),
        ("cost twice", mean - 2 * cost, "you take off the charge twice."),
        ("the other side", cost - mean, "you give the stall's gain, and not your own."),
    ]
    working = " + ".join(f"{prize} × {exactly(p)}" for prize, p in prizes.items())
    mistakes: list[Mistake] = [(name, value - cost, how) for name, value, how in wrong_means]
    hint = f"Multiply each {noun} by its probability, and add."
    solution = f"Counting {unpaid} too, the mean {noun} is {working} {comes_to(mean)} coins."
    if cost:
        mistakes += on_cost
        hint += " Then take off the charge."
        solution += f" Take off the charge: {shown(mean)} − {cost} {comes_to(mean - cost)}."
    paid = sum(rough(prize * rough(p)) for prize, p in prizes.items())
    gained = sum(rough(gain * rough(p)) for gain, p in gains.items())
    lost = rough(cost * rough(1 - paying))
    return Worked(
        question=question,
        answer=mean - cost,
        mistakes=mistakes,
        rounded={"by payments": [rough(paid) - cost], "by gains": [gained - lost]},
        hint=hint,
        solution=solution,
        unit="coins",
    )


@EXPECTED.story(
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
    worked = expected(question, {phone: lost, screen: cracked}, "claim", "those who claim nothing")
    return worked.with_mistakes(
        (
            "a share of the rest",
            phone * lost + screen * cracked * (1 - lost),
            f"you take {as_percent(cracked)} of those who lose no phone. It is a share of all the "
            "customers.",
        )
    )


@EXPECTED.story(
    sides=[8, 10, 12, 20],
    top=range(10, 41, 5),
    faces=[2, 3, 4],
    low=range(3, 11),
    cost=range(2, 7),
    where=lambda v: (
        v.cost < v.low < v.top and 0.5 < (v.top + v.faces * v.low) / (v.cost * v.sides) < 1
    ),
)
def stall(sides: int, top: int, faces: int, low: int, cost: int) -> Worked:
    question = (
        f"A stall charges {cost} coins for each throw of a fair die with the faces 1 to {sides}. "
        f"It pays you {top} coins if the die shows {sides}, and {low} coins if it shows {faces} "
        "or less. Other faces pay nothing, and the stall always keeps the charge. In the long "
        "run, how many coins do you gain per throw? Give a loss as a negative number."
    )
    prizes = {top: Fraction(1, sides), low: Fraction(faces, sides)}
    return expected(question, prizes, "prize", "the faces that pay nothing", cost).with_mistakes(
        (
            "one face for several",
            Fraction(top + low, sides) - cost,
            f"only one face pays {low}. Count them again.",
        )
    )
