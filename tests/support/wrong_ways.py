"""Each story's mistakes, made as their sentences describe them and not as the story works them.

Each function takes a story's values, and gives {short name: value}. A list of values is for a
mistake that can be made on any of several parts.
"""

from fractions import Fraction as F
from itertools import accumulate, combinations
from math import ceil, comb, factorial, perm, prod, sqrt
from statistics import mean, median, pstdev, stdev

from second_ways import SIXTH, crowd, given, hits, played_out, share, throws, walk

Z = 1.96


def unordered(pairs):
    return {tuple(sorted(pair)) for pair in pairs}


def one_order(sides, totals):
    return F(sum(sum(pair) in totals for pair in unordered(throws(sides, sides))), sides**2)


def counted(pairs, result, will_do, limit):
    good = [pair for pair in pairs if will_do(result(pair))]
    at_limit = share(pairs, lambda pair: result(pair) == limit)
    return {
        "unordered pairs": F(len(unordered(good)), len(unordered(pairs))),
        "one order only": F(len(unordered(good)), len(pairs)),
        "results equally likely": share(set(map(result, pairs)), will_do),
        "left out the limit": F(len(good), len(pairs)) - at_limit,
        "only the limit": at_limit,
        "did not divide": len(good),
        "the opposite": share(pairs, lambda pair: pair not in good),
    }


def high_total(small, large, least):
    pairs = throws(small, large)
    return counted(pairs, sum, least.__le__, least) | {
        "divided by 36": F(sum(sum(pair) >= least for pair in pairs), 36)
    }


def lift(floors, gap):
    pairs = throws(floors, floors)
    apart = sum(0 < abs(a - b) <= gap for a, b in pairs)
    return counted(pairs, lambda pair: max(pair) - min(pair), gap.__ge__, gap) | {
        "forgot the ends": F(floors * (gap + 1 + gap), len(pairs)),
        "left out the ties": F(apart, len(pairs)),
        "doubled the ties": F(apart + 2 * floors, len(pairs)),
    }


def spinners(small, large, most):
    pairs = throws(small, large)
    return counted(pairs, prod, most.__ge__, most) | {
        "sum for product": share(pairs, lambda pair: sum(pair) <= most)
    }


def either(everyone, first, second):
    a, b, both = (F(len(some), everyone) for some in (first, second, first & second))
    return {
        "overlap twice": a + b,
        "overlap left out": F(len(first ^ second), everyone),
        "overlap only": both,
        "overlap by multiplying": a + b - a * b,
        "overlap added": a + b + both,
        "multiplied": a * b,
        "the opposite": 1 - F(len(first | second), everyone),
        "did not divide": len(first | second),
    }


def club(people, swim, run, both):
    return either(people, set(range(swim)), set(range(swim - both, swim - both + run)))


def red_or_total(sides, red, least):
    pairs = throws(sides, sides)
    by_red, by_total = {t for t in pairs if t[0] >= red}, {t for t in pairs if sum(t) >= least}
    return either(len(pairs), by_red, by_total) | {
        "left out the limit": share(pairs, lambda t: t[0] > red or sum(t) > least)
    }


def exactly(p, tries, *counts):
    return sum(comb(tries, k) * p**k * (1 - p) ** (tries - k) for k in counts)


def at_least_one(p, tries):
    return {
        "one try only": p,
        "added the tries": tries * p,
        "the opposite": exactly(p, tries, 0),
        "exactly one": exactly(p, tries, 1),
        "every time": exactly(p, tries, tries),
        "the wrong complement": 1 - exactly(p, tries, tries),
        "pairs taken off only": tries * p - sum(p * p for _ in combinations(range(tries), 2)),
        "one given try": p * exactly(p, tries - 1, 0),
    }


def cottons_share(sides, totals):
    return share(unordered(throws(sides, sides)), lambda pair: sum(pair) in totals)


def wanted_total(total, throws):
    return at_least_one(hits(6, total.__eq__), throws) | {
        "unordered pairs": 1 - exactly(cottons_share(6, [total]), throws, 0),
        "results equally likely": 1 - exactly(F(1, 11), throws, 0),
        "one order only": 1 - exactly(one_order(6, [total]), throws, 0),
    }


