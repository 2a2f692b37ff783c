# ruff: noqa: RUF001
"""Numbers as people type them, and what each means. A notebook and the book both answer to this."""

import math
from fractions import Fraction

from hazard_course.exercises import Number

RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")

# The unit of the question, its answer, and ways to type that answer.
READ = [
    ("", "63/4", ["15 3/4", "15¾", "15 ¾", "15  3 / 4", "15 3⁄4", "15³⁄₄", "+15\xa03/4", "£15¾"]),
    ("", "63/4", ["１５　３／４", "１５¾", "１５．７５", "15。75", "１５，７５", "￡１５.７５"]),
    ("", "-3/2", ["-1 1/2", "−1½", "- 1 ½", "－１．５", "ー１。５", "‑1.5", "-³⁄₂"]),
    ("", "-1/2", ["-½", "− ½", "−£½", "-0 1/2"]),
    ("", "3/8", ["3／8", "３/8", "３／８", "⅜", "³/₈", "37.5％", "37½%", "37 1/2 per cent"]),
    ("", "3/8", ["３ ｉｎ ８", "3.75Ｅ－1", "＂3/8＂", "\u202d0.375\u202c", "\ufeff3\u200b/8"]),
    ("", "1/4", ["0·25", "=1/4", "≈0.25", "p = 0.25", "0.25.", "P(X = 2) ≈ 25%.", "about ¼"]),
    ("", "0.333", ["0.333...", "0.333…", 'answer_a = "0,333"', "E[X] = £0.333", "~0.333 coins."]),
    ("", "1/3", ["33⅓%", "33 1/3 %", "...1/3", "1/3..."]),
    ("", "0.633", ["...0.633", "… 0.633", "....633", "63.3%...", "0.633 (3 s.f.)", "0.633(3dp)"]),
    ("", "0.633", ["0.633 to 3 sig figs", "63.3%, to 3 significant figures.", "0.633 3 d.p."]),
    ("", "-0.55", ["-0.55 coins per throw", "-0.55 per throw", "-0.55 coins per player (2 s.f.)"]),
    # A space before three digits may group thousands, or end a whole number.
    ("", "1396/2835", ["1 396/2835", "1 396/2 835", "1\u202f396/2\u202f835"]),
    ("", "557/216", ["2 125/216"]),
    ("", "500", ["1 500/3"]),
    ("days", "4.238", ["4.238 days", "4.238days", "4,238  Days ", "4.238 day", "4.238 ｄａｙｓ"]),
    ("days", "4", ["4 throws", "4 game", "4 people", "4"]),
    ("pizzas", "63/4", ["15¾ pizzas", "15 3/4 pizzas"]),
    ("rows", "1", ["1 row", "1 rows", "1 throw"]),
    ("tries", "1", ["1 try"]),
    ("cookies", "1", ["1 cookie"]),
    ("matches", "1", ["1 match"]),
    ("people", "1", ["1 person"]),
    ("Free throws", "1", ["1 free throw"]),
]
UNREAD = [
    ("", ["½0", "½000", "½½", "1.5½", "15 3", "15 3 in 4", "4 days", "3 pi", "0.3 ± 0.02"]),
    ("", ["0.3...", "0.25..", "p =", "p < 0.25", "0.3 or p = 0.25", "3 per thousand", "0.633 sf"]),
    ("days", ["4 seeds", "4 weeks", "4 da", "4 dayss", "4 days days", "4 game days", "days"]),
    ("pies", ["3 pi"]),
    ("m.p.h.", ["3 maps h"]),
]
# Sums, each under its value.
SUMS = [
    ("671/1296", ["1-(5/6)^4", "1 − (5/6)**4", "1–(5÷6)^4", "１－（５／６）＾４", "“1-(5/6)^4”"]),
    ("3/16", ["3/8 × 1/2", "3/8 x 1/2", "3/8*.5", "⅜·½", "(3/8)(1/2)", "3(1/4)^2", "37.5% * 50%"]),
    ("3/4", ["3/8 ÷ 1/2", "⅜ ÷ ½", "1 - 25 %", "30%/40%", "(1-0.25)*100%", "0.5 - -0.25"]),
    (
        "15/128",
        ["comb(10,3)/2**10", "C(10, 3) × 2^-10", "10!/(3!*7!)/2^10", "math.comb(10,7)/1024"],
    ),
    ("19/63", ["Fraction(19, 63)", "Fraction(19)/063", "(19/63)"]),
    ("3/2", ["sqrt(2.25)", "√2.25", "3√(1/4)", "2.25^0.5", "2.25^½", "£(1+2)/2", "1+1/2 throws"]),
    ("3/10", ["0.1+0.2", "1e-1*3", "perm(3,2)/20", "factorial(3)/20"]),
    ("57/4", ["15-3/4", "15 - 3/4", "15 -3/4"]),
    ("-512", ["-2^3^2"]),
    ("5/11", ["5/36 / 11/36", "5/36 /11/36", "5/36 ÷ 11/36", "(5/36)/(11/36)", "=(5)/11."]),
    ("1/60", ["1/6 / 10", "1/6 ÷ 10", "1/10/6", "1/6·1/10", "1/6 (1/10)", "1 / 6 * 1 / 10"]),
    ("8568", ["18!/(5!(18-5)!)", "18!/(5! 13!)", "18!/(5!13!)", "18!/5!/13!", "18 choose 5"]),
    ("120", ["10C3", "10 C 3", "nCr(10,3)", "10 nCr 3", "(18-13)!", "6P3", "5·4·3·2", "10·9·8/6"]),
    ("-5/6", ["5*(1/6) + -2*(5/6)", "5*(1/6)+-2*(5/6)", "(+5) × 1/6 + (−2) × 5/6", "£5/6 - £10/6"]),
    (
        "1/4",
        ["2 (1/8)", "[1/2]^2", "{1-[3/4]}", "½²", "2⁻²", "２⁻²", "(1/2) 0.5", "0·5·0·5", "½^3·2"],
    ),
    ("0.47799375", ["1-0.85⁴", "p = 1 - 0,85^4"]),
    ("0.005", ["5×10⁻³", "5 x 10^-3", "0.5/√10000", "√0.25/√10,000", "0.5/sqrt 10 000"]),
    ("57.4", ["700*0,05 + 140*0,16", "1,400*0,041", "28,700*0.002", "comb(41,1)*1,4", "0.5·114.8"]),
    ("0.57", ["(1,761-1,191)/1,0", "0.2*10-1.43"]),
    ("3", ["1½*2", "sqrt(2,25)*2", "0.4*10-1"]),
]
# Each with its two meanings, of which the first is a calculator's.
DOUBTFUL = {
    "12·35": ("420", "12.35"),
    "18!/(5!)(3!)/17!": ("9/10", "1/40"),
    "1/2√400": ("10", "1/40"),
    "1/6(5/6)": ("5/36", "1/5"),
    "5 x 10-3": ("47", "0.005"),
    "0.1(6)": ("0.6", "1/6"),
    "5/36/11/36": ("5/14256", "5/11"),
    "5 / 36 / 11 / 36": ("5/14256", "5/11"),
    "12 / 3!/2": ("1", "4"),
    "2*√0.25/16": ("1/16", "1/4"),
    "400^1/2": ("200", "20"),
    "(1/2)4": ("2", "1/16"),
    "1/4%": ("25", "1/400"),
    "0.3+-0.02": ("0.28", "0.3"),
    "2 1/2 * 3": ("3", "15/2"),
    "1,029*2": ("2058", "2.058"),
    "(10,3)/8": ("103/80", "15"),
}


