from pathlib import Path

from jinja2 import Environment, FileSystemLoader

TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    trim_blocks=True,
)


def render(template: str, **values: object) -> str:
    return TEMPLATES.get_template(f"{template}.html.j2").render(**values)
