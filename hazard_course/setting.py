"""`hazard-course set`: writes the notebook for one week's homework."""

import re
from pathlib import Path

from hazard_lib.arguments import InputError
from hazard_lib.text import align, comma_list

from .assignments.homework_notebook import homework_notebook
from .assignments.names import EXAMPLE_NAME
from .assignments.sheet import NEWEST, sheet_for
from .assignments.sheets_edition_2 import IDEAS
from .files import Refused, write_new
from .problems.idea import Idea
from .problems.ideas import BY_KEY


def described(idea: Idea) -> list[str]:
    return [idea.key, f"{idea.name}, from lesson {idea.lesson:02}"]


def list_of_ideas() -> str:
    rows = [["", *described(BY_KEY[key])] for key in IDEAS]
    return f"The keys for --ideas:\n{align(rows, 'left')}"


def set_homework(label: str, lessons: list[str] | None, ideas: list[str] | None) -> None:
    label = label.removesuffix(".ipynb").strip()
    if not re.fullmatch(r"\w[\w .-]*", label):
        raise Refused(
            f"The label names the file, so {label!r} will not do. Use letters, digits, spaces and "
            "hyphens, as in week-1."
        )
    try:
        sheet = sheet_for(EXAMPLE_NAME, lessons and " ".join(lessons), NEWEST, ideas, label)
    except InputError as slip:
        raise Refused(slip) from None
    path = Path(f"{label}.ipynb")
    try:
        write_new(path, homework_notebook(sheet))
    except FileExistsError:
        raise Refused(f"{path} exists, and is left alone. Move it, or give a new label.") from None
    print(f"Wrote {path}. Each student gets their own numbers for these ideas:")
    print(align([["", letter, *described(idea)] for letter, idea in sheet.ideas.items()], "left"))
    if left := [
        key for key in IDEAS if BY_KEY[key].lesson in sheet.lessons and key not in sheet.keys
    ]:
        print(f"There was no room for {comma_list(left)}. To choose for yourself, use --ideas.")
