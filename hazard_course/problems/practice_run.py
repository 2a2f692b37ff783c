"""One sitting of practice: which problem comes next, and how each idea has gone."""

import random
from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle

from ..exercises import Mark
from ..feedback import Feedback
from .idea import Idea
from .practice import Problem, problem_on

COMES_BACK_AFTER = 3  # problems
MOST_TRIES = 30  # at finding a problem that this sitting has not had


class PracticeRun:
    idea: Idea
    problem: Problem
    _is_tried: bool

    def __init__(self, ideas: Sequence[Idea], seed: int | None = None) -> None:
        self.luck, self.count = random.Random(seed), 0
        self.first_tries: dict[Idea, list[bool]] = defaultdict(list)
        self._seen: set[str] = set()
        self.turn_to(ideas)

    def turn_to(self, ideas: Sequence[Idea]) -> None:
        self._mix, self._missed = cycle(ideas), dict[int, Idea]()
        self._ask()

    def answer(self, typed: str) -> None:
        """Only the first number that is given to a problem counts. A slip of typing is no try."""
        try:
            mark, _ = self.problem.judge(typed)
        except Feedback:
            return
        if not self._is_tried:
            self._is_tried = True
            self.first_tries[self.idea].append(mark is Mark.RIGHT)

    def go_on(self) -> None:
        """An idea that was missed, or passed over, comes back."""
        if not (self._is_tried and self.first_tries[self.idea][-1]):
            self._missed[self.count + COMES_BACK_AFTER] = self.idea
        self._ask()

    def _ask(self) -> None:
        self.count, self._is_tried = self.count + 1, False
        self.idea = self._missed.get(self.count) or next(self._mix)
        for _ in range(MOST_TRIES):
            number = self.luck.randrange(10**9) if self._seen else 1  # so the saved view is steady
            self.problem = problem_on(self.idea, number, turn=number - 1)
            if self.problem.question not in self._seen:
                break
        self._seen.add(self.problem.question)
