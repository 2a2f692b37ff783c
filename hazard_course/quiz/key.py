"""The teacher's file: what passes on each copy, what the mistakes give, and copy 1 worked."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from importlib.metadata import version

from ..display.page import prose
from ..problems.worked import SLACK
from .document import document
from .drawing import Asked, Question
from .figures import right_figures, what_passes, wrong_figure

RULE = (
    f"The right value is in bold. An answer passes if it is within {SLACK:.0%} of that: the range "
    "is under it, and both ends pass. The right value rounded to two digits passes too, and stands "
    "after “or” where it lies outside the range. A count must be exact. Take a fraction, or a "
    "percentage with its sign, at its value. This is the rule for homework sheets."
)


def pile_table(kind: str, title: str, heads: Sequence[str], rows: Iterable[Iterable[str]]) -> str:
    """A line for each copy. Print repeats the headings on each page."""
    top = "".join(f'<th scope="col">{head}</th>' for head in ["Copy", *heads])
    lines = "\n".join(
        f'<tr><th scope="row">{number}</th>{"".join(f"<td>{cell}</td>" for cell in row)}</tr>'
        for number, row in enumerate(rows, 1)
    )
    return (
        f'<table class="pile {kind}"><thead><tr><th colspan="{1 + len(heads)}">{title}</th></tr>'
        f"<tr>{top}</tr></thead><tbody>{lines}</tbody></table>"
    )


def title_of(question: Question) -> str:
    return escape(f"{question.letter}. {question.idea.name[0].upper()}{question.idea.name[1:]}")


def right_cell(asked: Asked) -> str:
    decimal, fraction = right_figures(asked.worked)
    lines = [f"<b>{decimal}</b> {fraction}".strip(), *what_passes(asked)]
    return "<br>".join(f"<span>{line}</span>" for line in lines)


def right_values(questions: Sequence[Question]) -> str:
    copies = zip(*(question.copies for question in questions), strict=True)
    rows = (map(right_cell, copy) for copy in copies)
    return pile_table("right", "What passes", [*map(title_of, questions)], rows)


def mistakes(question: Question) -> str:
    meanings: dict[str, str] = {}
    for asked in question.copies:
        for name, _, how in asked.worked.mistakes:
            meanings.setdefault(name, how)

    def cell(asked: Asked, wanted: str) -> str:
        values = [value for name, value, _ in asked.worked.mistakes if name == wanted]
        return "<br>".join(dict.fromkeys(map(wrong_figure, values)))

    legend = "".join(f"<li><b>{escape(n)}</b>: {escape(how)}</li>" for n, how in meanings.items())
    heads = [f"<span>{escape(name)}</span>" for name in meanings]
    rows = ([cell(asked, name) for name in meanings] for asked in question.copies)
    table = pile_table("wrong", f"Wrong answers to question {question.letter}", heads, rows)
    return (
        f'<section class="new-page"><h2>{title_of(question)}: what the mistakes give</h2>'
        "<p>None of these passes. Each is explained with the numbers of one copy.</p>"
        f'<ul class="meanings">{legend}</ul>{table}</section>'
    )


def solution(question: Question) -> str:
    worked = question.copies[0].worked
    on_paper = re.sub(r"\*\*(\d+)", r"<sup>\1</sup>", escape(worked.solution)).replace("*", "×")
    return (
        f'<div class="solution"><h2>{title_of(question)}</h2>{prose(worked.asked)}'
        f"<p><b>Solution.</b> {on_paper}</p></div>"
    )


def key_page(label: str, questions: Sequence[Question], command: str) -> str:
    name = f"<bdi>{escape(label)}</bdi>"
    return document(
        f"{label}: key",
        "key.css",
        f"<h1>{name}: key</h1><p>{RULE}</p>",
        f"<p>Keep this page from the class. With hazard-lib {version('hazard-lib')}, this makes "
        f"the same quiz again:<br><code>{escape(command)}</code></p>",
        right_values(questions),
        *map(mistakes, questions),
        f'<section class="new-page"><h1>{name}: worked solutions for copy 1</h1>',
        *map(solution, questions),
        "</section>",
    )
