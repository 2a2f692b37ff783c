"""IPython with no screen. Magics, `display` and pyplot work, and what they show is kept."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.formatters import DisplayFormatter
from IPython.core.interactiveshell import InteractiveShell
from ipywidgets import Widget
from matplotlib import rc_context
from matplotlib.figure import Figure
from traitlets.config import Config

from hazard_course.exercises import Exercise
from hazard_lib.markup import Html


@dataclass
class Printed:
    text: str


@dataclass
class Forms:
    """Another library's output, under each of its media types."""

    data: dict[str, Any]
    alt: str = "A picture"


class Formatter(DisplayFormatter):
    def format(self, thing: object, *_: object, **__: object) -> tuple[dict[str, Any], ...]:  # type: ignore[override]
        if isinstance(thing, Html | Widget | Exercise):
            Shell.instance().show(thing)
        elif data := super().format(thing)[0]:  # type: ignore[no-untyped-call]
            charts = thing.axes if isinstance(thing, Figure) else []
            titles = " ".join(axes.get_title() for axes in charts).strip()
            Shell.instance().show(Forms(data, titles or Forms.alt))
        return {}, {}


class Publisher(DisplayPublisher):
    def publish(self, data: dict[str, Any], *_: object, **__: object) -> None:
        Shell.instance().show(Forms(data))

    def clear_output(self, wait: bool = False) -> None:
        pass


class NoPrompt(DisplayHook):
    def write_output_prompt(self) -> None:
        pass


class Shell(InteractiveShell):
    def run(self, source: str) -> tuple[list[object], BaseException | None]:
        """What the cell printed and showed, in order, and its error if it had one."""
        self._shown: list[object] = []
        with redirect_stdout(io.StringIO()) as self._printed:
            result = self.run_cell(source)  # type: ignore[no-untyped-call]
            self.show()
        return self._shown, result.error_before_exec or result.error_in_exec

    def show(self, *things: object) -> None:
        if text := self._printed.getvalue():
            self._shown.append(Printed(text))
            self._printed.truncate(self._printed.seek(0))
        self._shown += things

    def init_display_formatter(self) -> None:
        self.display_formatter = Formatter(parent=self)

    def enable_gui(self, gui: object = None) -> None:
        pass

    def _showtraceback(self, *_: object) -> None:
        pass


@contextmanager
def fresh_shell(folder: Path) -> Iterator[Shell]:
    """It takes over `__main__` and pyplot, so it belongs in a process of its own."""
    shell: Any = Shell.instance(
        config=Config({"HistoryManager": {"enabled": False}}),
        ipython_dir=str(folder / ".ipython"),
        displayhook_class=NoPrompt,
        display_pub_class=Publisher,
    )
    shell.reset()
    sys.path.append(str(folder))
    with rc_context():
        shell.enable_matplotlib("inline")
        yield shell
