"""The ideas that practice and homework draw on. Lessons set some of their stories too."""

import pkgutil
from importlib import import_module

from ..idea import Idea

IDEAS: list[Idea] = sorted(
    dict.fromkeys(
        found
        for module in pkgutil.iter_modules(__path__)
        for found in vars(import_module(f"{__name__}.{module.name}")).values()
        if isinstance(found, Idea)
    ),
    key=lambda idea: idea.lesson,
)
BY_KEY = {idea.key: idea for idea in IDEAS}
TAUGHT_IN = sorted({idea.lesson for idea in IDEAS})
