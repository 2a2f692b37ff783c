"""What systems and Jupyter leave among a student's files, told apart from the work by name."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath

CHECKPOINTS = ".ipynb_checkpoints"
LITTER = {".virtual_documents", "__pycache__", "__macosx", ".ds_store", "thumbs.db", "desktop.ini"}
# A browser or a course site may add .json or .txt to a notebook's name, and number a copy.
NOTEBOOK = re.compile(r"\.ipynb[- _()\d]*(\.json|\.txt)?$", re.IGNORECASE)
# Blackboard names an attempt by its time. It adds .txt for the receipt, and _ before each file.
ATTEMPT = re.compile(r"(.*_\d{4}(?:-\d\d){5})_")


def is_litter(path: PurePosixPath) -> bool:
    return path.name.startswith("._") or not LITTER.isdisjoint(map(str.lower, path.parts))


def reportable_files(files: Iterable[PurePosixPath]) -> set[PurePosixPath]:
    """Return the files, less litter, a course site's index, and its receipts for other files."""
    kept = {file for file in files if not is_litter(file) and str(file) != "index.html"}
    receipts = {file.with_name(f"{of[1]}.txt") for file in kept if (of := ATTEMPT.match(file.name))}
    return {
        file
        for file in kept - receipts
        if CHECKPOINTS not in file.parts or NOTEBOOK.search(file.name)
    }


def bare_folders(folders: Iterable[PurePosixPath], kept: set[PurePosixPath]) -> set[PurePosixPath]:
    """Return the outermost folders that hold none of the kept files. Each may be a student's."""
    used = {PurePosixPath(), *(folder for file in kept for folder in file.parents)}
    bare = {folder for folder in folders if folder not in used and folder.parent in used}
    return {folder for folder in bare if not is_litter(folder) and folder.name != CHECKPOINTS}
