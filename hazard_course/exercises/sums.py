"""Sums as people type them, such as 1-(5/6)^4. No text is run as code."""

import ast
import math
import operator
import re
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from itertools import accumulate
from unicodedata import normalize

from simpleeval import InvalidExpression, SimpleEval

from ..feedback import Feedback

LONGEST = 500  # characters
DEEPEST = 20  # brackets inside brackets
MOST_DIGITS = 3000  # above or below the line of a fraction, at any step
MOST_THINGS = 10_000  # for comb, perm and factorial

HOW = "A sum may use + - * / ^, round brackets, sqrt, comb and factorial, as in 1-(5/6)^4."
TOO_LONG = f"A sum may have at most {LONGEST} characters."
TOO_DEEP = f"A sum may have brackets at most {DEEPEST} deep."
TOO_LARGE = f"That sum is too large to work out. No step may need over {MOST_DIGITS:,} digits."
NOT_COUNTS = f"comb, perm and factorial take whole numbers from 0 to {MOST_THINGS:,}."

NUMBER = r"(?:(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]{1,2})?|[¼-¾⅐-⅞])"
SIGNS = str.maketrans("×x·⋅∙∗−–—‐⁄∕", "******----//")  # noqa: RUF001
# Each could mean more than one thing, so none is worked out.
DOUBTFUL = [
    r"\+\s*-|[+-]\s*\+|-\s*-\s*-",  # 0.3+-0.02 is a value and its margin
    rf"^{NUMBER}\s+-{NUMBER}/{NUMBER}$",  # 15 -3/4 may be two numbers
    rf"^[^%]*/\s*{NUMBER}\s*%$",  # 1/3% may be a third of one per cent
]
# From the way that it is written by hand, to Python's.
REWRITES = [
    (r"\b(?:math|np|numpy|fractions)\.", ""),
    (rf"÷\s*({NUMBER}/{NUMBER}(?:\^{NUMBER})?)", r"/(\1)"),  # 3/8 ÷ 1/2 divides by a half
    ("÷", "/"),
    (r"\^", "**"),
    (rf"√\s*({NUMBER})", r"sqrt(\1)"),
    ("√", "sqrt"),
    (r"(?<=[0-9)!])\s*(?=sqrt|comb)|(?<=[0-9)!])(?=\()|(?<=\))\s+(?=\()", "*"),  # 5(1/6)(5/6)
    (r"(?<![0-9.])([0-9]+)!", r"factorial(\1)"),
]


def has_a_sign(text: str) -> bool:
    """Whether this may have been meant as a sum."""
    return bool(re.search(r"[0-9¼-¾⅐-⅞)%]\s*[-+*/^÷!]|[(√]", text.translate(SIGNS)))


def value_of(text: str) -> Fraction | None:
    """None if this is no sum. Raises Feedback for one that is past a limit, or has no value."""
    if len(text) > LONGEST:
        raise Feedback(TOO_LONG)
    if max(accumulate((c == "(") - (c == ")") for c in text), default=0) > DEEPEST:
        raise Feedback(TOO_DEEP)
    text = text.lower().translate(SIGNS).strip()
    if any(re.search(pattern, text) for pattern in DOUBTFUL):
        return None
    for pattern, python in REWRITES:
        text = re.sub(pattern, python, text)
    try:
        value = _evaluated(text)
    except OverflowError:
        raise Feedback(TOO_LARGE) from None
    except (InvalidExpression, SyntaxError, TypeError, ValueError, ZeroDivisionError):
        return None
    return value if isinstance(value, Fraction) else None


def _evaluated(text: str) -> object:
    """Each number is swapped for a name, so that 0.1 is exactly a tenth, and 05 is five."""
    numbers: dict[str, Fraction] = {}

    def named(found: re.Match[str]) -> str:
        name, number = f"n{len(numbers)}", Fraction(normalize("NFKC", found[1]).translate(SIGNS))
        numbers[name] = number / 100 if found[2] else number
        return f" {name} "

    text = re.sub(rf"({NUMBER})(\s*%)?", named, text).strip()
    if not re.fullmatch(r"[a-z0-9 ()+*/,-]+", text):
        return None
    evaluator = SimpleEval(OPERATORS, FUNCTIONS, numbers)
    evaluator.nodes = {n: evaluator.nodes[n] for n in (ast.Name, ast.UnaryOp, ast.BinOp, ast.Call)}
    return evaluator.eval(text, ast.parse(text, mode="eval").body)


def _digits(value: Fraction) -> float:
    return math.log10(max(abs(value.numerator), value.denominator))


def _within_limits(step: Callable[..., Fraction | float], *values: Fraction) -> Fraction:
    if not all(isinstance(value, Fraction) for value in values):
        raise TypeError("A function's name stands where a number should.")
    result = Fraction(step(*values))
    if _digits(result) > MOST_DIGITS:
        raise OverflowError
    return result


def _power(base: Fraction, exponent: Fraction) -> Fraction | float:
    """Exact if that is short enough, and else as a calculator would give it."""
    if exponent.denominator == 1 and abs(exponent) * _digits(base) <= MOST_DIGITS:
        return base**exponent.numerator
    result = math.pow(base, exponent)
    if base and not result:  # too small for a float
        raise OverflowError
    return result


def _counted(count: Callable[..., int], *values: Fraction) -> int:
    if not all(value.denominator == 1 and 0 <= value <= MOST_THINGS for value in values):
        raise Feedback(NOT_COUNTS)
    return count(*map(int, values))


_OPERATORS: dict[type, Callable[..., Fraction | float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: _power,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_FUNCTIONS: dict[str, Callable[..., Fraction | float]] = {
    "sqrt": math.sqrt,
    "fraction": lambda top, bottom=1: top / bottom,
    "comb": partial(_counted, math.comb),
    "c": partial(_counted, math.comb),
    "perm": partial(_counted, math.perm),
    "factorial": partial(_counted, math.factorial),
}
OPERATORS = {sign: partial(_within_limits, step) for sign, step in _OPERATORS.items()}
FUNCTIONS = {name: partial(_within_limits, step) for name, step in _FUNCTIONS.items()}
