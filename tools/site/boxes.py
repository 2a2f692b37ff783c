"""Makes the data of the book's answer boxes. Every reply is made here, and only looked up there."""

from types import ModuleType

from hazard_course.exercises import (
    Banded,
    Choice,
    Exercise,
    Reply,
    ambiguity,
    arithmetic,
    expressions,
    reading,
)


def box_data(exercise: Exercise) -> dict[str, object] | None:
    if isinstance(exercise, Choice):
        words = exercise.options
        return {"words": {w: [exercise.mark(w)[0].value, exercise.mark(w)[1]] for w in words}}
    if not isinstance(exercise, Banded):
        return None
    replies: dict[tuple[str, str], int] = {}

    def place_of(reply: Reply) -> int:
        return replies.setdefault((reply.mark.value, reply.sentence), len(replies))

    bands = []
    for start, reply in exercise.bands():
        if_exact = [exercise.look_up(start, is_exact=True)] if reply.is_for_rounded else []
        bands.append([start, *map(place_of, [reply, *if_exact])])
    how = exercise.reading
    read_by = {"size": how.size, "isOdds": how.is_odds, "suffixPattern": how.suffix_pattern}
    return {**read_by, "bands": bands, "replies": list(replies)}


def reader_data() -> dict[str, object]:
    """Return the patterns and limits of Python's reader of numbers, which the scripts share."""

    def patterns_in(module: ModuleType) -> dict[str, str]:
        return {name: v for name, v in vars(module).items() if name.isupper() and type(v) is str}

    return {
        "numberPatterns": patterns_in(reading),
        "expressionPatterns": patterns_in(ambiguity) | patterns_in(expressions),
        "ambiguousPatterns": [*(each[0] for each in ambiguity.AMBIGUOUS), ambiguity.RECURRING],
        "numberSigns": reading.PLAIN_SIGNS,
        "expressionSigns": expressions.PLAIN_SIGNS,
        "functions": arithmetic.FUNCTION_NAMES,
        "limits": {
            "largest": reading.LARGEST,
            "longestNumber": reading.LONGEST,
            "longestExpression": expressions.LONGEST,
            "deepest": expressions.DEEPEST,
            "mostDigits": arithmetic.MOST_DIGITS,
            "largestFactorial": arithmetic.LARGEST_FACTORIAL,
        },
    }
