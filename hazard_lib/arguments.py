"""Checks on arguments, so that a slip gets a sentence and not a wrong answer."""

from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from numbers import Real
from reprlib import repr as short_repr
from typing import Any


class OneSentence(Exception):
    def _render_traceback_(self) -> list[str]:
        """Return the message alone, for IPython. The library's own lines would not help."""
        return [str(self)]


class InputError(OneSentence, ValueError):
    """An argument whose value is not allowed."""


class InputTypeError(OneSentence, TypeError):
    """An argument of the wrong kind."""


def is_number(value: object) -> bool:
    # Python counts True as 1, but nobody means it as a Main or a weight.
    return isinstance(value, Real | Decimal) and not isinstance(value, bool)


def whole_number(value: Any, name: str, low: int, high: int, advice: str = "") -> int:
    """Return 7, 7.0 or a NumPy 7 as a plain int, and refuse what is not in low..high."""
    if type(value) is int and low <= value <= high:
        return value
    allowed = f"{name} must be a whole number from {low:,} to {high:,}"
    if not is_number(value):
        raise InputTypeError(f"{allowed}, not the {type(value).__name__} {short_repr(value)}.")
    if value != value or not low <= value <= high or value != int(value):  # NaN != NaN
        shown = "a number that far out" if abs(value) > 1e38 else value
        raise InputError(f"{allowed}, not {shown}. {advice}".strip())
    return int(value)


def several(values: object, name: str, example: str) -> Iterable[Any]:
    """Return a list, array or other run of values, and refuse text or a lone value."""
    is_lookup = isinstance(values, Mapping) and len(values) > 0  # {} is typed for an empty set
    if isinstance(values, str | bytes) or is_lookup or not isinstance(values, Iterable):
        raise InputTypeError(
            f"{name} must be several numbers, such as {example}, not {short_repr(values)}."
        )
    return values


def in_order(values: object, name: str, example: str) -> Iterable[Any]:
    """Return a run of values as `several` does, and refuse a set, which has no order."""
    if isinstance(values, Set):
        raise InputTypeError(
            f"{name} must be in order, and a set keeps neither order nor repeats. "
            f"Use square brackets, as in {example}."
        )
    return several(values, name, example)
