"""Runs a reader's function, which may raise, print without end, or never return."""

import io
from collections.abc import Callable, Iterable
from contextlib import nullcontext, redirect_stdout
from copy import deepcopy
from typing import Any, NamedTuple

from .time_limit import TimeLimit

PATIENCE = 3  # seconds, for all the inputs together
MOST_PRINTED = 2000  # letters


class Trial(NamedTuple):
    result: object
    printed: str


class Printout(io.StringIO):
    """Keeps the start of what is printed."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, MOST_PRINTED - self.tell())])
        return len(text)


def run_trials(function: Callable[..., object], cases: Iterable[tuple[Any, ...]]) -> list[Trial]:
    """A trial for each case, as far as the function gets in time."""
    finished, limit = [], TimeLimit(PATIENCE)
    for case in cases:
        with redirect_stdout(Printout()) as printout:
            result = outcome(function, case, limit)
        if limit.is_over:
            break
        finished.append(Trial(result, printout.getvalue()))
    return finished


def outcome(
    function: Callable[..., object], case: tuple[Any, ...], limit: TimeLimit | None = None
) -> object:
    """What the call returns, or else the exception that it raises."""
    arguments = [deepcopy(each) for each in case]  # one by one, so that no two are the same list
    try:
        with limit or nullcontext():
            return function(*arguments)
    except KeyboardInterrupt:
        raise
    except BaseException as fault:  # even exit() is the reader's to see, and not a crash
        return fault
