"""Copies the lessons out of the package, and opens them."""

import sys
from importlib.util import find_spec
from pathlib import Path

from hazard_lib.text import counted

from ..contents import course_names
from ..files import Refused, write_new

FIRST_LESSON = "00-start-here.ipynb"


def course_files() -> list[Path]:
    """A wheel carries the notebooks folder in here. A clone has it at its top."""
    here = Path(__file__).parents[1]
    folder = here / "notebooks" if (here / "notebooks").is_dir() else here.parent / "notebooks"
    return [folder / name for name in course_names()]


def copy_lessons(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError):
        raise Refused(
            f"A file is in the way of the folder {folder}. Move it, or name another folder, as in: "
            "hazard-course start my-lessons"
        ) from None
    copied = 0
    for source in course_files():
        try:
            write_new(folder / source.name, source.read_bytes())
            copied += 1
        except FileExistsError:
            print(f"Left alone, since it is there already: {source.name}")
    print(f"Copied {counted(copied, 'file')} to {folder}.", flush=True)


def start(folder: Path, copy_only: bool) -> None:
    copy_lessons(folder)
    if copy_only:
        return
    if not find_spec("jupyterlab"):
        sys.exit(
            "To open them you need JupyterLab. Install it, and start again:\n"
            f'    {sys.executable} -m pip install "jupyterlab>=4.4,<5"'
        )
    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        argv=[
            "--ip=127.0.0.1",
            "--allow-root",
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}",
        ]
    )
