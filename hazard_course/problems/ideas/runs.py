"""Runs of wins and losses: how many orders, how many wins, and where they end."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import comb, factorial, perm

from hazard_lib.text import comma_list

from ...exercises.reading import LARGEST
from ..idea import Idea, percents
from ..rounding import powers, rough
from ..wording import as_percent, comes_to, exactly, shown
from ..worked import Mistake, Worked

CHOICES = Idea("choices", "counting choices", 8)
BINOMIAL = Idea("binomial", "the binomial distribution", 8)
RUIN = Idea("ruin", "gambler's ruin", 8)


def choose(question: str, n: int, k: int, noun: str, made: str) -> Worked:
    """Choosing k of the n `noun`s gives one `made`."""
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
            *[by_size] * (k > 2),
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
            *[one_factorial] * (one_factorial[1] < LARGEST),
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


@CHOICES.story(toppings=range(7, 24), picked=[3, 4, 5], where=lambda v: 2 * v.picked <= v.toppings)
def pizza(toppings: int, picked: int) -> Worked:
    question = (
        f"A pizza comes with exactly {picked} different toppings, from a list of {toppings}. How "
        "many different pizzas are there?"
    )
    return choose(question, toppings, picked, "topping", "pizza")


@CHOICES.story(games=range(24, 41), wins=[3, 4, 5])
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


def binomial(counts: range, n: int, p: Fraction) -> Fraction:
    return sum((comb(n, k) * p**k * (1 - p) ** (n - k) for k in counts), start=Fraction(0))


def term_by_term(counts: range, n: int, p: Fraction) -> list[Fraction]:
    """The binomial sum with each step rounded, for both ways to reach a power."""
    return [
        sum(
            (
                rough(rough(comb(n, k) * powers(p, k)[way]) * powers(1 - p, n - k)[way])
                for k in counts
            ),
            start=Fraction(0),
        )
        for way in (0, 1)
    ]


def successes(question: str, counts: range, n: int, p: Fraction, nouns: Sequence[str]) -> Worked:
    """`nouns` name the tries, what those that count do, and what the others do."""
    (tries, hit, miss), answer = nouns, binomial(counts, n, p)
    terms = [f"{comb(n, k)} * ({exactly(p)})**{k} * ({exactly(1 - p)})**{n - k}" for k in counts]
    one_order = [
        sum(rough(comb(n, k) * rough(powers(p, k)[0] * powers(1 - p, n - k)[0])) for k in counts)
    ]
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (
                "one order only",
                sum(p**k * (1 - p) ** (n - k) for k in counts),
                f"you fix which {tries} {hit}. Count all the ways to choose them.",
            ),
            (
                "left out the misses",
                sum(comb(n, k) * p**k for k in counts),
                f"you leave out the {tries} that {miss}.",
            ),
            (
                "swapped the sides",
                binomial(counts, n, 1 - p),
                f"you swap the probabilities for {tries} that {hit} and those that {miss}.",
            ),
            (
                "the opposite",
                1 - answer,
                f"you find the probability that any other number of {tries} {hit}.",
            ),
        ],
        rounded={"term by term": term_by_term(counts, n, p), "one order first": one_order},
        hint=f"How many of the {n} {tries} may {hit}, for this to happen? For each such number, "
        f"fix which they are, and let the rest {miss}. Multiply the probability of that by the "
        "number of ways to choose them.",
        solution=f"Exactly {comma_list(counts)} of the {n} {tries} must {hit}. That has "
        f"probability {' + '.join(terms)} {comes_to(answer)}.",
    )


def exactly_so_many(question: str, k: int, n: int, p: Fraction, nouns: Sequence[str]) -> Worked:
    tries, hit, _ = nouns
    return successes(question, range(k, k + 1), n, p, nouns).with_mistakes(
        (
            "that many or more",
            binomial(range(k, n + 1), n, p),
            f"more than {k} {tries} may {hit} as well.",
        ),
        (
            "order counted",
            perm(n, k) * p**k * (1 - p) ** (n - k),
            f"you count each choice of {k} {tries} once for every order of picking them.",
        ),
        (
            "the hits alone",
            p**k,
            f"you find only the probability that {k} given {tries} all {hit}.",
        ),
        ("a plain share", Fraction(k, n), f"you give {k} as a share of the {n} {tries}."),
    )


@BINOMIAL.story(
    dice=range(5, 13),
    hits=range(2, 6),
    least=[3, 5, 6],
    where=lambda v: v.hits < v.dice - 1,
    between=(0.02, 1),
)
def handful(dice: int, hits: int, least: int) -> Worked:
    p, face = Fraction(7 - least, 6), "a six" if least == 6 else f"{least} or more"
    question = (
        f"You throw {dice} ordinary dice. What is the probability that exactly {hits} of them show "
        f"{face}?"
    )
    return exactly_so_many(question, hits, dice, p, ["dice", f"show {face}", "show something else"])


@BINOMIAL.story(
    arrows=range(5, 13),
    hits=range(2, 7),
    gold=percents(16, 46, 2) + percents(54, 70, 2),
    where=lambda v: v.hits < v.arrows - 1,
    between=(0.02, 1),
)
def archer(arrows: int, hits: int, gold: Fraction) -> Worked:
    question = (
        f"An archer hits the gold with {as_percent(gold)} of her arrows, independently. She shoots "
        f"{arrows} arrows. What is the probability that exactly {hits} of them hit the gold?"
    )
    return exactly_so_many(question, hits, arrows, gold, ["arrows", "hit the gold", "miss it"])


@BINOMIAL.story(
    seats=range(5, 17),
    spare=[2],
    comes=percents(60, 90, 1),
    where=lambda v: 0.1 <= binomial(range(v.seats + 1, v.seats + 3), v.seats + 2, v.comes) <= 0.25,
)
def overbooked(seats: int, spare: int, comes: Fraction, seller: str = "A minibus tour") -> Worked:
    tickets = seats + spare
    question = (
        f"{seller} sells {tickets} tickets for {seats} seats. Each passenger turns up with "
        f"probability {shown(comes)}, independently. What is the probability that someone is left "
        "without a seat?"
    )
    worked = successes(
        question,
        range(seats + 1, tickets + 1),
        tickets,
        comes,
        ["passengers", "turn up", "stay away"],
    )
    from_one = [
        1 - total
        for fit in term_by_term(range(seats + 1), tickets, comes)
        for total in (fit, rough(fit))
    ]
    return replace(worked, rounded={**worked.rounded, "by the complement": from_one}).with_mistakes(
        (
            "an exact fit",
            binomial(range(seats, tickets + 1), tickets, comes),
            f"you count {seats} passengers as too many. They all get a seat.",
        ),
        (
            "just one too many",
            binomial(range(seats + 1, seats + 2), tickets, comes),
            f"exactly {seats + 1} must turn up. More than that are too many as well.",
        ),
        ("every time", comes**tickets, f"all {tickets} passengers must turn up."),
    )


def ruined(
    question: str, win: Fraction, coins: int, target: int, stake: int = 1, noun: str = "coin"
) -> Worked:
    def ruin(ratio: Fraction, purse: int, goal: int) -> Fraction:
        return (ratio**goal - ratio**purse) / (ratio**goal - 1)

    ratio, purse, goal = (1 - win) / win, coins // stake, target // stake
    answer, steps = ruin(ratio, purse, goal), [powers(ratio, k)[0] for k in range(goal)]
    ends = list(zip(powers(ratio, goal), powers(ratio, purse), strict=True))
    timid = (
        "did not count in stakes",
        ruin(ratio, coins, target),
        f"you stake one {noun} a game. Count everything in stakes of {stake}.",
    )
    counting = f"in stakes of {stake} {noun}s" if stake > 1 else f"in {noun}s"
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            ("the opposite", 1 - answer, f"you find the probability of reaching {target} {noun}s."),
            ("a fair game", 1 - Fraction(purse, goal), "you win and lose equally often."),
            (
                "ratio upside down",
                ruin(1 / ratio, purse, goal),
                "you swap the probabilities of a win and a loss.",
            ),
            (
                "straight losses",
                (1 - win) ** purse,
                f"you must lose all your {noun}s with no win on the way.",
            ),
            *[timid] * (stake > 1),
            ("one try only", 1 - win, "you give the probability of a single loss."),
            (
                "all in one run",
                (1 - win) ** purse / ((1 - win) ** purse + win ** (goal - purse)),
                "only straight losses and straight wins can end it. Wins and losses may mix.",
            ),
        ],
        rounded={
            "from the other end": [
                rough(1 - powers(1 / ratio, goal - purse)[0])
                / rough(1 - powers(1 / ratio, goal)[0])
            ],
            "by the steps": [rough(sum(steps[purse:])) / rough(sum(steps))],
            "by the formula": [rough(top - start) / rough(top - 1) for top, start in ends],
            "by the complement": [
                1 - rough(rough(start - 1) / rough(top - 1)) for top, start in ends
            ],
        },
        hint=f"Count {counting}: what you start with, and what you hold if you win outright. "
        "Those are the purse and the goal. The formula for ruin also needs q/w, the probability "
        "of a loss over that of a win.",
        solution=f"Counted {counting}, the purse is {purse} and the goal is {goal}. The ratio q/w "
        f"of a loss to a win is s = {ratio}. So ruin has probability (s**{goal} - s**{purse}) / "
        f"(s**{goal} - 1) {comes_to(answer)}.",
    )


@RUIN.story(
    win=percents(38, 46, 1), purse=range(2, 8), more=range(1, 5), stake=[5, 10], between=(0.1, 0.9)
)
def gambler(win: Fraction, purse: int, more: int, stake: int) -> Worked:
    coins, target = purse * stake, (purse + more) * stake
    question = (
        f"You win a dice game {as_percent(win)} of the time, independently from game to game. "
        f"Each game wins or loses you {stake} coins. You start with {coins} coins, and stop when "
        f"you have {target} or none. What is the probability that you end with none?"
    )
    return ruined(question, win, coins, target, stake)


@RUIN.story(
    win=percents(35, 45, 1) + percents(55, 65, 1),
    mine=range(2, 7),
    theirs=range(2, 7),
    between=(0.1, 0.9),
)
def marbles(win: Fraction, mine: int, theirs: int) -> Worked:
    question = (
        f"You have {mine} marbles and a friend has {theirs}. After each round, its loser gives "
        f"its winner one marble. You win {as_percent(win)} of rounds, independently, and lose the "
        "rest. You play until one of you has none. What is the probability that your friend ends "
        "with them all?"
    )
    return ruined(question, win, mine, mine + theirs, noun="marble")
