"""Stops a reader's function that runs too long.

A browser has no threads, and Windows has no alarm. So we do as a debugger does: `sys.settrace`
has Python call us before each line of the function, and there we look at the clock.
"""

import dis
import sys
from functools import lru_cache
from time import monotonic
from types import CodeType, FrameType
from typing import Any


class TimeLimit:
    """A context in which, once the time is up, the next line of any called function raises."""

    def __init__(self, seconds: float) -> None:
        self._deadline, self._is_on = monotonic() + seconds, False

    @property
    def is_over(self) -> bool:
        return monotonic() > self._deadline

    def __enter__(self) -> None:
        self._debugger, self._is_on = sys.gettrace(), True
        sys.settrace(self._look_at_the_clock)

    def __exit__(self, *_: object) -> None:
        self._is_on = False
        sys.settrace(self._debugger)

    def watch_again(self, frame: FrameType) -> None:
        if self._is_on:
            frame.f_trace = self._look_at_the_clock
            sys.settrace(self._look_at_the_clock)

    def _look_at_the_clock(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_globals is globals():
            return None  # This file's own lines must run to their end.
        if event == "call":
            frame.f_trace_opcodes = _loops_within_a_line(frame.f_code)
        elif event in ("line", "opcode") and self.is_over:
            raise TimeIsUp(self, frame)
        return self._look_at_the_clock


class TimeIsUp(BaseException):
    """Raised in a function that is out of time. Raising it turns Python's tracing off."""

    def __init__(self, limit: TimeLimit, frame: FrameType) -> None:
        self._limit, self._frame = limit, frame

    def __del__(self) -> None:
        """Turn tracing back on, in case a bare `except:` in the function swallowed this."""
        self._limit.watch_again(self._frame)


@lru_cache(1024)
def _loops_within_a_line(code: CodeType) -> bool:
    """Return whether code can loop with no line event, as `while True: pass` does in 3.11."""
    steps = dis.get_instructions(code)
    return any(step.opname == "JUMP_BACKWARD" and step.argval == step.offset for step in steps)
