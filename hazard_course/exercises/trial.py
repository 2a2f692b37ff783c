"""Runs a reader's function, which may raise, print without end, or never return."""

import dis
import io
import sys
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from copy import deepcopy
from functools import lru_cache
from time import monotonic
from types import CodeType, FrameType
from typing import Any, NamedTuple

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


class TimeIsUp(BaseException):
    """Ends the reader's function.

    Python stops watching once this is raised, and a bare `except:` in a loop would swallow it. So
    when it is thrown away, it starts the watch again.
    """

    def __init__(self, start_again: Callable[[], None]) -> None:
        self._start_again = start_again

    def __del__(self) -> None:
        self._start_again()


class Watch:
    """Looks at the clock before each line. A browser has no threads, and Windows no alarm."""

    def __init__(self) -> None:
        self._deadline, self._is_on = monotonic() + PATIENCE, False

    def call(self, function: Callable[..., object], case: tuple[Any, ...]) -> object:
        debugger = sys.gettrace()
        self._is_on = True
        sys.settrace(self._on_event)
        try:
            return outcome(function, case)
        finally:
            self._is_on = False
            sys.settrace(debugger)

    @property
    def is_over(self) -> bool:
        return monotonic() > self._deadline

    def _on_event(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_globals is globals():
            return None  # our own lines must run to their end
        if event == "call":
            frame.f_trace_opcodes = spins_on_one_step(frame.f_code)
        elif event in ("line", "opcode") and self.is_over:
            raise TimeIsUp(lambda: self._start_again(frame))
        return self._on_event

    def _start_again(self, frame: FrameType) -> None:
        if self._is_on:
            frame.f_trace = self._on_event
            sys.settrace(self._on_event)


@lru_cache(1024)
def spins_on_one_step(code: CodeType) -> bool:
    """As `while True: pass` does in Python 3.11, where it never begins a new line."""
    steps = dis.get_instructions(code)
    return any(step.opname == "JUMP_BACKWARD" and step.argval == step.offset for step in steps)


def outcome(function: Callable[..., object], case: tuple[Any, ...]) -> object:
    """What the call returns, or else the exception that it raises."""
    try:
        return function(*map(deepcopy, case))  # one by one, so that no two are the same list
    except KeyboardInterrupt:
        raise
    except BaseException as fault:  # even exit() is the reader's to see, and not a crash
        return fault


def run_trials(function: Callable[..., object], cases: Iterable[tuple[Any, ...]]) -> list[Trial]:
    """A trial for each case, as far as the function gets in time."""
    finished, watch = [], Watch()
    for case in cases:
        with redirect_stdout(Printout()) as printout:
            result = watch.call(function, case)
        if watch.is_over:
            break
        finished.append(Trial(result, printout.getvalue()))
    return finished
