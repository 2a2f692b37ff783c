"""A game for each name. Stored work reopens by these, so what an edition draws is fixed."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from hashlib import sha256
from typing import ClassVar

from hazard_lib.arguments import whole_number
from hazard_lib.markup import Html

from ...display.pieces import bold, paragraph, rule_table, stack
from ...exercises import Number
from ...problems.seeded import SeededRandom
from ..assignment import Assignment
from ..marks import Marked, Saved
from ..names import checked_name, folded_name
from .marks import mark_rows, row_exercises
from .mistakes import tells_methods_apart
from .odds import LABELS, Card, right_rows


@dataclass(frozen=True)
class OwnGame(Card, Assignment):
    """Hazard with other dice and another rule card."""

    name: str
    edition: int = 1

    digits: ClassVar[str] = "four"

    @property
    def title(self) -> str:
        return "lesson 12"

    @property
    def full_title(self) -> str:
        return f"{self.title}, edition {self.edition}"

    @cached_property
    def exercises(self) -> Mapping[str, Number]:
        return row_exercises(self)

    def record(self) -> dict[str, object]:
        if self.edition == 1:
            return {"version": 1, "name": self.name}
        return {"version": 2, "kind": "game", "edition": self.edition, "name": self.name}

    def label(self, part: str) -> str:
        return LABELS[part]

    topic = label

    def marks(self, saved: Saved) -> dict[str, Marked]:
        return mark_rows(self.exercises, saved)

    def card(self) -> Html:
        """Return the dice and the rule card, as the student sees them."""
        small, large = self.sides
        faces = f"One has the faces 1 to {small}, and the other 1 to {large}."
        dice = f"Two fair dice. {f'Both have the faces 1 to {small}.' if small == large else faces}"
        rules = rule_table([(self.main, self.nicks, self.outs, self.chances)])
        return stack(paragraph(bold(f"The game for {self.name}."), dice), rules)


def first_edition(name: str) -> OwnGame:
    left = int.from_bytes(sha256(folded_name(name).encode()).digest())

    def draw(options: list[int]) -> int:
        nonlocal left
        left, place = divmod(left, len(options))
        return options.pop(place)

    small, large = sorted([draw([4, 6, 8, 10]), draw([8, 10, 12])])
    middle = (small + large) // 2 + 1
    main = draw(list(range(middle - 2, middle + 3)))
    free = [total for total in range(2, small + large + 1) if total != main]
    nicks = {main, *(draw(free) for _ in range(draw([1, 2])))}
    outs = {draw(free) for _ in range(draw([3, 4, 5]))}
    return OwnGame((small, large), main, frozenset(nicks), frozenset(outs), name)


def second_edition(name: str) -> OwnGame:
    """Return a game with six Chances, a clear edge either way, and no wrong method that passes."""
    draws = SeededRandom("game", 2, folded_name(name))
    side = draws.pick([1, -1])
    while True:
        sides = draws.pick([(6, 8), (6, 10), (8, 8)])
        main = draws.pick([5, 6, 8, 9, 10, 11])
        settled = draws.shuffled([t for t in range(2, sum(sides) + 1) if t != main])[6:]
        split = draws.pick(range(2, len(settled) - 1))
        nicks, outs = frozenset([main, *settled[:split]]), frozenset(settled[split:])
        game = OwnGame(sides, main, nicks, outs, name, edition=2)
        rows = right_rows(game)
        edge = side * rows["expected_return"]
        if Fraction(1, 100) <= edge <= Fraction(1, 4) and tells_methods_apart(game, rows):
            return game


EDITIONS = {1: first_edition, 2: second_edition}


def game_for(name: str | int, edition: int = 2) -> OwnGame:
    return EDITIONS[whole_number(edition, "edition", 1, len(EDITIONS))](checked_name(name))
