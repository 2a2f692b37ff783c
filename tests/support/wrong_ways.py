"""Each story's mistakes, made as their sentences describe them and not as the story works them.

Each function takes a story's values, and gives {short name: {words: value}}. The words are a few
that only that mistake's sentence holds. A list of values is for a mistake that can be made on any
of several parts.
"""

import re
from fractions import Fraction as F
from itertools import combinations_with_replacement
from math import comb, factorial, perm, prod, sqrt
from statistics import mean, pstdev, stdev

from second_ways import SIXTH, crowd, given, hits, played_out, share, throws, walk

from hazard_course.problems.ideas.games import narrower as narrower_story

Z = 1.96


def unordered(pairs):
    return {tuple(sorted(pair)) for pair in pairs}


def one_order(sides, totals):
    return F(sum(sum(pair) in totals for pair in unordered(throws(sides, sides))), sides**2)


def counted(pairs, result, will_do, limit):
    good = [pair for pair in pairs if will_do(result(pair))]
    at_limit = share(pairs, lambda pair: result(pair) == limit)
    return {
        "unordered pairs": {"They are two": F(len(unordered(good)), len(unordered(pairs)))},
        "one order only": {"as two among all": F(len(unordered(good)), len(pairs))},
        "results equally likely": {"equally likely": share(set(map(result, pairs)), will_do)},
        "left out the limit": {"will also do": F(len(good), len(pairs)) - at_limit},
        "only the limit": {"count only": at_limit},
        "did not divide": {"do not divide": len(good)},
        "the opposite": {"will not do": share(pairs, lambda pair: pair not in good)},
    }


def high_total(small, large, least):
    pairs = throws(small, large)
    return counted(pairs, sum, least.__le__, least) | {
        "divided by 36": {"divide by 36": F(sum(sum(pair) >= least for pair in pairs), 36)}
    }


def lift(floors, gap):
    pairs = throws(floors, floors)
    apart = sum(0 < abs(a - b) <= gap for a, b in pairs)
    return counted(pairs, lambda pair: max(pair) - min(pair), gap.__ge__, gap) | {
        "forgot the ends": {"top and bottom": F(floors * (gap + 1 + gap), len(pairs))},
        "left out the ties": {"leave out the times": F(apart, len(pairs))},
        "doubled the ties": {"count twice": F(apart + 2 * floors, len(pairs))},
    }


def spinners(small, large, most):
    pairs = throws(small, large)
    return counted(pairs, prod, most.__ge__, most) | {
        "sum for product": {"add the two": share(pairs, lambda pair: sum(pair) <= most)}
    }


def either(everyone, first, second):
    a, b, both = (F(len(some), everyone) for some in (first, second, first & second))
    return {
        "overlap twice": {"twice": a + b},
        "overlap left out": {"altogether": F(len(first ^ second), everyone)},
        "overlap only": {"count only": both},
        "overlap by multiplying": {"multiply two probabilities": a + b - a * b},
        "overlap added": {"in both counts already": a + b + both},
        "multiplied": {"multiply the shares": a * b},
        "the opposite": {"will not do": 1 - F(len(first | second), everyone)},
        "did not divide": {"do not divide": len(first | second)},
    }


def club(people, swim, run, both):
    return either(people, set(range(swim)), set(range(swim - both, swim - both + run)))


def red_or_total(sides, red, least):
    pairs = throws(sides, sides)
    by_red, by_total = {t for t in pairs if t[0] >= red}, {t for t in pairs if sum(t) >= least}
    return either(len(pairs), by_red, by_total) | {
        "left out the limit": {"also win": share(pairs, lambda t: t[0] > red or sum(t) > least)}
    }


def exactly(p, tries, *counts):
    return sum(comb(tries, k) * p**k * (1 - p) ** (tries - k) for k in counts)


def at_least_one(p, tries):
    return {
        "one try only": {"look at only one": p},
        "added the tries": {"add up": tries * p},
        "the opposite": {"probability that no": exactly(p, tries, 0)},
        "exactly one": {"exactly one": exactly(p, tries, 1)},
        "every time": {"if every": exactly(p, tries, tries)},
        "the wrong complement": {"from 1": 1 - exactly(p, tries, tries)},
        "one given try": {"no other does": p * exactly(p, tries - 1, 0)},
    }


