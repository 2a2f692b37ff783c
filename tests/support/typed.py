# ruff: noqa: RUF001
"""Numbers as people type them, and what each means. A notebook and the book both answer to this."""

from fractions import Fraction

from hazard_course.exercises import Number

# The unit of the question, its answer, and ways to type that answer.
READ = [
    ("", "63/4", ["15 3/4", "15¾", "15 ¾", "15  3 / 4", "15 3⁄4", "15³⁄₄", "+15\xa03/4", "£15¾"]),
    ("", "63/4", ["１５　３／４", "１５¾", "１５．７５", "15。75", "１５，７５", "￡１５.７５"]),
    ("", "-3/2", ["-1 1/2", "−1½", "- 1 ½", "－１．５", "ー１。５", "‑1.5", "-³⁄₂"]),
    ("", "-1/2", ["-½", "− ½", "−£½", "-0 1/2"]),
    ("", "3/8", ["3／8", "３/8", "３／８", "⅜", "³/₈", "37.5％", "37½%", "37 1/2 per cent"]),
    ("", "3/8", ["３ ｉｎ ８", "3.75Ｅ－1", "＂3/8＂", "\u202d0.375\u202c", "\ufeff3\u200b/8"]),
    ("", "1/3", ["33⅓%", "33 1/3 %"]),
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
    ("", ["2²", "２²", "10⁻²", "½²", "½0", "½000", "½½", "1.5½", "15 5/4", "15 3/0"]),
    ("", ["15 3", "1 2 3/4", "15 3 in 4", "15 -3/4", "1/3%", "4 days", "3 pi"]),
    ("days", ["4 seeds", "4 weeks", "4 da", "4 dayss", "4 days days", "4 game days", "days"]),
    ("pies", ["3 pi"]),
    ("m.p.h.", ["3 maps h"]),
]
# What Python works out, and the book refuses.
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
    ("57/4", ["15-3/4", "15 - 3/4"]),
    ("-512", ["-2^3^2"]),
]


def asking(unit, answer="1"):
    """An exercise that takes only this very value."""
    return Number(question="?", answer=Fraction(answer), unit=unit, within=1e-9)
