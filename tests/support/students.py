"""A student at a notebook, with IPython in this process in place of a kernel."""

import json
from contextlib import contextmanager
from unittest.mock import patch

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from own_game import solved
from traitlets.config import Config

from hazard_course.homework.game import game_for
from hazard_course.homework.names import EXAMPLE_NAME
from hazard_course.homework.notebook import GOES_ON, PLACEHOLDER, homework_notebook
from hazard_course.homework.setting import new_pool, todays_subject
from hazard_course.marking.cells import read_cells
from hazard_course.marking.opening import read_opening
from tools import lesson_path


@contextmanager
def fresh_shell():
    shell = InteractiveShell.instance(
        config=Config(
            {"HistoryManager": {"enabled": False}, "InteractiveShell": {"xmode": "Minimal"}}
        )
    )
    try:
        yield shell
    finally:
        shell.restore_sys_module_state()
        InteractiveShell.clear_instance()


class Student:
    def __init__(self, shell, file):
        self.shell = shell
        self.notebook = json.loads(file if isinstance(file, bytes) else file.read_bytes())
        self.cells = self.notebook["cells"]
        for cell in self.cells:
            cell["source"] = "".join(cell["source"])

    def cell(self, words):
        return next(cell for cell in self.cells if words in cell["source"])

    def type(self, old, new):
        cell = self.cell(old)
        cell["source"] = cell["source"].replace(old, new)
        return self

    def add(self, kind, source, above=None):
        place = self.cells.index(self.cell(above)) if above else len(self.cells)
        self.cells.insert(place, {"cell_type": kind, "source": source, "metadata": {}})
        return self

    def run(self, *words):
        for cell in map(self.cell, words):
            self._run(cell)
        return self

    def run_all(self):
        """As Restart and Run All does: it clears every output, and stops at most errors."""
        with patch("gc.collect"):  # which would take most of the time
            self.shell.reset()
        code = [cell for cell in self.cells if cell["cell_type"] == "code"]
        for cell in code:
            cell.update(outputs=[], execution_count=None)
        all(self._run(cell) or GOES_ON in cell["metadata"].get("tags", []) for cell in code)
        return self

    def step_through(self, restart=False):
        """With Shift+Enter, which no error stops."""
        if restart:
            with patch("gc.collect"):
                self.shell.reset()
        for cell in self.cells:
            if cell["cell_type"] == "code":
                self._run(cell)
        return self

    def _run(self, cell):
        with capture_output() as got:
            result = self.shell.run_cell(cell["source"], store_history=True)
        cell["execution_count"] = result.execution_count
        cell["outputs"] = [{"data": each.data, "metadata": each.metadata} for each in got.outputs]
        if result.result is not None:
            cell["outputs"].append({"data": {"text/plain": str(result.result)}})
        if error := result.error_in_exec or result.error_before_exec:
            names = {"ename": type(error).__name__, "evalue": str(error)}
            cell["outputs"].append({"output_type": "error", **names})
        return not error

    def reply(self):
        """What the check shows, on one line."""
        shown = self.cell(".check_answers()")["outputs"][-1]["data"]["text/plain"]
        return " ".join(shown.split())

    def saved(self):
        return json.dumps(self.notebook)


def week(lessons, label="trial"):
    """The notebook that `hazard-course set` writes in an empty folder."""
    return homework_notebook(label, new_pool(todays_subject(lessons, None).keys, label))


def sheet_in(file, name):
    """The sheet that this homework gives this name. `exercises["a"].answer` is a right answer."""
    content = file if isinstance(file, bytes) else file.read_bytes()
    named = content.replace(
        rb"\"%s\"" % EXAMPLE_NAME.encode(), json.dumps(repr(name))[1:-1].encode()
    )
    return read_opening(read_cells(named), has_new_record=False).sheet


@contextmanager
def student(name, lessons=None, written="Because.", path=None, edition=2, label="trial", **changes):
    """With right answers typed in but for these changes, and nothing run yet."""
    file = path or (week(lessons, label) if lessons else lesson_path("12"))
    if lessons:
        right = {part: each.answer for part, each in sheet_in(file, name).exercises.items()}
    else:
        right = solved(game_for(name, edition))
    with fresh_shell() as shell:
        me = Student(shell, file)
        me.type(f'"{EXAMPLE_NAME}"', json.dumps(name)).type(PLACEHOLDER, written)
        for part, value in (right | changes).items():
            variable = f"answer_{part}" if lessons else part
            me.type(f"{variable} = ...", f"{variable} = {'...' if value is ... else repr(value)}")
        yield me


def handed_in(name, *arguments, **changes):
    with student(name, *arguments, **changes) as me:
        return me.run_all().saved()
