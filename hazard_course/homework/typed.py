"""What a student typed for an answer, found in the text of cells. None of it is run.

The marker looks in the saved page. The student's check looks in the cells that have been run.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..exercises import is_blank
from ..exercises.reading import Reading
from ..feedback import Feedback

QUOTED = re.compile(r"""(["'\u2018])(.*)["'\u2019]""")
QUOTES_AND_COMMENTS = re.compile(r""""[^"\n]*"|'[^'\n]*'|#.*""")


class Typed(NamedTuple):
    code: str  # as it stands after the equals sign
    place: int  # of its cell

    @property
    def text(self) -> str:
        quoted = QUOTED.fullmatch(self.code)
        return quoted[2] if quoted and quoted[1] not in quoted[2] else self.code


def without_comment(line: str) -> str:
    return line.partition("#")[0].strip()


def code_after(variable: str, line: str) -> str | None:
    """What this line gives to the variable, in any letter case, if it is a line that does."""
    found = re.match(rf"\s*{variable}\s*=(?!=)(.*)", line, re.IGNORECASE)
    return without_comment(found[1]) if found else None


def last_assigned(variable: str, sources: Sequence[str]) -> Typed | None:
    """The last line of the form `variable = TEXT`. Three dots are nothing."""
    found = [
        Typed(code, place)
        for place, source in enumerate(sources)
        if variable in source.lower()
        for line in source.splitlines()
        if (code := code_after(variable, line))
    ]
    return next((each for each in reversed(found) if not is_blank(each.text)), None)


def number_under(call: str, sources: Sequence[str], reading: Reading) -> Typed | None:
    """A cell of one line that reads as a number, straight after the cell that is this call."""
    for place, (above, source) in reversed(list(enumerate(pairwise(sources), 1))):
        if above.strip() == call and len(source.strip().splitlines()) == 1:
            typed = Typed(without_comment(source), place)
            if "=" in typed.code:  # working, such as p = 0.3
                continue
            try:
                reading.read(typed.text)
            except Feedback:
                continue
            return typed
    return None


def has_a_caret(code: str) -> bool:
    """Python takes ^ for exclusive or, and gives a wrong number with no error."""
    return "^" in QUOTES_AND_COMMENTS.sub("", code)
