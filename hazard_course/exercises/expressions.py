"""A parser for arithmetic as people type it, such as 1-(5/6)^4. No text is run as code."""

import math
import re
from fractions import Fraction
from operator import add, mul, sub, truediv
from typing import NoReturn
from unicodedata import normalize

from ..feedback import Feedback
from .ambiguity import DIGITS, NAMES, TwoMeanings, disambiguated
from .arithmetic import FUNCTION_NAMES, FUNCTIONS, Step, comb, factorial, perm, power, result_of

LONGEST = 500  # characters
DEEPEST = 20

HOW = "A sum may use + - * / ^, brackets, sqrt, comb and factorial, as in 1-(5/6)^4."
TOO_LONG = f"A sum may have at most {LONGEST} characters."
TOO_DEEP = f"A sum may have brackets, powers and roots at most {DEEPEST} deep."

PLAIN_SIGNS = {**dict(zip("−–—‐⁄∕⋅∙∗[]{}", "----//··*()()", strict=True)), "£": ""}  # noqa: RUF001
MODULE = r"(?<![a-z0-9_])(?:math|np|numpy|fractions)\."

# These patterns are handed to the book's expressions.js, so they must mean the same there.
NUMBER = rf"[1-9][0-9]{{0,2}}(?:[ _][0-9]{{3}})+(?![0-9./])|{DIGITS}(?:e[+-]?[0-9]{{1,2}})?"
MIXED = r"([0-9]*)\s*([¼-¾⅐-⅞])"
CHOICE = r"([0-9]+)\s*(choose|ncr|npr|c|p)\s*([0-9]+)(?![0-9.])"  # 10C3
TIMES = r"[*×·x]"
ROOT = r"√|sqrt"
CALL = rf"({NAMES})\s*(?=\()"
RAISED = r"⁻?[⁰¹²³⁴-⁹]+"
OPERATOR = rf"[0-9¼-¾⅐-⅞)%]\s*(?:[-+/^÷!]|{TIMES}|{RAISED})|\(|{ROOT}|{CHOICE}"


def has_operator(text: str) -> bool:
    """Return whether the text may have been meant as an expression."""
    return bool(re.search(OPERATOR, _with_plain_signs(text)))


def evaluate(text: str) -> Fraction:
    """Return an expression's value. Raise Feedback if it is unreadable, ambiguous or too large."""
    if len(text) > LONGEST:
        raise Feedback(TOO_LONG)
    text = re.sub(MODULE, "", _with_plain_signs(text)).strip()
    return Parser(disambiguated(text)).value()


