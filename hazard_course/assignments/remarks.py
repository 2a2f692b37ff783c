"""What a check tells the student about the way in which an answer was typed."""

from collections.abc import Iterator

from ..exercises.reading import FORMS, UNREAD, Reading
from ..feedback import Feedback
from .given import Given
from .typed import Typed, has_a_caret

CARET = "In Python, ^ is not a power. Write two stars in its place, as in 2**10."
CARET_ELSEWHERE = f"A cell that you ran has ^ in it. {CARET}"


def on_the_value(reading: Reading, held: object, given: Given) -> str:
    """What a sum in quotes came to. `held` is the value that Python has for the answer."""
    return "" if given.typed else reading.worked_out(held)


def on_the_typing(
    reading: Reading, variable: str, held: object, given: Given, typed: Typed | None
) -> Iterator[str]:
    if given.is_unread:
        yield _refusal(reading, held) or (
            f"Look for an error under its cell. Mend it, and run it again. The line should be like "
            f'{variable} = 2/9, or {variable} = "22.2%" with the quotes.'
        )
    if typed and has_a_caret(typed.code):
        yield CARET


def _refusal(reading: Reading, held: object) -> str:
    try:
        if isinstance(held, str | tuple):
            reading.read(held)
    except Feedback as refusal:
        return FORMS if UNREAD in str(refusal) else str(refusal)  # it has been quoted already
    return ""
