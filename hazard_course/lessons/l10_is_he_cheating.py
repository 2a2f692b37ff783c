"""Lesson 10: from the throws back to the dice."""

import random
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from math import ceil, floor, log, log10, prod, tanh
from typing import SupportsFloat

import numpy as np

from hazard_lib.dice import FAIR, TOTALS, Dice, ways_to_throw
from hazard_lib.markup import Html
from hazard_lib.text import commas, counted

from ..display.charts import house_style, new_chart, new_diagram, picture
from ..display.controls import menu
from ..display.pieces import GREY, INK, LOSS, PALE, bold, paragraph, percent, stack, with_decimal
from ..display.widgets import BookViews, Choices, Explorer, choices
from ..exercises import Function, Number
from ..problems.ideas.bayes import one_clue, posterior
from ..problems.ideas.evidence import two_clues
from .lesson import Lesson

FULLAMS = Dice([1, 1, 1, 2, 2, 2])
RATIOS = {total: FULLAMS.probability(total) / FAIR.probability(total) for total in TOTALS}
PRIORS = {"1 in 100": 0.01, "1 in 10": 0.1, "1 in 2": 0.5}
OPENING_THROWS = 5

# The book's casters are picked from a crowd, by their rank in how guilty the throws look.
CROWD, RECORDED_THROWS = 99, 80
RECORDED = {"A": (False, CROWD // 2), "B": (True, CROWD // 2), "C": (False, CROWD - 1)}


@house_style
def casters_chart(honest: tuple[int, SupportsFloat], cheats: tuple[int, SupportsFloat]) -> Html:
    """Draw a dot for each caster. Each pair is a count, and how many of them throw the streak."""
    fair, fair_streaks = honest[0], round(float(honest[1]))
    crooked, crooked_streaks = cheats[0], round(float(cheats[1]))
    throwers = f"{counted(fair_streaks, 'honest caster')} and {counted(crooked_streaks, 'cheat')}"
    title = f"About {throwers} throw the streak"
    axes = new_diagram(title, height=3.15)
    groups = [
        (crooked_streaks, "s", LOSS, LOSS, "cheat, with the streak"),
        (crooked - crooked_streaks, "s", "white", LOSS, "cheat, without"),
        (fair_streaks, "o", INK, INK, "honest, with the streak"),
        (fair - fair_streaks, "o", PALE, PALE, "honest, without"),
    ]
    across = int(np.ceil(np.sqrt(1.6 * (fair + crooked))))
    gap, start = 4.2 / across, 0
    for size, marker, fill, edge, label in groups:
        row, column = np.divmod(np.arange(start, start + size), across)
        spots = 0.2 + gap * column, 0.55 + gap * row * 0.95
        axes.plot(*spots, marker, markersize=48 * gap, mfc=fill, mec=edge, label=label)
        start += size
    key = {"handletextpad": 0, "columnspacing": 0.8, "fontsize": 9, "frameon": False}
    axes.legend(loc="upper left", borderaxespad=0, ncols=2, **key)
    return picture(axes, f"{fair:,} honest casters and {crooked:,} cheats, as dots. {title}.")


def never_certain(probability: float) -> str:
    """Return a percentage that is never 0% or 100%, since no throws can make it certain."""
    if probability < 0.001:
        return "under 0.1%"
    return "over 99.9%" if probability > 0.999 else percent(probability)


def odds_words(power: float, _: float) -> str:
    many = f"{10 ** abs(power):,.0f}" if abs(power) < 5 else f"$10^{{{abs(power):.0f}}}$"
    return f"{many} to 1" if power > 0 else f"1 to {many}"


@house_style
def belief_chart(prior: float, totals: list[int]) -> Html:
    """Draw the odds of a cheat after each throw, on a logarithmic scale."""
    powers = np.cumsum([log10(prior / (1 - prior)), *(log10(RATIOS[total]) for total in totals)])
    belief = (1 + tanh(powers[-1] * log(10) / 2)) / 2  # odds / (1 + odds), with no overflow
    title = f"After {counted(len(totals), 'throw')}, a cheat is {never_certain(belief)} likely"
    axes = new_chart(title, "Throws seen", "Odds of a cheat", height=2.7, left=1.25)
    axes.axhline(powers[0], color=GREY, linestyle=":")
    axes.plot(powers, color=INK, marker="o", markevery=[-1], clip_on=False)
    axes.set_xlim(0, max(10, len(totals)))
    axes.set_ylim(floor(powers.min() - 0.1), ceil(powers.max() + 0.1))
    axes.locator_params(integer=True, nbins=5)
    axes.yaxis.set_major_formatter(odds_words)
    return picture(axes, f"{title}. The dotted line is the prior, {percent(prior, 0)}.")


class Suspect:
    """A caster, who is a cheat just as often as the prior says."""

    def __init__(self, prior: float, seed: int | None = None) -> None:
        self.luck = random.Random(seed)
        self.start(prior)

    def start(self, prior: float) -> None:
        self.prior, self.cheats = prior, self.luck.random() < prior
        self.totals: list[int] = []
        self.verdict = self.aside = ""

    def throw(self, times: int) -> None:
        self.aside = ""
        if self.verdict:
            self.start(self.prior)
            self.aside = "That case is closed, so this is a new caster."
        ways = ways_to_throw(FULLAMS if self.cheats else FAIR)
        self.totals += self.luck.choices(list(ways), list(ways.values()), k=times)

    def judge(self, verdict: str) -> None:
        self.aside = "A verdict is final." if self.verdict else ""
        self.verdict = self.verdict or verdict

    def story(self) -> Html:
        seen = f"His totals: {commas(self.totals)}."
        if not self.verdict:
            seen = seen if self.totals else "A new caster picks up the dice."
            aside = self.aside and bold(self.aside)
            return paragraph(aside, seen, "Are his dice fair, or high fullams?")
        truth = "high fullams" if self.cheats else "fair"
        result = "right" if self.cheats == (self.verdict == "accuse") else "wrong"
        ruling = bold(f"You {self.verdict} him. His dice are {truth}, so you are {result}.")
        return paragraph(ruling, self.aside, seen)

    def view(self) -> Html:
        return stack(belief_chart(self.prior, self.totals), self.story())


@cache
def ranked_crowd(cheats: bool) -> list[list[int]]:
    """Return the throws of many simulated casters, from the least guilty-looking to the most."""
    ways, luck = ways_to_throw(FULLAMS if cheats else FAIR), random.Random(1)
    crowd = [luck.choices(list(ways), list(ways.values()), k=RECORDED_THROWS) for _ in range(CROWD)]
    return sorted(crowd, key=lambda totals: prod(RATIOS[total] for total in totals))


def recorded_case(prior: float, caster: str) -> Iterator[Html]:
    """Yield views of a caster's throws, and then the truth. He throws the same under any prior."""
    cheats, rank = RECORDED[caster]
    suspect = Suspect(prior)
    for seen in [OPENING_THROWS, *range(10, RECORDED_THROWS + 1, 10)]:
        suspect.totals = ranked_crowd(cheats)[rank][:seen]
        chart = belief_chart(prior, suspect.totals)
        yield stack(chart, suspect.story())
    question = paragraph(bold("Fair dice, or fullams?"), "Decide, and step on for the truth.")
    yield stack(chart, question)
    truth, kind = ("high fullams", "cheats") if cheats else ("fair", "honest casters")
    if rank == CROWD - 1:
        luck = f"He was unlucky: of {CROWD} simulated {kind}, he looked the guiltiest."
    else:
        luck = f"He is typical: of {CROWD} simulated {kind}, {rank} looked less guilty."
    yield stack(chart, paragraph(bold(f"His dice are {truth}."), luck))


def cheat_widget() -> Explorer:
    picker = menu("Cheats among casters", PRIORS, 0.5)
    # It opens on a few throws that are always the same, so that a saved page shows a case.
    suspect = Suspect(picker.value, seed=1)
    suspect.throw(OPENING_THROWS)
    suspect.luck.seed()

    def view(prior: float) -> Html:
        if prior != suspect.prior:
            suspect.start(prior)
        return suspect.view()

    buttons = {
        "Throw once": lambda: suspect.throw(1),
        "Throw ten times": lambda: suspect.throw(10),
        "Accuse": lambda: suspect.judge("accuse"),
        "Acquit": lambda: suspect.judge("acquit"),
        "New caster": lambda: suspect.start(suspect.prior),
    }
    casters = {name: name for name in RECORDED}
    menus = {"prior": choices(picker), "caster": Choices("Caster", casters, "A")}
    return Explorer(view, buttons, BookViews(menus, recorded_case, "Step on"), prior=picker)


def bayes_update() -> Function:
    cases = ["1/2 3/4 1/4", "1/10 1/2 1/5", "1/3 1/2 1/2", "1/100 1/9 1/16"]
    cases += ["9/10 1/6 2/3", "1/5 1 1/2"]  # no zeros, which would break the same sum in odds
    return Function(
        question="Turn the table into a function. `prior` is the probability of a cheat before "
        "you look. `if_cheat` and `if_fair` are the two likelihoods of what you then see. Return "
        "the posterior probability of a cheat.",
        answer=lambda prior, if_cheat, if_fair: posterior(prior, if_cheat, if_fair),
        cases=[tuple(map(Fraction, case.split())) for case in cases],
        mistakes={
            lambda p, c, f: p * c: "you stop at the product. Divide by the sum of both products.",
            lambda p, c, f: 1 / posterior(p, c, f): "the fraction is upside down. The sum of both "
            "products goes underneath.",
            lambda p, c, f: c / (c + f): "you leave out the prior.",
            lambda p, c, f: p * c / (p * c + f): "you do not weight the honest row by its prior.",
            lambda p, c, f: p * c / ((1 - p) * f): "you divide one product by the other. Those "
            "are the odds. Divide by their sum.",
            lambda p, c, f: p * c / (p * c + 0.99 * f): "you keep the table's 0.99. Use 1 − prior.",
            lambda p, c, f: 1 - posterior(p, c, f): "you return the probability that he is honest.",
        },
        hint="Make the two products. The honest caster's prior is 1 − prior.",
        solution="The posterior is the cheat's product as a share of both products.",
        code="def update(prior, if_cheat, if_fair):\n"
        "    cheat = prior * if_cheat\n"
        "    honest = (1 - prior) * if_fair\n"
        "    return cheat / (cheat + honest)",
    )


def medical_test() -> Number:
    people, caught, false_alarm = 50, Fraction(90, 100), Fraction(5, 100)
    question = (
        f"One person in {people} has a certain illness. A test is positive for "
        f"{percent(caught, 0)} of those who have it, and for {percent(false_alarm, 0)} of those "
        "who do not. Someone picked at random tests positive. What is the probability that they "
        "have it?"
    )
    nouns = "an ill person", "a well person", "a positive test"
    worked = one_clue(question, Fraction(1, people), (caught, false_alarm), nouns)
    ill = 1000 // people
    return worked.exercise(
        hint="Picture 1,000 people. How many have the illness, and how many of those test "
        "positive? How many of the others test positive too? You want the first group of "
        "positives as a share of both.",
        solution=f"Of 1,000 people, {ill} are ill and {ill * caught} of them test positive. So do "
        f"{(1000 - ill) * false_alarm} of the others. The ill are "
        f"{with_decimal(Fraction(worked.answer), 3)}, of all who test positive.",
    )


def high_then_low() -> Number:
    prior, high, low = Fraction(1, 2), 11, 3
    question = (
        f"In a worse house, the prior probability of high fullams is {prior}. A caster throws "
        f"{high} and then {low}. What is the probability now?"
    )
    first, second = ((FULLAMS.probability(t), FAIR.probability(t)) for t in (high, low))
    nouns = "a cheat", "an honest caster", f"the {high}", f"the {low}"
    worked = two_clues(question, prior, first, second, nouns)
    return worked.exercise(
        solution=f"{worked.solution} The {low} says more than the {high}.",
        also={
            prior: f"you leave the prior as it was, or take the {high} and the {low} to cancel. "
            "Their likelihood ratios do not multiply to 1."
        },
    )


LESSON = Lesson(
    widgets=[cheat_widget],
    exercises={
        "bayes-update": bayes_update(),
        "high-then-low": high_then_low(),
        "medical-test": medical_test(),
    },
)
