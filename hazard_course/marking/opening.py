"""The opening cell of set work, which says whose it is."""

import re

from .cells import Cell

TYPED_NAME = re.compile(
    r"""my_(?:game|sheet)\(\s*(?:name\s*=\s*)?(?:"([^"\n]*)"|'([^'\n]*)'|(\d+))?"""
)


def typed_names(cells: list[Cell]) -> list[str]:
    code = [cell.source for cell in cells if cell.is_code]
    return ["".join(found).strip() for source in code for found in TYPED_NAME.findall(source)]
