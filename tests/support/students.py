"""A student at a notebook, with IPython in this process in place of a kernel."""

import json
from contextlib import contextmanager
from unittest.mock import patch
from uuid import uuid4

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from own_game import solved
from traitlets.config import Config

from hazard_course.homework.game import game_for
from hazard_course.homework.live import LiveSheet
from hazard_course.homework.names import EXAMPLE_NAME
from hazard_course.homework.notebook import (
    ANSWER_CELL_TAG,
    BLANK_NAME,
    WRITTEN_TAG,
    homework_notebook,
)
from hazard_course.homework.setting import current_subject, new_pool
from hazard_course.marking.cells import read_cells
from hazard_course.marking.opening import sheet_from_setup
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
        self.shell, self.displays = shell, []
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

    def named(self, name):
        if BLANK_NAME in self.saved():
            return self.type(BLANK_NAME, f"my_name = {name}")
        return self.type(f'"{EXAMPLE_NAME}"', json.dumps(name))

    def add(self, kind, source, above=None):
        place = self.cells.index(self.cell(above)) if above else len(self.cells)
        cell = {"cell_type": kind, "id": uuid4().hex, "source": source, "metadata": {}}
        self.cells.insert(place, cell)
        return self

    def run(self, *words):
        for cell in map(self.cell, words):
            self.run_cell(cell)
        return self

    def restart(self):
        """As reopening the notebook does. The outputs stay, and can no longer be updated."""
        with patch("gc.collect"):  # which would take most of the time
            self.shell.reset()
        hooks = self.shell.input_transformers_cleanup
        hooks[:] = [each for each in hooks if not isinstance(each, LiveSheet)]
        self.shell.events.callbacks["pre_run_cell"].clear()
        self.displays.clear()
        return self

    def run_all(self, restart=True):
        """As Restart and Run All does: it clears every output, and stops at most errors."""
        if restart:
            self.restart()
        code = [cell for cell in self.cells if cell["cell_type"] == "code"]
        for cell in code:
            cell.update(outputs=[], execution_count=None)
        all(
            self.run_cell(cell) or ANSWER_CELL_TAG in cell["metadata"].get("tags", [])
            for cell in code
        )
        return self

    def run_cell(self, cell):
        with capture_output() as got:
            result = self.shell.run_cell(cell["source"], store_history=True)
        cell.update(execution_count=result.execution_count, outputs=[])
        for each in got.outputs:
            output = {"data": each.data, "metadata": each.metadata}
            key = each.transient.get("display_id")
            for earlier in (shown for its_key, shown in self.displays if its_key == key):
                earlier.update(output)
            if not each.update:
                cell["outputs"].append(output)
                self.displays += [(key, output)] if key else []
        if result.result is not None:
            cell["outputs"].append({"data": {"text/plain": str(result.result)}})
        if error := result.error_in_exec or result.error_before_exec:
            names = {"ename": type(error).__name__, "evalue": str(error)}
            cell["outputs"].append({"output_type": "error", **names})
        return not error

    def reply(self, words=".check_answers()"):
        """What stands under the first cell that holds these words, on one line."""
        return under(self.cell(words))

    def saved(self):
        return json.dumps(self.notebook)


def under(cell):
    shown = (each.get("ename") or each["data"]["text/plain"] for each in cell.get("outputs", []))
    return " ".join(" ".join(shown).split())


def week(lessons, label="trial"):
    """The notebook that `hazard-course set` writes in an empty folder."""
    return homework_notebook(label, new_pool(current_subject(lessons, None).keys, label))


def sheet_in(file, name):
    """The sheet that this homework gives this name. `exercises["a"].answer` is a right answer."""
    return sheet_from_setup(read_cells(Student(None, file).named(name).saved().encode()))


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
        me.named(name)
        box = next(cell for cell in me.cells if WRITTEN_TAG in cell["metadata"].get("tags", []))
        box["source"] = written
        for part, value in (right | changes).items():
            variable = f"answer_{part}" if lessons else part
            me.type(f"{variable} = ...", f"{variable} = {'...' if value is ... else repr(value)}")
        yield me


def handed_in(name, *arguments, **changes):
    with student(name, *arguments, **changes) as me:
        return me.run_all().saved()
