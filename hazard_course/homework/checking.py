"""What a check tells the student about the way in which an answer was typed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..exercises.reading import FORMS, UNREAD, Reading
from ..feedback import Feedback
from .given import Given
from .typed import Typed, has_a_caret

CARET = "In Python, ^ is not a power. Write two stars in its place, as in 2**10."


class Answer(NamedTuple):
    """All that a check knows of one answer."""

    variable: str
    reading: Reading
    held: object  # by Python, under that variable
    typed: Typed | None
    given: Given

    @property
    def has_a_caret(self) -> bool:
        return self.typed is not None and has_a_caret(self.typed.code)

    def remarks_around(self, comment: str) -> Iterator[str]:
        if not self.given.typed:
            yield self.reading.worked_out(self.held)
        yield comment
        if self.given.is_unread:
            yield self._refusal() or f"Mend that line, and run it again. {self.good_forms}"
        if self.has_a_caret:
            yield CARET

    @property
    def good_forms(self) -> str:
        return f'Write it like {self.variable} = 2/9, or {self.variable} = "22.2%" with the quotes.'

    def _refusal(self) -> str:
        """Why the text or the pair that Python holds is no number."""
        try:
            if isinstance(self.held, str | tuple):
                self.reading.read(self.held)
        except Feedback as refusal:
            return FORMS if UNREAD in str(refusal) else str(refusal)  # it is quoted already
        return ""


def last_remarks(
    answers: Sequence[Answer], sources: Sequence[str], is_any_wrong: bool
) -> list[str]:
    said = []
    read = [each for each in answers if each.given.typed and each.given.saved]
    if first := next((each for each in read if not each.has_a_caret), None):
        said.append(
            f"{first.given.quoted} is marked as you typed it. But Python does not hold that "
            f"number, so this check may miss a change to it. {first.good_forms}"
        )
    is_explained = any(each.has_a_caret for each in answers)
    if is_any_wrong and not is_explained and any(map(has_a_caret, sources)):
        said.append(f"A cell that you ran has ^ in it. {CARET}")
    return said
