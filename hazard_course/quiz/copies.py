"""Writes the students' file of a quiz, from the questions' words alone, with no answers."""

from collections.abc import Mapping, Sequence

from hazard_lib.markup import Html

from ..display.pieces import prose
from .filling import Templates

COPIES = Templates("copies")


def one_copy(label: str, number: int, words: Mapping[str, str]) -> Html:
    questions = [COPIES.fill("question", letter=n, words=prose(words[n])) for n in words]
    return COPIES.fill("copy", label=label, number=number, questions=questions)


def copies_page(label: str, copies: Sequence[Mapping[str, str]]) -> str:
    """Return the HTML of all the copies. Each copy maps a question's letter to its words."""
    return COPIES.page(label, copies=[one_copy(label, *each) for each in enumerate(copies, 1)])
