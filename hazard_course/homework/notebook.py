"""The notebook that `hazard-course set` writes, from the cells in the TOML file of this name.

They are plain dicts. nbformat would build them, but it brings compiled packages with it, and
`hazard-course set` must work on a hub that has installed only the course.
"""

import json
import tomllib
from pathlib import Path
from textwrap import fill, indent
from typing import Any

from .pool import LETTERS, POOL, Pool

WRITTEN_TAG = "written-answer"
PLACEHOLDER = "My reasoning:"
ANSWER_CELL_TAG = "raises-exception"  # Each cell that a student fills in with code has this tag.
RUNS_AT_START = "run-at-start"
BLANK_NAME = "my_name = ..."
ABOUT = """This sheet has six questions. Everyone gets the same ideas, each with their own \
numbers. There are no hints and no solutions."""
METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def heading_for(label: str) -> str:
    return f"# Homework: {label}" if label else "# Homework"


def pool_code(pool: Pool) -> str:
    """Return the Python statement that holds this pool as a literal."""

    def listed(problems: list[str]) -> str:
        # A no-break space holds each problem together while the lines are wrapped.
        quoted = (json.dumps(words).replace(" ", "\xa0") + "," for words in problems)
        lines = fill(" ".join(quoted), 67, break_long_words=False, break_on_hyphens=False)
        return indent(lines.replace("\xa0", " "), " " * 6)

    lines = ["# fmt: off", f'{POOL} = {{"hash": "{pool.hash}", "problems": {{']
    for idea, stories in pool.by_idea().items():
        lines.append(f'  "{idea}": {{')
        for call, problems in stories.items():
            lines += [f'    "{call}": [', listed(problems), "    ],"]
        lines.append("  },")
    return "\n".join([*lines, "}}", "# fmt: on"])


def filled_in(template: dict[str, Any], **fields: str) -> dict[str, Any]:
    """Return a cell that has not been run, with these fields in its id and its source."""
    texts = {key: template[key].format(**fields) for key in ("id", "source")}
    cell = {"metadata": {}, **template, **texts}
    return cell | {"execution_count": None, "outputs": []} if cell["cell_type"] == "code" else cell


def homework_cells(label: str, pool: Pool) -> list[dict[str, Any]]:
    cells = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    fields = {"heading": heading_for(label), "about": ABOUT, "pool": pool_code(pool)}
    quoted = json.dumps(label, ensure_ascii=False)
    return [
        *(filled_in(cell, **fields, label=quoted) for cell in cells["opening"]),
        *(filled_in(cell, letter=letter) for letter in LETTERS for cell in cells["question"]),
        *(filled_in(cell) for cell in cells["closing"]),
    ]


def homework_notebook(label: str, pool: Pool) -> bytes:
    cells = homework_cells(label, pool)
    notebook = {"cells": cells, "metadata": METADATA, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"
