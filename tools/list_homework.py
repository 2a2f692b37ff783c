"""List the homework questions for a new edition of the sheets, from today's stories.

python -m tools.list_homework hazard_course/assignments/sheets_edition_3.toml
"""

import sys
from collections.abc import Iterator
from itertools import islice, zip_longest
from math import prod
from pathlib import Path
from textwrap import fill

from hazard_course.files import write_new
from hazard_course.problems.idea import Idea, Story, Values
from hazard_course.problems.ideas import IDEAS
from hazard_course.problems.seeded import Draws

MOST_ON_AN_IDEA = 240
MOST_TRIES = 20_000

# A passage of a lesson holds these values and their answer, so they are no homework.
IN_LESSONS = {
    "spinners": "7 11 6",
    "total_before_total": "10 4 10",
    "low_against_high": "3 10 6",
    "insurance": "600 1/50 120 3/20",
    "cereal": "4 3, 8 8",
    "busy_line": "1/4 3",
    "length_of_a_race": "8 4 6, 8 3 7",
    "medical_test": "50 9/10 1/20",
}


def written(values: Values) -> str:
    return " ".join(map(str, values.values()))


def homework(story: Story) -> Iterator[Values]:
    """Each good problem that practice never shows, in no order."""
    draws, seen = Draws("edition", story.key), set(IN_LESSONS.get(story.key, "").split(", "))
    for _ in range(min(MOST_TRIES, 20 * prod(map(len, story.ranges.values())))):
        values = {name: draws.pick(options) for name, options in story.ranges.items()}
        if written(values) not in seen:
            seen.add(written(values))
            if story.is_for_homework(values) and story.good_problem(values):
                yield values


def tables(idea: Idea) -> Iterator[str]:
    """The stories take turns to add a question, until there are enough or no more."""
    turns = zip_longest(*map(homework, idea.stories))
    found = ((place, values) for turn in turns for place, values in enumerate(turn) if values)
    kept = list(islice(found, MOST_ON_AN_IDEA))
    for place, story in enumerate(idea.stories):
        own = sorted((v for at, v in kept if at == place), key=lambda v: list(v.values()))
        wrong = dict.fromkeys(name for v in own for name, _, _ in story.tell(**v).mistakes)
        lines = fill(", ".join(written(v).replace(" ", "_") for v in own), 100).replace("_", " ")
        yield f"[{idea.key}.{story.key}]"
        yield f'refuses = """\n{fill("; ".join(wrong), 100, break_on_hyphens=False)}"""'
        if story.key in IN_LESSONS:
            yield f'excluded = "{IN_LESSONS[story.key]}"'
        yield f'names = "{" ".join(story.ranges)}"'
        yield f'values = """\n{lines}"""\n'


if __name__ == "__main__":
    heading = (
        "# Every question of this edition, under its idea and story. Marks rest on it: never "
        "edit it.\n# No mistake under `refuses` passes on any of them. What is `excluded` stands "
        "in a lesson.\n"
    )
    lines = [heading, *(line for idea in IDEAS for line in tables(idea))]
    write_new(Path(sys.argv[1]), "\n".join(lines).encode())
