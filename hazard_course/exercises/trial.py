"""Runs a reader's function, which may raise, print without end, or never return."""

import io
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from copy import deepcopy
from typing import Any

PATIENCE = 3  # seconds, for all the inputs together
MOST_PRINTED = 2000  # letters


class Printout(io.StringIO):
    """Keeps the start of what is printed."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, MOST_PRINTED - self.tell())])
        return len(text)


def outcome(function: Callable[..., object], case: tuple[Any, ...]) -> object:
    """What the call returns, or else the exception that it raises."""
    try:
        return function(*map(deepcopy, case))  # one by one, so that no two are the same list
    except BaseException as fault:  # even exit() is the reader's to see, and not a crash
        return fault


def run_trials(
    function: Callable[..., object], cases: Iterable[tuple[Any, ...]]
) -> tuple[list[tuple[object, str]], bool]:
    """Each case's outcome and printout, as far as it got in time, and whether it is running yet.

    Signals do not work on Windows. So the function runs in a thread of its own, under a trace
    that ends it at its next line once time is up. A bare `except:` can catch that, and Python then
    drops the trace. Nor can it reach inside a built-in call.
    """
    finished: list[tuple[object, str]] = []
    out_of_time, printout = threading.Event(), Printout()

    def trace(*_: object) -> Any:
        if out_of_time.is_set():
            raise SystemExit
        return trace

    def work() -> None:
        for case in cases:
            printout.seek(0)
            printout.truncate()
            sys.settrace(trace)
            result = outcome(function, case)
            sys.settrace(None)
            if out_of_time.is_set():
                return
            finished.append((result, printout.getvalue()))

    worker = threading.Thread(target=work, daemon=True)
    with redirect_stdout(printout):
        worker.start()
        try:
            worker.join(PATIENCE)
        finally:
            out_of_time.set()
        worker.join(0.5)
    return finished, worker.is_alive()
