"""Numbers as people type them."""

import re
import unicodedata
from fractions import Fraction
from numbers import Rational
from typing import Any

from ..._arguments import is_number
from ..feedback import Feedback

FORMS = 'Give one number in digits, such as 12, 2/9, 0.222 or "22.2%".'
DECIMAL = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,2})?"
PLAIN_SIGNS = str.maketrans("−–—‐‑⁄∕÷", "-----///")  # noqa: RUF001
THOUSANDS = r",\s'’_"  # noqa: RUF001


def read_number(given: Any, *, is_count: bool = False) -> Fraction:
    """Read a Python number or a piece of text. In a count, "1,439" has no decimal comma."""
    if isinstance(given, str):
        given = _read_text(given, is_count)
    if isinstance(given, tuple) and len(given) > 1:
        raise Feedback("Give just one number. If it has a comma in it, put it in quotes.")
    if not is_number(given):
        raise Feedback(f"That is not a number: its type is {type(given).__name__}. {FORMS}")
    if given != given or abs(given) > 1e30:
        raise Feedback(f"That number is out of all range. {FORMS}")
    if isinstance(given, Rational):
        return Fraction(int(given.numerator), int(given.denominator))
    # Twelve digits drop the noise from a float such as 22.2 / 100.
    return Fraction(format(float(str(given)), ".12g"))


def _ungrouped(text: str, separators: str) -> str:
    """Drop the separators from "1,439" or "1 439"."""
    grouped = re.fullmatch(rf"[+-]?[1-9]\d{{0,2}}(?:[{separators}]\d{{3}})+", text)
    return re.sub(f"[{separators}]", "", text) if grouped else text


def _read_text(given: str, is_count: bool) -> Fraction:
    text = re.sub(r" (throws|games|coins|people)$", "", given.strip().lower())
    if not re.search("[0-9]", text):  # so that "½" is read, but "1½" is not taken for 11/2
        text = unicodedata.normalize("NFKC", text)
    text = re.sub(r"^([+-])\s+", r"\1", text.translate(PLAIN_SIGNS))
    if len(text) <= 100:
        parts = re.split(r"\s*(?:/|in|out of)\s*", text)
        if len(parts) == 2:
            top, bottom = (_ungrouped(part, THOUSANDS).replace(",", ".") for part in parts)
            if re.fullmatch(f"{DECIMAL}/{DECIMAL}", f"{top}/{bottom}") and Fraction(bottom):
                return Fraction(top) / Fraction(bottom)
        text = (_ungrouped(text, THOUSANDS + ".") if is_count else text).replace(",", ".")
        if number := re.fullmatch(rf"({DECIMAL})\s*(%|per ?cent)?", text):
            return Fraction(number[1]) / (100 if number[2] else 1)
    raise Feedback(f"“{given[:40]}” does not read as a number. {FORMS}")
