"""A student's name, which picks their work. Stored work reopens by both of these spellings."""

import unicodedata
from numbers import Integral

from hazard_lib.arguments import InputError, InputTypeError

EXAMPLE_NAME = "Your name here"
LONGEST_NAME = 200
LONGEST_LABEL = 60
LOOK_ALIKES = str.maketrans("\u2018\u2019\u02bc\xb4`\u2010\u2011\u2013\u2014", "'''''----")


def checked_name(name: str | int) -> str:
    if isinstance(name, bool) or not isinstance(name, str | Integral):
        raise InputTypeError(f"Give a name in quotes, or a student number, not {name!r}.")
    name = str(name).strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise InputError(f"A name needs 1 to {LONGEST_NAME} letters or digits, not {len(name)}.")
    return name


def folded_name(name: str) -> str:
    """Return one spelling for a name, whatever its case, spacing or encoding of accents."""
    folded = unicodedata.normalize("NFKD", name).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def canonical_name(name: str) -> str:
    """Return `folded_name` without unseen characters, and with one apostrophe and one hyphen."""
    seen = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return folded_name(seen.translate(LOOK_ALIKES))


def is_example(name: str) -> bool:
    return canonical_name(name) == canonical_name(EXAMPLE_NAME)


def checked_label(label: object) -> str:
    if isinstance(label, bool) or not isinstance(label, str | Integral):
        raise InputTypeError(f'Give a label in quotes, such as "week-1", not {label!r}.')
    if len(text := str(label).strip()) > LONGEST_LABEL:
        raise InputError(f"A label may have at most {LONGEST_LABEL} characters, not {len(text)}.")
    return text
