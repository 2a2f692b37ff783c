"""The statements in a cell, found without running it, and even if it is not good Python."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

STRING_OR_COMMENT = re.compile(
    r"""("{3}|'{3})(?s:.*?)(?:\1|\Z)|"[^"\n]*"|'[^'\n]*'|(?P<comment>#.*)"""
)
NAME = r"\b[^\W\d]\w*+"
SETTING = [
    rf"(?<!\.)({NAME}) *+(?:\*\*|//|[-+*/%^:])?=(?!=)",  # a = 1, a += 1
    rf"^ *+({NAME}) *+:[^=]*+=",  # a: float = 1
    rf"^[ (]*+((?:{NAME} *+, *+)++{NAME})[ )]*+=(?!=)",  # a, b = 1, 2
    rf"\b(?:for|del|def) ++({NAME})",
]
OPERATOR = r"[-+*/^×÷−]"
BEGINS_WITH_AN_OPERATOR = re.compile(rf"\s*+{OPERATOR}++\s*+[\w(.]")
LONGEST_LINE = 1000  # of which anything is read


class Statement(NamedTuple):
    lines: list[str]  # with no comments. They keep their indent only inside a block.
    sets: set[str]
    uses: set[str]

    def touches(self, variable: str) -> bool:
        return variable.lower() in map(str.lower, self.sets)

    def builds_on(self, variable: str) -> bool:
        """Whether its result depends on what the variable held before, as with +=."""
        fresh = re.match(rf"{variable} *=(?!.*\b{variable}\b)", " ".join(self.lines), re.IGNORECASE)
        return self.touches(variable) and not fresh


def masked(source: str) -> str:
    """As long as the source, with quotes over each string and # over each comment."""
    return STRING_OR_COMMENT.sub(
        lambda found: re.sub(".", "#" if found["comment"] else '"', found[0]), source
    )


def pieces(source: str) -> Iterator[tuple[str, str]]:
    """Each line, or each part of one between semicolons: as it is typed, and masked."""
    source = source.replace("\r\n", "\n").replace("\t", "    ")
    is_in_a_block = False
    for typed, mask in zip(source.split("\n"), masked(source).split("\n"), strict=True):
        mask = mask[:LONGEST_LINE].partition("#")[0].rstrip()
        if not mask:
            continue
        indent = "    " if is_in_a_block and mask.startswith(" ") else ""
        is_in_a_block = bool(indent) or mask.endswith(":")
        for part in re.finditer(r"[^;\s][^;]*", mask):
            yield indent + typed[part.start() : part.end()].rstrip(), part[0].rstrip()


def is_unfinished(code: str) -> bool:
    return code.count("(") > code.count(")") or bool(re.search(rf"(?:{OPERATOR}|[=\\])\Z", code))


def statements(source: str) -> list[Statement]:
    """A line that seems to carry on the sum above it is part of that statement."""
    found: list[Statement] = []
    so_far = ""
    for typed, mask in pieces(source):
        targets = " ".join(names for form in SETTING for names in re.findall(form, mask))
        sets, uses = set(re.findall(NAME, targets)), set(re.findall(NAME, mask))
        if found and not sets and (is_unfinished(so_far) or BEGINS_WITH_AN_OPERATOR.match(mask)):
            found[-1].lines.append(typed)
            found[-1].uses.update(uses)
            so_far = (so_far + mask)[-LONGEST_LINE:]
        else:
            found.append(Statement([typed], sets, uses))
            so_far = mask
    return found


def cells_that_set(name: str, cells: Sequence[list[Statement]]) -> list[int]:
    """The places of the last cell that gave it a fresh value, and of those that built on that."""
    places: list[int] = []
    for place, cell in enumerate(cells):
        if own := [each for each in cell if each.touches(name)]:
            places = [*places, place] if own[0].builds_on(name) else [place]
    return places


def cells_behind(variable: str, cells: Sequence[list[Statement]]) -> set[int]:
    """The places of the cells that set it, that set the names which those use, and so on."""
    settable = {name for cell in cells for each in cell for name in each.sets}
    places: set[int] = set()
    seen, waiting = {variable}, [variable]
    while waiting:
        for place in set(cells_that_set(waiting.pop(), cells)) - places:
            places.add(place)
            used = {name for each in cells[place] for name in each.uses} & settable
            waiting += used - seen
            seen |= used
    return places
