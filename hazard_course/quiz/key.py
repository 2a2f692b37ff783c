"""Writes a quiz's key: what passes on each copy, what each mistake gives, and copy 1 solved."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from importlib.metadata import version

from hazard_lib.markup import Html, as_html

from ..display.pieces import prose
from ..problems.worked import SLACK
from .drawing import Asked, Question
from .figures import right_figures, what_passes, wrong_figure
from .filling import Templates, in_lines

KEY = Templates("key")


def table_by_copy(
    kind: str, title: str, heads: Sequence[object], rows: Iterable[Iterable[Html]]
) -> Html:
    """Return a table with a row for each copy, whose headings repeat on each printed page."""
    lines = [
        KEY.fill("row", number=number, cells=[KEY.fill("cell", cell=cell) for cell in row])
        for number, row in enumerate(rows, 1)
    ]
    top = [KEY.fill("head", head=head) for head in heads]
    return KEY.fill("table", kind=kind, title=title, width=1 + len(heads), heads=top, rows=lines)


def title_of(question: Question) -> str:
    return f"{question.letter}. {question.idea.name[0].upper()}{question.idea.name[1:]}"


def right_cell(asked: Asked) -> Html:
    decimal, fraction = right_figures(asked.worked)
    passing = (KEY.fill("unbroken", words=line) for line in what_passes(asked))
    return in_lines([KEY.fill("answer", decimal=decimal, fraction=fraction), *passing])


def right_values(questions: Sequence[Question]) -> Html:
    copies = zip(*(question.copies for question in questions), strict=True)
    rows = (map(right_cell, copy) for copy in copies)
    return table_by_copy("right", "What passes", [*map(title_of, questions)], rows)


def wordings(question: Question) -> dict[str, dict[str, int]]:
    """Map each mistake's name to its sentences, each with the first copy that has it."""
    found: dict[str, dict[str, int]] = defaultdict(dict)
    for number, asked in enumerate(question.copies, 1):
        for name, _, how in asked.worked.mistakes:
            found[name].setdefault(how, number)
    return found


def meaning(name: str, sentences: dict[str, int]) -> Html:
    how, number = next(iter(sentences.items()))
    copy = f", on copy {number}" if len(sentences) > 1 else ""
    return KEY.fill("meaning", name=name, copy=copy, how=how)


def wrong_cell(asked: Asked, mistake: str) -> Html:
    values = [value for name, value, _ in asked.worked.mistakes if name == mistake]
    return in_lines(dict.fromkeys(map(wrong_figure, values)))


def mistakes(question: Question) -> Html:
    named = wordings(question)
    heads = [KEY.fill("unbroken", words=name) for name in named]
    rows = ([wrong_cell(asked, name) for name in named] for asked in question.copies)
    table = table_by_copy("wrong", f"Wrong answers to question {question.letter}", heads, rows)
    meanings = [meaning(*each) for each in named.items()]
    return KEY.fill("mistakes", title=title_of(question), meanings=meanings, table=table)


def solution(question: Question) -> Html:
    worked = question.copies[0].worked
    on_paper = re.sub(r"\*\*(\d+)", r"<sup>\1</sup>", as_html(worked.solution)).replace("*", "×")
    return KEY.fill(
        "solution", title=title_of(question), question=prose(worked.asked), solution=Html(on_paper)
    )


def key_page(label: str, questions: Sequence[Question], command: str) -> str:
    return KEY.page(
        f"{label}: key",
        label=label,
        slack=f"{SLACK:.0%}",
        version=version("hazard-lib"),
        command=command,
        right_values=right_values(questions),
        mistakes=[*map(mistakes, questions)],
        solutions=[*map(solution, questions)],
    )
