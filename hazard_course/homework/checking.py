"""The student's own check: it leaves a record, and says what is right and how it was typed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from hazard_lib.markup import Html
from hazard_lib.text import comma_list

from ..display.pieces import bold, paragraph, stack
from ..exercises import Mark, Number
from .given import NOT_A_NUMBER, Basis, Given, as_saved, why_unread
from .kernel import LEFT_OVERS, cells_run, notebook_names
from .pool import POOL
from .record import show_record
from .statements import Statement, cells_behind, cells_that_set, statements
from .typed import Typed, bare_number, has_a_caret

if TYPE_CHECKING:
    from .assignment import Assignment

CARET = "In Python, ^ is not a power. Write two stars in its place, as in 2**10."
RUN_ALL = "Choose Run ▸ Run All Cells."

History = Sequence[list[Statement]]  # the cells that were run, in order


def check(work: "Assignment", answers: Sequence[object]) -> Html:
    held = dict(zip(work.exercises, answers, strict=True))
    names = notebook_names()
    is_the_notebooks = names and all(held[part] is names.get(work.variable(part)) for part in held)
    earlier, history = _passes([*map(statements, cells_run())] if is_the_notebooks else [])
    typed = {part: work.last_typed(history, part) for part in held}
    unrun = [part for part in held if history and held[part] is None and not typed[part].lines]
    if len(unrun) == len(held):  # as on reopening. A record of blanks would hide the answers.
        return paragraph(bold(RUN_ALL), "None of the cells with your answers has been run yet.")

    held |= {part: None for part in held if _is_left_over(work.variable(part), earlier, history)}
    computed = {part: as_saved(work.exercises[part], held[part]) for part in held}
    given = {part: work.given(part, computed[part], typed[part]) for part in held}
    saved = {part: NOT_A_NUMBER if given[part].gave_no_number else computed[part] for part in held}
    show_record(
        {**work.heading(), "name": work.name, "answers": saved},
        {part: [*each.lines] for part, each in typed.items()},
    )
    return stack(_on_unrun(work, unrun), *_reply(work, held, given, history))


def _passes(history: History) -> tuple[History, History]:
    """The cells before and since the last run from the top, where the pool stands."""
    start = max(
        (n for n, cell in enumerate(history) if any(POOL in s.sets for s in cell)), default=0
    )
    return history[:start], history[start:]


def _is_left_over(variable: str, earlier: History, history: History) -> bool:
    """Whether its value came from a line that has since gone, or been changed and failed."""
    if cells_that_set(variable, history):
        return variable in LEFT_OVERS.names
    return bool(cells_that_set(variable, earlier))


def _on_unrun(work: "Assignment", parts: Sequence[str]) -> Html | None:
    if not parts:
        return None
    variables = comma_list(map(work.variable, parts))
    return paragraph(f"No cell that sets {variables} has been run. If there is one: {RUN_ALL}")


def _reply(
    work: "Assignment", held: Mapping[str, object], given: Mapping[str, Given], history: History
) -> Iterator[Html]:
    marks = work.marks_for(given)
    for part, marked in marks.items():
        basis, typed, exercise = given[part].basis, given[part].typed, work.exercises[part]
        said = [exercise.reading.worked_out(held[part]) if basis is Basis.COMPUTED else ""]
        said.append(marked.comment)
        if given[part].gave_no_number and not typed.stray:
            refusal = why_unread(exercise, typed.text or held[part])
            said.append(refusal or f"Mend that, and run it again. {_good_forms(typed)}")
        if typed.has_a_caret:
            said.append(CARET)
        elif marked.mark is Mark.WRONG and _is_made_with_a_caret(work.variable(part), history):
            said.append(f"A cell that this answer uses has ^ in it. {CARET}")
        yield paragraph(marked.mark.tag, bold(f"{work.label(part)}."), *said)
    yield paragraph(bold(work.total(marks)), work.advice(marks))

    blanks = [part for part, marked in marks.items() if marked.mark is Mark.BLANK]
    if blanks and _has_a_loose_number(history, work.exercises[blanks[0]]):
        yield paragraph(
            "A number alone in a cell may not be seen as an answer.",
            _good_forms(given[blanks[0]].typed),
        )
    read = [each.typed for each in given.values() if each.basis is Basis.READ]
    if first := next((typed for typed in read if not typed.has_a_caret), None):
        yield paragraph(
            f"{first.quoted} is marked as you typed it. But Python does not hold that number, so "
            f"this check may miss a change to it. {_good_forms(first)}"
        )


def _good_forms(typed: Typed) -> str:
    return f'Write it like {typed.variable} = 2/9, or {typed.variable} = "22.2%" with the quotes.'


def _has_a_loose_number(history: History, exercise: Number) -> bool:
    """Whether the cell that was run just before the check holds only a number."""
    return len(history) > 1 and bare_number("answer", history[-2], exercise.reading) is not None


def _is_made_with_a_caret(variable: str, history: History) -> bool:
    behind = [each for place in cells_behind(variable, history) for each in history[place]]
    return any(has_a_caret(line) for each in behind for line in each.lines)
