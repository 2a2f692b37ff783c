"""Numbers as people type them. The web book's `reading.js` reads the same forms."""

import re
import unicodedata
from fractions import Fraction
from math import inf, sqrt
from numbers import Rational
from typing import Any, NamedTuple

import numpy as np

from hazard_lib.arguments import is_number

from ..feedback import Feedback

LARGEST = 1e30
FORMS = 'Give one number in digits, such as 12, 2/9, 0.222 or "22.2%".'
UNREAD = f"does not read as a number. {FORMS}"
OUT_OF_RANGE = f"That number is out of all range. {FORMS}"

# These patterns are handed to the web book, so they must mean the same in JavaScript.
DECIMAL = r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]{1,2})?"
GROUPED = r"([+-]?[1-9]\d{0,2}([,.\s'’_])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d*)?"  # noqa: RUF001
UNIT = r" ?(?:throws?|games?|coins?|people|ways?|minutes?|pounds?|calls?)$"
DRESS = r"""^[\s"“”£]+|[\s"“”]+$"""
SIGN = r"^(?:±|\+/?-|([+-]))\s*£?"  # a margin is often written with a plus or minus
DIVIDED = r"\s*(?:/|in|out of)\s*"
PER_CENT = r"\s*(?:%|per ?cent)$"
PLAIN_SIGNS = dict(zip("−–—‐‑⁄∕÷", "-----///", strict=True))  # noqa: RUF001


def plain_number(value: Any) -> Any:
    """A Fraction made of NumPy's integers overflows when compared. Give it Python's own."""
    if isinstance(value, np.ndarray) and not value.shape:
        value = value.item()
    if isinstance(value, Rational) and not isinstance(value, int):
        return Fraction(int(value.numerator), int(value.denominator))
    return value


class Reading(NamedTuple):
    """ "1,029" may be a thousand or a little over one. The reading nearer to `size` is taken."""

    size: float = 0
    is_odds: bool = False

    def read(self, given: Any) -> Fraction:
        """Read a Python number or a piece of text."""
        given = self._read_text(given) if isinstance(given, str) else plain_number(given)
        if isinstance(given, tuple) and len(given) > 1:
            raise Feedback("Give just one number. If it has a comma in it, put it in quotes.")
        if not is_number(given):
            raise Feedback(f"That is not a number: its type is {type(given).__name__}. {FORMS}")
        if given != given or abs(given) > LARGEST:
            raise Feedback(OUT_OF_RANGE)
        if isinstance(given, Rational):
            return Fraction(given)
        # Twelve digits drop the noise from a float such as 22.2 / 100.
        return Fraction(format(float(str(given)), ".12g"))

    def _read_text(self, given: str) -> Fraction:
        text = re.sub(UNIT, "", re.sub(DRESS, "", given[:200].lower()))
        if not re.search("[0-9]", text):  # so that "½" is read, but "1½" is not taken for 11/2
            text = unicodedata.normalize("NFKC", text)
        text = re.sub(SIGN, r"\1", text.translate(str.maketrans(PLAIN_SIGNS)))
        text, per_cent = re.subn(
            PER_CENT, "", re.sub(" to |:", "/", text) if self.is_odds else text
        )
        parts = re.split(DIVIDED, text)
        if len(parts) == 2 and not per_cent:  # in a fraction, a comma groups and a point does not
            parts = [_with_a_point(part, inf if "," in part else 0) for part in parts]
        else:
            parts = [_with_a_point(text, 0 if per_cent else self.size), "100" if per_cent else "1"]
        is_read = len(given) <= 100 and all(re.fullmatch(DECIMAL, part) for part in parts)
        if not is_read or not Fraction(parts[1]):
            raise Feedback(f"“{given[:40]}” {UNREAD}")
        return Fraction(parts[0]) / Fraction(parts[1])


def _with_a_point(text: str, size: float) -> str:
    """Drop the marks that group thousands, and make a decimal comma a point."""
    as_decimal = text.replace(",", ".")
    grouped = re.fullmatch(GROUPED, text)
    if not grouped or (
        re.fullmatch(DECIMAL, as_decimal) and abs(float(as_decimal)) * sqrt(1000) > size
    ):
        return as_decimal
    return grouped[1].replace(grouped[2], "") + (grouped[3] or "").replace(",", ".")
