"""Text and code as HTML. Formulas become MathML, which browsers draw without fetching a script."""

import re
from xml.etree import ElementTree

from latex2mathml.converter import convert
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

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
    maths = "".join(f'<math displaystyle="true">{piece}</math>' for piece in pieces)
    return f'<span class="formula">{maths}</span>'


class PageRenderer(IPythonRenderer):
    def block_math(self, body: str) -> str:
        return wrapping_formula(body)

    def inline_math(self, body: str) -> str:
        return convert(body)

    def link(self, text: str, url: str, title: str | None = None) -> str:
        return str(super().link(text, re.sub(r"^([\w-]+)\.(ipynb|md)", r"\1.html", url), title))


def markdown_html(source: str) -> str:
    return MarkdownWithMath(renderer=PageRenderer(escape=False)).render(source)


def finished(html: str) -> str:
    """Keep a browser's translator off the code, and give each table room to scroll."""
    html = re.sub(r"<(pre|code|math)\b", r'<\1 translate="no"', html)
    return re.sub(r"<table\b.*?</table>", r'<div class="table">\g<0></div>', html, flags=re.S)


def code_html(source: str) -> str:
    return str(highlight(source, PythonLexer(), HtmlFormatter()))
