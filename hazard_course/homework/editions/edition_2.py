"""Edition 2 of the sheets: each question is picked from a fixed list.

The lists are in the TOML file of this name. A story lends only its words and its answer.
"""

import tomllib
from collections.abc import Callable, Sequence
from functools import cache
from itertools import cycle, islice
from pathlib import Path

from ...problems.idea import Values
from ...problems.ideas import BY_KEY
from ...problems.rounding import rough
from ...problems.seeded import SeededRandom
from ...problems.worked import Worked
from ..names import canonical_name
from ..pool import LETTERS, Drawn, parse_value

LISTS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
IDEAS: list[str] = list(LISTS)

# Where a lesson gets fewer questions than it has ideas, the first are set.
LESSONS = {
    3: ["counting", "addition"],
    4: ["race", "total", "complement", "conditioning", "dependent", "turns"],
    5: ["expected"],
    6: ["weighted", "wait"],
    7: ["margin", "spread", "games"],
    8: ["binomial", "ruin", "choices"],
    10: ["bayes", "evidence"],
}


@cache
def questions(idea: str) -> list[tuple[Callable[..., Worked], Values]]:
    """Return the story and the values of each question that this edition has on an idea."""
    found = []
    for story, listed in LISTS[idea].items():
        make_problem = BY_KEY[idea].all_stories[story].make_problem
        for line in listed["values"].split(","):
            values = map(parse_value, line.split())
            found.append((make_problem, dict(zip(listed["names"].split(), values, strict=True))))
    return found


def draw(name: str, ideas: Sequence[str], label: str) -> list[Drawn]:
    draws = SeededRandom("sheet", 2, canonical_name(name), canonical_name(label), ideas)
    drawn: list[Drawn] = []
    for idea in islice(cycle(ideas), len(LETTERS)):
        taken = {rough(each.worked.answer) for each in drawn}
        while True:
            make_problem, values = draws.pick(questions(idea))
            if rough((worked := make_problem(**values)).answer) not in taken:
                break
        drawn.append(Drawn(idea, make_problem.__name__, values, worked.without_clashing_mistakes()))
    return drawn
