"""Each story's answer, reached by listing cases or by playing the process out step by step.

None of these uses the formula of its idea. Each takes the story's values.
"""

import re
from bisect import bisect_left
from fractions import Fraction as F
from itertools import combinations, product
from math import prod
from statistics import mean, pstdev

import numpy as np

from hazard_course.problems.ideas.games import narrower as narrower_story
from hazard_lib.long_run import win_counts


def throws(*sides):
    return list(product(*(range(1, faces + 1) for faces in sides)))


def share(cases, test):
    return F(sum(map(test, cases)), len(cases))


def hits(sides, test):
    return share(throws(sides, sides), lambda throw: test(sum(throw)))


def over_runs(p, tries, test):
    """Every run of successes and failures, with its own weight."""
    runs = product([True, False], repeat=tries)
    return sum(prod(float(p if won else 1 - p) for won in run) for run in runs if test(run))


def crowd(*groups):
    return [kind for count, kind in groups for _ in range(int(count))]


def played_out(*turns):
    """Each turn is (wins, loses), and they repeat. Gives the share won and the mean length."""
    going, won, length = 1.0, 0.0, 0.0
    for win, loss in [tuple(map(float, turn)) for turn in turns] * 2000:
        won, length, going = won + going * win, length + going, going * (1 - win - loss)
    return won, length


def successes(p, tries):
    counts = np.ones(1)
    for _ in range(tries):
        counts = np.convolve(counts, [float(1 - p), float(p)])
    return counts


def margin(p, tries):
    """From the whole distribution of the share."""
    shares = np.arange(tries + 1) / tries
    return 1.96 * np.sqrt(win_counts(F(p), tries) @ (shares - float(p)) ** 2)


def tries_for(p, reach):
    return bisect_left(range(200_000), True, 1, key=lambda tries: margin(p, tries) <= reach)


def narrower(games, after):
    question = narrower_story(games, after).question
    before = float(re.search(r"give or take ([\d.]+\d)", question)[1])
    return tries_for(F(1, 3), float(after) / before * margin(F(1, 3), games))


def walk(win, purse, goal, stake=1):
    """The share that ends with nothing, after moving every purse on for a long time."""
    moves = np.eye(goal + 1)
    for coins in range(stake, goal, stake):
        moves[coins, [coins - stake, coins, coins + stake]] = float(1 - win), 0, float(win)
    return np.linalg.matrix_power(moves, 4096)[purse, 0]


def given(prior, *clues):
    """List every kind and every result of each clue. Keep the cases in which all were seen."""
    kept = {True: 0, False: 0}
    for kind, *seen in product([True, False], repeat=1 + len(clues)):
        rates = [clue[0] if kind else clue[1] for clue in clues]
        weight = prod(p if was else 1 - p for p, was in zip(rates, seen, strict=True))
        kept[kind] += all(seen) * weight * (prior if kind else 1 - prior)
    return kept[True] / sum(kept.values())


def first_column(a, b, c, d):
    cases = crowd((a, "top left"), (b, "top right"), (c, "low left"), (d, "low right"))
    return share([case for case in cases if "left" in case], lambda case: "top" in case)


def bakeries(first, second, a, b, c):
    rates = crowd((100 * first, a), (100 * second, b), (100 * (1 - first - second), c))
    return share(list(product(rates, range(100))), lambda loaf: loaf[1] < 100 * loaf[0])


def two_bags(low, red, white, other_red, others):
    cases = throws(6, red + white, other_red + others)
    return share(cases, lambda c: c[1] <= red if c[0] <= low else c[2] <= other_red)


def rows_of_letters(games, wins):
    counts = [1]
    for _ in range(games):
        counts = [lost + won for lost, won in zip([*counts, 0], [0, *counts], strict=True)]
    return counts[wins]


SIXTH = F(1, 6)

