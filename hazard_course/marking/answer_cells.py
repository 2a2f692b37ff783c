"""The answers that stand typed in a sheet's cells, whether or not they were ever run."""

from dataclasses import dataclass
from functools import cached_property

from ..homework.notebook import WRITTEN_TAG
from ..homework.sheet import Sheet
from ..homework.statements import Statement, cells_behind, statements
from ..homework.typed import Typed, bare_number, typed_in
from .cells import Cell
from .opening import is_the_pool
from .own_text import own_lines
from .records import Check


@dataclass(frozen=True)
class AnswerCells:
    sheet: Sheet
    cells: list[Cell]

    @cached_property
    def typed(self) -> dict[str, Typed]:
        return {letter: self._typed_for(letter) for letter in self.sheet.exercises}

    @property
    def has_more(self) -> bool:
        """Whether the student typed anything but the name, the answers and the reasoning."""
        answers = {line.strip() for typed in self.typed.values() for line in typed.lines}
        return any(
            line.strip() not in answers and "".join(line.split())[-4:] != "=..."
            for cell, lines in zip(self.cells, own_lines(self.cells), strict=True)
            if "my_sheet(" not in cell.source
            for line in lines
        )

    def seen_by(self, check: Check, letter: str) -> Typed:
        """What the check read for this question, had the cells above it been run in order."""
        return self.sheet.last_typed(self._code[: len(check.above)], letter)

    def is_edited_since(self, check: Check, letter: str) -> bool:
        """Whether the cells that made this answer are not as the check saw them."""
        text = "\n".join(cell.source for cell in self.cells if cell.is_code).replace("\t", "    ")
        if any(line.strip() not in text for line in (check.lines or {}).get(letter, ())):
            return True
        if not check.edited:
            return False
        variable, above = self.sheet.variable(letter), self._code[: len(check.above)]
        makers = {len(above), self._place_under(letter), *cells_behind(variable, above)}
        makers |= {place for place, cell in enumerate(above) if typed_in(variable, cell).lines}
        return not makers.isdisjoint(check.edited)

    @cached_property
    def _code(self) -> list[list[Statement]]:
        code = (cell for cell in self.cells if cell.is_code)
        return [[] if is_the_pool(cell) else statements(cell.source) for cell in code]

    def _place_under(self, letter: str) -> int | None:
        """Among the code cells, that of the one after the question."""
        asking = [n for n, cell in enumerate(self._code[:-1]) if self.sheet.shows(cell, letter)]
        return asking[-1] + 1 if asking else None

    def _typed_for(self, letter: str) -> Typed:
        """The cell under the question comes first, then any code, and only then a text cell."""
        variable, place = self.sheet.variable(letter), self._place_under(letter)
        own = [] if place is None else self._code[place]
        if typed_in(variable, own).lines:
            others = (each for cell in self._code if cell is not own for each in cell)
            return typed_in(
                variable, [*own, *(each for each in others if each.builds_on(variable))]
            )
        if bare := bare_number(variable, own, self.sheet.exercises[letter].reading):
            return bare
        if (in_code := typed_in(variable, (each for cell in self._code for each in cell))).lines:
            return in_code
        texts = [c.source for c in self.cells if not c.is_code and WRITTEN_TAG not in c.tags]
        naming = (text for text in texts if variable in text.lower())
        return typed_in(variable, (each for text in naming for each in statements(text)))