def flat_batteries(batteries, flat, taken):
    steps = [F(flat - gone, batteries - gone) for gone in range(taken)]
    return {
        "as if independent": steps[0] ** taken,
        "last step only": steps[-1],
        "added along the path": sum(steps),
        "a plain share": [F(taken, batteries), F(taken, flat)],
        "first step only": steps[0],
        "only the part shrinks": F(perm(flat, taken), batteries**taken),
        "only the whole shrinks": F(flat**taken, perm(batteries, taken)),
        "one choice only": F(1, comb(batteries, taken)),
    }


def wet_and_late(wet, if_wet, if_dry):
    late = wet * if_wet + (1 - wet) * if_dry
    return {
        "as if independent": wet * late,
        "last step only": if_wet,
        "added along the path": wet + if_wet,
        "the wrong first step": if_wet * late,
        "turned it round": wet * if_wet / late,
        "or for and": wet + (1 - wet) * if_dry,
    }


def table(a, b, c, d):
    everyone, rates = a + b + c + d, (F(a, a + b), F(c, c + d))
    return {
        "divided by the whole table": F(a, everyone),
        "turned it round": F(a, a + b),
        "ignored the news": F(a + b, everyone),
        "gave the odds": F(a, c),
        "the opposite": F(c, a + c),
        "the news alone": F(a + c, everyone),
        "rows equally likely": rates[0] / sum(rates),
    }


def weighted(weights, values):
    return sum(weight * value for weight, value in zip(weights, values, strict=True))


def cases(weights, rates):
    paths = [weight * rate for weight, rate in zip(weights, rates, strict=True)]
    return {
        "added the rates": sum(rates),
        "cases equally likely": mean(rates),
        "the opposite": 1 - sum(paths),
        "one path only": paths,
        "divided again": mean(paths),
    }


def bakeries(first, second, a, b, c):
    third = 1 - first - second
    return cases([first, second, third], [a, b, c]) | {
        "left out a case": first * a + second * b,
        "shares swapped": weighted([first, third, second], [a, b, c]),
        "paths as if independent": 1 - prod(1 - p for p in (first * a, second * b, third * c)),
    }


def two_bags(low, red, white, other_red, others):
    die, rates = [F(low, 6), F(6 - low, 6)], [F(red, red + white), F(other_red, other_red + others)]
    return cases(die, rates) | {
        "pooled the cases": F(red + other_red, red + white + other_red + others),
        "weighted the counts": weighted(die, [red, other_red])
        / weighted(die, [red + white, other_red + others]),
        "weights swapped": weighted(die[::-1], rates),
        "left out the limit": weighted([die[0] - SIXTH, die[1] + SIXTH], rates),
        "gave the odds": weighted(die, [F(red, white), F(other_red, others)]),
    }


def race(win, loss):
    return {
        "first try only": win,
        "gave the odds": win / loss,
        "the other side": played_out((loss, win))[0],
        "no loss is a win": 1 - loss,
        "two results, so even": F(1, 2),
        "three results, so a third": F(1, 3),
        "one try ends it": win + loss,
        "as if by turns": played_out((0, loss), (win, 0))[0],
        "given no loss": win / (1 - loss),
        "a win and no loss": win * (1 - loss),
    }


def total_before_total(sides, wanted, rival):
    cotton = [one_order(sides, [total]) for total in (wanted, rival)]
    return race(hits(sides, wanted.__eq__), hits(sides, rival.__eq__)) | {
        "unordered pairs": cotton[0] / sum(cotton),
        "faces past the top": F(wanted - 1, wanted - 1 + rival - 1),
    }


def in_turn(mine, theirs):
    return {
        "ignored the turns": mine / (mine + theirs),
        "first try only": mine,
        "the other side": played_out((0, mine), (theirs, 0))[0],
        "went second": played_out((0, theirs), (mine, 0))[0],
        "a win and no loss": mine * (1 - theirs),
        "two rounds only": mine + (1 - mine) * (1 - theirs) * mine,
        "three rounds only": sum(((1 - mine) * (1 - theirs)) ** k * mine for k in range(3)),
        "two players, so even": F(1, 2),
        "divided by the repeat": mine / (1 - mine) / (1 - theirs),
        "the wrong repeat": mine / (1 - mine * theirs),
    }


