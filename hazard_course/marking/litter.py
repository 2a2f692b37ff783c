"""What systems and Jupyter leave among a student's files, told apart from the work by name."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath

CHECKPOINTS = ".ipynb_checkpoints"
LITTER = {".virtual_documents", "__pycache__", "__macosx", ".ds_store", "thumbs.db", "desktop.ini"}
# A browser may add .json or .txt to a notebook that it downloads, and number a second copy.
NOTEBOOK = re.compile(r"\.ipynb[ ()\d]*(\.json|\.txt)?$", re.IGNORECASE)


def is_litter(path: PurePosixPath) -> bool:
    return path.name.startswith("._") or not LITTER.isdisjoint(map(str.lower, path.parts))


def worth_a_line(files: Iterable[PurePosixPath]) -> set[PurePosixPath]:
    """All but litter. A checkpoint counts only where its folder has no notebook to mark."""
    kept = {file for file in files if not is_litter(file)}
    copies = {file for file in kept if CHECKPOINTS in file.parts}
    with_work = {file.parent for file in kept - copies if NOTEBOOK.search(file.name)}
    alone = {c for c in copies if NOTEBOOK.search(c.name) and c.parent.parent not in with_work}
    return kept - copies | alone


def bare_folders(folders: Iterable[PurePosixPath], kept: set[PurePosixPath]) -> set[PurePosixPath]:
    """The outermost folders that hold none of the kept files. Each may be a student's."""
    used = {PurePosixPath(), *(folder for file in kept for folder in file.parents)}
    bare = {folder for folder in folders if folder not in used and folder.parent in used}
    return {folder for folder in bare if not is_litter(folder) and folder.name != CHECKPOINTS}