def cottons_share(sides, totals):
    return share(unordered(throws(sides, sides)), lambda pair: sum(pair) in totals)


def wanted_total(total, throws):
    return at_least_one(hits(6, total.__eq__), throws) | {
        "unordered pairs": {"Cotton": 1 - exactly(cottons_share(6, [total]), throws, 0)},
        "results equally likely": {"eleven totals": 1 - exactly(F(1, 11), throws, 0)},
        "one order only": {"two orders": 1 - exactly(one_order(6, [total]), throws, 0)},
    }


def flat_batteries(batteries, flat, taken):
    steps = [F(flat - gone, batteries - gone) for gone in range(taken)]
    return {
        "as if independent": {"goes back": steps[0] ** taken},
        "last step only": {"only the last": steps[-1]},
        "added along the path": {"you add": sum(steps)},
        "a plain share": {"share of all": F(taken, batteries), "share of the flat": F(taken, flat)},
        "first step only": {"only the first": steps[0]},
        "only the part shrinks": {"flat ones get fewer": F(perm(flat, taken), batteries**taken)},
        "only the whole shrinks": {"still flat": F(flat**taken, perm(batteries, taken))},
        "one choice only": {"only one set": F(1, comb(batteries, taken))},
    }


def wet_and_late(wet, if_wet, if_dry):
    late = wet * if_wet + (1 - wet) * if_dry
    return {
        "as if independent": {"were independent": wet * late},
        "last step only": {"as given that it rains": if_wet},
        "added along the path": {"you add": wet + if_wet},
        "the wrong first step": {"of the late days": if_wet * late},
        "turned it round": {"late days that are rainy": wet * if_wet / late},
        "or for and": {"either rain or": wet + (1 - wet) * if_dry},
    }


def table(top, bottom, news):
    def ways(a, b, c, d):
        everyone, rates = a + b + c + d, (F(a, a + b), F(c, c + d))
        return {
            "divided by the whole table": {"divide by all": F(a, everyone)},
            "turned it round": {f"keep the {top}": F(a, a + b)},
            "ignored the news": {"make no use": F(a + b, everyone)},
            "gave the odds": {"by the other": F(a, c)},
            "the opposite": {f"share of the {bottom}": F(c, a + c)},
            "the news alone": {f"{news} among all": F(a + c, everyone)},
            "rows equally likely": {"two rows' rates": rates[0] / sum(rates)},
        }

    return ways


def weighted(weights, values):
    return sum(weight * value for weight, value in zip(weights, values, strict=True))


def cases(weights, rates):
    paths = [weight * rate for weight, rate in zip(weights, rates, strict=True)]
    return {
        "added the rates": {"without the probability": sum(rates)},
        "cases equally likely": {"equally likely": mean(rates)},
        "the opposite": {"anything but": 1 - sum(paths)},
        "one path only": {"through only one": paths},
        "divided again": {f"then divide by {len(paths)}": mean(paths)},
    }


def bakeries(first, second, a, b, c):
    return cases([first, second, 1 - first - second], [a, b, c]) | {
        "left out a case": {"leave out the third": first * a + second * b}
    }


def two_bags(low, red, white, other_red, others):
    die, rates = [F(low, 6), F(6 - low, 6)], [F(red, red + white), F(other_red, other_red + others)]
    return cases(die, rates) | {
        "pooled the cases": {"pour": F(red + other_red, red + white + other_red + others)},
        "weights swapped": {"swap": weighted(die[::-1], rates)},
        "left out the limit": {"sends you": weighted([die[0] - SIXTH, die[1] + SIXTH], rates)},
        "gave the odds": {"by its whites": weighted(die, [F(red, white), F(other_red, others)])},
    }


