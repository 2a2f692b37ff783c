"""The students' file: a side of paper for each copy, made from the questions' words alone."""

from collections.abc import Mapping, Sequence

from hazard_lib.markup import Html

from ..display.pieces import prose
from .filling import Templates

COPIES = Templates("copies")


def one_copy(label: str, number: int, words: Mapping[str, str]) -> Html:
    questions = [COPIES.fill("question", letter=n, words=prose(words[n])) for n in words]
    return COPIES.fill("copy", label=label, number=number, questions=questions)


def copies_page(label: str, copies: Sequence[Mapping[str, str]]) -> str:
    """Each copy has its questions under their letters."""
    return COPIES.page(label, copies=[one_copy(label, *each) for each in enumerate(copies, 1)])
