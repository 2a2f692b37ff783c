"""The notebook in which a sheet is done. `14-homework.ipynb` has these cells too.

They are plain dicts. nbformat would build them, but it brings compiled packages with it, and
`hazard-course set` must work on a hub that has installed only the course.
"""

import json
from textwrap import fill, indent
from typing import Any

from .drawn import LETTERS
from .lines import ANSWER_PREFIX, NAME_VARIABLE
from .pool import POOL, Pool

WRITTEN_TAG = "written-answer"
PLACEHOLDER = "My reasoning:"
GOES_ON = "raises-exception"  # Run All passes a cell with this tag, so a typo costs only itself.
RUNS_AT_START = "run-at-start"  # The site runs a cell with this tag whenever Python starts.

BLANK_NAME = f"{NAME_VARIABLE} = ..."
HEADING = "# Homework"

ABOUT = """This sheet has six questions. Everyone gets the same ideas, each with their own \
numbers. There are no hints and no solutions."""

NAME = """Type your name or student number in place of the three dots, just as your teacher asks. \
Then run that cell: press **Shift+Enter**, or **▶** in the toolbar.

Anywhere but on the course's site, first choose **Run ▸ Run All Cells**, each time that you open \
this sheet."""

ABOUT_THE_POOL = "# Your questions are drawn from this cell. You need not open it."

IMPORTS = """from fractions import Fraction
from math import comb, sqrt

from hazard_lib import teaching
"""

QUESTIONS = """## The questions

Answer each in the same way, with a number or a sum such as `2/9`, `22.2%` or `1-(5/6)^4`. Keep at \
least three significant digits at every step. You may try as often as you like."""

REASONING = """## Your reasoning

Pick the question that you found hardest. In the box below, say in a few sentences which idea it \
needs, how you could tell, and why your method is right."""

HANDING_IN = """## Handing it in

Press **Download** in the toolbar, and hand in that file. With no such button, save, and choose \
**File ▸ Download**. Download a copy whenever you stop, too: the site keeps your work only in this \
browser, and Binder does not keep it at all.

[Back to the questions](#The-questions)"""

METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def cell(kind: str, cell_id: str, source: str, **metadata: object) -> dict[str, Any]:
    """Return a cell. Its id is fixed, so that a correction can find the student's copy of it."""
    unrun: dict[str, Any] = {"execution_count": None, "outputs": []} if kind == "code" else {}
    return {"cell_type": kind, "id": cell_id, "metadata": metadata, "source": source, **unrun}


def heading_for(label: str) -> str:
    return f"{HEADING}: {label}" if label else HEADING


def question_code(letter: str) -> str:
    return f'sheet.show("{letter}")'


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


def opening_code(label: str, pool: Pool) -> str:
    start = f"sheet = teaching.start_sheet({POOL}, label={json.dumps(label, ensure_ascii=False)})"
    return "\n".join([ABOUT_THE_POOL, IMPORTS, pool_code(pool), start])


def homework_cells(label: str, pool: Pool) -> list[dict[str, Any]]:
    locked = {"deletable": False, "editable": False, "tags": [RUNS_AT_START]}
    to_fill = {"deletable": False, "tags": [GOES_ON, RUNS_AT_START]}
    cells = [
        cell("markdown", "heading", f"{heading_for(label)}\n\n{ABOUT}"),
        cell("code", "pool", opening_code(label, pool), **locked, jupyter={"source_hidden": True}),
        cell("markdown", "about-the-name", NAME),
        cell("code", "name", BLANK_NAME, **to_fill),
        cell("markdown", "about-the-questions", QUESTIONS),
    ]
    for letter in LETTERS:
        cells.append(cell("code", f"question-{letter}", question_code(letter), **locked))
        cells.append(cell("code", f"answer-{letter}", f"{ANSWER_PREFIX}{letter} = ...", **to_fill))
    return [
        *cells,
        cell("markdown", "about-the-reasoning", REASONING),
        # A raw cell is always an open box, and shows the stars of a product as they are typed.
        cell("raw", "reasoning", f"{PLACEHOLDER} ", deletable=False, tags=[WRITTEN_TAG]),
        cell("markdown", "handing-in", HANDING_IN),
    ]


def homework_notebook(label: str, pool: Pool) -> bytes:
    cells = homework_cells(label, pool)
    notebook = {"cells": cells, "metadata": METADATA, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"
