"""The notebook in which a sheet is done. `14-homework.ipynb` has these cells too.

They are plain dicts. nbformat would build them, but it brings compiled packages with it, and
`hazard-course set` must work on a hub that has installed only the course.
"""

import json
from textwrap import fill, indent
from typing import Any

from .drawn import LETTERS
from .names import EXAMPLE_NAME
from .pool import POOL, Pool
from .sheet import Sheet

WRITTEN_TAG = "written-answer"
PLACEHOLDER = "*Write your answer here.*"
GOES_ON = "raises-exception"  # Run All passes a cell with this tag, so a typo costs only itself

HEADING = "# Homework"

ABOUT = """This sheet has six questions. Everyone gets the same ideas, each with their own \
numbers. There are no hints and no solutions."""

NAME = f"""Put your name or student number in place of `{EXAMPLE_NAME}`, just as your teacher \
asks. Keep the quotes. Then choose **Run ▸ Run All Cells** to see your questions."""

ABOUT_THE_POOL = "# Your questions are drawn from this cell. You need not open it."

OPENING = """from fractions import Fraction
from math import comb, sqrt

from hazard_lib import teaching

sheet = teaching.my_sheet(
    "{name}",
    label={label},
    pool={pool},  # not defined? Choose Run All Cells
    show_all=False,
)"""

QUESTIONS = """## The questions

Replace each set of three dots with your answer, and run its cell. Give a fraction or a decimal, \
with a point and no per cent sign. Keep at least three significant digits at every step.

Or let Python do the sum. A power takes two stars, as in `2**10`, and `sqrt` and `comb` are ready \
to use.

A typo shows a red error under its cell. Mend it, and run all the cells again."""

CHECK = """## Check it

Run this cell again after every change. It says whether each answer is right, and names the \
mistakes that it knows. **If you have reopened the notebook, first run all the cells above.**"""

REASONING = """## Your reasoning

Pick the question that you found hardest. In a few sentences, say which idea it needs, how you \
could tell, and why your method is right."""

INTO_THE_BOX = """Double-click the line below to open it, and then click inside its box. By \
keyboard, press Esc, move to it with the arrow keys, and press Enter. Write your answer in its \
place, and press Shift+Enter.

In a product, put a space on each side of every star, as in `0.1 * 0.6 * 0.6`. With no spaces, \
the stars vanish."""

HANDING_IN = """## Handing it in

1. Choose **Kernel ▸ Restart Kernel and Run All Cells**, and see that the check shows your name \
and your marks. If a cell shows an error, mend it, and do this step again.
2. Choose **File ▸ Save Notebook**. Only what is saved can be marked.
3. Press **Download** in the toolbar, or choose **File ▸ Download**, and hand in that file. On \
your own machine, the saved notebook will do.

**Download a copy whenever you stop, unless you are on your own machine.** The course's site keeps \
your work only in this browser, and Binder does not keep it at all. If Binder has timed out, the \
**Download** button in its toolbar still works."""

TO_THE_QUESTIONS = "**Just ran all the cells?** [Your questions are further up](#The-questions)."

METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def text(source: str, **metadata: object) -> dict[str, Any]:
    return {"cell_type": "markdown", "metadata": metadata, "source": source}


def code(source: str, **metadata: object) -> dict[str, Any]:
    unrun: dict[str, Any] = {"cell_type": "code", "execution_count": None, "outputs": []}
    return text(source, **metadata) | unrun


def heading_for(label: str) -> str:
    return f"{HEADING}: {label}" if label else HEADING


def pool_code(pool: Pool) -> str:
    def listed(problems: list[str]) -> str:
        """Several to a line. A no-break space holds each together while they are wrapped."""
        quoted = (json.dumps(words).replace(" ", "\xa0") + "," for words in problems)
        lines = fill(" ".join(quoted), 67, break_long_words=False, break_on_hyphens=False)
        return indent(lines.replace("\xa0", " "), " " * 6)

    lines = [ABOUT_THE_POOL, "# fmt: off", f'{POOL} = {{"hash": "{pool.hash}", "problems": {{']
    for idea, stories in pool.by_idea().items():
        lines.append(f'  "{idea}": {{')
        for call, problems in stories.items():
            lines += [f'    "{call}": [', listed(problems), "    ],"]
        lines.append("  },")
    return "\n".join([*lines, "}}", "# fmt: on"])


def opening_code(label: str) -> str:
    return OPENING.format(name=EXAMPLE_NAME, label=json.dumps(label, ensure_ascii=False), pool=POOL)


def homework_cells(label: str, pool: Pool) -> list[dict[str, Any]]:
    cells = [
        text(f"{heading_for(label)}\n\n{ABOUT}"),
        code(pool_code(pool), deletable=False, editable=False, jupyter={"source_hidden": True}),
        text(NAME),
        code(opening_code(label), deletable=False),
        text(QUESTIONS),
    ]
    for letter in LETTERS:
        cells.append(code(Sheet.showing(letter), deletable=False, editable=False))
        cells.append(code(f"{Sheet.variable(letter)} = ...", deletable=False, tags=[GOES_ON]))
    return [
        *cells,
        text(CHECK),
        code("sheet.check_answers()", deletable=False, editable=False),
        text(REASONING),
        text(INTO_THE_BOX),
        text(PLACEHOLDER, deletable=False, tags=[WRITTEN_TAG]),
        text(HANDING_IN),
        text(TO_THE_QUESTIONS),
    ]


def homework_notebook(label: str, pool: Pool) -> bytes:
    cells = [cell | {"id": f"cell-{n}"} for n, cell in enumerate(homework_cells(label, pool))]
    notebook = {"cells": cells, "metadata": METADATA, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"
