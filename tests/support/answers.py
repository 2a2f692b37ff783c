"""Each number exercise, worked apart from its own code, as a reader would work it.

`r` is applied to every figure that a reader might copy from a table: it keeps or rounds it.
"""

from fractions import Fraction as F
from math import comb, sqrt

W, Q = F(244, 495), F(251, 495)
AZAR, TIE, RACE = F(5, 27), F(505, 5832), F(3367, 11664)

WORKED = {
    "five-or-six": lambda r: 2 * r(F(1, 6)),
    "last-throw": lambda r: 4,
    "ten-or-more": lambda r: r(F(3, 36)) + r(F(2, 36)) + r(F(1, 36)),
    "heart-or-picture": lambda r: r(F(13, 52)) + r(F(12, 52)) - r(F(3, 52)),
    "chance-is-set": lambda r: 1 - r(F(1, 6)) - r(F(5, 36)),
    "quick-games": lambda r: r(F(1, 6)) / (r(F(1, 6)) + r(F(5, 36))),
    "four-against-six": lambda r: r(F(3, 36)) / (r(F(3, 36)) + r(F(5, 36))),
    "win-by-eight": lambda r: r(F(5, 36)) * r(F(5, 9)),
    "taking-turns": lambda r: r(F(5, 36)) / (1 - r(F(31, 36)) * r(F(30, 36))),
    "third-throw": lambda r: 2 * sum(r(F(n, 36)) ** 2 * r(F(30 - n, 36)) for n in (3, 4, 5)),
    "insurance": lambda r: 600 * r(F(2, 100)) + 120 * r(F(15, 100)),
    "cost-of-an-evening": lambda r: 1000 * (1 - 2 * r(F(6961, 14256))),
    "arbuthnot": lambda r: 1439,
    "fair-payout": lambda r: r(Q) / r(W),
    "eleven-nicks": lambda r: 36 * r(F(-43, 2835)) + 4,
    "mixed-mains": lambda r: (3 * r(F(7, 495)) + r(F(167, 7128))) / 4,
    "long-wait": lambda r: r(F(7, 8)) ** 8,
    "lead-of-seven": lambda r: r(W) - r(F(1396, 2835)),
    "break-even": lambda r: (F(1, 2) - r(F(2, 9))) / r(F(2, 3)),
    "poll": lambda r: 1.96 * r(sqrt(0.24 / 600)),
    "narrower": lambda r: 40_000,
    "one-misses": lambda r: 1 - r(F(95, 100) ** 5),
    "overbooked": lambda r: sum(r(comb(105, k) * 0.1**k * 0.9 ** (105 - k)) for k in range(5)),
    "ahead-after-two": lambda r: r(W) ** 2,
    "bold-play": lambda r: (r(Q / W) ** 16 - r(Q / W) ** 12) / (r(Q / W) ** 16 - 1),
    "doubling": lambda r: 1 - 16 * r(Q) ** 4,
    "medical-test": lambda r: r(F(18, 1000)) / (r(F(18, 1000)) + r(F(49, 1000))),
    "high-then-low": lambda r: 1 - 1 / (1 + r(F(16, 9)) * r(F(4, 9))),
    "sic-bo": lambda r: r(F(35, 72)),
    "azar": lambda r: r(AZAR),
    "azar-tie": lambda r: r(TIE),
    "azar-race": lambda r: ((1 - r(AZAR)) ** 2 - r(TIE)) / 2,
    "azar-game": lambda r: (r(AZAR) + r(RACE)) / (1 - r(TIE)),
}


def exact(name):
    return WORKED[name](lambda figure: figure)