def low_against_high(low, high, sides=6):
    strictly = played_out((hits(sides, low.__gt__), 0), (0, hits(sides, high.__lt__)))[0]
    return in_turn(hits(sides, low.__ge__), hits(sides, high.__le__)) | {
        "left out the limit": strictly
    }


def two_sums(big, p, small, q, cost=0):
    return {
        "plain mean": F(big + small, 2) - cost,
        "left out the zeros": (big * p + small * q) / (p + q) - cost,
        "added, then weighted": (big + small) * (p + q) - cost,
        "left out a sum": [small * q - cost, big * p - cost],
        "no weights": big + small - cost,
        "three outcomes equally likely": F(big + small + 0, 3) - cost,
    }


def insurance(phone, lost, screen, cracked):
    return two_sums(phone, lost, screen, cracked) | {
        "a share of the rest": weighted([lost, 1 - lost], [phone, cracked * screen])
    }


def stall(sides, top, faces, low, cost):
    prizes = crowd((1, F(top)), (faces, F(low)), (sides - faces - 1, F(0)))
    return two_sums(top, F(1, sides), low, F(faces, sides), cost) | {
        "left out the cost": mean(prizes),
        "cost only on a loss": mean(prize or -cost for prize in prizes),
        "cost only on a win": mean(prize and prize - cost for prize in prizes),
        "cost twice": mean(prizes) - 2 * cost,
        "the other side": cost - mean(prizes),
        "one face for several": F(top + low, sides) - cost,
    }


def groups(sizes, means):
    return {
        "plain mean": mean(means),
        "did not divide": weighted(sizes, means),
        "divided by the kinds": F(weighted(sizes, means), len(sizes)),
        "divided by the weights": sum(map(F, means, sizes)),
        "no weights on top": F(sum(means), sum(sizes)),
    }


def commute(walks, rides, walk, ride):
    return groups([walks, rides], [walk, ride]) | {
        "weights swapped": mean(crowd((rides, walk), (walks, ride)))
    }


def three_tables(many, some, few, low, middle, high):
    means = [low, middle, high]
    return groups([many, some, few], means) | {"the middle value": median(means)}


def cereal(one_in, boxes):
    prize, empty = F(1, one_in), 1 - F(1, one_in)
    return {
        "the opposite": exactly(prize, boxes, *range(1, boxes + 1)),
        "one miss too few": empty ** (boxes - 1),
        "one miss too many": empty ** (boxes + 1),
        "exactly the next": empty**boxes * prize,
        "exactly that one": empty ** (boxes - 1) * prize,
        "added the tries": 1 - boxes * prize,
        "every time": prize**boxes,
    }


def busy_line(through, call):
    fail = 1 - through
    return {
        "misses only": fail ** (call - 1),
        "one miss too many": fail**call * through,
        "any order": exactly(through, call, 1),
        "that many or fewer": sum(fail**k * through for k in range(call)),
        "swapped the sides": through ** (call - 1) * fail,
        "all misses": fail**call,
        "one try only": through,
    }


def length_of_a_race(sides, low, high):
    ends = {total: hits(sides, total.__eq__) for total in (low, high)}
    wait, totals = played_out(tuple(ends.values()))[1], set(map(sum, throws(sides, sides)))
    return {
        "one ending only": [1 / p for p in ends.values()],
        "misses only": wait - 1,
        "added the waits": sum(1 / p for p in ends.values()),
        "one try ends it": sum(ends.values()),
        "unordered pairs": 1 / cottons_share(sides, ends),
        "results equally likely": 1 / share(totals, ends.__contains__),
        "one order only": 1 / one_order(sides, ends),
        "one try too many": wait + 1,
        "endings as if independent": 1 / (1 - prod(1 - p for p in ends.values())),
        "rounded up": ceil(wait),
    }


def sigma(values, weights):
    centre = weighted(weights, values)
    squares = [(value - centre) ** 2 for value in values]
    variance, mean_square = weighted(weights, squares), weighted(weights, [v**2 for v in values])
    return {
        "gave the variance": variance,
        "did not square": weighted(weights, [abs(v - centre) for v in values]),
        "squares not weighted": sqrt(mean(squares)),
        "mean not taken off": sqrt(mean_square),
        "deviations from the plain mean": sqrt(
            weighted(weights, [(value - mean(values)) ** 2 for value in values])
        ),
        "gave the mean": centre,
        "no weights at all": pstdev(values),
        "a sample of three": stdev(values),
        "left out a value": [
            sqrt(variance - weight * square)
            for weight, square in zip(weights, squares, strict=True)
        ],
        "mean not squared": sqrt(mean_square - centre),
        "divided again": sqrt(variance / 3),
    }