def race(win, loss):
    return {
        "first try only": {"very first": win},
        "gave the odds": {"Divide by both": win / loss},
        "the other side": {"comes before": played_out((loss, win))[0]},
        "no loss is a win": {"count as a win": 1 - loss},
        "two results, so even": {"equally likely": F(1, 2)},
        "three results, so a third": {"a third each": F(1, 3)},
        "one try ends it": {"brings either": win + loss},
        "given no loss": {"rule out only": win / (1 - loss)},
        "a win and no loss": {"avoiding": win * (1 - loss)},
    }


def total_before_total(sides, wanted, rival):
    cotton = [one_order(sides, [total]) for total in (wanted, rival)]
    return race(hits(sides, wanted.__eq__), hits(sides, rival.__eq__)) | {
        "unordered pairs": {"unordered pairs": cotton[0] / sum(cotton)},
        "faces past the top": {"one way fewer": F(wanted - 1, wanted - 1 + rival - 1)},
    }


def in_turn(mine, theirs):
    return {
        "ignored the turns": {"race on the same": mine / (mine + theirs)},
        "first try only": {"very first": mine},
        "the other side": {"find the probability that": played_out((0, mine), (theirs, 0))[0]},
        "went second": {"goes first": played_out((0, theirs), (mine, 0))[0]},
        "a win and no loss": {"miss as well": mine * (1 - theirs)},
        "two rounds only": {"after your second": mine + (1 - mine) * (1 - theirs) * mine},
        "divided by the repeat": {"what that leaves": mine / (1 - mine) / (1 - theirs)},
        "the wrong repeat": {"when you both succeed": mine / (1 - mine * theirs)},
    }


def low_against_high(low, high, sides=6):
    strictly = played_out((hits(sides, low.__gt__), 0), (0, hits(sides, high.__lt__)))[0]
    return in_turn(hits(sides, low.__ge__), hits(sides, high.__le__)) | {
        "left out the limit": {"also win": strictly}
    }


def two_sums(big, p, small, q, cost=0):
    return {
        "plain mean": {"plain mean": F(big + small, 2) - cost},
        "left out the zeros": {"out of the average": (big * p + small * q) / (p + q) - cost},
        "added, then weighted": {"before you weight": (big + small) * (p + q) - cost},
        "left out a sum": {f"of {big:,}.": small * q - cost, f"of {small:,}.": big * p - cost},
        "no weights": {"without their probabilities": big + small - cost},
        "three outcomes equally likely": {"equally likely": F(big + small + 0, 3) - cost},
    }


def stall(sides, top, faces, low, cost):
    prizes = crowd((1, F(top)), (faces, F(low)), (sides - faces - 1, F(0)))
    return two_sums(top, F(1, sides), low, F(faces, sides), cost) | {
        "left out the cost": {"leave out the charge": mean(prizes)},
        "cost only on a loss": {"with no prize": mean(prize or -cost for prize in prizes)},
        "cost only on a win": {"with a prize": mean(prize and prize - cost for prize in prizes)},
        "cost twice": {"twice": mean(prizes) - 2 * cost},
        "the other side": {"the stall's gain": cost - mean(prizes)},
        "one face for several": {"only one face": F(top + low, sides) - cost},
    }


def groups(sizes, means):
    return {
        "plain mean": {"plain mean": mean(means)},
        "did not divide": {"stop at the total": weighted(sizes, means)},
        "divided by the kinds": {"and not of": F(weighted(sizes, means), len(sizes))},
        "divided by the weights": {"you divide each": sum(map(F, means, sizes))},
        "no weights on top": {"once, and then": F(sum(means), sum(sizes))},
    }


def commute(walks, rides, walk, ride):
    return groups([walks, rides], [walk, ride]) | {
        "weights swapped": {"the other's number": mean(crowd((rides, walk), (walks, ride)))}
    }


def cereal(one_in, boxes):
    prize, empty = F(1, one_in), 1 - F(1, one_in)
    return {
        "the opposite": {"a prize within": exactly(prize, boxes, *range(1, boxes + 1))},
        "one miss too few": {"too few": empty ** (boxes - 1)},
        "one miss too many": {"too many": empty ** (boxes + 1)},
        "exactly the next": {f"in box {boxes + 1}": empty**boxes * prize},
        "exactly that one": {f"in box {boxes} itself": empty ** (boxes - 1) * prize},
        "added the tries": {"add up": 1 - boxes * prize},
        "every time": {"each of the first": prize**boxes},
    }


