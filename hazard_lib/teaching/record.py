"""The name and answers that a check leaves in a saved notebook. docs/marking.md has the format."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple, Self

from IPython.core.getipython import get_ipython

from .._markup import Html

MEDIA_TYPE = "application/vnd.hazard.answers+json"
VERSION = 1


class Record(NamedTuple):
    name: str
    answers: Mapping[str, str | None]


def fingerprint(source: str) -> str:
    """The same for two cells that differ only in their spacing."""
    return sha256(" ".join(source.split()).encode(errors="replace")).hexdigest()[:8]


class Recorded(Html):
    """A reply that carries its record, unseen, into the saved notebook."""

    record: Record

    @classmethod
    def of(cls, reply: Html, record: Record) -> Self:
        recorded = cls(reply.markup, reply.words)
        recorded.record = record
        return recorded

    def _repr_mimebundle_(self, **_: object) -> Any:
        saved = {"version": VERSION, "name": self.record.name, "answers": self.record.answers}
        # With these, the marker can tell a cell that was edited after the check.
        shell = get_ipython()
        history = shell.history_manager.input_hist_raw if shell and shell.history_manager else []
        cells_run = sorted({fingerprint(source) for source in history})
        data = {**super()._repr_mimebundle_(), MEDIA_TYPE: saved}
        return data, {MEDIA_TYPE: {"cells_run": cells_run}}
