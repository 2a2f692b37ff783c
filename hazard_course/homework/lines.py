"""The parser for the lines of a cell that give an answer or the student's name.

The kernel and the marker both find answers with it, so they cannot disagree on what was typed.
"""

import re

from ..exercises import is_blank

NAME_VARIABLE = "my_name"
ANSWER_PREFIX = "answer_"

# A statement such as `answer_a += 1` matches too, with no "text", so that it can be refused.
ANSWER = re.compile(rf"(?i){ANSWER_PREFIX}([a-f])\s*(?:[=\uff1d](?P<text>.*)|(?:[-+*/%^]+=|:).*)")
NAME = re.compile(rf"(?i)\s*{NAME_VARIABLE}\s*[=\uff1d](.*)")
QUOTED = re.compile(r"""["'\u2018\u2019“”„«](.*)["'\u2018\u2019“”»]""")
DOTS = re.compile(r"^(\.\.\.|…)|(\.\.\.|…)$")


def statements_in(line: str) -> list[str]:
    """Return the parts of a line between its semicolons, without its comment."""
    return [part.strip() for part in line.partition("#")[0].split(";") if part.strip()]


def unquoted(text: str) -> str:
    found = QUOTED.fullmatch(text.strip())
    return (found[1] if found else text).strip()


def answers_in(source: str) -> dict[str, str]:
    """Return the text of a cell's answer to each question that it assigns to, by letter.

    The last line that is not blank counts. If every line is blank, the text is empty.
    """
    answers: dict[str, str] = {}
    for line in source.splitlines():
        for found in filter(None, map(ANSWER.fullmatch, statements_in(line))):
            letter = found[1].lower()
            text = found[0] if found["text"] is None else unquoted(found["text"])
            answers[letter] = answers.get(letter, "") if is_blank(text.strip("…")) else text
    return answers


def name_in(source: str) -> str | None:
    """Return the name that a cell gives, which may be empty, or None if it has no such line."""
    typed = [found[1].strip() for found in map(NAME.fullmatch, source.splitlines()) if found]
    names = [unquoted(DOTS.sub("", re.split(r"\s#", text)[0].strip())) for text in typed]
    return next(filter(None, reversed(names)), "") if names else None


def python_only(lines: list[str]) -> list[str]:
    """Return a cell's lines with its name and its answers taken out, for Python to run."""
    kept, opens_a_block = [], False
    for line in lines:
        parts = statements_in(line)
        if NAME.match(line) or any(map(ANSWER.fullmatch, parts)):
            python = [] if NAME.match(line) else [p for p in parts if not ANSWER.fullmatch(p)]
            code = "; ".join(python) or ("pass" if opens_a_block else "")
            indent = line.removesuffix(line.lstrip()) if code else ""
            kept.append(f"{indent}{code}\n")
        else:
            kept.append(line)
        opens_a_block = parts[-1].endswith(":") if parts else opens_a_block
    return kept
