"""All the book's own HTML comes from templates/."""

import re
from collections.abc import Callable
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from .links import address_of

TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    trim_blocks=True,
)


def render(template: str, **values: object) -> str:
    return TEMPLATES.get_template(f"{template}.html.j2").render(**values)


def fitted(html: str) -> Markup:
    """A piece from a notebook, with no translator on its code, and with tables that scroll."""
    html = re.sub(r"<(pre|code|math)\b(?! translate)", r'<\1 translate="no"', html)
    return Markup(re.sub(r"<table\b.*?</table>", scrolling("table"), html, flags=re.S))


def scrolling(kind: str) -> Callable[[re.Match[str]], str]:
    return lambda found: render("scrolling", kind=kind, html=found[0])


TEMPLATES.filters |= {"fitted": fitted, "address_of": address_of}
