"""Runs a reader's function, which may raise, print without end, or never return."""

import io
from collections.abc import Callable, Iterable
from contextlib import nullcontext, redirect_stdout
from copy import deepcopy
from typing import Any

from .time_limit import TimeLimit

TIME_LIMIT = 3  # All the cases together get this many seconds.
MOST_PRINTED = 2000  # characters

Trial = tuple[object, str]  # It holds the result, and what was printed.


class Printout(io.StringIO):
    """A text stream that keeps only the start of what is printed."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, MOST_PRINTED - self.tell())])
        return len(text)


def run_trials(function: Callable[..., object], cases: Iterable[tuple[Any, ...]]) -> list[Trial]:
    """Return the result and the printed text for each case that the function finishes in time."""
    finished, limit = [], TimeLimit(TIME_LIMIT)
    for case in cases:
        with redirect_stdout(Printout()) as printout:
            result = outcome(function, case, limit)
        if limit.is_over:
            break
        finished.append((result, printout.getvalue()))
    return finished


def outcome(
    function: Callable[..., object], case: tuple[Any, ...], limit: TimeLimit | None = None
) -> object:
    """Return what the call returns, or else the exception that it raises."""
    arguments = [deepcopy(each) for each in case]  # No two may be the same list.
    try:
        with limit or nullcontext():
            return function(*arguments)
    except KeyboardInterrupt:
        raise
    except BaseException as fault:  # Even exit() is reported to the reader, and stops nothing.
        return fault
