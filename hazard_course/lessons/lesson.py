"""What a lesson's module tells the rest of the course."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from ..display.widgets import Explorer
from ..exercises import Exercise


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """A lesson's widgets and exercises, in order. `spare` exercises stand in no notebook."""

    widgets: Sequence[Callable[[], Explorer]] = ()
    exercises: Mapping[str, Exercise] = field(default_factory=dict)
    spare: Mapping[str, Exercise] = field(default_factory=dict)
