"""`hazard-course set`: writes the notebook for one week's homework."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle
from pathlib import Path

from hazard_lib.arguments import InputError
from hazard_lib.text import comma_list

from ..files import Refused, write_labelled
from ..homework.notebook import homework_notebook
from ..homework.pool import LETTERS, Pool
from ..homework.setting import new_pool
from ..marking.cells import read_cells
from ..marking.opening import pool_in
from ..problems.for_marks import for_marks
from ..problems.ideas import BY_KEY
from ..problems.seeded import SeededRandom
from .subject import chosen_subject, described, file_label, print_questions


def pools_in(folder: Path) -> dict[str, Pool]:
    pools = {}
    for path in sorted(folder.glob("*.ipynb")):
        with suppress(InputError, OSError, Refused):  # It is not homework.
            pools[path.name] = pool_in(read_cells(path.read_bytes()))
    return pools


def shortfalls(pool: Pool, others: dict[str, Pool]) -> Iterator[str]:
    """Yield a warning for each idea that repeats another pool, and each story that is unfit."""
    for key in pool.ideas:
        own = {entry for entry in pool.entries if entry.idea == key}
        shared = {file: own.intersection(other.entries) for file, other in others.items()}
        if repeats := set().union(*shared.values()):
            files = comma_list((file for file in shared if shared[file]), "and")
            yield (
                f"The idea {key} has too few problems for all to be new. {len(repeats)} of its "
                f"{len(own)} are also in {files}, so a student may meet one again."
            )
        told = {entry.story.key for entry in own}
        for story in BY_KEY[key].stories:
            if story.key not in told and not next(for_marks(story, SeededRandom()), None):
                yield (
                    f"The story {story.key} gives no problem that is fit for marks. Widen its "
                    "ranges, or look for a mistake that gives the right answer."
                )


def set_homework(label: str, lessons: list[str] | None, ideas: list[str] | None) -> None:
    label, subject = file_label(label, ".ipynb"), chosen_subject(lessons, ideas)
    path, others = Path(f"{label}.ipynb"), pools_in(Path())
    used = frozenset(entry for other in others.values() for entry in other.entries)
    pool = new_pool(subject.keys, label, used)
    write_labelled({path: homework_notebook(label, pool)})
    print(f"Wrote {path}. Each student gets their own numbers for these ideas:")
    turns = zip(LETTERS, cycle(subject.keys))
    print_questions(subject, ([letter, *described(key)] for letter, key in turns))
    for shortfall in shortfalls(pool, others):
        print(shortfall)
