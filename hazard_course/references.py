"""Finds the files that a notebook uses, without running it. No other file is published."""

import ast
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from .markdown import Outline, local_path


@cache
def names_in_text(text: str) -> frozenset[str]:
    """Return the paths that Markdown or HTML links to or shows."""
    return frozenset(map(local_path, Outline(text).addresses))


def names_in_code(source: str) -> Iterator[str]:
    """Yield every string in some Python, and the paths that its imports could load."""
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):  # IPython's syntax, such as %run, is read a line at a time.
        nodes, lines = [], source.strip().splitlines()
        for line in map(str.strip, lines):
            words = re.findall(r"""(?<=["'])[^"']+(?=["'])|[\w./-]+""", line.partition(" #")[0])
            yield from names_in_code(line) if len(lines) > 1 else words
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
            yield from names_in_text(node.value) if re.search(r"src=|]\(", node.value) else ()
        elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith("glob"):
            yield "/".join(re.findall("'(.*?)'", ast.unparse(node)))
        elif isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                module = Path(*f"{getattr(node, 'module', '') or ''}.{alias.name}".split("."))
                for each in [module, *module.parents[:-1]]:
                    yield from (f"{each}.py", f"{each}/__init__.py")


def files_under(folder: Path, names: set[str]) -> Iterator[Path]:
    """Yield each file whose path is made of these names, as in `Path("data") / "throws.csv"`."""
    for name in map(Path, names):
        if name.parts and not any(part.startswith((".", "/")) for part in name.parts):
            with suppress(OSError):  # A string may be too long to be a path.
                if (path := folder / name).is_dir():
                    yield from files_under(path, names)
                elif path.is_file() and path.suffix:
                    yield path
                elif name.match("*/[*].*"):  # A wildcard counts only with its folder and ending.
                    yield from path.parent.glob(f"[!.]{name.name}")


def files_used(folder: Path, cells: Iterable[Any]) -> set[str]:
    """Return the paths of the files that these cells name, or that their modules and texts do."""
    names: set[str] = set()
    for cell in cells:
        is_code = cell.get("cell_type") == "code"
        names.update((names_in_code if is_code else names_in_text)(cell["source"]))
    found: set[Path] = set()
    while new := set(files_under(folder, names)) - found:
        found |= new
        for path in (path for path in new if path.suffix in (".py", ".md")):
            text = path.read_text(encoding="utf-8", errors="replace")
            names.update((names_in_code if path.suffix == ".py" else names_in_text)(text))
            names.add(path.parent.relative_to(folder).as_posix())
    return {path.relative_to(folder).as_posix() for path in found if path.suffix != ".ipynb"}
