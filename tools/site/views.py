"""Draws a widget's views ahead of time, as files that a page loads when it needs them."""

import io
import json
import re
from base64 import b64decode
from collections.abc import Sequence
from hashlib import sha256
from itertools import product
from pathlib import Path

from PIL import Image

from hazard_course.display.widgets import Tour

from .. import write_text
from .rendering import fitted


def with_picture_files(html: str, folder: Path) -> str:
    """Move each picture to a file of its own, with a palette, which makes it a third the size."""

    def save(found: re.Match[str]) -> str:
        name = f"pictures/{sha256(found[1].encode()).hexdigest()[:16]}.png"
        if not (folder / name).exists():
            image = Image.open(io.BytesIO(b64decode(found[1])))
            image.quantize(256, Image.Quantize.MAXCOVERAGE).save(folder / name)
        return f'src="{name}"'

    return re.sub(r'src="data:image/png;base64,([^"]+)"', save, html)


def write_views(folder: Path, key: str, views: Sequence[str]) -> None:
    """As a script, because a page opened straight from a folder may load nothing else."""
    path = folder / "views" / f"{key}.js"
    path.parent.mkdir(parents=True, exist_ok=True)
    write_text(path, f"hazardViews({json.dumps([key, views])});\n")


def write_tour(tour: Tour, folder: Path, name: str) -> str:
    """Write the views for each setting of the menus, and return the one that the page opens on."""
    for picks in product(*(enumerate(menu.options.values()) for menu in tour.menus.values())):
        values = {key: value for key, (_, value) in zip(tour.menus, picks, strict=True)}
        views = [fitted(with_picture_files(view.markup, folder)) for view in tour.views(**values)]
        write_views(folder, f"{name}/at{''.join(f'-{place}' for place, _ in picks)}", views)
    opening = {key: menu.first for key, menu in tour.menus.items()}
    return with_picture_files(next(iter(tour.views(**opening))).markup, folder)
