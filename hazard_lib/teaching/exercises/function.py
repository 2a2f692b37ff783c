"""An exercise whose answer is a function that the reader writes."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from numbers import Integral
from reprlib import Repr
from typing import Any

import numpy as np

from ..._arguments import is_number
from ..._text import counted
from ..feedback import Feedback
from .kinds import UNANSWERED, Exercise, Mark
from .trial import PATIENCE, outcome, run_trials

# What to add to an error message that holds these words.
TIPS = {
    "for ^": "In Python, a power is written with two stars, as in 2**3.",
    "NameError": "Each lesson starts afresh, so it knows only the names made on this page.",
    "not callable": "Check your brackets: with them a function is called, not handed over.",
}


def is_huge(number: Any) -> bool:
    """Whether an int or a Fraction is too large to become a float."""
    return isinstance(number, int | Fraction) and abs(Fraction(number)) > 10**300


class Brief(Repr):
    """Values as a reader would write them, and cut short if they are huge."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = self.maxdict = 12
        self.maxother = 80

    def repr_Fraction(self, value: Fraction, level: int) -> str:
        is_short = max(abs(value.numerator), value.denominator) < 10**7
        return str(value) if is_short else self.repr_float(value, level)

    def repr_int(self, value: int, level: int) -> str:
        return self.repr_Fraction(Fraction(value), level)

    def repr_float(self, value: Any, level: int) -> str:
        return "a huge number" if is_huge(value) else f"{float(value):.8g}"


brief = Brief().repr


def kind_of(value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return "True or False"
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, Mapping):
        return "a dict"
    return "a number" if is_number(value) else f"a value of type {type(value).__name__}"


def same(given: Any, wanted: Any, error: float = 1e-6) -> bool:
    """Equal, but for the error that floats bring. 1 and 0 will do for True and False."""
    if kind_of(given) != kind_of(wanted):
        return isinstance(wanted, bool) and isinstance(given, Integral) and given == wanted
    if isinstance(wanted, BaseException):
        return True
    if isinstance(wanted, Mapping):
        return given.keys() == wanted.keys() and all(same(given[k], wanted[k]) for k in wanted)
    if isinstance(wanted, list | tuple):
        return len(given) == len(wanted) and all(map(same, given, wanted))
    if is_number(wanted):
        reach = error * abs(float(wanted)) + 1e-12
        return not is_huge(given) and abs(float(given) - float(wanted)) <= reach
    return bool(np.array_equal(given, wanted))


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
            raise TypeError("cases must be a list of tuples of arguments, such as [(1,), (2,)].")

    def judge(self, given: object) -> tuple[Mark, str]:
        if not callable(given):
            raise Feedback("Give the function itself, with no brackets after its name.")
        trials = run_trials(given, self.cases)
        results = [result for result, _ in trials]
        if results and all(result is ... for result in results):
            return UNANSWERED
        name = getattr(given, "__name__", "function")

        def call(case: tuple[Any, ...]) -> str:
            return f"{name}({', '.join(map(brief, case))})"

        for case, (result, printed) in zip(self.cases, trials, strict=False):
            wanted = outcome(self.answer, case)
            if isinstance(wanted, BaseException):
                raise wanted
            if not same(result, wanted):
                aside = f"It printed: {printed.strip()[:200]}" if printed.strip() else ""
                parts = [call(case), describe(result, wanted), self._method(results), aside]
                raise Feedback(" ".join(filter(None, parts)))
        if len(trials) < len(self.cases):
            raise Feedback(
                f"{call(self.cases[len(trials)])} had not finished after {PATIENCE} seconds. "
                "Is there a loop that never ends? See that something changes on each pass, and "
                "that every call has its brackets."
            )
        return Mark.RIGHT, f"It passed on {counted(len(self.cases), 'input')}. {self.solution}"

    def _method(self, results: list[object]) -> str:
        for method, how in self.mistakes.items():
            if same(results, [outcome(method, case) for case in self.cases]):
                return f"That is what you get if {how}"
        return ""

    def blank_cell(self, name: str) -> str:
        heading, function = re.findall(r"^(def (\w+).*)", self.code, re.MULTILINE)[-1]
        return f'{heading}\n    return ...\n\n\ncheck("{name}", {function})'


def describe(result: object, wanted: object) -> str:
    """What went wrong in one call, to follow the call itself."""
    if isinstance(result, Feedback):
        return str(result)
    if isinstance(result, BaseException):
        error = f"{type(result).__name__}: {str(result)[:200].rstrip('.')}."
        return " ".join(["raised", error, *(tip for sign, tip in TIPS.items() if sign in error)])
    should = f"It should return {brief(wanted)}."
    if result is None:
        return f"returned nothing. {should} It must reach a return line for every input."
    if result is ...:
        return f"still returns the three dots. {should}"
    if kind_of(result) != kind_of(wanted):
        return f"returned {brief(result)}, which is not {kind_of(wanted)}. {should}"
    is_rounded = isinstance(result, float) and result == round(result, 6)
    rounded = (
        " If you rounded, leave that out." if is_rounded and same(result, wanted, 0.05) else ""
    )
    return f"returned {brief(result)}. {should}{rounded}"
