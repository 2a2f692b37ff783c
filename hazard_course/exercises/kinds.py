"""The base class of exercises, and the two simplest kinds: pick a word, or meet a goal."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any

from hazard_lib.markup import Html
from hazard_lib.text import comma_list

from ..display.pieces import CHANCE, LOSS, PALE, WIN, folded, listing, paragraph, prose, stack, tag
from ..feedback import Feedback
from .diagnosis import TWO_STARS, uses_caret


class Mark(Enum):
    BLANK = "Not answered yet"
    RIGHT = "Right"
    CLOSE = "Close"
    WRONG = "Not yet"

    @property
    def tag(self) -> Html:
        colours = {Mark.BLANK: PALE, Mark.RIGHT: WIN, Mark.CLOSE: CHANCE, Mark.WRONG: LOSS}
        return tag(self.value, colours[self])


UNANSWERED = Mark.BLANK, "Put your answer in place of the three dots, and run the cell."


def is_blank(given: object) -> bool:
    return given is ... or given is None or (isinstance(given, str) and not given.strip(". "))


@dataclass(frozen=True, kw_only=True)
class Exercise(ABC):
    question: str  # It is in Markdown.
    hint: str = ""
    solution: str = ""
    code: str = ""  # It is shown under the solution.

    @abstractmethod
    def judge(self, given: object) -> tuple[Mark, str]:
        """Mark an answer that is not blank. Raising Feedback marks it wrong."""

    def mark(self, given: object) -> tuple[Mark, str]:
        try:
            return UNANSWERED if is_blank(given) else self.judge(given)
        except Feedback as sentence:
            return Mark.WRONG, str(sentence)

    def reply(self, given: object, with_question: bool = False, cell: str = "") -> Html:
        """Return the mark and its comment as HTML. `cell` is the code that made the answer."""
        mark, comment = self.mark(given)
        if mark in (Mark.WRONG, Mark.CLOSE) and TWO_STARS not in comment and uses_caret(cell):
            comment = f"{TWO_STARS} {comment}"
        parts = [prose(self.question)] if with_question else []
        parts.append(paragraph(mark.tag, comment))
        if mark is not Mark.RIGHT:
            parts.append(self.help())
        elif self.code:
            parts.append(folded("One way to write it", listing(self.code)))
        return stack(*parts)

    def help(self) -> Html:
        """Return the hint and the solution, each folded away."""
        worked = stack(self.solution and paragraph(self.solution), self.code and listing(self.code))
        secret = "Left out here. It unfolds in the notebook."
        return stack(
            self.hint and folded("Hint", paragraph(self.hint)),
            worked and folded("Worked solution", worked, on_paper=secret),
        )


@dataclass(frozen=True, kw_only=True)
class Choice(Exercise):
    """An exercise answered by one of a few words. `mistakes` maps each wrong word to its reply."""

    answer: str
    mistakes: Mapping[str, str]

    @property
    def options(self) -> list[str]:
        """Return the words in the question's order if it names all, or else alphabetically."""
        words = sorted([self.answer, *self.mistakes])
        last_mentions = {
            word: found.start()
            for word in words
            for found in re.finditer(rf"(?<!\w){re.escape(word)}(?!\w)", self.question, re.I)
        }
        names_all = len(last_mentions) == len(words)
        return sorted(words, key=last_mentions.__getitem__) if names_all else words

    def judge(self, given: object) -> tuple[Mark, str]:
        said = given.strip().casefold() if isinstance(given, str) else None
        if said == self.answer.casefold():
            return Mark.RIGHT, self.solution
        for word, comment in self.mistakes.items():
            if said == word.casefold():
                raise Feedback(comment)
        words = comma_list(f'"{word}"' for word in self.options)
        raise Feedback(f"Answer with just one of the words {words}, in quotes.")


@dataclass(frozen=True, kw_only=True)
class Goal(Exercise):
    """An exercise with many answers. `test` returns why one is right, or raises Feedback."""

    test: Callable[[Any], str]

    def judge(self, given: object) -> tuple[Mark, str]:
        return Mark.RIGHT, self.test(given)
