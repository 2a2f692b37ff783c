"""The problems of a story that may be set for marks: neither practice nor a lesson shows them."""

from collections.abc import Iterator
from math import prod

from .idea import Story, Values
from .seeded import SeededRandom
from .worked import Worked

MOST_CHOICES = 3000  # A story offers no more sets of values, so that a test can try them all.
STRIDE = 2_654_435_761  # The multiples of a prime scatter over the choices, and never repeat.

# A passage of a lesson holds, or once held, these values and their answer. A test finds new ones.
IN_LESSONS = {
    "spinners": "7 11 6",
    "pupils": "8 36 24 36",
    "two_bags": "2 5 5 2 6, 2 6 6 2 6",
    "total_before_total": "10 4 10",
    "low_against_high": "3 10 6",
    "stall": "10 10 4 5 4",
    "insurance": "600 1/50 120 3/20",
    "cereal": "4 3, 8 8",
    "busy_line": "1/4 3",
    "length_of_a_race": "8 4 6, 8 3 7, 4 3 7",
    "medical_test": "50 9/10 1/20",
}


def written(values: Values) -> str:
    return " ".join(map(str, values.values()))


def nth_values(story: Story, number: int) -> Values:
    """Return the nth combination of a story's values, counted as an odometer counts."""
    values = {}
    for name, options in story.ranges.items():
        number, place = divmod(number, len(options))
        values[name] = options[place]
    return values


def for_marks(story: Story, draws: SeededRandom) -> Iterator[tuple[Values, Worked]]:
    """Yield once each problem of a story that may be set for marks, in an order set by `draws`."""
    seen = set(IN_LESSONS.get(story.key, "").split(", "))
    choices = prod(map(len, story.ranges.values()))
    left = list(range(min(choices, MOST_CHOICES)))
    while left:
        values = nth_values(story, left.pop(draws.pick(range(len(left)))) * STRIDE % choices)
        if written(values) not in seen:
            seen.add(written(values))
            if story.is_for_homework(values) and (worked := story.good_problem(values)):
                yield values, worked
