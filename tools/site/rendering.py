"""Fills in the templates, which hold the book's own HTML."""

from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader


def address_of(notebook: str) -> str:
    """Return the address at which a notebook runs, from the top of the site."""
    return f"lab/notebooks/index.html?path={quote(notebook)}"


TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    trim_blocks=True,
)
TEMPLATES.filters["address_of"] = address_of


def render(template: str, **values: object) -> str:
    """Return the HTML of the template with this name."""
    return TEMPLATES.get_template(f"{template}.html.j2").render(**values)