def busy_line(through, call):
    fail = 1 - through
    return {
        "misses only": {"stop after": fail ** (call - 1)},
        "one miss too many": {"too many": fail**call * through},
        "any order": {"any of them": exactly(through, call, 1)},
        "that many or fewer": {"fewer calls": sum(fail**k * through for k in range(call))},
        "swapped the sides": {"swap": through ** (call - 1) * fail},
        "all misses": {f"all {call} calls fail": fail**call},
        "one try only": {"only the last": through},
    }


def length_of_a_race(sides, low, high):
    ends = {total: hits(sides, total.__eq__) for total in (low, high)}
    wait, totals = played_out(tuple(ends.values()))[1], set(map(sum, throws(sides, sides)))
    return {
        "one ending only": {f"total of {total} can": 1 / p for total, p in ends.items()},
        "misses only": {"not the last throw": wait - 1},
        "added the waits": {"add the waits": sum(1 / p for p in ends.values())},
        "one try ends it": {"one throw ends it": sum(ends.values())},
        "unordered pairs": {"Cotton": 1 / cottons_share(sides, ends)},
        "results equally likely": {"every total": 1 / share(totals, ends.__contains__)},
        "one order only": {"two orders": 1 / one_order(sides, ends)},
        "one try too many": {"add one": wait + 1},
    }


def sigma(values, weights):
    centre = weighted(weights, values)
    squares = [(value - centre) ** 2 for value in values]
    variance, mean_square = weighted(weights, squares), weighted(weights, [v**2 for v in values])
    return {
        "gave the variance": {"stop at the variance": variance},
        "did not square": {"drop the sign": weighted(weights, [abs(v - centre) for v in values])},
        "squares not weighted": {"plain mean": sqrt(mean(squares))},
        "mean not taken off": {"not their deviations": sqrt(mean_square)},
        "gave the mean": {"give the mean": centre},
        "no weights at all": {"equally likely": pstdev(values)},
        "a sample of three": {"calculator": stdev(values)},
        "left out a value": {
            f"of {value} out": sqrt(variance - weight * square)
            for value, weight, square in zip(values, weights, squares, strict=True)
        },
        "mean not squared": {"Take off its square": sqrt(mean_square - centre)},
        "divided again": {"weighted squares by 3": sqrt(variance / 3)},
    }


def prize_die(sides, top, faces, low):
    counts, payments = [1, faces, sides - faces - 1], [top, low, 0]
    every_face = crowd(*zip(counts, payments, strict=True))
    return sigma(payments, [F(count, sides) for count in counts]) | {
        "divided by one fewer": {f"squares by {sides - 1},": stdev(every_face)}
    }


def margins(n, p):
    deviation = sqrt(p * (1 - p))
    error = deviation / sqrt(n)
    return {
        "one standard error": {"one standard error": error},
        "the whole width": {"whole width": 2 * Z * error},
        "no root": {"leave out the square root": Z * error**2},
        "divided by n": {"not by its root": Z * deviation / n},
        "the worst case": {"to be 0.5.": Z * 0.5 / sqrt(n)},
        "2 for 1.96": {"up to 2": 2 * error},
        "left out 1 − share": {"share of the rest": Z * sqrt(p / n)},
        "variance for deviation": {"belongs": Z * deviation**2 / sqrt(n)},
        "a count for a share": {"not of their share": Z * deviation * sqrt(n)},
    }


def doubtful_die(throws, share):
    return margins(throws, share) | {
        "the fair value": {"1/6": Z * sqrt(SIXTH * (1 - SIXTH) / throws)},
        "the hits for n": {"and not of throws": Z * sqrt(share * (1 - share) / (share * throws))},
    }


