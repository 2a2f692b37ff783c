"""What a student typed for one answer.

The marker looks in the saved cells. The student's check looks in those that have been run.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hazard_lib.text import comma_list

from ..exercises import is_blank
from ..exercises.reading import Reading
from ..feedback import Feedback
from .statements import BEGINS_WITH_AN_OPERATOR, Statement, is_unfinished, masked

QUOTED = re.compile(r"""(["'\u2018])(.*)["'\u2019]""")
LONGEST_QUOTE = 200
MOST_LINES = 8  # that are kept and quoted


class Typed(NamedTuple):
    """The lines that touch the answer's variable, or else a bare number."""

    variable: str = ""
    lines: tuple[str, ...] = ()

    @property
    def is_bare(self) -> bool:
        return not any(self.variable in line.lower() for line in self.lines)

    @property
    def text(self) -> str:
        """The answer, if it is plain: one statement, on one line. Otherwise nothing."""
        if len(self.lines) != 1:
            return ""
        start = "" if self.is_bare else rf"{self.variable} *=(?!=) *"
        found = re.fullmatch(rf"{start}(.*)", self.lines[0], re.IGNORECASE)
        code = found[1] if found else ""
        quoted = QUOTED.fullmatch(code)
        return quoted[2] if quoted and quoted[1] not in quoted[2] else code

    @property
    def misses_the_variable(self) -> bool:
        """A bare number does, and so does answer_A for answer_a."""
        return not any(self.variable in line for line in self.lines)

    @property
    def has_a_caret(self) -> bool:
        return any(map(has_a_caret, self.lines))

    @property
    def stray(self) -> str:
        """A line that is meant to carry on the sum above it, but to Python does not."""
        for place, line in enumerate(self.lines[1:], 1):
            above = masked(" ".join(self.lines[:place]))
            if BEGINS_WITH_AN_OPERATOR.match(line) and not is_unfinished(above):
                return in_quotes(line)
        return ""

    @property
    def quoted(self) -> str:
        return comma_list(map(in_quotes, [self.text] if self.text else self.lines), "and")


def in_quotes(line: str) -> str:
    line = line.strip()
    return f"“{line[:LONGEST_QUOTE]}…”" if len(line) > LONGEST_QUOTE else f"“{line}”"


def has_a_caret(code: str) -> bool:
    """Python takes ^ for exclusive or, and gives a wrong number with no error."""
    return "^" in masked(code)


def typed_in(variable: str, statements: Iterable[Statement]) -> Typed:
    """Three dots are nothing."""
    each_typed = [Typed(variable, (*each.lines,)) for each in statements if each.touches(variable)]
    filled = [each for each in each_typed if not (each.text and is_blank(each.text))]
    return Typed(variable, tuple(line for each in filled for line in each.lines)[:MOST_LINES])


def bare_number(variable: str, cell: Sequence[Statement], reading: Reading) -> Typed | None:
    """What this cell holds, if that is one line which reads as a number."""
    if len(cell) != 1 or cell[0].sets or len(cell[0].lines) != 1:
        return None
    typed = Typed(variable, (*cell[0].lines,))
    try:
        reading.read(typed.text)
    except Feedback:
        return None
    return typed
