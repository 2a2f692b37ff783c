"""Stops the build if JupyterLite has lost something that the course's scripts depend on."""

import re
from pathlib import Path

HERE = Path(__file__).parent
ADVICE = "Install the pinned JupyterLite, or adapt tools/lite to this one."
# A member in a type declaration, a CSS class or id, and a quoted command or plugin id.
MEMBER = re.compile(r"(?:^ +|[{;] )(\w+)\??[:(]", re.MULTILINE)
NAME = re.compile(r"""\b(?:jp|lm|cm)-\w[\w-]*|(?<=")[a-z]+:[a-z-]+(?=")|comlink\.worker""")


def only_match(pattern: str, text: str) -> re.Match[str]:
    """Return the one match of a pattern in a file of JupyterLite's, or stop the build."""
    if len(matches := list(re.finditer(pattern, text))) != 1:
        raise SystemExit(f"JupyterLite has {len(matches)} of {pattern}, and not one. {ADVICE}")
    return matches[0]


def check_internals(lab: Path, plugins: list[str]) -> None:
    """Stop the build unless each plugin, and each name that our files use, is in JupyterLite."""
    names = set(plugins)
    for file in [*HERE.glob("page/*"), *HERE.glob("python/*.d.ts")]:
        is_declaration = file.name in ("jupyter.d.ts", "kernel.d.ts")
        names.update((MEMBER if is_declaration else NAME).findall(file.read_text(encoding="utf-8")))
    scripts = [*lab.glob("build/**/*.js"), *lab.glob("extensions/**/*.js")]
    theirs = "".join(script.read_text(encoding="utf-8") for script in scripts)
    if missing := sorted(name for name in names if name not in theirs):
        raise SystemExit(f"JupyterLite no longer has {', '.join(missing)}. {ADVICE}")
