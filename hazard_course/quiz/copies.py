"""The students' file: a side of paper for each copy, made from the questions' words alone."""

from collections.abc import Mapping, Sequence
from html import escape

from ..display.page import prose
from .document import document

ADVICE = (
    "Show your working, and write each answer in its box as a decimal or a fraction. Keep at least "
    "three significant digits at every step, and in your answer. For more room, use the back."
)
ON_SCREEN = "Print this on one side of the paper, A4 or Letter. Each copy takes one sheet."


def question_html(letter: str, words: str) -> str:
    return (
        f'<div class="question"><h2>{letter}.</h2><div class="words">{prose(words)}</div>'
        f'<div class="box">Answer {letter}</div></div>'
    )


def copy_html(label: str, number: int, questions: Mapping[str, str]) -> str:
    return f"""<section class="copy">
<h1><bdi>{escape(label)}</bdi> <span>Copy {number}</span></h1>
<p class="blanks"><span>Name</span><span>Student number</span></p>
<p class="advice">{ADVICE}</p>
{"".join(question_html(letter, words) for letter, words in questions.items())}
</section>"""


def copies_page(label: str, copies: Sequence[Mapping[str, str]]) -> str:
    """Each copy has its questions under their letters."""
    sides = (copy_html(label, number, copy) for number, copy in enumerate(copies, 1))
    return document(label, "copies.css", f'<p class="on-screen">{ON_SCREEN}</p>', *sides)
