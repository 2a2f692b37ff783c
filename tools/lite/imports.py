"""Stops the build if a published notebook imports a module that the site does not have."""

import ast
import json
import sys
import sysconfig
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from IPython.core.inputtransformer2 import TransformerManager

from hazard_course.files import Refused

from .packages import Files, unzipped
from .packs import modules_of


def required_modules(node: ast.AST) -> Iterator[str]:
    """Yield the top-level module of each import, but for those that a `try` may do without."""
    if isinstance(node, ast.Import):
        yield from (alias.name.split(".")[0] for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module.split(".")[0]
    elif not isinstance(node, ast.Try):
        for child in ast.iter_child_nodes(node):
            yield from required_modules(child)


def imports_in(name: str, content: bytes) -> Iterator[str]:
    """Yield the modules that a notebook or a Python file needs. Any other file needs none."""
    sources = [content.decode(errors="replace")] if name.endswith(".py") else []
    if name.endswith(".ipynb"):
        cells = json.loads(content)["cells"]
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    for source in sources:
        try:
            yield from required_modules(ast.parse(TransformerManager().transform_cell(source)))
        except SyntaxError:
            continue  # A cell that does not parse imports nothing.


def refuse_missing_imports(
    files: Mapping[str, bytes], packages: Mapping[str, Files], pyodide: Path
) -> None:
    """Raise `Refused` for the first import that neither Python, a package nor a file can meet."""
    # Pyodide's zip holds its standard library, but for the modules that are written in C.
    in_python = {path.stem for path in Path(sysconfig.get_path("stdlib")).iterdir()}
    available = {"js", *(sys.stdlib_module_names - in_python)}
    for package in [unzipped(pyodide / "python_stdlib.zip"), *packages.values()]:
        available.update(modules_of(package))
    own = (PurePosixPath(name).with_suffix("") for name in files if name.endswith(".py"))
    available.update(part for path in own for part in path.parts)
    for name, content in files.items():
        if missing := sorted(set(imports_in(name, content)) - available):
            raise Refused(
                f"{name} imports {missing[0]}, which the site lacks. It has NumPy, matplotlib, "
                "ipywidgets and most of the standard library. Do without it, or publish only the "
                "book, with `make html`."
            )
