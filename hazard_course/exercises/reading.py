"""Reads numbers as people type them. The book's `reading.js` does so with the same patterns."""

import re
from fractions import Fraction
from math import inf, sqrt
from numbers import Rational
from typing import Any, NamedTuple
from unicodedata import category, normalize

from hazard_lib.arguments import is_number

from ..feedback import Feedback
from . import expressions

LARGEST = 1e30
LONGEST = 100  # characters
FORMS = 'Give one number in digits, such as 12, 2/9, 0.222 or "22.2%".'
UNREAD = f"does not read as a number. {FORMS}"
OUT_OF_RANGE = f"That number is out of all range. {FORMS}"

# These patterns are handed to the book, so they must mean the same in JavaScript.
DECIMAL = r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]{1,2})?"
GROUPED = r"([+-]?[1-9][0-9]{0,2}([,.\s'’_])[0-9]{3}(?:\2[0-9]{3})*)((?!\2)[.,][0-9]*)?"  # noqa: RUF001
MIXED = r"([+-]?)([0-9]+)(\s+)([0-9]+)\s*/\s*([0-9]+)"
SMALL_FRACTION = r"(?:[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[/⁄][₀-₉]+)(?=\s*(?:%|per|$))"
UNITS = "throws?|games?|coins?|people|ways?|minutes?|pounds?|calls?"  # Any answer may end so.
INVISIBLE = r"[\x1c-\x1f\x85\u200b-\u200f\u202a-\u202e\u2060\ufeff]"  # A paste brings these.
WRAPPING = r"""^\s*\.\.\.[\s"“”£]*|^[\s"“”£]+|[\s"“”]+$"""  # The dots are the blank's.
NAME = r"[a-z\u03bc\u03c3][a-z_ ]*(?:[(\[][^()]*[)\]] *)?"  # It matches p, mu or P(A | B).
LEAD_IN = rf"""^(?:(?:{NAME})?[=≈~]|about|roughly)[\s"“£]*"""
FULL_STOP = r"([0-9]{3}|(?:^|/)[0-9]+|[%)])\.\.\.$|([^.\s])\s*\.$"  # It matches 0.333... too.
RATE = r"\s*per (?!cent|hundred|thousand|mill|bill)[a-z]+"  # It matches "per throw".
PRECISION = r",?(?:\s+|\s*\()(?:to )?[1-9] ?(?:s\.? ?f|d\.? ?p|sig[a-z. ]*|dec[a-z. ]*)\.?\)?"
RAISED_POINT = r"(^|[^0-9.])0[·⋅∙](?=[0-9])"  # Nobody multiplies by writing 0·25.
SIGN = r"^(?:±|\+/?-|([+-]))\s*£?\s*"  # A margin is often written with a plus or minus.
DIVIDED = r"\s*(?:/|in|out of)\s*"
PER_CENT = r"\s*(?:%|per ?cent)$"
EXACT = r"/|in|out of|[.,][0-9]*0(?![0-9])"  # It matches a fraction, or a final 0.
PLAIN_SIGNS = dict(zip("−–—‐ー⁻⁄∕÷。", "------///.", strict=True))  # noqa: RUF001

_SINGULARS = {"people": "person", "children": "child", "dice": "die", "pence": "penny"}


def plain_number(value: Any) -> Any:
    """Return NumPy's numbers as Python's own, since a Fraction of its integers can overflow."""
    if getattr(value, "shape", None) == () and not is_number(value):
        value = value.item()
    if isinstance(value, Rational) and not isinstance(value, int):
        return Fraction(int(value.numerator), int(value.denominator))
    return value


