"""The answers that stand typed on a sheet, whether or not they were ever run."""

from typing import NamedTuple

from ..homework.given import as_saved
from ..homework.sheet import Sheet
from ..homework.typed import Typed, code_after, last_assigned, number_under
from .cells import Cell
from .written import own_lines


class Page(NamedTuple):
    sheet: Sheet
    cells: list[Cell]
    typed: dict[str, Typed]  # for those letters that have something
    has_more: bool  # than the answers and the opening cell

    @property
    def unread(self) -> list[str]:
        """The letters whose text does not read as a number."""
        exercises = self.sheet.exercises
        return [n for n, typed in self.typed.items() if not as_saved(exercises[n], typed.text)]

    @property
    def has_a_number(self) -> bool:
        return len(self.unread) < len(self.typed)


def read_page(sheet: Sheet, cells: list[Cell]) -> Page:
    working = own_lines(cells, sheet)
    sources = ["\n".join(lines) for lines in working]
    code = [cell.source if cell.is_code else "" for cell in cells]
    found = {
        letter: last_assigned(sheet.variable(letter), sources)
        or number_under(sheet.showing(letter), code, exercise.reading)
        for letter, exercise in sheet.exercises.items()
    }
    typed = {letter: each for letter, each in found.items() if each}
    opening = next(place for place, source in enumerate(code) if "my_sheet(" in source)

    def is_an_answer(line: str, place: int) -> bool:
        return any(each.place == place and each.code in line for each in typed.values()) or any(
            code_after(sheet.variable(letter), line) == "..." and "#" not in line
            for letter in found
        )

    has_more = any(
        place != opening and not is_an_answer(line, place)
        for place, lines in enumerate(working)
        for line in lines
    )
    return Page(sheet, cells, typed, has_more)
