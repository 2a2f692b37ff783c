"""What a check leaves, unseen, in a saved notebook. docs/maintaining.md has the format."""

from collections.abc import Mapping
from hashlib import sha256

from IPython.core.getipython import get_ipython
from IPython.display import display

MEDIA_TYPE = "application/vnd.hazard.answers+json"


def fingerprint(source: str) -> str:
    """The same for two texts that differ only in their spacing."""
    return sha256(" ".join(source.split()).encode(errors="replace")).hexdigest()[:8]


def show_record(record: Mapping[str, object]) -> None:
    """In an output of its own, so that it is there whatever becomes of the reply."""
    if (shell := get_ipython()) and shell.history_manager:
        # With these, the marker can tell a cell that was edited after the check.
        cells_run = list(map(fingerprint, shell.history_manager.input_hist_raw[1:]))
        display(
            {MEDIA_TYPE: record, "text/html": "<span></span>", "text/plain": ""},
            raw=True,
            metadata={MEDIA_TYPE: {"cells_run": cells_run, "in_order": True}},
        )
