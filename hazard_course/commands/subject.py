"""What `hazard-course set` and `hazard-course print` share: the label, and the choice of ideas."""

import re
import unicodedata
from collections.abc import Iterable

from hazard_lib.text import align, comma_list

from ..files import Refused
from ..homework.names import checked_label
from ..homework.setting import Subject, current_subject
from ..problems.choosing import TERM
from ..problems.ideas import BY_KEY, IDEAS

JOINERS = "\u200c\u200d"  # These are unseen, but part of Persian and Indic spelling.
WINDOWS_DEVICES = r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?"


def file_label(typed: str, suffix: str) -> str:
    """Return the label, or raise Refused if it could not name a file on every computer."""
    label = typed.removesuffix(suffix).strip()
    unaccented = "".join(c for c in label if unicodedata.category(c)[0] != "M" and c not in JOINERS)
    if not re.fullmatch(r"\w[\w .-]*", unaccented):
        raise Refused(
            f"The label names the file, so {label!r} will not do. Use letters, digits, spaces and "
            "hyphens, as in week-1."
        )
    if re.fullmatch(WINDOWS_DEVICES, label, re.IGNORECASE):
        raise Refused(
            f"Windows keeps the name {label!r} for a device, and could not open the file. Give "
            "another label, such as week-1."
        )
    return checked_label(label)


def chosen_subject(lessons: list[str] | None, ideas: list[str] | None) -> Subject:
    """Return the subject that the options name. Ideas keep the order in which they were typed."""
    subject = current_subject(lessons and " ".join(lessons), ideas)
    if not ideas:
        return subject
    typed = re.findall(TERM, " ".join(ideas).lower())
    return subject._replace(keys=tuple(sorted(subject.keys, key=typed.index)))


def described(key: str) -> list[str]:
    idea = BY_KEY[key]
    return [key, f"{idea.name}, from lesson {idea.lesson:02}"]


def list_of_ideas() -> str:
    rows = [["", *described(idea.key)] for idea in IDEAS]
    return f"The keys for --ideas:\n{align(rows, 'left')}"


def print_questions(subject: Subject, rows: Iterable[list[str]]) -> None:
    """Print a row for each question, and then any of the lessons' ideas that got none."""
    print(align([["", *row] for row in rows], "left"))
    wanted = [idea.key for idea in IDEAS if idea.lesson in subject.lessons]
    if left := [key for key in wanted if key not in subject.keys]:
        print(f"There was no room for {comma_list(left)}. To choose for yourself, use --ideas.")
