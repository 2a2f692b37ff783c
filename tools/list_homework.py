"""List the homework questions for a new edition of the sheets, from today's stories.

python -m tools.list_homework hazard_course/homework/editions/edition_3.toml
"""

import sys
from collections.abc import Iterator
from itertools import islice, zip_longest
from pathlib import Path
from textwrap import fill

from hazard_course.files import write_new
from hazard_course.problems.for_marks import IN_LESSONS, for_marks, written
from hazard_course.problems.idea import Idea, Story, Values
from hazard_course.problems.ideas import IDEAS
from hazard_course.problems.seeded import Draws

MOST_ON_AN_IDEA = 240


def homework(story: Story) -> Iterator[Values]:
    return (values for values, _ in for_marks(story, Draws("edition", story.key)))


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
