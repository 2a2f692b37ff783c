"""The marks for a sheet, from the text of its cells, whether or not they were ever run."""

from fractions import Fraction
from itertools import takewhile

from hazard_lib.text import comma_list

from ..exercises import Mark
from ..exercises.ambiguity import TwoMeanings
from ..feedback import Feedback
from ..homework.lines import answers_in, statements_in
from ..homework.marks import Marked, Saved, in_quotes
from ..homework.notebook import ANSWER_CELL_TAG
from ..homework.pool import LETTERS
from ..homework.sheet import Sheet
from .cells import Cell

MOST_ANSWERS = 3  # With more answers to one question, a right one may be a guess.
MOST_QUOTED = 8
SHOW = 'sheet.show("{}")'
QUESTION_CELLS = set(map(SHOW.format, LETTERS))


def cells_under(cells: list[Cell], letter: str) -> list[Cell]:
    """Return the cells between a question and the next, with its own answer cell first."""
    asking = [n for n, cell in enumerate(cells) if cell.source.strip() == SHOW.format(letter)]
    for place in asking:
        under = [*takewhile(lambda c: c.source.strip() not in QUESTION_CELLS, cells[place + 1 :])]
        if own := [cell for cell in under if ANSWER_CELL_TAG in cell.tags][:1]:
            return own + [cell for cell in under[:1] if cell not in own]
    return cells[asking[0] + 1 :][:1] if asking else []


class TypedAnswers:
    """All that a notebook's cells give as the answer to each question."""

    def __init__(self, cells: list[Cell], is_live: bool) -> None:
        self.is_live = is_live
        self.under = {letter: cells_under(cells, letter) for letter in LETTERS}
        in_code = [answers_in(cell.source) for cell in cells if cell.is_code]
        self.texts: dict[str, list[str]] = {}
        for letter, under in self.under.items():
            found = [*(answers_in(cell.as_code) for cell in under[:1]), *in_code]
            texts = dict.fromkeys(each[letter] for each in found if each.get(letter))
            self.texts[letter] = list(texts)

    def marks(self, sheet: Sheet, saved: Saved) -> dict[str, Marked]:
        """Return the mark for each question. `saved` has what a check read, if there was one."""
        return {n: self._mark(sheet, n, checked) for n, checked in sheet.marks(saved).items()}

    def _mark(self, sheet: Sheet, letter: str, checked: Marked) -> Marked:
        texts = self.texts[letter] if self.is_live else self._texts_before_1_6(sheet, letter)
        marks = [sheet.mark(letter, text) for text in texts]
        values = {marked.given for marked in marks if not marked.is_unsure}
        right = [marked for marked in marks if marked.is_right]
        if right and len(values) <= MOST_ANSWERS:
            return right[0]
        if checked.is_right:
            return checked
        if len(values) > MOST_ANSWERS:
            return unsure(texts, f"There are {len(values)} different answers:")
        if unread := [marked for marked in marks if marked.is_unsure]:
            if isinstance(checked.given, Fraction) and checked.given not in values:
                return checked  # The check saw the value of the line that does not read.
            return unread[0] if len(marks) == 1 else unsure(texts, "Not all of these are read:")
        if marks or checked.mark is not Mark.BLANK:
            return marks[0] if marks else checked
        why = f"No line gives {sheet.prefix}{letter}, but its cell holds"
        return unsure(strays, why) if (strays := self._stray_lines(letter)) else checked

    def _texts_before_1_6(self, sheet: Sheet, letter: str) -> list[str]:
        """Return an older sheet's answers, which include a number alone under the question."""
        alone = [lines[0] for lines in map(lines_of, self.under[letter]) if len(lines) == 1]
        numbers = [
            text for text in alone if "=" not in text and not sheet.mark(letter, text).is_unsure
        ]
        return [read_left_to_right(sheet, letter, text) for text in [*numbers, *self.texts[letter]]]

    def _stray_lines(self, letter: str) -> list[str]:
        """Return what may be meant as the answer, in a cell under the question that gives none."""
        own = [cell for cell in self.under[letter] if ANSWER_CELL_TAG in cell.tags]
        lines = [line for cell in own for line in lines_of(cell)]
        has_its_blank = any(letter in answers_in(cell.as_code) for cell in own)
        return [s for s in lines if not has_its_blank or "=" not in s]


def lines_of(cell: Cell) -> list[str]:
    return [part for line in cell.as_code.splitlines() for part in statements_in(line)]


def unsure(texts: list[str], why: str) -> Marked:
    quoted = comma_list(map(in_quotes, texts[:MOST_QUOTED]), "and")
    return Marked(Mark.WRONG, f"{why} {quoted}.", quoted, is_unsure=True)


def read_left_to_right(sheet: Sheet, letter: str, text: str) -> str:
    """Return a sum with two meanings as 1.4 read it, from the left, if that makes it right."""
    try:
        sheet.exercises[letter].reading.read(text)
    except TwoMeanings as doubt:
        plain = read_left_to_right(sheet, letter, doubt.left_to_right)
        return plain if sheet.mark(letter, plain).is_right else text
    except Feedback:
        pass
    return text
