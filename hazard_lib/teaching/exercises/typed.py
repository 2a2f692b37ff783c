"""Numbers as people type them."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from math import isfinite
from numbers import Rational
from typing import Any, NamedTuple

from ..._arguments import is_number

FORMS = 'Give one number in digits, such as 12, 2/9, 0.222 or "22.2%".'
DECIMAL = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,2})?"
PLAIN_SIGNS = str.maketrans("−–—‐‑⁄∕÷", "-----///")  # noqa: RUF001
FLOAT_ERROR = Fraction(1, 10**12)


class Typed(NamedTuple):
    """A number, and how far it may be from the value that it was rounded from."""

    value: Fraction
    slack: Fraction = Fraction(0)

    def equals(self, exact: Fraction | int) -> bool:
        return abs(self.value - exact) <= FLOAT_ERROR

    def is_near(self, exact: Fraction | int, share: float) -> bool:
        return abs(self.value - exact) <= share * abs(float(exact))

    def rounds(self, exact: Fraction | int) -> bool:
        return abs(self.value - exact) <= self.slack + FLOAT_ERROR


def read_number(given: Any, *, is_count: bool = False) -> Typed:
    """Read a Python number or a piece of text. In a count, "1,439" has no decimal comma."""
    if isinstance(given, str):
        return _read_text(given, is_count)
    if isinstance(given, tuple) and len(given) > 1:
        raise ValueError("Python reads a comma as the start of another number. Put it in quotes.")
    if not is_number(given):
        raise ValueError(f"That is a {type(given).__name__}, not a number. {FORMS}")
    if given != given or abs(given) > 1e30 or not isfinite(given):
        raise ValueError(f"That number is out of all range. {FORMS}")
    if isinstance(given, Rational):
        exact = Fraction(int(given.numerator), int(given.denominator))
        return _read_decimal(str(exact)) if exact.denominator == 1 else Typed(exact)
    # Twelve digits drop the noise from a float such as 22.2 / 100.
    return _read_decimal(format(float(str(given)), ".12g"))


def plain_count(text: str) -> str:
    """Drop the separators from "1,439", "1 439" or "1.439"."""
    grouped = re.fullmatch(r"[1-9]\d{0,2}(?:[,.\s'’_]\d{3})+", text)  # noqa: RUF001
    return re.sub(r"\D", "", text) if grouped else text


def _read_text(given: str, is_count: bool) -> Typed:
    text = re.sub(r" (throws|games|coins)$", "", given.strip().lower())
    if not re.search("[0-9]", text):  # so that "½" is read, but "1½" is not taken for 11/2
        text = unicodedata.normalize("NFKC", text)
    text = re.sub(r"^([+-])\s+", r"\1", text.translate(PLAIN_SIGNS))
    if len(text) <= 100:
        if ratio := re.fullmatch(r"([+-]?)(\d[\d,]*)\s*(?:/|in|out of)\s*(\d[\d,]*)", text):
            top, bottom = plain_count(ratio[2]), plain_count(ratio[3])
            if top.isdecimal() and bottom.isdecimal() and int(bottom):
                return Typed(Fraction(int(ratio[1] + top), int(bottom)))
        text = (plain_count(text) if is_count else text).replace(",", ".")
        if number := re.fullmatch(rf"({DECIMAL})\s*(%|per ?cent)?", text):
            return _read_decimal(number[1], is_percentage=bool(number[2]))
    raise ValueError(f"“{given[:40]}” does not read as a number. {FORMS}")


def _read_decimal(digits: str, *, is_percentage: bool = False) -> Typed:
    number = Decimal(digits)
    scale = Fraction(1, 100 if is_percentage else 1)
    last_place = Fraction(10) ** min(0, int(number.as_tuple().exponent))
    if last_place == 1 and abs(number) <= 1 and not is_percentage:
        return Typed(Fraction(number))  # or else 0 and 1 would round every probability
    return Typed(Fraction(number) * scale, last_place / 2 * scale)
