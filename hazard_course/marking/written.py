"""Finds a student's own words, wherever in the notebook they were typed."""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from ..assignments.record import fingerprint
from .cells import Cell

WRITTEN_TAG = "written-answer"
PLACEHOLDER = "*Write your answer here.*"
# A fingerprint of each line that any release has printed in set work. `make notebooks` adds to it.
PRINTED_LINES = Path(__file__).with_name("printed-lines.txt")
A_SENTENCE = 8  # words
LONGEST = 30_000  # a spreadsheet's cell holds 32,767 characters

PICTURE = re.compile(r"!\[[^][]*\]\([^()]*\)|<img\b[^<>]*>|data:image/[\w+]+;base64,[\w+/=]*")
QUOTED_OR_COMMENT = re.compile(r"""(?s:("{3}|'{3}).*?\1)|"[^"\n]*"|'[^'\n]*'|#.*""")

HAS_PICTURE = "The written answer holds a picture. Open the file to see it."
CUT = f"The written answer is cut at {LONGEST:,} characters. Open the file for the rest."


@cache
def printed() -> frozenset[str]:
    return frozenset(PRINTED_LINES.read_text(encoding="ascii").split())


def own_lines(text: str) -> str:
    lines = text.replace(PLACEHOLDER, "").splitlines()
    kept = [line for line in lines if not line.strip() or fingerprint(line) not in printed()]
    return "\n".join(kept).strip()


def is_python(source: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(re.sub(r"(?m)^[%!].*", "", source))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True


def is_a_sentence(text: str) -> bool:
    return len(re.findall(r"[^\W\d]+", text)) >= A_SENTENCE


def words_in_code(source: str) -> Iterator[str]:
    """Comments, long quotations, and a whole cell of words that are no Python at all."""
    if is_a_sentence(source) and not is_python(source):
        yield source
        return
    for found in QUOTED_OR_COMMENT.finditer(source):
        if found[0].startswith("#") or is_a_sentence(found[0]):
            yield found[0]


def written_answer(cells: list[Cell]) -> tuple[str, list[str]]:
    """The words, and any notes on them. Those from code cells come last."""
    texts = [own_lines(c.source) for c in cells if not c.is_code or WRITTEN_TAG in c.tags]
    code = [
        own_lines(c.source) and c.source for c in cells if c.is_code and WRITTEN_TAG not in c.tags
    ]
    remarks = own_lines("\n".join(words for source in code for words in words_in_code(source)))
    if is_a_sentence(remarks) or not any(texts):  # a stray label on the working is no reasoning
        texts.append(remarks)
    text, pictures = PICTURE.subn("[picture]", "\n\n".join(filter(None, texts)))
    return text[:LONGEST], [HAS_PICTURE] * bool(pictures) + [CUT] * (len(text) > LONGEST)