def seeds(share, reach):
    def needed(z=Z, variance=share * (1 - share), reach=reach):
        return z**2 * variance / reach**2

    return {
        "one standard error": {"one standard error": needed(z=1)},
        "1.96 not squared": {"square the 1.96": needed(z=sqrt(Z))},
        "margin not squared": {"square the 0.": needed(reach=sqrt(reach))},
        "stopped at the root": {"stop at the root": sqrt(needed())},
        "the worst case": {"deviation to be 0.5": needed(variance=0.5**2)},
        "2 for 1.96": {"up to 2": needed(z=2)},
        "the whole width": {"whole width": needed(reach=reach / 2)},
        "left out 1 − share": {"share of the rest": needed(variance=share)},
        "variance for deviation": {"belongs": needed(variance=(share * (1 - share)) ** 2)},
    }


def more_games(games, factor):
    return {
        "factor not squared": {"falls as 1/games": games * factor},
        "root of the factor": {"root of the factor": games * sqrt(factor)},
        "only the further games": {"only the further": games * factor**2 - games},
        "the first games twice": {"add the first": games * factor**2 + games},
        "factor upside down": {"upside down": games / factor**2},
    }


def closer_look(games, share, reach):
    return seeds(share, reach) | more_games(games, Z * sqrt(share * (1 - share) / games) / reach)


def narrower(games, after):
    before = re.search(r"give or take ([\d.]+\d)", narrower_story(games, after).question)[1]
    return more_games(games, F(before) / after)


