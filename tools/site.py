"""Write the saved lessons and the handout as linked pages that need no Python and no network."""

import re
import shutil
from pathlib import Path

from latex2mathml.converter import convert
from nbconvert import HTMLExporter
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from pygments.formatters import HtmlFormatter

from . import LESSONS, ROOT, read_lesson, title_of, write_text
from .handouts import handout


class PageRenderer(IPythonRenderer):
    """Formulas become MathML, which browsers draw without fetching a script."""

    def block_math(self, body: str) -> str:
        return convert(body, display="block")

    def inline_math(self, body: str) -> str:
        return convert(body)

    def link(self, text: str, url: str, title: str | None = None) -> str:
        return str(super().link(text, re.sub(r"^([\w-]+)\.ipynb", r"\1.html", url), title))


class PageExporter(HTMLExporter):
    def markdown2html(self, source: str) -> str:
        return MarkdownWithMath(renderer=PageRenderer(escape=False)).render(source)


def write_site(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    template = ROOT / "tools" / "templates" / "page.html.j2"
    exporter = PageExporter(template_file=str(template))  # type: ignore[no-untyped-call]
    code_style = HtmlFormatter().get_style_defs(".highlight")
    for lesson in LESSONS:
        notebook = read_lesson(lesson)
        resources = {"title": title_of(notebook), "code_style": code_style}
        page, _ = exporter.from_notebook_node(notebook, resources)
        write_text(folder / f"{lesson.stem}.html", page)
    write_text(folder / "handout.html", handout())
    shutil.copy(folder / f"{LESSONS[0].stem}.html", folder / "index.html")


if __name__ == "__main__":
    write_site(ROOT / "site")
    print("wrote site/index.html")
