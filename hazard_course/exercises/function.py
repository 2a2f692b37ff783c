"""An exercise whose answer is a function that the reader writes."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from hazard_lib.arguments import InputTypeError
from hazard_lib.text import comma_list, counted

from ..feedback import Feedback
from .diagnosis import constant_result_remark, describe, globals_read_by, printing_remark
from .kinds import UNANSWERED, Exercise, Mark
from .return_values import brief, same
from .trial import TIME_LIMIT, outcome, run_trials


@dataclass(frozen=True, kw_only=True)
class Function(Exercise):
    """A function that must agree with `answer` on the arguments in `cases`, simplest first.

    `mistakes` maps a wrong method to the end of the sentence "That is what you get if ...".
    One is named only if the reader's function agrees with it on every case.
    """

    answer: Callable[..., object]
    cases: Sequence[tuple[Any, ...]]
    mistakes: Mapping[Callable[..., object], str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not self.cases or not all(isinstance(case, tuple) for case in self.cases):
            raise InputTypeError(
                "cases must be a list of tuples of arguments, such as [(1,), (2,)]."
            )

    def judge(self, given: object) -> tuple[Mark, str]:
        if not callable(given):
            raise Feedback("Give the function itself, with no brackets after its name.")
        trials = run_trials(given, self.cases)
        results = [result for result, _ in trials]
        if trials and all(result is ... and not printed for result, printed in trials):
            return UNANSWERED
        name = getattr(given, "__name__", "function")

        def call(case: tuple[Any, ...]) -> str:
            return f"{name}({', '.join(map(brief, case))})"

        for case, (result, printed) in zip(self.cases, trials, strict=False):
            wanted = outcome(self.answer, case)
            if isinstance(wanted, BaseException):
                raise wanted
            if not same(result, wanted):
                rounds = "round" in globals_read_by(given)
                said = [
                    describe(case, result, wanted, rounds),
                    self._order(given) or self._method(results),
                    constant_result_remark(given, results),
                    printing_remark(printed, result),
                ]
                raise Feedback(" ".join([call(case), *filter(None, said)]))
        if len(trials) < len(self.cases):
            raise Feedback(
                f"{call(self.cases[len(trials)])} had not finished after {TIME_LIMIT} seconds. It "
                "may be in a loop that never ends, or it may only be slow."
            )
        return Mark.RIGHT, f"It passed on {counted(len(self.cases), 'input')}. {self.solution}"

    def _order(self, given: Callable[..., object]) -> str:
        """Return a remark if the reader's function takes our arguments in another order."""
        with suppress(TypeError, ValueError):  # Not every callable has a signature.
            ours, theirs = (list(inspect.signature(f).parameters) for f in (self.answer, given))
            if ours != theirs and sorted(ours) == sorted(theirs):
                return (
                    f"The arguments come in the order {comma_list(ours, 'and')}, but your def "
                    "line names them in another."
                )
        return ""

    def _method(self, results: list[object]) -> str:
        for method, how in self.mistakes.items():
            if same(results, [outcome(method, case) for case in self.cases]):
                return f"That is what you get if {how}"
        return ""
