"""Finds notation that writers use in different ways, such as the comma and the raised dot.

If the rest of an expression settles the meaning, it is rewritten. If not, `TwoMeanings` is raised.
"""

import re
from fractions import Fraction

from ..feedback import Feedback
from .arithmetic import FUNCTION_NAMES

DIGITS = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)"
NAMES = "|".join(FUNCTION_NAMES)
WHOLE_CALL = rf"(?:{NAMES})\s*\((?:[^()]|\([^()]*\))*\)"
WITH_A_COMMA = r"(?<![0-9.])[0-9]+(?:,[0-9]+)+(?:\.[0-9]+)?"
IN_THOUSANDS = r"[1-9][0-9]{0,2}(?:,[0-9]{3})+(?:\.[0-9]+)?"
RECURRING = r"([0-9]*\.([0-9]*))\(([0-9]+)\)"  # 0.1(6) may be 0.1666...

# Each entry has a pattern, and a way to write each of its two meanings.
AMBIGUOUS = [
    (rf"({DIGITS})\s*(?:[x×·]\s*|\*\s+)10-([0-9]+)(?![0-9.])", r"(\1×10)-\2", r"\1×10^(-\2)"),
    # A dot can only multiply in a row such as 5·4·3, after a power, or between two fractions.
    (r"(?<![0-9.·^])(?!(?<=/)[0-9]+·[0-9]+/)([0-9]+)·([0-9]+)(?![0-9.·!])", r"\1×\2", r"\1.\2"),
    (rf"^([^%]*/\s*)({DIGITS})\s*%$", r"\1(\2%)", r"(\1\2)%"),
    (rf"^({DIGITS}%?)\s*\+-\s*({DIGITS}%?)$", r"\1-\2", r"\1"),  # It may be a margin.
    (r"(?<![0-9./^*])([0-9]+) +([0-9]+/[0-9]+)", r"\1×(\2)", r"(\1+\2)"),
    (rf"((?:\([^()]*\)|{DIGITS})?(?:\^|\*\*))1/({DIGITS})", r"\g<1>(1)/\2", r"\g<1>(1/\2)"),
]


class TwoMeanings(Feedback):
    """Raised for an ambiguous part of an expression. `one` is how a calculator reads it."""

    def __init__(self, text: str, span: tuple[int, int], one: str, other: str) -> None:
        start, end = span
        super().__init__(
            f"“{text[start:end].strip()}” has two meanings. Write either {one} or {other}."
        )
        self.left_to_right = text[:start] + one + text[end:]


def disambiguated(text: str) -> str:
    text = _without_commas(text)
    for pattern, one, other in AMBIGUOUS:
        if found := re.search(pattern, text):
            raise TwoMeanings(text, found.span(), found.expand(one), found.expand(other))
    if found := re.search(RECURRING, text):
        start, decimals, repeated = found.groups()
        tail = Fraction(int(repeated), (10 ** len(repeated) - 1) * 10 ** len(decimals))
        recurring = Fraction(f"0{start}") + tail
        raise TwoMeanings(text, found.span(), f"{start}×{repeated}", f"({recurring})")
    return text


def _without_commas(text: str) -> str:
    """Return the text with no commas but those between a function's arguments."""
    text = re.sub(WHOLE_CALL, lambda call: re.sub(r",\s*", ", ", call[0]), text)
    for pair in re.finditer(r"(?<![t√])\(([1-9][0-9]*),([1-9][0-9]?)\)", text):
        if int(pair[1]) > int(pair[2]):
            raise TwoMeanings(text, pair.span(), f"({pair[1]}.{pair[2]})", f"comb{pair[0]}")

    has_a_point = "." in text
    has_a_decimal_comma = not all(map(_may_be_thousands, re.findall(WITH_A_COMMA, text)))

    def plain(number: re.Match[str]) -> str:
        as_thousands, as_decimal = number[0].replace(",", ""), number[0].replace(",", ".")
        if not _may_be_thousands(number[0]):
            return as_decimal if as_decimal.count(".") == 1 else number[0]
        if has_a_point or number[0].count(",") > 1 or number[0].endswith("00"):
            return as_thousands
        if has_a_decimal_comma:
            return as_decimal
        raise TwoMeanings(text, number.span(), as_thousands, as_decimal)

    return re.sub(WITH_A_COMMA, plain, text)


def _may_be_thousands(number: str) -> bool:
    return bool(re.fullmatch(IN_THOUSANDS, number))
