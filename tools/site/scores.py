"""What the list of lessons counts. An answer that is stored under any other key is not counted."""

import json
from collections.abc import Mapping
from typing import Any

from hazard_course.lessons import all_lessons

from .boxes import takes_an_answer
from .cells import tags_of
from .pickers import games, linked_problems, problem_key, row_key


def counted_on(name: str, notebook: Any) -> dict[str, object]:
    tags = {tag for cell in notebook.cells for tag in tags_of(cell)}
    if "practice" in tags:
        return {"problems": {problem.number: problem_key(problem) for problem in linked_problems()}}
    if "games" in tags:
        rows = {n: [row_key(n, row) for row in game.exercises] for n, game in games().items()}
        return {"games": rows}
    exercises = all_lessons()[name].exercises
    return {"boxes": [key for key, each in exercises.items() if takes_an_answer(each)]}


def counted_script(notebooks: Mapping[str, Any]) -> str:
    counted = {name: counted_on(name, notebook) for name, notebook in notebooks.items()}
    return f"const COUNTED = {json.dumps(counted)};\n"