def choices(n, k):
    with_repeats = sum(1 for _ in combinations_with_replacement(range(n), k))
    return {
        "order counted": {"once for every order": perm(n, k)},
        "repeats and order": {"picked again": n**k},
        "multiplied": {f"multiply {n} by {k}": n * k},
        "divided by k": {f"divide by {k}, and": F(perm(n, k), k)},
        "repeats allowed": {"in any order": with_repeats},
        "any number chosen": {"any number": sum(comb(n, some) for some in range(n + 1))},
        "left out a factorial": {f"by {k}! alone": factorial(n) // factorial(k)},
        "side by side": {"one after another": len(range(k, n + 1))},
    }


def binomial(p, n, *counts):
    k = counts[0]
    return {
        "one order only": {"fix which": sum(p**j * (1 - p) ** (n - j) for j in counts)},
        "left out the misses": {"leave out": sum(comb(n, j) * p**j for j in counts)},
        "swapped the sides": {"swap": exactly(1 - p, n, *counts)},
        "the opposite": {"any other number": exactly(p, n, *set(range(n + 1)) - set(counts))},
        "that many or more": {f"more than {k}": exactly(p, n, *range(k, n + 1))},
        "order counted": {"every order": perm(n, k) * p**k * (1 - p) ** (n - k)},
        "the hits alone": {f"{k} given": p**k},
        "a plain share": {"as a share": F(k, n)},
    }


def overbooked(seats, spare, comes):
    sold = seats + spare
    return binomial(comes, sold, *range(seats + 1, sold + 1)) | {
        "an exact fit": {"all get a seat": exactly(comes, sold, *range(seats, sold + 1))},
        "just one too many": {f"exactly {seats + 1}": exactly(comes, sold, seats + 1)},
        "every time": {f"all {sold}": comes**sold},
    }


def ruin(win, purse, more, stake=1):
    goal, down, up = purse + more, (1 - win) ** purse, win**more
    odds = (1 - win) / win  # a walk by single coins is too long to play out
    by_coins = 1 - (odds ** (purse * stake) - 1) / (odds ** (goal * stake) - 1)
    return {
        "the opposite": {"of reaching": 1 - walk(win, purse, goal)},
        "a fair game": {"equally often": walk(F(1, 2), purse, goal)},
        "ratio upside down": {"swap": walk(1 - win, purse, goal)},
        "straight losses": {"no win on the way": down},
        "did not count in stakes": {"one coin a game": by_coins},
        "one try only": {"a single loss": 1 - win},
        "all in one run": {"may mix": down / (down + up)},
    }


def evidence(prior, rate, rival, other):
    """What is the same for one clue and for two. `other` names the rival cause."""
    ours, theirs = prior * rate, (1 - prior) * rival
    return {
        "turned it round": {"turn it round": rate},
        "no prior": {"leave out the prior": given(F(1, 2), (rate, rival))},
        "stopped at the product": {"stop at the product": ours},
        "gave the odds": {"give the odds": ours / theirs},
        "the other side": {f"find the probability of {other}": given(1 - prior, (rival, rate))},
        "prior unchanged": {"give the prior": prior},
    }


def from_odds(odds):
    return odds / (1 + odds)


def one_clue(prior, rate, rival, other):
    return evidence(prior, rate, rival, other) | {
        "false alarms from 1": {"subtract it from 1": 1 - rival},
        "rival not weighted": {"do not multiply": prior * rate / (prior * rate + rival)},
        "the news alone": {"whatever its cause": prior * rate + (1 - prior) * rival},
        "divided by the rival's rate": {"divide by the probability": prior * rate / rival},
    }


def two_clues(prior, other, **named):
    (first, second), clues = named, list(named.values())
    rates, rivals = zip(*clues, strict=True)
    ratios, alone = [a / b for a, b in clues], [given(prior, clue) for clue in clues]
    overall = [weighted([prior, 1 - prior], clue) for clue in clues]
    return evidence(prior, prod(rates), prod(rivals), other) | {
        "first clue only": {f"only the {first}": alone[0]},
        "second clue only": {f"only the {second}": alone[1]},
        "prior for odds": {"for its odds": from_odds(prior * prod(ratios))},
        "probability times ratios": {"by the ratios": prior * prod(ratios)},
        "added the likelihoods": {"add the probab": given(prior, (sum(rates), sum(rivals)))},
        "added the ratios": {"add the likelihood": from_odds(prior / (1 - prior) * sum(ratios))},
        "clues independent overall": {"overall": prior * prod(rates) / prod(overall)},
        "averaged the posteriors": {"their mean": mean(alone)},
        "multiplied the posteriors": {"separately": prod(alone)},
    }


def six_then_one(casters, six, one):
    return two_clues(F(1, casters), "an ordinary", six=(six, SIXTH), one=(one, SIXTH)) | {
        "one throw for two": {"two throws together": given(F(1, casters), (six * one, SIXTH))}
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
    "pupils": table("cyclists", "bus riders", "late pupils"),
    "house_book": table("first-throw", "later endings", "were won"),
    "bakeries": bakeries,
    "two_bags": two_bags,
    "total_before_total": total_before_total,
    "angler": lambda fish, snag: race(fish, snag),
    "hoops": in_turn,
    "low_against_high": low_against_high,
    "insurance": lambda phone, lost, screen, cracked: two_sums(phone, lost, screen, cracked),
    "stall": stall,
    "commute": commute,
    "three_tables": lambda many, some, few, low, middle, high: groups(
        [many, some, few], [low, middle, high]
    ),
    "cereal": cereal,
    "busy_line": busy_line,
    "length_of_a_race": length_of_a_race,
    "prize_die": prize_die,
    "parcels": lambda short, middle, long, a, b: sigma([short, middle, long], [a, b, 1 - a - b]),
    "poll": lambda people, share: margins(people, share),
    "doubtful_die": doubtful_die,
    "seeds": seeds,
    "closer_look": closer_look,
    "narrower": narrower,
    "pizza": lambda toppings, picked: choices(toppings, picked),
    "score_card": lambda games, wins: choices(games, wins),
    "handful": lambda dice, hits, least: binomial(F(7 - least, 6), dice, hits),
    "archer": lambda arrows, hits, gold: binomial(gold, arrows, hits),
    "overbooked": overbooked,
    "gambler": ruin,
    "marbles": lambda win, mine, theirs: ruin(win, mine, theirs),
    "medical_test": lambda people, caught, false_alarm: one_clue(
        F(1, people), caught, false_alarm, "a well"
    ),
    "loaded_die": lambda dice, six: one_clue(F(1, dice), six, SIXTH, "an ordinary"),
    "junk_mail": lambda junk, link, good_link, night, good_night: two_clues(
        junk, "a real", link=(link, good_link), late=(night, good_night)
    ),
    "six_then_one": six_then_one,
}