def prize_die(sides, top, faces, low):
    counts, payments = [1, faces, sides - faces - 1], [top, low, 0]
    every_face = crowd(*zip(counts, payments, strict=True))
    return sigma(payments, [F(count, sides) for count in counts]) | {
        "divided by one fewer": stdev(every_face)
    }


def margins(n, p):
    deviation = sqrt(p * (1 - p))
    error = deviation / sqrt(n)
    return {
        "one standard error": error,
        "the whole width": 2 * Z * error,
        "no root": Z * error**2,
        "divided by n": Z * deviation / n,
        "the worst case": Z * 0.5 / sqrt(n),
        "2 for 1.96": 2 * error,
        "left out 1 − share": Z * sqrt(p / n),
        "variance for deviation": Z * deviation**2 / sqrt(n),
        "a count for a share": Z * deviation * sqrt(n),
    }


def doubtful_die(throws, share):
    return margins(throws, share) | {
        "the fair value": Z * sqrt(SIXTH * (1 - SIXTH) / throws),
        "the hits for n": Z * sqrt(share * (1 - share) / (share * throws)),
    }


def seeds(share, reach):
    def needed(z=Z, variance=share * (1 - share), reach=reach):
        return z**2 * variance / reach**2

    return {
        "one standard error": needed(z=1),
        "1.96 not squared": needed(z=sqrt(Z)),
        "margin not squared": needed(reach=sqrt(reach)),
        "stopped at the root": sqrt(needed()),
        "the worst case": needed(variance=0.5**2),
        "2 for 1.96": needed(z=2),
        "the whole width": needed(reach=reach / 2),
        "left out 1 − share": needed(variance=share),
        "variance for deviation": needed(variance=(share * (1 - share)) ** 2),
    }


def more_games(games, factor):
    return {
        "factor not squared": games * factor,
        "only the further games": games * factor**2 - games,
        "the first games twice": games * factor**2 + games,
    }


def closer_look(games, share, reach):
    return seeds(share, reach) | more_games(games, Z * sqrt(share * (1 - share) / games) / reach)


def choices(n, k):
    ending_on = [1] * n  # rows of picks that never go down, counted by their last pick
    for _ in range(k - 1):
        ending_on = list(accumulate(ending_on))
    return {
        "order counted": perm(n, k),
        "repeats and order": n**k,
        "multiplied": n * k,
        "divided by k": F(perm(n, k), k),
        "repeats allowed": sum(ending_on),
        "any number chosen": sum(comb(n, some) for some in range(n + 1)),
        "left out a factorial": factorial(n) // factorial(k),
        "side by side": len(range(k, n + 1)),
    }


def binomial(p, n, *counts):
    k = counts[0]
    return {
        "one order only": sum(p**j * (1 - p) ** (n - j) for j in counts),
        "left out the misses": sum(comb(n, j) * p**j for j in counts),
        "swapped the sides": exactly(1 - p, n, *counts),
        "the opposite": exactly(p, n, *set(range(n + 1)) - set(counts)),
        "that many or more": exactly(p, n, *range(k, n + 1)),
        "order counted": perm(n, k) * p**k * (1 - p) ** (n - k),
        "the hits alone": p**k,
        "a plain share": F(k, n),
    }


def overbooked(seats, spare, comes):
    sold = seats + spare
    return binomial(comes, sold, *range(seats + 1, sold + 1)) | {
        "an exact fit": exactly(comes, sold, *range(seats, sold + 1)),
        "just one too many": exactly(comes, sold, seats + 1),
        "every time": comes**sold,
    }


def ruin(win, purse, more, stake=1):
    goal, down, up = purse + more, (1 - win) ** purse, win**more
    odds = (1 - win) / win  # a walk by single coins is too long to play out
    by_coins = 1 - (odds ** (purse * stake) - 1) / (odds ** (goal * stake) - 1)
    return {
        "the opposite": 1 - walk(win, purse, goal),
        "a fair game": walk(F(1, 2), purse, goal),
        "ratio upside down": walk(1 - win, purse, goal),
        "straight losses": down,
        "did not count in stakes": by_coins,
        "one try only": 1 - win,
        "all in one run": down / (down + up),
    }


