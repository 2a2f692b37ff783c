"""Fills the quiz's templates. They are `string.Template`s, since Jinja is not pure Python.

A file holds a page and its repeated parts, each under a line such as <!-- part: row -->.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from string import Template

from hazard_lib.markup import Html, as_html

FOLDER = Path(__file__).with_name("templates")


class Templates:
    def __init__(self, name: str) -> None:
        text = (FOLDER / f"{name}.html").read_text(encoding="utf-8")
        _, *parts = re.split(r"<!-- part: (\w+) -->", text)
        self.name, self.parts = name, dict(zip(parts[::2], parts[1::2], strict=True))

    def fill(self, part: str, **values: object) -> Html:
        """Return one part with its values filled in. Text is escaped, and a list is joined."""
        filled = {key: as_markup(value) for key, value in values.items()}
        return Html(Template(self.parts[part].strip()).substitute(filled))

    def page(self, title: str, **values: object) -> str:
        """Return a whole HTML document, with its styles inside it."""
        style = Html((FOLDER / f"{self.name}.css").read_text(encoding="utf-8"))
        body = self.fill("body", **values)
        return Templates("page").fill("page", title=title, style=style, body=body).markup + "\n"


def as_markup(value: object) -> str:
    return "".join(map(as_html, value)) if isinstance(value, list) else as_html(value)


def in_lines(pieces: Iterable[object]) -> Html:
    return Html("<br>".join(map(as_html, pieces)))
