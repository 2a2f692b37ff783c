"""A student's name, which picks their work."""

import unicodedata
from numbers import Integral

from hazard_lib.arguments import InputError, InputTypeError

EXAMPLE_NAME = "Your name here"
LONGEST_NAME = 200


def checked_name(name: str | int) -> str:
    if isinstance(name, bool) or not isinstance(name, str | Integral):
        raise InputTypeError(f"Give a name in quotes, or a student number, not {name!r}.")
    name = str(name).strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise InputError(f"A name needs 1 to {LONGEST_NAME} letters or digits, not {len(name)}.")
    return name


def plain_name(name: str) -> str:
    """One spelling for a name, whatever its case, length of spaces, or way of encoding accents."""
    folded = unicodedata.normalize("NFKD", name).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())
