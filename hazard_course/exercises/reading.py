"""Numbers as people type them. The web book's `reading.js` reads the same forms, but no sums."""

import re
from fractions import Fraction
from math import inf, sqrt
from numbers import Rational
from typing import Any, NamedTuple
from unicodedata import category, normalize

import numpy as np

from hazard_lib.arguments import is_number

from ..feedback import Feedback
from . import sums

LARGEST = 1e30
FORMS = 'Give one number in digits, such as 12, 2/9, 0.222 or "22.2%".'
UNREAD = f"does not read as a number. {FORMS}"
OUT_OF_RANGE = f"That number is out of all range. {FORMS}"

# These patterns are handed to the web book, so they must mean the same in JavaScript.
DECIMAL = r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]{1,2})?"
GROUPED = r"([+-]?[1-9]\d{0,2}([,.\s'’_])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d*)?"  # noqa: RUF001
MIXED = r"([+-]?)(([0-9]+)\s+([0-9]+))\s*/\s*([0-9]+)"
SMALL_FRACTION = r"(?:[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[/⁄][₀-₉]+)(?=\s*(?:%|per|$))"
UNITS = "throws?|games?|coins?|people|ways?|minutes?|pounds?|calls?"  # any question takes these
UNSEEN = r"[\x1c-\x1f\x85\u200b-\u200f\u202a-\u202e\u2060\ufeff]"  # these come with a paste
DRESS = r"""^[\s"“”£]+|[\s"“”]+$"""
SIGN = r"^(?:±|\+/?-|([+-]))\s*£?\s*"  # a margin is often written with a plus or minus
DIVIDED = r"\s*(?:/|in|out of)\s*"
PER_CENT = r"\s*(?:%|per ?cent)$"
PLAIN_SIGNS = dict(zip("−–—‐ー⁄∕÷。", "-----///.", strict=True))  # noqa: RUF001

_SINGULARS = {"people": "person", "children": "child", "dice": "die", "pence": "penny"}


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
    unit: str = ""  # a plural

    @property
    def last_word(self) -> str:
        """A pattern for the one word that may follow the number."""
        words = [UNITS, *map(re.escape, _forms_of(self.unit.lower()))]
        return rf"\s*(?:{'|'.join(filter(None, words))})$"

    def read(self, given: Any) -> Fraction:
        """Read a Python number, or text that holds a number or a sum."""
        value = self._sum_in(given)
        return self.read_plain(given if value is None else value)

    def worked_out(self, given: Any) -> str:
        """A sentence that shows what a sum was read as. It is empty for all else."""
        try:
            value = self._sum_in(given)
        except Feedback:
            return ""
        if value is None or abs(value) > LARGEST:
            return ""
        digits = max(4, len(str(abs(int(value)))) + 2)
        return f"That comes to {value if value.denominator == 1 else f'{float(value):.{digits}g}'}."

    def _sum_in(self, given: Any) -> Fraction | None:
        """Text is tried as a sum only if it does not read as one number."""
        if not isinstance(given, str):
            return None
        try:
            self._read_text(given)
        except Feedback as refusal:
            text = given if len(given) > sums.LONGEST else self._undressed(given)
            if not sums.has_a_sign(text):
                return None
            if (value := sums.value_of(text)) is None:
                raise Feedback(f"{refusal} {sums.HOW}") from None
            return value
        return None

    def read_plain(self, given: Any) -> Fraction:
        """Read a Python number, or text that holds one number, as the web book does."""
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
        text = re.sub(SIGN, r"\1", self._plain(given[:200]))
        text, per_cent = re.subn(PER_CENT, "", text)
        parts = re.split(DIVIDED, re.sub(" to |:", "/", text) if self.is_odds else text)
        if mixed := _mixed_number(text, 0 if per_cent else self.size):
            parts = [mixed[0], f"{mixed[1]}00" if per_cent else mixed[1]]
        elif len(parts) == 2 and not per_cent:  # in a fraction, a comma groups and a point does not
            parts = [_with_a_point(part, inf if "," in part else 0) for part in parts]
        else:
            parts = [_with_a_point(text, 0 if per_cent else self.size), "100" if per_cent else "1"]
        is_read = len(given) <= 100 and all(re.fullmatch(DECIMAL, part) for part in parts)
        if not is_read or not Fraction(parts[1]):
            raise Feedback(f"“{given[:40]}” {UNREAD}")
        return Fraction(parts[0]) / Fraction(parts[1])

    def _undressed(self, text: str) -> str:
        """In small letters, and without its quotes or its unit."""
        # Raised digits and the like stay as they are, or "2²" would be 22 and "1½" 11/2.
        text = "".join(c if category(c) == "No" else normalize("NFKC", c) for c in text)
        return re.sub(self.last_word, "", re.sub(DRESS, "", re.sub(UNSEEN, "", text).lower()))

    def _plain(self, text: str) -> str:
        """In the signs of a plain keyboard."""
        text = self._undressed(text)
        text = re.sub(SMALL_FRACTION, lambda found: " " + normalize("NFKC", found[0]), text)
        return text.translate(str.maketrans(PLAIN_SIGNS)).lstrip(" ")


def _forms_of(plural: str) -> list[str]:
    """Spelling cannot tell "cookies" from "tries", so both ways to a singular are taken."""
    endings = [("s$", ""), ("ies$", "y"), ("(s|x|z|ch|sh|o)es$", r"\1")]
    singulars = [re.sub(ending, stem, plural) for ending, stem in endings]
    return sorted({plural, _SINGULARS.get(plural, plural), *singulars})


def _mixed_number(text: str, size: float) -> tuple[str, str] | None:
    """The top and bottom of "15 3/4". In "1 396/2835" the space may only group thousands."""
    found = re.fullmatch(MIXED, text)
    if not found or float(found[4]) >= float(found[5]):
        return None
    sign, above, whole, part, bottom = found.groups()
    top = int(whole) * int(bottom) + int(part)
    is_nearer = abs(float(whole + part) / float(bottom) - size) < abs(top / int(bottom) - size)
    return None if re.fullmatch(GROUPED, above) and is_nearer else (f"{sign}{top}", bottom)


def _with_a_point(text: str, size: float) -> str:
    """Drop the marks that group thousands, and make a decimal comma a point."""
    as_decimal = text.replace(",", ".")
    grouped = re.fullmatch(GROUPED, text)
    if not grouped or (
        re.fullmatch(DECIMAL, as_decimal) and abs(float(as_decimal)) * sqrt(1000) > size
    ):
        return as_decimal
    return grouped[1].replace(grouped[2], "") + (grouped[3] or "").replace(",", ".")
