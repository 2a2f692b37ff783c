"""Each of the twelve functions, written rightly in three ways that beginners use.

Each text is run after its own lesson, so it may use the names on that page.
"""

WAYS = {
    "finish-the-game": [
        """
def chance_wins(main, chance, throws):
    if throws[0] in (main, chance):
        return throws[0] == chance
    return chance_wins(main, chance, throws[1:])""",
        """
def chance_wins(main, chance, throws):
    total = throws.pop(0)
    while total != main and total != chance:
        total = throws.pop(0)
    return 1 if total == chance else 0""",
        """
def chance_wins(main, chance, throws):
    totals = np.array(throws)
    return totals[(totals == main) | (totals == chance)][0] == chance""",
    ],
    "game-goes-on": [
        """
def goes_on(main):
    nick, out = come_out(main)
    return 1.0 - float(nick) - float(out)""",
        """
def goes_on(main):
    return Fraction(np.sum([ways[t] for t in hz.Rules.for_main(main).chances]), np.int64(36))""",
        """
def goes_on(main):
    rules, left = hz.Rules.for_main(main), list(range(2, 13))
    for total in rules.nicks | rules.outs:
        left.remove(total)
    return probability(left)""",
    ],
    "still-going": [
        """
def undecided(chance, main, n):
    return (1 - (6 - abs(chance - 7)) / 36 - (6 - abs(main - 7)) / 36) ** n""",
        """
def undecided(chance, main, n):
    return np.prod(np.full(n, float(1 - p(chance) - p(main))))""",
        """
def undecided(chance, main, n):
    return 1 if n == 0 else (1 - p(chance) - p(main)) * undecided(chance, main, n - 1)""",
    ],
    "deuce": [
        """
def from_deuce(w):
    return 1 / (1 + ((1 - w) / w) ** 2)""",
        """
def from_deuce(w):
    return np.sum(float(w) ** 2 * float(2 * w * (1 - w)) ** np.arange(100))""",
        """
def from_deuce(w, pairs=40):
    return w * w + 2 * w * (1 - w) * from_deuce(w, pairs - 1) if pairs else 0""",
    ],
    "expected-value": [
        """
def expected(bet):
    total = 0.0
    while bet:
        gain, share = bet.popitem()
        total += gain * share
    return total""",
        """
def expected(bet):
    return np.dot(list(bet.keys()), list(bet.values()))""",
        """
def expected(bet):
    if not bet:
        return 0
    gain = min(bet)
    return gain * bet.pop(gain) + expected(bet)""",
    ],
    "nick-given-win": [
        """
def by_a_nick(main):
    return float(hz.odds(main).come_out_win) / float(hz.odds(main).any_win)""",
        """
def by_a_nick(main):
    wins = np.array([hz.odds(main).come_out_win, hz.odds(main).point_win], dtype=float)
    wins /= wins.sum()
    return wins[0]""",
        """
def by_a_nick(main):
    if main > 7:
        return by_a_nick(14 - main)
    return 1 - hz.odds(main).point_win / hz.odds(main).any_win""",
    ],
    "french-simulator": [
        """
def french_wins(throw):
    main = throw()
    return caster_wins(main, throw) if 5 <= main <= 9 else french_wins(throw)""",
        """
def french_wins(throw):
    main = np.int64(0)
    while not np.isin(main, hz.MAINS):
        main = np.int64(throw())
    return np.bool_(caster_wins(main, throw))""",
        """
def french_wins(throw):
    for _ in range(1000):
        main = throw()
        if main in range(5, 10):
            break
    return 1.0 if caster_wins(main, throw) else 0.0""",
    ],
    "variance": [
        """
def variance(x):
    mean = sum(v * float(x[v]) for v in x)
    return sum(v * v * float(x[v]) for v in x) - mean * mean""",
        """
def variance(x):
    values, shares = np.array(list(x)), np.array(list(x.values()), dtype=float)
    return np.average((values - np.average(values, weights=shares)) ** 2, weights=shares)""",
        """
def variance(x):
    mean = sum(v * x[v] for v in x)
    for v in x:
        x[v] *= (v - mean) ** 2
    return sum(x.values())""",
    ],
    "at-least": [
        """
def at_least(k, n, p):
    if k <= 0 or n == 0:
        return int(k <= 0)
    return p * at_least(k - 1, n - 1, p) + (1 - p) * at_least(k, n - 1, p)""",
        """
def at_least(k, n, p):
    p = float(p)
    return 1 - sum(comb(n, j) * p**j * (1 - p) ** (n - j) for j in range(k))""",
        """
def at_least(k, n, p):
    shares = np.ones(1)
    for _ in range(n):
        shares = np.convolve(shares, [float(1 - p), float(p)])
    return shares[k:].sum()""",
    ],
    "odd-pair": [
        """
def odd_pair(total, first, second):
    for die in (first, second):
        die.insert(0, 0)
    sums = sum(first), sum(second)
    for face in range(7):
        first[face] /= sums[0]
        second[face] /= sums[1]
    return sum(first[a] * second[total - a] for a in range(1, 7) if 1 <= total - a <= 6)""",
        """
def odd_pair(total, first, second):
    ways = np.convolve(first, second)
    return Fraction(ways[total - 2], ways.sum())""",
        """
def odd_pair(total, first, second, a=1):
    if a > 6:
        return 0
    here = first[a - 1] * second[total - a - 1] if 1 <= total - a <= 6 else 0
    return here / sum(first) / sum(second) + odd_pair(total, first, second, a + 1)""",
    ],
    "bayes-update": [
        """
def update(prior, if_cheat, if_fair):
    odds = prior / (1 - prior) * if_cheat / if_fair
    return odds / (1 + odds)""",
        """
def update(prior, if_cheat, if_fair):
    products = np.array([prior, 1 - prior]) * np.array([if_cheat, if_fair])
    return (products / products.sum())[0]""",
        """
def update(prior, if_cheat, if_fair):
    log_odds = np.log(float(prior / (1 - prior))) + np.log(float(if_cheat / if_fair))
    return 1 / (1 + np.exp(-log_odds))""",
    ],
    "three-dice": [
        """
def p(total):
    count = 0
    for a in range(1, 7):
        for b in range(1, 7):
            count += 1 <= total - a - b <= 6
    return count / 216""",
        """
def p(total):
    return np.mean((np.indices((6, 6, 6)) + 1).sum(axis=0) == total)""",
        """
def p(total, dice=3):
    if dice == 0:
        return total == 0
    return sum(p(total - face, dice - 1) for face in range(1, 7)) / 6""",
    ],
}
