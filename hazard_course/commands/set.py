"""`hazard-course set`: writes the notebook for one week's homework."""

from pathlib import Path

from ..files import write_labelled
from ..homework.notebook import homework_notebook
from .subject import described, example_sheet, file_label, print_questions


def set_homework(label: str, lessons: list[str] | None, ideas: list[str] | None) -> None:
    label = file_label(label, ".ipynb")
    sheet, path = example_sheet(label, lessons, ideas), Path(f"{label}.ipynb")
    write_labelled({path: homework_notebook(sheet)})
    print(f"Wrote {path}. Each student gets their own numbers for these ideas:")
    print_questions(sheet, ([letter, *described(idea.key)] for letter, idea in sheet.ideas.items()))
