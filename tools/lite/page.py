"""Adds the course's scripts and styles, from `page/`, to each of JupyterLite's pages."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path

from .. import write_text
from .internals import only_match
from .jupyterlite import APPS
from .packs import digest

PAGE = Path(__file__).with_name("page")


def with_our_start(html: str, modules: list[str], head: str) -> str:
    """Return a page that starts Jupyter through `main.js`, and fetches its modules all at once."""
    charset = only_match('<meta charset="utf-8">', html)[0]
    start = only_match(r"await import\(\s*'(\.\./config-utils\.js[^']*)'\s*\)", html)
    preloads = "".join(f'<link rel="modulepreload" href="{js}">' for js in [*modules, start[1]])
    ours = f"(await import('../page/main.js')).start(() => import('{start[1]}'))"
    return html.replace(start[0], ours).replace(charset, charset + head + preloads)


def add_to_pages(lab: Path, config: Mapping[str, object]) -> None:
    """Copy `page/` into the site, and edit the pages. JupyterLite has no setting for a script."""
    shutil.copytree(PAGE, lab / "page", ignore=shutil.ignore_patterns("*.d.ts"))
    # The version in each address keeps a browser from mixing the scripts of two builds.
    version = digest(*(file.read_bytes() for file in sorted(PAGE.iterdir())))
    scripts = sorted(f"../page/{script.name}" for script in PAGE.glob("*.js"))
    imports = {script: f"{script}?{version}" for script in scripts}
    head = (
        f'<script type="application/json" id="course-config">{json.dumps(config)}</script>'
        f'<script type="importmap">{json.dumps({"imports": imports})}</script>'
        f'<link rel="stylesheet" href="../page/course.css?{version}">'
    )
    for page in (lab / app / "index.html" for app in APPS):
        html = page.read_text(encoding="utf-8")
        write_text(page, with_our_start(html, list(imports.values()), head))
