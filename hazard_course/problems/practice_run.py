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
MOST_DRAWS = 30  # in search of a problem that this sitting has not had


class PracticeRun:
    idea: Idea
    problem: Problem
    first_try: bool | None  # whether it was right, once there has been one
    has_seen_solution: bool

    def __init__(self, ideas: Sequence[Idea], seed: int | None = None) -> None:
        self.luck, self.count = random.Random(seed), 1
        self.first_tries: dict[Idea, list[bool]] = defaultdict(list)
        self._seen: set[str] = set()
        self._due: dict[Idea, int] = {}  # the problem at which a missed idea comes back
        self._menu, self._turns = ideas, cycle(ideas)
        self._ask()

    def turn_to(self, ideas: Sequence[Idea]) -> None:
        """A problem that has not been touched is only swapped for another, and does not count."""
        self._menu, self._turns = ideas, cycle(ideas)
        if self.first_try is None and not self.has_seen_solution:
            self._ask()
        else:
            self.go_on()

    def answer(self, typed: str) -> None:
        """Only the first number that is given to a problem counts. A slip of typing is no try."""
        try:
            mark, _ = self.problem.judge(typed)
        except Feedback:
            return
        if self.first_try is None:
            self._record(mark is Mark.RIGHT and not self.has_seen_solution)

    def go_on(self) -> None:
        if self.first_try is None:  # it was passed over, or only its solution was read
            self._record(False)
        self.count += 1
        self._ask()

    def _record(self, is_right: bool) -> None:
        """Each problem is counted once, and an idea that was missed comes back."""
        self.first_try = is_right
        self.first_tries[self.idea].append(is_right)
        if is_right:
            self._due.pop(self.idea, None)
        else:
            self._due[self.idea] = self.count + COMES_BACK_AFTER

    def _ask(self) -> None:
        self.first_try, self.has_seen_solution = None, False
        due = [idea for idea, at in self._due.items() if at <= self.count and idea in self._menu]
        self.idea = min(due, key=self._due.__getitem__) if due else next(self._turns)
        for _ in range(MOST_DRAWS):
            number = self.luck.randrange(10**9)
            self.problem = problem_on(self.idea, number, turn=number)
            if self.problem.question not in self._seen:
                break
        self._seen.add(self.problem.question)
