"""Draws the sheets of edition 1. A change here would change the questions of stored work.

A story lends its answer, and the values of the mistakes and methods that the TOML file names.
"""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import cycle, islice, pairwise
from math import comb, sqrt
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from ...exercises.number import Value
from ...problems.idea import Condition, any_values
from ...problems.ideas import BY_KEY
from ...problems.rounding import TWO_DIGITS, rough
from ...problems.seeded import SeededRandom
from ...problems.worked import Worked
from ..names import folded_name
from ..pool import LETTERS, Drawn, parse_value

STORIES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def rejects_z_of_2(v: Any, tries: int) -> bool:
    """Return whether two standard errors would be told from 1.96 of them."""
    error = sqrt(v.share * (1 - v.share) / tries)
    return rough(2 * error) != rough(1.96 * error, TWO_DIGITS)


def seeds_fit(v: Any) -> bool:
    unit = v.share * (1 - v.share) / v.reach**2
    answer = Fraction("1.96") ** 2 * unit
    return bool(answer > 300) and rough(4 * unit) != rough(answer, TWO_DIGITS)


def few_choices(n: int, k: int) -> bool:
    return 2 * k <= n and comb(n, k) < 1000


# On a few questions, one of these gives a round value that is also the answer to two digits. This
# edition has always marked that value wrong.
ROUND_MISTAKES = "the news alone", "rows equally likely", "pooled the cases", "mean not squared"

LESSONS = {
    3: ["counting", "addition"],
    4: ["complement", "dependent", "conditioning", "total", "race", "turns"],
    5: ["expected"],
    6: ["weighted", "wait"],
    7: ["spread", "margin", "games"],
    8: ["choices", "binomial", "ruin"],
    10: ["bayes", "evidence"],
}

# A story that is named here keeps only the values that meet its condition.
CONDITIONS: dict[str, Condition] = {
    "high_total": lambda v: v.small <= v.large and 2 <= v.small + v.large - v.least <= 5,
    "club": lambda v: v.swim + v.run - v.people * 4 // 5 <= v.both < min(v.swim, v.run),
    "red_or_total": lambda v: v.red < v.sides and v.red + 1 < v.least < v.red + v.sides,
    "flat_batteries": lambda v: v.taken < v.flat <= v.batteries - 3,
    "wet_and_late": lambda v: 100 * v.wet * (v.if_wet - v.if_dry) % 1 == 0,
    "bakeries": lambda v: v.first + v.second < 1,
    "total_before_total": lambda v: max(v.wanted, v.rival) < 2 * v.sides and v.wanted != v.rival,
    "stall": lambda v: (
        v.cost < v.low and 0.5 < (v.top + v.faces * v.low) / (v.cost * v.sides) < 1.5
    ),
    "length_of_a_race": lambda v: v.low < v.high <= 2 * v.sides,
    "parcels": lambda v: v.a + v.b < 1 and v.short > 1,
    "poll": lambda v: rejects_z_of_2(v, v.people),
    "doubtful_die": lambda v: rejects_z_of_2(v, v.throws),
    "seeds": seeds_fit,
    "pizza": lambda v: few_choices(v.toppings, v.picked),
    "score_card": lambda v: few_choices(v.games, v.wins),
    "handful": lambda v: v.hits < v.dice,
}


def are_apart(a: Value, b: Value, per_cent: int) -> bool:
    a, b = Fraction(a), Fraction(b)
    is_far = 100 * abs(a - b) > per_cent * max(abs(a), abs(b))
    return is_far and rough(a, TWO_DIGITS) != rough(b, TWO_DIGITS)


def is_good(worked: Worked, story: Mapping[str, Any]) -> bool:
    """Return whether each right method stays within half of 1%, and mistakes are told apart."""
    wrong = sorted(value for name, value, _ in worked.mistakes if name in story["mistakes"])
    right = [value for method in story["methods"] for value in worked.rounded[method]]
    answer = Fraction(worked.answer)
    return (
        all(abs(rough(value) - answer) < abs(answer) / 201 for value in right)
        and all(are_apart(answer, value, 6) for value in wrong)
        and all(are_apart(a, b, 3) for a, b in pairwise(wrong))
    )


def spread_over(lessons: Sequence[int]) -> list[str]:
    """Return each question's idea. The lessons take turns, and every idea comes before a repeat."""
    turns = [n for k in range(len(LETTERS)) for n in lessons if k < len(LESSONS[n])]
    chosen = []
    for lesson in lessons:
        ideas, count = LESSONS[lesson], turns[: len(LETTERS)].count(lesson)
        chosen += [ideas[k * len(ideas) // count] for k in range(count)]
    return list(islice(cycle(chosen), len(LETTERS)))


def draw(name: str, lessons: Sequence[int]) -> list[Drawn]:
    draws, ideas = SeededRandom("sheet", 1, folded_name(name), lessons), spread_over(lessons)
    # An idea that comes again takes its next story.
    stories = {idea: cycle(draws.shuffled(list(STORIES[idea].items()))) for idea in ideas}
    drawn: list[Drawn] = []
    for idea in ideas:
        (key, story), taken = next(stories[idea]), {rough(each.worked.answer) for each in drawn}
        while True:
            values = {
                n: parse_value(draws.pick(text.split())) for n, text in story["ranges"].items()
            }
            if CONDITIONS.get(key, any_values)(SimpleNamespace(**values)):
                worked = BY_KEY[idea].all_stories[key].make_problem(**values)
                if is_good(worked, story) and rough(worked.answer) not in taken:
                    break
        # An answer that is no int may be rounded, and this edition allowed that even for a count.
        worked = replace(worked, answer=Fraction(worked.answer))
        drawn.append(Drawn(idea, key, values, worked.without_clashing_mistakes(ROUND_MISTAKES)))
    return drawn
