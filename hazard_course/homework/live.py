"""A sheet in a running notebook, which replies to the name and to each answer as it is run."""

from fractions import Fraction
from typing import Any

from IPython.display import display, update_display

from hazard_lib.arguments import InputError
from hazard_lib.markup import Html

from ..display.pieces import CHANCE, bold, paragraph, stack, tag
from ..exercises import Mark
from .asking import sheet_for
from .assignment import MEDIA_TYPE, QUESTIONS_VERSION
from .lines import ANSWER_PREFIX, answers_in, name_in, python_only
from .marks import in_quotes
from .names import canonical_name
from .pool import LETTERS, Pool, digest
from .sheet import Sheet, checked_letter

NO_NAME = "Type your name at the top of the sheet, and run its cell."
NAME_PICKS = (
    "Your name picks your numbers, so another spelling gets other questions. To get earlier ones "
    "back, type it as it was."
)


def reply_to(sheet: Sheet, letter: str, text: str) -> Html:
    """Return what stands under an answer: its mark, and what was read."""
    label = bold(f"{sheet.label(letter)}.")
    if not text:
        return paragraph(Mark.BLANK.tag, label, "Type your answer after the = sign.")
    marked = sheet.mark(letter, text)
    if isinstance(marked.given, Fraction):
        value = f"{float(marked.given):.{max(6, len(str(int(marked.given))))}g}"
        read = f"{in_quotes(text)} is read as {value}."
        return paragraph(marked.mark.tag, label, read, marked.comment)
    is_python = (
        any(map(str.isalpha, text)) and "=" not in text and text.count("(") == text.count(")")
    )
    advice = f"If it is Python, run print({text}) on a line of its own, and give that number."
    return paragraph(tag("Not read", CHANCE), label, marked.comment, advice if is_python else "")


class LiveSheet:
    """The hooks that a sheet adds to IPython, and the outputs that they keep up to date.

    Replies are given before a cell is compiled, so an error in its other lines cannot stop them.
    """

    def __init__(self, pool: Pool, label: str) -> None:
        self.pool, self.label = pool, label
        self.sheet: Sheet | None = None
        self._replies: dict[str, tuple[str, str]] = {}  # A display id has a letter and its text.
        self._variables: dict[str, Any] = {}

    def __call__(self, lines: list[str]) -> list[str]:
        """Take the sheet's own lines out of a cell, as one of IPython's input transformers."""
        return python_only(lines)

    def attach(self, shell: Any) -> None:
        """Add the hooks to this shell, in place of those of any sheet that it ran before."""
        transformers = shell.input_transformers_cleanup
        for earlier in [each for each in transformers if isinstance(each, LiveSheet)]:
            transformers.remove(earlier)
            shell.events.unregister("pre_run_cell", earlier._before_cell)
            self._replies = earlier._replies
            if earlier.sheet:
                self._draw(earlier.sheet.name)
        transformers.insert(0, self)
        shell.events.register("pre_run_cell", self._before_cell)
        self._variables = shell.user_ns

    def show(self, letter: str) -> None:
        """Show one question, with the record of all six. It changes whenever the name does."""
        bundle = self._question(checked_letter(letter))
        display(bundle, raw=True, display_id=f"hazard-question-{letter}")

    def _before_cell(self, info: Any) -> None:
        if (name := name_in(info.raw_cell)) is not None:
            display(self._take_name(name))
        for letter, text in answers_in(info.raw_cell).items():
            self._replies[key := f"hazard-reply-{digest(letter, text)}"] = letter, text
            display(self._reply(letter, text), display_id=key)
            self._set_variable(letter, text)

    def _set_variable(self, letter: str, text: str) -> None:
        """Let the student's own Python use an answer, as it could any other variable."""
        value = self.sheet.mark(letter, text).given if self.sheet and text else ""
        self._variables[ANSWER_PREFIX + letter] = ... if isinstance(value, str) else float(value)

    def _take_name(self, name: str) -> Html:
        """Draw the sheet for this name, and return what the student is told."""
        before = self.sheet.name if self.sheet else ""
        try:
            self._draw(name)
        except InputError as refusal:
            return paragraph(refusal)
        if not name:
            return paragraph("Type your name after the = sign, and run this cell.")
        heading = paragraph(bold(f"The sheet for {name}."), NAME_PICKS)
        if not before or canonical_name(before) == canonical_name(name):
            return heading
        way_back = f"To get the old ones back, give the name {in_quotes(before)} again."
        return stack(heading, paragraph(tag("The questions have changed", CHANCE), way_back))

    def _draw(self, name: str) -> None:
        """Draw this name's questions, and update every question and reply that is on show."""
        self.sheet = sheet_for(name, label=self.label, pool=self.pool) if name else None
        for letter in LETTERS:
            update_display(self._question(letter), raw=True, display_id=f"hazard-question-{letter}")
        for key, (letter, text) in self._replies.items():
            update_display(self._reply(letter, text), display_id=key)

    def _question(self, letter: str) -> dict[str, object]:
        """Return a question as a MIME bundle."""
        if not self.sheet:
            return dict(paragraph(bold(f"Question {letter}."), NO_NAME)._repr_mimebundle_())
        record = {**self.sheet.record(), "version": QUESTIONS_VERSION}
        return {**self.sheet.show(letter)._repr_mimebundle_(), MEDIA_TYPE: record}

    def _reply(self, letter: str, text: str) -> Html:
        if self.sheet:
            return reply_to(self.sheet, letter, text)
        return paragraph(Mark.BLANK.tag, NO_NAME if text else "")
