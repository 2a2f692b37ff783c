"""One question of a sheet."""

from typing import NamedTuple

from ..problems.idea import Values
from ..problems.worked import Worked

LETTERS = "abcdef"


class Drawn(NamedTuple):
    idea: str
    story: str
    values: Values
    worked: Worked