class NumberParser(NamedTuple):
    """The settings by which the answers to one question are read."""

    size: float = 0  # The right answer's size tells whether 1,029 is near 1 or near 1000.
    is_odds: bool = False  # If so, "3 to 2" is 3/2.
    unit: str = ""  # It is a plural, such as "days".

    def read(self, given: object) -> Fraction:
        """Read a Python number, or text that holds a number or a sum."""
        if isinstance(given, str) and len(sides := self._sides(given)) > 1:
            return self._read_equation(sides)
        if isinstance(given, str) and self._is_expression(given):
            given = expressions.evaluate(self._stripped(given))
        return self.read_plain(given)

    def read_plain(self, given: object) -> Fraction:
        """Read a Python number, or text that holds one number and no expression."""
        if not isinstance(given, str):
            return _as_fraction(plain_number(given))
        if (value := self._number_in(given)) is None:
            raise Feedback(f"“{given[:40]}” {UNREAD}")
        return _as_fraction(value)

    def worked_out(self, given: object) -> str:
        """Return a sentence that gives a typed expression's value, or "" for any other answer."""
        if not isinstance(given, str) or not self._is_expression(given):
            return ""
        try:
            value = self.read(given)
        except Feedback:
            return ""
        digits = max(4, len(str(abs(int(value)))) + 2)
        return f"That comes to {value if value.denominator == 1 else f'{float(value):.{digits}g}'}."

    def is_exact(self, given: object) -> bool:
        """Return whether an answer is plainly not rounded: 0.14 may be, but 7/50 is not."""
        if not isinstance(given, str):
            return isinstance(given, Fraction)
        return self._is_expression(given) or bool(re.search(EXACT, self._in_plain_signs(given)))

    @property
    def suffix_pattern(self) -> str:
        """A pattern for what may follow the number: its unit, a rate, and a "(3 s.f.)"."""
        words = [UNITS, *map(re.escape, _forms_of(self.unit.lower()))]
        unit = rf"\s*(?:{'|'.join(filter(None, words))})"
        return rf"(?:(?:{unit}(?:{RATE})?|{RATE})(?:{PRECISION})?|{PRECISION})\.?$"

    def _sides(self, typed: str) -> list[str]:
        """Return each side of an equation such as 31/49 = 0.633, or else the text alone."""
        sides = re.split("[=≈]", self._stripped(typed)) if len(typed) <= expressions.LONGEST else []
        return sides if all(re.search(r"\d", side) for side in sides) else [typed]

    def _read_equation(self, sides: list[str]) -> Fraction:
        """Return the value of the first side, if each other side is that value, rounded."""
        first, *others = map(self.read, sides)
        rounded = {Fraction(f"{float(first):.{digits}g}") for digits in (1, 2)}
        for side, value in zip(sides[1:], others, strict=True):
            if value not in rounded and abs(value - first) > abs(first) / 100:
                raise Feedback(f"“{sides[0].strip()}” is not “{side.strip()}”. Give just one.")
        return first

    def _is_expression(self, typed: str) -> bool:
        return self._number_in(typed) is None and expressions.has_operator(self._stripped(typed))

    def _number_in(self, typed: str) -> Fraction | None:
        if len(typed) > LONGEST:
            return None
        text = self._in_plain_signs(typed)
        if re.search(PER_CENT, text):
            text = re.sub(PER_CENT, "", text)
            hundredths = _mixed_number(text, 0) or _decimal(text, 0)
            return None if hundredths is None else hundredths / 100
        if self.is_odds:
            text = re.sub(" to |:", "/", text)
        if re.search(DIVIDED, text):
            return _mixed_number(text, self.size) or _fraction(text)
        return _decimal(text, self.size)

    def _stripped(self, typed: str) -> str:
        """Return the text in lower case, without its quotes, its unit or a "p =" in front."""
        if len(typed) > expressions.LONGEST:
            return typed  # The parser will refuse it.
        # Raised digits and the like stay as they are, or "2²" would be 22 and "1½" 11/2.
        kept = (c if category(c) == "No" or c == "⁻" else normalize("NFKC", c) for c in typed)
        text = "".join(kept).lower()
        for extra in (INVISIBLE, WRAPPING, LEAD_IN, self.suffix_pattern):
            text = re.sub(extra, "", text)
        return re.sub(RAISED_POINT, r"\g<1>0.", re.sub(FULL_STOP, r"\1\2", text))

    def _in_plain_signs(self, typed: str) -> str:
        """Return the stripped text in the signs of a plain keyboard."""
        text = self._stripped(typed)
        text = re.sub(SMALL_FRACTION, lambda found: " " + normalize("NFKC", found[0]), text)
        return re.sub(SIGN, r"\1", text.translate(str.maketrans(PLAIN_SIGNS)).lstrip(" "))


def _as_fraction(value: Any) -> Fraction:
    if isinstance(value, tuple) and len(value) > 1:
        raise Feedback("Give just one number. If it has a comma in it, put it in quotes.")
    if not is_number(value):
        raise Feedback(f"That is not a number: its type is {type(value).__name__}. {FORMS}")
    if value != value or abs(value) > LARGEST:
        raise Feedback(OUT_OF_RANGE)
    if isinstance(value, Rational):
        return Fraction(value)
    # Twelve digits drop the noise from a float such as 22.2 / 100.
    return Fraction(format(float(str(value)), ".12g"))


def _decimal(text: str, size: float) -> Fraction | None:
    """Read 0.25, 0,25 or 1,250.5, or return None. Read 1,029 the way that is nearer to `size`."""
    with_a_point = text.replace(",", ".")
    value = Fraction(with_a_point) if re.fullmatch(DECIMAL, with_a_point) else None
    grouped = re.fullmatch(GROUPED, text)
    if not grouped or (value is not None and abs(value) * sqrt(1000) > size):
        return value
    whole, mark, decimals = grouped.groups("")
    return Fraction(whole.replace(mark, "") + decimals.replace(",", "."))


def _fraction(text: str) -> Fraction | None:
    """Read 2/9 or "2 in 9", or return None. Here only a comma may group thousands."""
    parts = [_decimal(part, inf if "," in part else 0) for part in re.split(DIVIDED, text)]
    if len(parts) != 2 or parts[0] is None or not parts[1]:
        return None
    return parts[0] / parts[1]


def _mixed_number(text: str, size: float) -> Fraction | None:
    """Read 15 3/4, or return None, as for 1 396/2835 if 1396/2835 is nearer to `size`."""
    found = re.fullmatch(MIXED, text)
    if not found:
        return None
    sign, whole, gap, top, bottom = found.groups()
    if int(top) >= int(bottom):
        return None
    mixed = int(whole) + Fraction(int(top), int(bottom))
    run_together = Fraction(int(whole + top), int(bottom))
    if re.fullmatch(GROUPED, whole + gap + top) and abs(run_together - size) < abs(mixed - size):
        return None
    return -mixed if sign == "-" else mixed


def _forms_of(plural: str) -> list[str]:
    """Return a unit's plural and every likely singular, since spelling cannot tell which it is."""
    endings = [("s$", ""), ("ies$", "y"), ("(s|x|z|ch|sh|o)es$", r"\1")]
    singulars = [re.sub(ending, stem, plural) for ending, stem in endings]
    return sorted({plural, _SINGULARS.get(plural, plural), *singulars})
