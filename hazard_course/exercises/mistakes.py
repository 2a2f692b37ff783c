"""The numbers that a reader may type after a known mistake, and the reply that names it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal

from .bands import Reply, Span, around, is_round, roundings, to_digits
from .kinds import Mark

ALSO = " You also get it if "
OR_ROUNDED = " It may also be the right answer, rounded too far."


@dataclass(frozen=True)
class Mistakes:
    """A question's known wrong values. Each public method yields spans near them, with replies."""

    causes: Mapping[float, str]
    is_count: bool
    within: float | None

    def rounded(self, opening: str, too_short: list[Span]) -> Iterator[tuple[Span, Reply]]:
        """Match each to two or three digits. `too_short` holds the right answer's roundings."""
        found = [
            (around(short), wrong) for wrong in self.causes for short in self._rounded_forms(wrong)
        ]
        for span, causes in self._grouped_by_span(found):
            ending = OR_ROUNDED if span in too_short else ""
            yield span, _mistake_reply(opening, causes, ending)._replace(is_for_rounded=True)

    def in_full(self, opening: str) -> Iterator[tuple[Span, Reply]]:
        """Match each wrong value to four significant digits or more."""
        found = [(around(wrong, self._fourth_digit(wrong)), wrong) for wrong in self.causes]
        for span, causes in self._grouped_by_span(found):
            yield span, _mistake_reply(opening, causes)

    def by_rounded_steps(self, opening: str) -> Iterator[tuple[Span, Reply]]:
        """Match each wrong value as it comes out if every step is rounded to three digits."""
        for wrong, cause in self.causes.items():
            if drift := self._drift(wrong):
                yield around(wrong, drift), _mistake_reply(f"{opening} nearly", [cause])

    def _grouped_by_span(
        self, found: Iterable[tuple[Span, float]]
    ) -> Iterator[tuple[Span, list[str]]]:
        """Yield each span once, narrowest first, with all its causes, nearest first."""
        wrongs: dict[Span, list[float]] = defaultdict(list)
        for span, wrong in sorted(found, key=lambda pair: abs(pair[0].low - pair[1])):
            wrongs[span].append(wrong)
        for span in sorted(wrongs, key=lambda span: span.high - span.low):
            yield span, [self.causes[wrong] for wrong in wrongs[span]]

    def _rounded_forms(self, wrong: float) -> set[float]:
        if self.is_count:
            return set()
        telling = {each for each in roundings(wrong, 2) if not is_round(each)}  # 0.1 may be luck.
        short = telling | roundings(wrong, 3)
        return {each for each in short if self.within is None or abs(each - wrong) <= self.within}

    def _fourth_digit(self, wrong: float) -> float:
        """Return how far rounding to four digits moves the value. More digits move it less."""
        gap = 0 if self.is_count else abs(to_digits(wrong, 4) - wrong)
        return gap if self.within is None else min(gap, self.within)

    def _drift(self, wrong: float) -> float:
        if self.within is not None:
            return float(self.within)
        if self.is_count or to_digits(wrong, 3) == wrong:  # No step need have been rounded.
            return 0
        third_digit = 10.0 ** (Decimal(wrong).adjusted() - 2)
        return min(1.5 * third_digit, 0.005 * abs(wrong))


def _mistake_reply(opening: str, causes: Iterable[str], ending: str = "") -> Reply:
    each_once = tuple(dict.fromkeys(one for joined in causes for one in joined.split(ALSO)))
    sentence = f"{opening} what you get if {ALSO.join(each_once)}{ending}"
    return Reply(Mark.WRONG, sentence, each_once)
