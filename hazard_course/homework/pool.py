"""The problems that a homework notebook carries, and the six of them that a name gets.

All of this is a stored format. docs/maintaining.md describes it.
"""

import json
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from hashlib import sha256
from itertools import cycle, islice
from typing import Any, NamedTuple, Self

from hazard_lib.arguments import InputError

from ..problems.idea import Story, Values
from ..problems.ideas import BY_KEY
from ..problems.seeded import SeededRandom
from ..problems.worked import Worked
from .names import canonical_name

LETTERS = "abcdef"
POOL = "POOL"  # This variable holds it in a notebook.
CHANGED = "The pool of problems is not as it was set: it has been cut, reordered or retyped."
MOST_PROBLEMS = 1000  # A larger pool is refused.
LONGEST_VALUES = 500  # One problem's values may have this many characters.
NUMBERS = {r"-?\d+": int, r"-?\d+/[1-9]\d*": Fraction, r"-?\d+\.\d+(e-\d+)?|-?\d+e-\d+": float}


def digest(*parts: object) -> str:
    return sha256(json.dumps(parts).encode()).hexdigest()[:12]


def format_value(value: object) -> str:
    return f"{value.numerator}/{value.denominator}" if isinstance(value, Fraction) else str(value)


def parse_value(word: str) -> Any:
    return next((kind(word) for form, kind in NUMBERS.items() if re.fullmatch(form, word)), word)


def is_vast(value: Any, options: Sequence[Any]) -> bool:
    """Return whether a value is so far beyond its range that its story could take hours."""
    sizes = [abs(each) for each in options if not isinstance(each, str)]
    return bool(sizes) and not isinstance(value, str) and abs(value) > 100 + 10 * max(sizes)


class Drawn(NamedTuple):
    """One question of a sheet."""

    idea: str
    story: str
    values: Values
    worked: Worked


class Entry(NamedTuple):
    """One problem as it is stored, such as ("race", "angler(fish, snag)", "3/100 1/50")."""

    idea: str
    call: str
    values_text: str

    @classmethod
    def of(cls, idea: str, story: Story, values: Values) -> Self:
        call = f"{story.key}({', '.join(values)})"
        return cls(idea, call, shlex.join(map(format_value, values.values())))

    @property
    def story(self) -> Story:
        key = self.call.partition("(")[0]
        if self.idea not in BY_KEY or key not in BY_KEY[self.idea].all_stories:
            raise InputError(
                f"This homework has a story that this copy of the course lacks: {key[:40]}, on the "
                f"idea {self.idea[:40]}. Use the copy that set it, or a newer one."
            )
        return BY_KEY[self.idea].all_stories[key]

    @property
    def values(self) -> Values:
        names = re.findall(r"\w+", self.call)[1:]
        return dict(zip(names, map(parse_value, shlex.split(self.values_text)), strict=True))

    def drawn(self) -> Drawn:
        story = self.story
        try:
            values = self.values
            if any(is_vast(value, story.ranges.get(name, ())) for name, value in values.items()):
                raise OverflowError
            worked = story.make_problem(**values).without_clashing_mistakes()
        except (ArithmeticError, LookupError, TypeError, ValueError):
            raise InputError(
                f"The story {story.key} does not take the values “{self.values_text[:40]}”, which "
                "this homework gives it."
            ) from None
        return Drawn(self.idea, story.key, values, worked)


@dataclass(frozen=True)
class Pool:
    entries: tuple[Entry, ...]

    @classmethod
    def read(cls, literal: Any) -> Self:
        """Return the pool that a notebook's literal holds, or raise InputError with its fault."""
        try:
            problems, written_hash = literal["problems"], literal["hash"]
            entries = tuple(
                Entry(idea, call, values_text)
                for idea, stories in problems.items()
                for call, listed in stories.items()
                for values_text in listed
            )
        except (AttributeError, LookupError, TypeError):
            raise InputError(CHANGED) from None
        if len(entries) > MOST_PROBLEMS:
            raise InputError(f"The pool is vast: it has over {MOST_PROBLEMS:,} problems.")
        parts = [part for entry in entries for part in entry]
        if not parts or not all(isinstance(p, str) and len(p) <= LONGEST_VALUES for p in parts):
            raise InputError(CHANGED)
        for entry in entries:
            _ = entry.story  # A story that is lacking raises a better message than CHANGED.
        if (pool := cls(entries)).hash != written_hash:
            raise InputError(CHANGED)
        return pool

    @cached_property
    def hash(self) -> str:
        return digest(*self.entries)

    @property
    def ideas(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(entry.idea for entry in self.entries))

    def by_idea(self) -> dict[str, dict[str, list[str]]]:
        problems: dict[str, dict[str, list[str]]] = {}
        for idea, call, values_text in self.entries:
            problems.setdefault(idea, {}).setdefault(call, []).append(values_text)
        return problems

    def draw(self, name: str, label: str) -> tuple[Entry, ...]:
        """Return this name's six problems. The ideas take turns, and repeat none if they can."""
        draws = SeededRandom("sheet", 3, canonical_name(name), canonical_name(label))
        drawn: list[Entry] = []
        for idea in islice(cycle(self.ideas), len(LETTERS)):
            own = [entry for entry in self.entries if entry.idea == idea]
            drawn.append(draws.pick([entry for entry in own if entry not in drawn] or own))
        return tuple(drawn)
