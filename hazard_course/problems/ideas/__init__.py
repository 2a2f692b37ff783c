"""The ideas that practice, homework and quizzes draw on. Every `Idea` in this folder is found.

Lessons set some of their stories too.
"""

from importlib import import_module
from pkgutil import iter_modules

from ..idea import Idea


def discover_ideas() -> list[Idea]:
    """Return every idea in this folder, in the lessons' order, which numbers the practice."""
    found: dict[str, Idea] = {}
    for module in iter_modules(__path__):
        for idea in vars(import_module(f"{__name__}.{module.name}")).values():
            if isinstance(idea, Idea) and found.setdefault(idea.key, idea) is not idea:
                raise ValueError(f"Two ideas have the key {idea.key!r}. See {module.name}.py.")
    return sorted(found.values(), key=lambda idea: (idea.lesson, idea.place, idea.key))


BY_KEY = {idea.key: idea for idea in discover_ideas()}
IDEAS = [idea for idea in BY_KEY.values() if idea.stories]  # These can still be drawn.
TAUGHT_IN = sorted({idea.lesson for idea in IDEAS})
