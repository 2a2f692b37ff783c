"""The homework of earlier releases, kept so that stored work reopens with its questions."""

from typing import Any

from hazard_lib.arguments import InputError, whole_number

from ...problems.choosing import chosen_lessons
from ..setting import Subject, at_most_six, subject_among
from ..sheet import Sheet
from . import edition_1, edition_2


def sheet_of_an_edition(name: str, lessons: Any, edition: int, ideas: Any, label: str) -> Sheet:
    """Return the sheet that edition 1 or 2 sets for this name."""
    advice = "Several lessons go in square brackets, as in lessons=[3, 4]."
    edition = whole_number(edition, "edition", 1, 2, advice)
    origin: dict[str, object] = {"version": 2, "kind": "sheet", "edition": edition}
    if edition == 2:
        subject = subject_among(lessons, ideas, edition_2.IDEAS, edition_2.LESSONS)
        origin |= {"lessons": [*subject.lessons], "ideas": [*subject.keys], "label": label}
        return Sheet(name, label, subject, origin, edition_2.draw(name, subject.keys, label))
    if lessons is None or ideas is not None or label:
        raise InputError("Edition 1 takes lessons, and no ideas or label. Leave out the edition.")
    subject = Subject(at_most_six(chosen_lessons(lessons, edition_1.LESSONS), "lesson"), ())
    origin["lessons"] = [*subject.lessons]
    return Sheet(name, label, subject, origin, edition_1.draw(name, subject.lessons))