SECOND_WAYS = {
    "high_total": lambda small, large, least: share(
        throws(small, large), lambda t: sum(t) >= least
    ),
    "lift": lambda floors, gap: share(throws(floors, floors), lambda t: max(t) - min(t) <= gap),
    "spinners": lambda small, large, most: share(throws(small, large), lambda t: prod(t) <= most),
    "club": lambda people, swim, run, both: F(
        len({*range(swim), *range(swim - both, swim - both + run)}), people
    ),
    "red_or_total": lambda sides, red, least: share(
        throws(sides, sides), lambda t: t[0] >= red or sum(t) >= least
    ),
    "late_bus": lambda late, days: over_runs(late, days, any),
    "wanted_total": lambda total, throws: over_runs(hits(6, total.__eq__), throws, any),
    "flat_batteries": lambda batteries, flat, taken: share(
        list(combinations(range(batteries), taken)), lambda hand: max(hand) < flat
    ),
    "wet_and_late": lambda wet, if_wet, if_dry: share(
        throws(20, 20), lambda day: day[0] <= 20 * wet and day[1] <= 20 * if_wet
    ),
    "pupils": first_column,
    "house_book": first_column,
    "bakeries": bakeries,
    "two_bags": two_bags,
    "total_before_total": lambda sides, wanted, rival: played_out(
        (hits(sides, wanted.__eq__), hits(sides, rival.__eq__))
    )[0],
    "angler": lambda fish, snag: played_out((fish, snag))[0],
    "hoops": lambda mine, theirs: played_out((mine, 0), (0, theirs))[0],
    "low_against_high": lambda low, high, sides=6: played_out(
        (hits(sides, low.__ge__), 0), (0, hits(sides, high.__le__))
    )[0],
    "insurance": lambda phone, lost, screen, cracked: mean(
        crowd((100 * lost, phone), (100 * cracked, screen), (100 * (1 - lost - cracked), 0))
    ),
    "stall": lambda sides, top, faces, low, cost: mean(
        (top if face == sides else low if face <= faces else 0) - cost for (face,) in throws(sides)
    ),
    "commute": lambda walks, rides, walk, ride: mean(crowd((walks, walk), (rides, ride))),
    "three_tables": lambda many, some, few, low, middle, high: mean(
        crowd((many, low), (some, middle), (few, high))
    ),
    "cereal": lambda one_in, boxes: over_runs(F(1, one_in), boxes, lambda run: not any(run)),
    "busy_line": lambda through, call: over_runs(
        through, call + 1, lambda run: any(run) and run.index(True) + 1 == call
    ),
    "length_of_a_race": lambda sides, low, high: played_out(
        (hits(sides, low.__eq__), hits(sides, high.__eq__))
    )[1],
    "prize_die": lambda sides, top, faces, low: pstdev(
        crowd((1, top), (faces, low), (sides - faces - 1, 0))
    ),
    "parcels": lambda short, middle, long, a, b: pstdev(
        crowd((100 * a, short), (100 * b, middle), (100 * (1 - a - b), long))
    ),
    "poll": lambda people, share: margin(share, people),
    "doubtful_die": lambda throws, share: margin(share, throws),
    "seeds": lambda share, reach: tries_for(share, reach),
    "closer_look": lambda games, share, reach: tries_for(share, reach),
    "narrower": narrower,
    "pizza": lambda toppings, picked: len(list(combinations(range(toppings), picked))),
    "score_card": rows_of_letters,
    "handful": lambda dice, hits, least: successes(F(7 - least, 6), dice)[hits],
    "archer": lambda arrows, hits, gold: successes(gold, arrows)[hits],
    "overbooked": lambda seats, spare, comes: successes(comes, seats + spare)[seats + 1 :].sum(),
    "gambler": lambda win, purse, more, stake: walk(
        win, purse * stake, (purse + more) * stake, stake
    ),
    "marbles": lambda win, mine, theirs: walk(win, mine, mine + theirs),
    "medical_test": lambda people, caught, false_alarm: given(F(1, people), (caught, false_alarm)),
    "loaded_die": lambda dice, six: given(F(1, dice), (six, SIXTH)),
    "junk_mail": lambda junk, link, good_link, night, good_night: given(
        junk, (link, good_link), (night, good_night)
    ),
    "six_then_one": lambda casters, six, one: given(F(1, casters), (six, SIXTH), (one, SIXTH)),
}
