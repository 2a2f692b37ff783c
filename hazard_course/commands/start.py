"""`hazard-course start`: copies the lessons out of the package, and opens them."""

import sys
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import quote

from hazard_lib.text import counted

from ..contents import handed_out, lessons_in
from ..files import Refused, write_new


def copy_lessons(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError):
        raise Refused(
            f"A file is in the way of the folder {folder}. Move it, or name another folder, as in: "
            "hazard-course start my-lessons"
        ) from None
    copied = 0
    for name, content in handed_out().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        try:
            write_new(folder / name, content)
            copied += 1
        except FileExistsError:
            print(f"Left alone, since it is there already: {name}")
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
            f"--LabApp.default_url=/lab/tree/{quote(lessons_in()[0].name)}",
        ]
    )
