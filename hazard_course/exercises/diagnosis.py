"""Explains, in sentences for a beginner, why their function failed a test."""

import ast
import dis
import re
from collections.abc import Callable
from types import CodeType, ModuleType
from typing import Any

from hazard_lib.arguments import is_number
from hazard_lib.text import comma_list

from ..feedback import Feedback
from .reading import plain_number
from .return_values import brief, kind_of, same

PLACES = range(9)  # A result may have been rounded to any of these decimal places.

TWO_STARS = "In Python, ^ is not a power. A power has two stars, as in 2**3."

# This maps a pattern in Python's own error message to the slip behind it.
SLIPS = {
    r"for \^": TWO_STARS,
    r"(?i)name '(true|false)' is not": "Python writes True and False with one capital letter.",
    r"'(int|float|Fraction)' object is not callable": "A bracket comes straight after a number. To "
    "multiply, put a star between them, as in 2 * (1 - x). If you meant to call a function, see "
    "whether a variable has taken its name.",
    r"cannot access local variable": "It is used before the function has given it a value. A "
    "running total needs a start inside the function, such as total = 0.",
    r"operand.*'tuple'|sequence by non-int": "You are doing a sum with a pair or a list. Take out "
    "its numbers first: a, b = pair gives each of two a name.",
    r"operand.*'frozenset'": "You are doing a sum with some totals. Find their probability first.",
    r"'(function|method|builtin_function_or_method)'": "A function is named, but not called. Put "
    "brackets after its name, with its arguments in them.",
    r"'(int|float|Fraction)' object is not iterable": "One number stands where several are needed. "
    "A list of one is written like [7].",
}
KEYS_ALONE = "A loop over a dict gives only its keys. For pairs, loop over its .items()."


def describe(case: tuple[Any, ...], result: Any, wanted: Any, rounds: bool) -> str:
    """Return what went wrong in one call, as the rest of a sentence that opens with the call."""
    if isinstance(result, Feedback):
        return str(result)
    if isinstance(result, BaseException):
        error = f"raised {type(result).__name__}: {str(result)[:200].rstrip('.')}."
        return f"{error} {slip_behind(result, case)}".strip()
    should = f"It should return {brief(wanted)}."
    if result is None:
        return f"returned nothing. {should} It must reach a return line for every input."
    if result is ...:
        return f"still returns the three dots. {should}"
    result = plain_number(result)
    if isinstance(wanted, bool) and isinstance(result, str) and result.title() in ("True", "False"):
        return f"returned the text {result!r}. {should} Write True and False with no quotes."
    if kind_of(result) != kind_of(wanted):
        return f"returned {brief(result)}, which is not {kind_of(wanted)}. {should}"
    if is_number(wanted) and looks_rounded(result, wanted, rounds):
        return (
            f"returned {brief(float(result))}. It should return {brief(float(wanted))}. "
            "If you rounded, leave that out."
        )
    return f"returned {brief(result)}. {should}"


def slip_behind(error: BaseException, case: tuple[Any, ...]) -> str:
    if isinstance(error, AttributeError) and type(error.obj).__module__.startswith("hazard_lib"):
        return f"It has {comma_list((n for n in dir(error.obj) if n[0] != '_'), 'and')}."
    if not isinstance(error, TypeError | AttributeError | NameError):
        return ""
    if "unpack non-iterable int" in str(error) and any(isinstance(each, dict) for each in case):
        return KEYS_ALONE
    return next((slip for words, slip in SLIPS.items() if re.search(words, str(error))), "")


def uses_caret(source: str) -> bool:
    """Return whether this code has the operator ^, which gives whole numbers no error."""
    try:
        return "^" in source and any(isinstance(n, ast.BitXor) for n in ast.walk(ast.parse(source)))
    except SyntaxError:  # The source of a cell may hold a magic.
        return False


def looks_rounded(result: Any, wanted: Any, rounds: bool) -> bool:
    """Return whether the result looks rounded. `rounds` says that the function calls `round`."""
    if rounds and any(same(result, round(float(wanted), places)) for places in PLACES):
        return True
    if not same(result, wanted, 0.05):
        return False
    gap = abs(float(result) - float(wanted))
    return any(result == round(result, places) and gap < 2 / 10**places for places in PLACES[1:])


def globals_read_by(function: Callable[..., object]) -> list[str]:
    """Return the global names that a function reads, in its comprehensions too."""

    def used_by(code: CodeType) -> list[str]:
        inner = [each for each in code.co_consts if isinstance(each, CodeType)]
        own = [step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL"]
        return [*own, *(name for each in inner for name in used_by(each))]

    code = getattr(function, "__code__", None)
    return list(dict.fromkeys(used_by(code))) if code else []


def constant_result_remark(function: Callable[..., object], results: list[object]) -> str:
    """Return a remark if every result is the same, which names any global that may be why."""
    first, outside = results[0], getattr(function, "__globals__", {})
    if len(results) < 2 or not is_number(first) or not all(same(r, first) for r in results):
        return ""
    left_over = [
        name
        for name in globals_read_by(function)
        if name in outside
        and not callable(outside[name])
        and not isinstance(outside[name], ModuleType)
    ]
    if not left_over:
        return "It returns the same for every input."
    return (
        f"It returns the same for every input. It takes {comma_list(left_over, 'and')} from "
        "elsewhere in the lesson, and what is there does not change with the input. Work from what "
        "the def line names."
    )


def printing_remark(printed: str, result: object) -> str:
    if not printed.strip():
        return ""
    shown = f"It printed: {printed.strip()[:200]}"
    if result is None or result is ...:
        return f"Printing only shows a value: it must be returned. {shown}"
    return shown
