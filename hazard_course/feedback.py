"""The exception that carries a reply to the reader, so that no bug of ours passes for one."""

from collections.abc import Iterator
from contextlib import contextmanager


class Feedback(Exception):
    """Raised with a sentence that tells the reader why their answer or setting will not do."""


@contextmanager
def readers_input(opening: str = "") -> Iterator[None]:
    """Turn a TypeError or ValueError, from a call that checks a reader's input, into Feedback."""
    try:
        yield
    except (TypeError, ValueError) as refusal:
        raise Feedback(f"{opening} {refusal}".strip()) from None
