"""Joins the JavaScript modules in scripts/ into one classic script.

No browser loads a module from a folder, and the book must open from one. A module may use
`import { a, b } from "./other.js"`, and `export` in front of a declaration.
"""

import json
import re
from collections.abc import Mapping
from graphlib import TopologicalSorter
from pathlib import Path

SCRIPTS = Path(__file__).with_name("scripts")
IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./(.+)";$', re.MULTILINE)
EXPORT = re.compile(r"^export (?=(?:class|const|function|async function) (\w+))", re.MULTILINE)


def bundle(data: Mapping[str, object]) -> str:
    """Return a script that sets `data` for data.js, and runs each module after its imports."""
    sources = {path.name: path.read_text("utf-8") for path in sorted(SCRIPTS.glob("*.js"))}
    imports = {name: [found[2] for found in IMPORT.finditer(js)] for name, js in sources.items()}
    lines = ['"use strict";', f"globalThis.hazardData = {json.dumps(data)};", "const modules = {};"]
    for name in TopologicalSorter(imports).static_order():
        body = IMPORT.sub(r'const \1 = modules["\2"];', EXPORT.sub("", sources[name]))
        exports = ", ".join(EXPORT.findall(sources[name]))
        lines.append(f'modules["{name}"] = (() => {{\n{body}return {{ {exports} }};\n}})();')
    return "\n".join([*lines, ""])
