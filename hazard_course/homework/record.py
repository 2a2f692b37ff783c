"""What a check leaves, unseen, in a saved notebook. docs/maintaining.md has the format."""

from collections.abc import Mapping, Sequence
from hashlib import sha256

from IPython.core.getipython import get_ipython
from IPython.display import display

from .kernel import cells_run

MEDIA_TYPE = "application/vnd.hazard.answers+json"


def fingerprint(source: str) -> str:
    """The same for two texts that differ only in their spacing."""
    return sha256(" ".join(source.split()).encode(errors="replace")).hexdigest()[:8]


def show_record(record: Mapping[str, object], lines: Mapping[str, Sequence[str]]) -> None:
    """In an output of its own, so that it is there whatever becomes of the reply.

    From the `lines` that the check read for each answer, the marker gives the same marks. From
    the fingerprints, it can tell a cell that was edited after the check.
    """
    if get_ipython():
        history = {"cells_run": [*map(fingerprint, cells_run())], "in_order": True, "lines": lines}
        display(
            {MEDIA_TYPE: record, "text/html": "<span></span>", "text/plain": ""},
            raw=True,
            metadata={MEDIA_TYPE: history},
        )
