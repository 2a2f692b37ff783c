"""The binomial distribution: how many successes there are in a run of trials."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb, perm

from hazard_lib.text import comma_list

from ..idea import Idea, percents
from ..rounding import powers, rough
from ..wording import as_percent, comes_to, exactly, shown
from ..worked import Worked

BINOMIAL = Idea("binomial", "the binomial distribution", 8, "Ahead after five games", place=2)


def binomial(counts: range, n: int, p: Fraction) -> Fraction:
    return sum((comb(n, k) * p**k * (1 - p) ** (n - k) for k in counts), start=Fraction(0))


def term_by_term(counts: range, n: int, p: Fraction, way: int) -> Fraction:
    """Return the binomial sum with each step rounded. `way` picks one of the two `powers`."""
    terms = (rough(comb(n, k) * powers(p, k)[way]) * powers(1 - p, n - k)[way] for k in counts)
    return sum(map(rough, terms), start=Fraction(0))


def successes(question: str, counts: range, n: int, p: Fraction, nouns: Sequence[str]) -> Worked:
    """Return a binomial problem. `nouns` name the trials, a success and a failure."""
    (tries, hit, miss), answer = nouns, binomial(counts, n, p)
    wanted = comma_list(counts) if len(counts) <= 2 else f"from {counts[0]} to {counts[-1]}"
    terms = [f"{comb(n, k)} * ({exactly(p)})**{k} * ({exactly(1 - p)})**{n - k}" for k in counts]
    one_order = [
        sum(rough(comb(n, k) * rough(powers(p, k)[0] * powers(1 - p, n - k)[0])) for k in counts)
    ]
    by_terms = [term_by_term(counts, n, p, way) for way in (0, 1)]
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
                f"you find the probability that the number of {tries} that {hit} is not {wanted}.",
            ),
        ],
        rounded={"term by term": by_terms, "one order first": one_order},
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
    dice=range(4, 16),
    hits=range(2, 8),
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


# With this many seats nobody adds up the complement by hand, which rounding would spoil.
@BINOMIAL.story(seats=range(10, 19), spare=[2, 3], comes=percents(66, 92, 1), between=(0.03, 0.25))
def overbooked(seats: int, spare: int, comes: Fraction, seller: str = "A minibus tour") -> Worked:
    tickets = seats + spare
    question = (
        f"{seller} sells {tickets} tickets for {seats} seats. Each passenger turns up with "
        f"probability {shown(comes)}, independently. What is the probability that someone is left "
        "without a seat?"
    )
    too_many, nouns = range(seats + 1, tickets + 1), ["passengers", "turn up", "stay away"]
    return successes(question, too_many, tickets, comes, nouns).with_mistakes(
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
