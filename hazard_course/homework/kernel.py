"""What the student's kernel knows of the cells that it has run."""

from typing import Any

from IPython.core.getipython import get_ipython

from .statements import statements


def cells_run() -> list[str]:
    """The text of each, in order, whether or not it failed."""
    shell = get_ipython()
    return shell.history_manager.input_hist_raw[1:] if shell and shell.history_manager else []


def notebook_names() -> dict[str, Any]:
    return shell.user_ns if (shell := get_ipython()) else {}


class LeftOvers:
    """The variables that a failed cell did not set. They still hold what an earlier run gave."""

    def __init__(self) -> None:
        self.names: set[str] = set()
        self._before: dict[str, Any] = {}

    def watch(self) -> None:
        shell = get_ipython()
        if shell and self._after_cell not in shell.events.callbacks["post_run_cell"]:
            self.names = set()
            shell.events.register("post_run_cell", self._after_cell)

    def _after_cell(self, result: Any) -> None:
        now = dict(notebook_names())
        if result and result.info:
            tried = {name for each in statements(result.info.raw_cell) for name in each.sets}
            self.names -= tried
            if not result.success:
                self.names |= {name for name in tried if now.get(name) is self._before.get(name)}
        self._before = now


LEFT_OVERS = LeftOvers()
