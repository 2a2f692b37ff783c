"""A run of games at a dice table, shown throw by throw. A lesson supplies the rules."""

import random
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator

from hazard_lib.dice import FACES
from hazard_lib.markup import Html, table_html

from .charts import dice_picture
from .pieces import LOSS, WIN, bold, paragraph, stack, tag
from .widgets import Action

RECORDED_THROWS = 30


class DiceTable(ABC):
    dice = 2

    def __init__(self, seed: int | None = None) -> None:
        self.luck = random.Random(seed)
        self.start()

    @abstractmethod
    def new_game(self) -> None: ...

    @abstractmethod
    def settle(self, total: int) -> tuple[str, str]:
        """Play this total. Return what it meant, and a colour: WIN or LOSS ends the game."""

    @abstractmethod
    def position(self) -> str:
        """Return a sentence that says where the game stands."""

    def start(self) -> None:
        self.faces: list[int] = []
        self.wins = self.losses = self.throws = 0
        self.latest: deque[list[object]] = deque(maxlen=6)
        self.new_game()

    def throw(self, times: int) -> None:
        for _ in range(times):
            self.land(self.luck.choices(FACES, k=self.dice))

    def land(self, faces: list[int]) -> None:
        """Play one throw that shows these faces."""
        self.faces = faces
        self.throws += 1
        words, colour = self.settle(sum(faces))
        dice = f"{' + '.join(map(str, faces))} = {sum(faces)}".replace(" ", "\N{NO-BREAK SPACE}")
        game = self.wins + self.losses + 1
        self.latest.appendleft([self.throws, game, dice, tag(words, colour)])
        if colour == WIN:
            self.wins += 1
            self.new_game()
        elif colour == LOSS:
            self.losses += 1
            self.new_game()

    def view(self, *above_the_throws: Html) -> Html:
        head = ["Throw (newest first)", "Game", "Dice", "Meaning"]
        return stack(
            dice_picture(*self.faces) if self.faces else dice_picture(*[None] * self.dice),
            paragraph(bold(f"Won {self.wins}, lost {self.losses}."), self.position()),
            *above_the_throws,
            table_html(head, self.latest, side="left") if self.latest else "",
        )

    def buttons(self) -> dict[str, Action]:
        return {
            "Throw once": lambda: self.throw(1),
            "Throw 100 times": lambda: self.throw(100),
            "Start again": self.start,
        }

    def recording(self) -> Iterator[Html]:
        for _ in range(RECORDED_THROWS):
            self.throw(1)
            yield self.view()
