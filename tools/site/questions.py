"""Pairs each exercise that a notebook checks with its question, in the notebook's own words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from hashlib import sha256
from html import escape
from typing import Any

from hazard_course.markdown import PARSER, masked

from .kernel import holds_a_mark
from .running import Cell
from .text import Origin, code_html, markdown_html, page_html

LABEL = re.compile(r"\*\*[^*]+[.:]\*\*\s*")  # It matches a label such as **Exercise 1.**


@dataclass(frozen=True)
class Box:
    """An exercise on a page. With no `marking` data it takes no answer."""

    name: str  # This is its anchor on the page.
    key: str  # A browser stores its answer under this.
    question: str
    marking: dict[str, Any] | None
    help: str
    blank: str = ""  # This is the function to fill in, if there is one.
    answer_key: list[str] = field(default_factory=list)
    formula_replies: dict[str, str] = field(default_factory=dict)  # It maps their text to HTML.

    def as_html(self, origin: Origin) -> "Box":
        """Return the box with its Markdown and code as HTML, for templates/exercise.html.j2."""
        question, help = markdown_html(self.question, origin), page_html(self.help, origin)
        blank = self.blank and code_html(self.blank)
        data = self.marking or {}
        replies = data["words"].values() if "words" in data else data.get("replies", [])
        formulas = {text: page_html(escape(text), origin) for _, text in replies if "$" in text}
        return replace(self, question=question, help=help, blank=blank, formula_replies=formulas)


def holds_an_answer(cell: Cell) -> bool:
    """Return whether the cell checked an answer, in this run or when the notebook was saved."""
    replies = [check["reply"] for check in cell.book_data("check")]
    saved = [out.get("data", {}).get("text/html", "") for out in cell.saved.get("outputs", [])]
    return bool(replies) and any(map(holds_a_mark, [*saved, *replies]))


def split_off_question(text: str) -> tuple[str, str]:
    """Split a text before the last label under its last heading, or else its last paragraph."""
    lines = text.split("\n")
    blocks = [(b.type, b.map[0]) for b in PARSER.parse(masked(text)) if b.map and not b.level]
    start = len(lines)
    for kind, first in reversed(blocks):
        if kind == "heading_open":
            break
        is_labelled = LABEL.match(lines[first])
        if is_labelled or start == len(lines) or lines[start - 1].strip():
            start = first
        if is_labelled:
            break
    return "\n".join(lines[:start]), "\n".join(lines[start:])


def with_questions(cells: list[Cell]) -> Iterator[tuple[Cell, str, list[Box]]]:
    """Return each cell that is shown, its text less any question, and the boxes that follow it."""
    shown = [cell for cell in cells if not cell.is_left_out]
    texts = [cell.source if cell.is_text else "" for cell in shown]
    boxes: list[list[Box]] = [[] for _ in shown]
    for place, cell in enumerate(shown):
        for check in cell.book_data("check"):
            question, above = check["question"], texts[place - 1] * (place > 0 and not boxes[place])
            name = check["name"] or f"exercise-{sha256(question.encode()).hexdigest()[:8]}"
            rest, last = split_off_question(above)
            if last and (question in last or not check["reply_asks"]):
                texts[place - 1], question = rest, last
            parts = {part: check[part] for part in ("marking", "help", "blank", "answer_key")}
            boxes[place].append(Box(name, name, question, **parts))
    return zip(shown, texts, boxes, strict=True)