def evidence(prior, rate, rival):
    """What is the same for one clue and for two."""
    ours, theirs = prior * rate, (1 - prior) * rival
    return {
        "turned it round": rate,
        "no prior": given(F(1, 2), (rate, rival)),
        "stopped at the product": ours,
        "gave the odds": ours / theirs,
        "the other side": given(1 - prior, (rival, rate)),
        "prior unchanged": prior,
    }


def from_odds(odds):
    return odds / (1 + odds)


def one_clue(prior, rate, rival):
    return evidence(prior, rate, rival) | {
        "false alarms from 1": 1 - rival,
        "rival not weighted": prior * rate / (prior * rate + rival),
        "the news alone": prior * rate + (1 - prior) * rival,
        "divided by the rival's rate": prior * rate / rival,
    }


def medical_test(people, caught, false_alarm):
    return one_clue(F(1, people), caught, false_alarm) | {
        "every case caught": given(F(1, people), (1, false_alarm)),
        "one rate for both": given(F(1, people), (caught, 1 - caught)),
    }


def two_clues(prior, *clues):
    rates, rivals = zip(*clues, strict=True)
    ratios, alone = [a / b for a, b in clues], [given(prior, clue) for clue in clues]
    overall = [weighted([prior, 1 - prior], clue) for clue in clues]
    return evidence(prior, prod(rates), prod(rivals)) | {
        "first clue only": alone[0],
        "second clue only": alone[1],
        "prior for odds": from_odds(prior * prod(ratios)),
        "probability times ratios": prior * prod(ratios),
        "added the likelihoods": given(prior, (sum(rates), sum(rivals))),
        "added the ratios": from_odds(prior / (1 - prior) * sum(ratios)),
        "clues independent overall": prior * prod(rates) / prod(overall),
        "averaged the posteriors": mean(alone),
        "multiplied the posteriors": prod(alone),
    }


def six_then_one(casters, six, one):
    return two_clues(F(1, casters), (six, SIXTH), (one, SIXTH)) | {
        "one throw for two": given(F(1, casters), (six * one, SIXTH))
    }


WRONG_WAYS = {
    "high_total": high_total,
    "lift": lift,
    "spinners": spinners,
    "club": club,
    "red_or_total": red_or_total,
    "late_bus": lambda late, days: at_least_one(late, days),
    "wanted_total": wanted_total,
    "flat_batteries": flat_batteries,
    "wet_and_late": wet_and_late,
    "pupils": table,
    "house_book": table,
    "bakeries": bakeries,
    "two_bags": two_bags,
    "total_before_total": total_before_total,
    "angler": lambda fish, snag: race(fish, snag),
    "hoops": in_turn,
    "low_against_high": low_against_high,
    "insurance": insurance,
    "stall": stall,
    "commute": commute,
    "three_tables": three_tables,
    "cereal": cereal,
    "busy_line": busy_line,
    "length_of_a_race": length_of_a_race,
    "prize_die": prize_die,
    "parcels": lambda short, middle, long, a, b: sigma([short, middle, long], [a, b, 1 - a - b]),
    "poll": lambda people, share: margins(people, share),
    "doubtful_die": doubtful_die,
    "seeds": seeds,
    "closer_look": closer_look,
    "pizza": lambda toppings, picked: choices(toppings, picked),
    "score_card": lambda games, wins: choices(games, wins),
    "handful": lambda dice, hits, least: binomial(F(7 - least, 6), dice, hits),
    "archer": lambda arrows, hits, gold: binomial(gold, arrows, hits),
    "overbooked": overbooked,
    "gambler": ruin,
    "marbles": lambda win, mine, theirs: ruin(win, mine, theirs),
    "medical_test": medical_test,
    "loaded_die": lambda dice, six: one_clue(F(1, dice), six, SIXTH),
    "junk_mail": lambda junk, link, good_link, night, good_night: two_clues(
        junk, (link, good_link), (night, good_night)
    ),
    "six_then_one": six_then_one,
}
