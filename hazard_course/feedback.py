"""What is said to a reader travels in its own exception, so that our bug is never their mistake."""

from collections.abc import Iterator
from contextlib import contextmanager


class Feedback(Exception):
    """Raised with a sentence for the reader: why their answer, or their setting, will not do."""


@contextmanager
def readers_input(opening: str = "") -> Iterator[None]:
    """Around a library call that checks what the reader gave, turn its refusal into feedback."""
    try:
        yield
    except (TypeError, ValueError) as refusal:
        raise Feedback(f"{opening} {refusal}".strip()) from None
