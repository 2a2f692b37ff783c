"""`hazard-course set`: writes the notebook for one week's homework."""

from pathlib import Path

from .assignments.command_line import described, example_sheet, file_label, print_questions
from .assignments.homework_notebook import homework_notebook
from .files import write_labelled


def set_homework(label: str, lessons: list[str] | None, ideas: list[str] | None) -> None:
    label = file_label(label, ".ipynb")
    sheet, path = example_sheet(label, lessons, ideas), Path(f"{label}.ipynb")
    write_labelled({path: homework_notebook(sheet)})
    print(f"Wrote {path}. Each student gets their own numbers for these ideas:")
    print_questions(sheet, ([letter, *described(idea.key)] for letter, idea in sheet.ideas.items()))