class Parser:
    """A recursive descent parser. Each method reads one kind of part, and returns its value.

    From the loosest to the tightest, they are terms, product, signed, power and operand.
    """

    def __init__(self, text: str) -> None:
        self.text, self.at, self.depth = text, 0, 0

    def value(self) -> Fraction:
        value = self.terms()
        if self.at < len(self.text):
            self.raise_unreadable()
        return value

    def terms(self) -> Fraction:
        start, value = self.at, self.product()
        while sign := self.take("[+-]"):
            value = self.apply(start, add if sign[0].endswith("+") else sub, value, self.product())
        return value

    def product(self) -> Fraction:
        start, value = self.at, self.signed()
        while True:
            if self.take(TIMES) or self.is_at_a_factor():
                value = self.apply(start, mul, value, self.signed())
            elif line := self.take(r"[/÷]\s*"):
                value = self.apply(start, truediv, value, self.divisor(start, line[0]))
            else:
                return value

    def divisor(self, start: int, line: str) -> Fraction:
        """Read what stands under a fraction's line. Spaces may show how far that reaches."""
        under, value = self.at, self.signed()
        first_end, first = self.at, self.text_since(under)
        is_plain, is_tight = re.fullmatch(DIGITS, first), line == "/"
        next_line = self.peek(r"/\s*")
        is_next_tight = next_line is not None and next_line[0] == "/"

        if self.is_at_a_factor():
            if is_plain and is_tight and self.text[self.at].isspace():  # 1/6 (5/6)
                return value
            while self.is_at_a_factor():  # 18!/(5!)(13!)
                self.power()
        elif is_next_tight and not is_tight:
            self.take("/")
            bottom = self.signed()
            if is_plain:  # 5/36 / 11/36
                return self.apply(under, truediv, value, bottom)
        elif is_tight == is_next_tight and self.is_top_of_a_fraction(first):  # 5/36/11/36
            self.take("/")
            self.signed()
        else:
            return value

        top, rest = self.text[start:under].strip(), self.text[first_end : self.at]
        self.raise_ambiguous(start, f"({top}{first}){rest}", f"{top}({first}{rest})")

    def signed(self) -> Fraction:
        sign = self.take("[+-]")
        return -self.power() if sign and sign[0].endswith("-") else self.power()

    def power(self) -> Fraction:
        if self.depth > DEEPEST:
            raise Feedback(TOO_DEEP)
        self.depth += 1
        start, value = self.at, self.operand()
        if self.take("!"):
            value = self.apply(start, factorial, value)
        if self.take("%"):
            value /= 100
        if self.take(r"\^|\*\*"):
            value = self.apply(start, power, value, self.signed())
        elif raised := self.take(RAISED):
            value = self.apply(start, power, value, _value_of_small(raised[0]))
        self.depth -= 1
        return value

    def operand(self) -> Fraction:
        start = self.at
        if choice := self.take(CHOICE):
            count = perm if "p" in choice[2] else comb
            return self.apply(start, count, Fraction(choice[1]), Fraction(choice[3]))
        if mixed := self.take(MIXED):
            return int(mixed[1] or 0) + _value_of_small(mixed[2])
        if number := self.take(NUMBER):
            return Fraction(re.sub(r"[\s_]", "", number[0]))
        if self.take(ROOT):
            inside = self.bracket() if self.peek(r"\(") else self.under_a_bare_root(start)
            return self.apply(start, math.sqrt, inside)
        if call := self.take(CALL):
            return self.apply(start, FUNCTIONS[FUNCTION_NAMES[call[1]]], *self.arguments())
        return self.bracket()

    def bracket(self) -> Fraction:
        start = self.at
        self.expect(r"\(")
        value = self.terms()
        self.expect(r"\)")
        bracket = self.text_since(start)
        if digits := self.take(r"(?<=\))[0-9]+(?![0-9.!c])"):  # A paste turns (5/6)⁴ into (5/6)4.
            self.raise_ambiguous(start, f"{bracket}×{digits[0]}", f"{bracket}^{digits[0]}")
        return value

    def arguments(self) -> list[Fraction]:
        self.expect(r"\(")
        values = [self.terms()]
        while self.take(","):
            values.append(self.terms())
        self.expect(r"\)")
        return values

    def under_a_bare_root(self, start: int) -> Fraction:
        """Read what follows a root sign with no bracket, unless it is unclear where that ends."""
        under, value = self.at, self.power()
        first = self.text_since(under)
        if self.peek(rf"(?:{TIMES}|[/÷(])(?!\s*(?:{ROOT}))"):
            self.at = under
            self.product()
            rest = self.text_since(under).removeprefix(first)
            self.raise_ambiguous(start, f"√({first}){rest}", f"√({first}{rest})")
        return value

    def is_at_a_factor(self) -> bool:
        """Return whether what comes next multiplies with no sign, as in 5(1/6), 2√3 or 3! 7!."""
        if self.peek(rf"\(|{ROOT}|{CALL}"):
            return True
        is_closed = re.fullmatch(rf"[)!]|{RAISED}", self.text[self.at - 1])
        return bool(is_closed and self.peek(f"{NUMBER}|{MIXED}"))

    def is_top_of_a_fraction(self, top: str) -> bool:
        bottom = self.peek(r"/\s*([0-9]+)(?![0-9.!])")
        return bottom is not None and top.isdecimal() and int(top) < int(bottom[1])

    def peek(self, pattern: str) -> re.Match[str] | None:
        return re.compile(rf"\s*(?:{pattern})").match(self.text, self.at)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := self.peek(pattern):
            self.at = found.end()
        return found

    def expect(self, pattern: str) -> None:
        if not self.take(pattern):
            self.raise_unreadable()

    def text_since(self, start: int) -> str:
        return self.text[start : self.at].strip()

    def apply(self, start: int, step: Step, *values: Fraction) -> Fraction:
        try:
            return result_of(step, *values)
        except ZeroDivisionError:
            trouble = "divides by zero."
        except ValueError:
            trouble = "has no value."
        except TypeError:
            trouble = "has too many or too few numbers in its brackets."
        raise Feedback(f"“{self.text_since(start)}” {trouble}")

    def raise_ambiguous(self, start: int, one: str, other: str) -> NoReturn:
        raise TwoMeanings(self.text, (start, self.at), one, other)

    def raise_unreadable(self) -> NoReturn:
        before, part = self.text_since(0)[-20:], self.peek(r"([a-z_]\w*|[0-9.,]+|\S)")
        if part is None:
            is_open = self.text.count("(") > self.text.count(")")
            missing = "A closing bracket" if is_open else "A number"
            raise Feedback(f"{missing} is missing after “{before}”.")
        if part[1][0].isdecimal():
            raise Feedback(f"A sign is missing between “{before}” and “{part[1][:20]}”.")
        where = f"after “{before}”" if before else "at the start"
        raise Feedback(f"“{part[1][:20]}” cannot be read {where}. {HOW}")


def _with_plain_signs(text: str) -> str:
    return text.translate(str.maketrans(PLAIN_SIGNS))


def _value_of_small(signs: str) -> Fraction:
    """Return the value of small signs, such as ¾ or ⁻³."""
    return Fraction(_with_plain_signs(normalize("NFKC", signs)))
