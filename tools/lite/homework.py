"""Collects the homework to publish: each week as it was set, and the files that it uses."""

import json
import re
from pathlib import Path
from typing import Any

from hazard_course.contents import course_names, files_named_by, read_notebook, texts_of
from hazard_course.files import Refused
from hazard_course.markdown import Outline, local_path

from ..publishing import refuse_set_work


def refuse_bad_name(name: str, path: Path) -> None:
    if name in course_names():
        raise Refused(f"{path} has the name of a lesson. Give it a name of its own.")
    if path.suffix != ".ipynb":
        raise Refused(f"{path} would not open. End its name with .ipynb, in small letters.")
    if re.search("[#%?:]", name):
        raise Refused(f"{path} would not open from a link. Take #, %, ? and : out of its name.")


def refuse_missing_picture(notebook: Any, path: Path) -> None:
    pictures = (each for cell in texts_of(notebook) for each in Outline(cell["source"]).pictures)
    if missing := {*map(local_path, pictures)} - {"", *files_named_by(path)}:
        raise Refused(f"{path} shows {min(missing)}. Put that file in the same folder.")


def without_outputs(notebook: Any) -> bytes:
    """Return a notebook's file with no outputs, in which a teacher's trial leaves its name."""
    notebook.get("metadata", {}).pop("widgets", None)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return json.dumps(notebook).encode()


def homework_in(folder: Path) -> dict[str, bytes]:
    """Return the weeks and their files, by path. Any other, such as a quiz's key, is left out."""
    if not folder.is_dir():
        raise Refused(f"There is no folder {folder}. Name the one that holds the homework.")
    files = {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.suffix.lower() != ".ipynb" or re.search(r"(^|/)\.", name):
            continue
        refuse_bad_name(name, path)
        notebook = read_notebook(path)
        refuse_set_work(path)
        refuse_missing_picture(notebook, path)
        files[name] = without_outputs(notebook)
        for beside in map(path.parent.joinpath, files_named_by(path)):
            files[beside.relative_to(folder).as_posix()] = beside.read_bytes()
    return files
