"""The hidden outputs from which the marker reopens an assignment. See docs/maintaining.md."""

from collections.abc import Mapping

from IPython.core.getipython import get_ipython
from IPython.display import display

MEDIA_TYPE = "application/vnd.hazard.answers+json"
QUESTIONS_VERSION = 4  # This record stands with a question, and holds no answers.


def show_record(record: Mapping[str, object]) -> None:
    """Leave a check's record in an output of its own, whatever becomes of the check's reply."""
    if get_ipython():
        display({MEDIA_TYPE: record, "text/html": "<span></span>", "text/plain": ""}, raw=True)
