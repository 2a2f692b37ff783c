"""Runs of wins and losses: how many orders, how many wins, and where they end."""

from fractions import Fraction
from math import comb, factorial, perm

from hazard_lib.text import comma_list

from ...exercises.number import Mistakes
from ..idea import Idea, percents, require, story
from ..rounding import powers, rough
from ..wording import as_percent, comes_to, exactly, shown
from ..worked import OPPOSITE, Worked


def choose(question: str, n: int, k: int) -> Worked:
    answer, ordered = comb(n, k), perm(n, k)
    require(2 * k <= n, answer < 1000)  # so that three digits hold it
    by_size: Mistakes = [(ordered // k, "you divide by the number chosen, not by its factorial.")]
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (ordered, "you count each choice once for every order in which it can be made."),
            (n**k, "the same one can be picked again, and the order of picking counts."),
            (n * k, "you multiply the two numbers."),
            *by_size * (k > 2),
        ],
        rounded=[
            rough(ordered) / factorial(k),
            rough(factorial(n)) / rough(factorial(k) * rough(factorial(n - k))),
        ],
        hint="Count the ways to pick them one after another. How many of those give the same set?",
        solution=f"Picked in order, there are {' × '.join(map(str, range(n, n - k, -1)))} = "
        f"{ordered:,} ways. Each set comes in {k}! = {factorial(k)} orders, so there are {answer}.",
    )


@story(toppings=range(6, 20), picked=range(2, 6))
def pizza(toppings: int, picked: int) -> Worked:
    question = (
        f"A pizza comes with exactly {picked} different toppings, from a list of {toppings}. How "
        "many different pizzas are there?"
    )
    return choose(question, toppings, picked)


@story(games=range(6, 25), wins=range(2, 6))
def score_card(games: int, wins: int) -> Worked:
    question = (
        f"A player plays {games} games, and writes a row of letters: W for each win and L for each "
        f"loss. How many different rows have exactly {wins} wins?"
    )
    return choose(question, games, wins)


def binomial(counts: range, n: int, p: Fraction) -> Fraction:
    return sum((comb(n, k) * p**k * (1 - p) ** (n - k) for k in counts), start=Fraction(0))


def successes(question: str, counts: range, n: int, p: Fraction, slips: Mistakes) -> Worked:
    answer = binomial(counts, n, p)
    terms = [f"{comb(n, k)} × ({exactly(p)})^{k} × ({exactly(1 - p)})^{n - k}" for k in counts]
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (sum(p**k * (1 - p) ** (n - k) for k in counts), "you count only one of the orders."),
            (sum(comb(n, k) * p**k for k in counts), "you leave out the tries that must fail."),
            (binomial(counts, n, 1 - p), "you swap the probabilities of success and failure."),
            (1 - answer, OPPOSITE),
            *slips,
        ],
        rounded=[
            sum(
                rough(rough(comb(n, k) * powers(p, k)[way]) * powers(1 - p, n - k)[way])
                for k in counts
            )
            for way in (0, 1)
        ],
        hint="Which numbers of successes will do? For each, multiply the probability of one order "
        "by the number of orders.",
        solution=f"It takes {comma_list(counts)} successes in {n} tries. With ^ for a power, that "
        f"is {' + '.join(terms)} {comes_to(answer)}.",
    )


@story(dice=range(4, 10), hits=range(2, 5), least=[3, 5, 6])
def handful(dice: int, hits: int, least: int) -> Worked:
    require(hits < dice)
    p, face = Fraction(7 - least, 6), "a six" if least == 6 else f"{least} or more"
    question = (
        f"You throw {dice} ordinary dice. What is the probability that exactly {hits} of them show "
        f"{face}?"
    )
    slip = binomial(range(hits, dice + 1), dice, p), "you count larger numbers of successes too."
    return successes(question, range(hits, hits + 1), dice, p, [slip])


@story(seats=range(6, 17), spare=[2, 3], comes=percents(70, 90))
def overbooked(seats: int, spare: int, comes: Fraction, seller: str = "A minibus tour") -> Worked:
    tickets = seats + spare
    question = (
        f"{seller} sells {tickets} tickets for {seats} seats. Each passenger turns up with "
        f"probability {shown(comes)}, independently. What is the probability that someone is left "
        "without a seat?"
    )
    slips: Mistakes = [
        (binomial(range(seats, tickets + 1), tickets, comes), "an exact fit counts as too many."),
        (binomial(range(seats + 1, seats + 2), tickets, comes), "just one too many must turn up."),
    ]
    return successes(question, range(seats + 1, tickets + 1), tickets, comes, slips)


def ruined(question: str, win: Fraction, coins: int, target: int, stake: int = 1) -> Worked:
    def ruin(ratio: Fraction, purse: int, goal: int) -> Fraction:
        return (ratio**goal - ratio**purse) / (ratio**goal - 1)

    ratio, purse, goal = (1 - win) / win, coins // stake, target // stake
    answer = ruin(ratio, purse, goal)
    timid = ruin(ratio, coins, target), "you stake one coin a game. Count everything in stakes."
    steps = [powers(ratio, k)[0] for k in range(goal)]
    return Worked(
        question=question,
        answer=answer,
        mistakes=[
            (1 - answer, "you find the probability of reaching the goal."),
            (1 - Fraction(purse, goal), "the game is fair."),
            (ruin(1 / ratio, purse, goal), "the ratio of a loss to a win is upside down."),
            ((1 - win) ** purse, "ruin must come at once, with no win on the way."),
            *[timid] * (stake > 1),
        ],
        rounded=[
            rough(sum(steps[purse:])) / rough(sum(steps)),
            *(
                rough(top - start) / rough(top - 1)
                for top, start in zip(powers(ratio, goal), powers(ratio, purse), strict=True)
            ),
        ],
        hint="Count the purse and the goal in stakes: what changes hands in one round. "
        "Each step of the staircase "
        "is q/w times as tall as the one before, "
        "where w is the probability of a win and q that of a loss.",
        solution=f"In stakes, the purse is {purse} and the goal is {goal}. The ratio q/w is s = "
        f"{ratio}. With ^ for a power, the answer is (s^{goal} − s^{purse}) ÷ (s^{goal} − 1) "
        f"{comes_to(answer)}.",
    )


@story(win=percents(40, 46, 1), purse=range(2, 7), more=range(1, 4), stake=[5, 10])
def gambler(win: Fraction, purse: int, more: int, stake: int) -> Worked:
    coins, target = purse * stake, (purse + more) * stake
    question = (
        f"You win a dice game {as_percent(win)} of the time. Each game wins or loses you {stake} "
        f"coins. You start with {coins} coins, and stop when you have {target} or none. What is "
        "the probability that you end with none?"
    )
    return ruined(question, win, coins, target, stake)


@story(win=percents(35, 45) + percents(55, 65), mine=range(2, 7), theirs=range(2, 7))
def marbles(win: Fraction, mine: int, theirs: int) -> Worked:
    question = (
        f"You have {mine} marbles and a friend has {theirs}. After each round, its loser gives "
        f"its winner one marble. You win {as_percent(win)} of rounds, independently, and lose the "
        "rest. You play until one of you has none. What is the probability that your friend ends "
        "with them all?"
    )
    return ruined(question, win, mine, mine + theirs)


IDEAS = [
    Idea("counting choices", 8, [pizza, score_card]),
    Idea("the binomial distribution", 8, [handful, overbooked]),
    Idea("gambler's ruin", 8, [gambler, marbles]),
]