def asking(unit, answer="1"):
    """An exercise that takes only this very value."""
    return Number(question="?", answer=Fraction(answer), unit=unit, within=1e-9)


def random_sum(luck, depth):
    """A sum, in some ordinary style and fit to stand as a factor, with its value."""
    a, b = sorted(luck.sample(range(1, 13), 2))
    if not depth:
        return luck.choice(
            [
                (str(a), Fraction(a)),
                (f"0{luck.choice('.,·')}{b}", Fraction(f"0.{b}")),
                (f"({a}/{b})", Fraction(a, b)),
                (f"({b}%)", Fraction(b, 100)),
                (luck.choice([f"{a}!", f"({b}-{b - a})!"]), Fraction(math.factorial(a))),
                (luck.choice([f"{b}C{a}", f"comb({b},{a})"]), Fraction(math.comb(b, a))),
                (luck.choice([f"√({a * a})", f"sqrt({a * a})"]), Fraction(a)),
            ]
        )
    (left, x), (right, y) = random_sum(luck, depth - 1), random_sum(luck, luck.randrange(depth))
    gap, n = luck.choice(["", " "]), luck.randrange(2, 4)
    text, value = luck.choice(
        [
            (f"{left}{gap}+{gap}{right}", x + y),
            (f"{left}{gap}{luck.choice('-−')}{gap}{right}", x - y),
            (f"{left} + -{right}", x - y),
            (f"{left}{gap}{luck.choice('*×x')}{gap}{right}", x * y),
            (f"({left}+0){gap}({right}+0)", x * y),
            (f"{left}{gap}{luck.choice('/÷')}{gap}{right}", x / y) if y else ("0", 0),
            (f"{left} {luck.choice('/÷')} {a}/{b}", x / Fraction(a, b)),
            (left + luck.choice([f"^{n}", f"**{n}", str(n).translate(RAISED)]), x**n),
        ]
    )
    return luck.choice(["({})", "[{}]"]).format(text), value
