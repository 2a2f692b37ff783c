"""The sheet that a call of `my_sheet` asks for."""

from typing import Any

from hazard_lib.arguments import InputError

from .names import checked_label, checked_name
from .pool import Pool
from .setting import Subject, current_subject, new_pool
from .sheet import Sheet, pooled_sheet


def sheet_for(
    name: str | int,
    lessons: Any = None,
    edition: int | None = None,
    ideas: Any = None,
    label: Any = None,
    pool: Pool | None = None,
) -> Sheet:
    """Return this name's sheet, from a pool, from today's stories, or from an old edition."""
    name, label = checked_name(name), "" if label is None else checked_label(label)
    if pool is not None:
        if any(each is not None for each in (lessons, ideas, edition)):
            raise InputError("A pool holds its own problems. Give no lessons, ideas or edition.")
        subject = Subject((), pool.ideas)
    elif edition is None:
        subject = current_subject(lessons, ideas)
        pool = new_pool(subject.keys, label)
    else:
        from .editions import sheet_of_an_edition  # New homework need not wait for their lists.

        return sheet_of_an_edition(name, lessons, edition, ideas, label)
    return pooled_sheet(name, label, subject.lessons, pool.hash, pool.draw(name, label))
