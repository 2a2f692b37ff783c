"""Writes a widget's views as files that a page loads when it needs them."""

import io
import json
import re
from base64 import b64decode
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

from PIL import Image

from .. import write_text
from .formulas import typeset
from .rendering import render


def view_html(html: str, folder: Path) -> str:
    """Return the course's own HTML fitted to a page, and move its pictures into files."""

    def save(found: re.Match[str]) -> str:
        name = f"pictures/{sha256(found[1].encode()).hexdigest()[:16]}.png"
        if not (folder / name).exists():
            image = Image.open(io.BytesIO(b64decode(found[1])))
            # A palette makes a chart a third the size.
            image.quantize(256, Image.Quantize.MAXCOVERAGE).save(folder / name)
        return f'src="{name}"'

    html = re.sub(r"<(pre|code)\b", r'<\1 translate="no"', html)
    html = html.replace("<table", '<div class="table"><table').replace("</table>", "</table></div>")
    return re.sub(r'src="data:image/png;base64,([^"]+)"', save, html)


def write_views(folder: Path, key: str, views: Sequence[str]) -> None:
    """Write views as a script, since a page opened from a folder may load nothing else."""
    path = folder / "views" / f"{key}.js"
    path.parent.mkdir(parents=True, exist_ok=True)
    write_text(path, f"hazardViews({json.dumps([key, list(map(typeset, views))])});\n")


def views_html(book_views: dict[str, Any], folder: Path, name: str) -> str:
    """Write the views for each setting of a widget's menus, and return it as it opens."""
    for setting, views in book_views["views"].items():
        write_views(folder, f"{name}/at{setting}", [view_html(view, folder) for view in views])
    first = book_views["views"]["".join(f"-{menu['first']}" for menu in book_views["menus"])][0]
    return render("widget", name=name, book_views=book_views, first=view_html(first, folder))
