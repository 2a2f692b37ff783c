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
MOST_DRAWS = 30  # After this many draws, a problem that was already seen will do.


class PracticeRun:
    idea: Idea
    problem: Problem
    first_try: bool | None  # It is None until there is a try, and then whether that was right.
    has_seen_solution: bool

    def __init__(self, ideas: Sequence[Idea], seed: int | None = None) -> None:
        self.random, self.count = random.Random(seed), 1
        self.first_tries: dict[Idea, list[bool]] = defaultdict(list)
        self._seen: set[str] = set()
        self._due: dict[Idea, int] = {}  # A missed idea comes back at this count.
        self._menu, self._turns = ideas, cycle(ideas)
        self._ask()

    def turn_to(self, ideas: Sequence[Idea]) -> None:
        """Switch to these ideas. An untouched problem is only replaced, and does not count."""
        self._menu, self._turns = ideas, cycle(ideas)
        if self.first_try is None and not self.has_seen_solution:
            self._ask()
        else:
            self.go_on()

    def answer(self, typed: str) -> None:
        """Record an answer, if it is the first to this problem that reads as a number."""
        try:
            mark, _ = self.problem.judge(typed)
        except Feedback:
            return
        if self.first_try is None:
            self._record(mark is Mark.RIGHT and not self.has_seen_solution)

    def go_on(self) -> None:
        if self.first_try is None:  # It was passed over, or only its solution was read.
            self._record(False)
        self.count += 1
        self._ask()

    def _record(self, is_right: bool) -> None:
        """Count the first try at this problem, and if it missed, schedule the idea to come back."""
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
            number = self.random.randrange(10**9)
            self.problem = problem_on(self.idea, number, turn=number)
            if self.problem.question not in self._seen:
                break
        self._seen.add(self.problem.question)
