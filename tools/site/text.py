"""Text and code as HTML. Formulas become MathML, which browsers draw without fetching a script."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from xml.etree import ElementTree

from latex2mathml.converter import convert
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from hazard_course.files import Refused
from hazard_course.problems.ideas import TAUGHT_IN

from .rendering import fitted, render

CODE_STYLES = "default", "github-dark"
DARK = "screen and (prefers-color-scheme: dark)"
BREAKS = "=≈+"  # a long formula may go on to a new line before one of these


def wrapping_formula(latex: str) -> str:
    """Browsers do not break MathML across lines, so set it as pieces in a row that wraps."""
    (row,) = ElementTree.fromstring(re.sub(' xmlns=".*?"', "", convert(latex)))
    pieces, depth = [""], 0
    for part in row:
        sign = part.text if part.tag == "mo" and part.text else " "
        depth += (sign in "([") - (sign in ")]")
        if part.get("width") == "2em":  # the gap between two formulas
            pieces.append("")
        elif sign in BREAKS and not depth:
            pieces.append("")
            part.set("form", "infix")  # or it would be spaced as the sign of a number
        pieces[-1] += ElementTree.tostring(part, encoding="unicode")
    return render("formula", pieces=pieces)


class PageRenderer(IPythonRenderer):
    """Pictures are looked for in the current folder."""

    def __init__(self, notebook: str, attachments: dict[str, Any] | None) -> None:
        super().__init__(escape=False, attachments=attachments)
        self.notebook = notebook

    def block_math(self, body: str) -> str:
        return wrapping_formula(body)

    def latex_environment(self, name: str, body: str) -> str:
        return convert(rf"\begin{{{name}}}{body}\end{{{name}}}", display="block")

    def inline_math(self, body: str) -> str:
        return convert(body)

    def link(self, text: str, url: str, title: str | None = None) -> str:
        number = self.notebook.partition("-")[0]
        if url.endswith("-practice.ipynb") and number.isdecimal() and int(number) in TAUGHT_IN:
            url += f"#lesson-{number}"
        page = re.sub(r"^(?:\./)?([^/:#]+)\.(?:ipynb|md)(?=#|$)", r"\1.html", url)
        return str(super().link(text, page, title))

    def image(self, text: str, url: str, title: str | None = None) -> str:
        if ":" not in url and not Path(unquote(url)).is_file():
            raise Refused(f"The picture {unquote(url)} is not in the notebooks folder.")
        return str(super().image(text, url, title))


def markdown_html(source: str, notebook: str = "", attachments: Any = None) -> str:
    return fitted(MarkdownWithMath(renderer=PageRenderer(notebook, attachments)).render(source))


def code_html(source: str) -> str:
    return fitted(highlight(source, PythonLexer(), HtmlFormatter()))


def code_styles() -> str:
    light, dark = (HtmlFormatter(style=s).get_style_defs(".highlight") for s in CODE_STYLES)
    return f"@media not {DARK} {{\n{light}\n}}\n@media {DARK} {{\n{dark}\n}}\n"
