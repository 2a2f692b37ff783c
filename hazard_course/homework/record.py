"""What a check leaves, unseen, in a saved notebook. docs/maintaining.md has the format."""

from collections.abc import Mapping
from hashlib import sha256

from IPython.core.getipython import get_ipython
from IPython.display import display

MEDIA_TYPE = "application/vnd.hazard.answers+json"


def fingerprint(source: str) -> str:
    """The same for two texts that differ only in their spacing."""
    return sha256(" ".join(source.split()).encode(errors="replace")).hexdigest()[:8]


def cells_run() -> list[str]:
    """The text of each cell that this kernel has run, in order, whether or not it failed."""
    shell = get_ipython()
    return shell.history_manager.input_hist_raw[1:] if shell and shell.history_manager else []


def show_record(record: Mapping[str, object]) -> None:
    """In an output of its own, so that it is there whatever becomes of the reply."""
    if get_ipython():
        # With these, the marker can tell a cell that was edited after the check.
        history = {"cells_run": list(map(fingerprint, cells_run())), "in_order": True}
        display(
            {MEDIA_TYPE: record, "text/html": "<span></span>", "text/plain": ""},
            raw=True,
            metadata={MEDIA_TYPE: history},
        )
