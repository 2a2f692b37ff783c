"""Compares what a reader's function returns with what it should, and shows such values."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import islice
from math import isclose
from reprlib import Repr
from typing import Any

from hazard_lib.arguments import is_number

from .reading import plain_number


def is_huge(number: Any) -> bool:
    """Return whether an int or a Fraction is too large to become a float."""
    return isinstance(number, int | Fraction) and abs(Fraction(number)) > 10**300


class Brief(Repr):
    """A `repr` that shows values as a reader would write them, and cuts huge ones short."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = self.maxdict = 40
        self.maxother = 80

    def repr_dict(self, value: dict[Any, Any], level: int) -> str:
        """Show a dict in its own order, on which a wrong function's result may depend."""
        shown = islice(value.items(), self.maxdict if level > 0 else 0)
        pairs = [f"{self.repr1(k, level - 1)}: {self.repr1(v, level - 1)}" for k, v in shown]
        if len(pairs) < len(value):
            pairs.append("...")
        return f"{{{', '.join(pairs)}}}"

    def repr_Fraction(self, value: Fraction, level: int) -> str:
        value = plain_number(value)
        is_short = max(abs(value.numerator), value.denominator) < 10**7
        return str(value) if is_short else self.repr_float(value, level)

    def repr_int(self, value: int, level: int) -> str:
        return self.repr_Fraction(Fraction(value), level)

    def repr_float(self, value: Any, level: int) -> str:
        return "a huge number" if is_huge(value) else f"{float(value):.8g}"


brief = Brief().repr


def kind_of(value: object) -> str:
    if isinstance(value, bool):
        return "True or False"
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, Mapping):
        return "a dict"
    return "a number" if is_number(value) else f"a value of type {type(value).__name__}"


def same(given: Any, wanted: Any, error: float = 1e-6) -> bool:
    """Return whether two values are equal but for float error. 1 and 0 pass for True and False."""
    given, wanted = plain_number(given), plain_number(wanted)
    if kind_of(given) != kind_of(wanted):
        return isinstance(wanted, bool) and is_number(given) and bool(given == wanted)
    if isinstance(wanted, BaseException):
        return True
    if isinstance(wanted, Mapping):
        return given.keys() == wanted.keys() and all(same(given[k], wanted[k]) for k in wanted)
    if isinstance(wanted, list | tuple):
        return len(given) == len(wanted) and all(map(same, given, wanted))
    if hasattr(wanted, "shape"):  # It is a NumPy array.
        return given.shape == wanted.shape and same(given.tolist(), wanted.tolist())
    if is_number(wanted):
        return not is_huge(given) and isclose(given, wanted, rel_tol=error, abs_tol=1e-12)
    return bool(given == wanted)
