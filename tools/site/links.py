"""The book's links to the notebooks that run. Its pages mark the places with comments."""

from pathlib import Path
from urllib.parse import quote

from hazard_course.lessons import all_lessons

from .. import write_text


def address_of(notebook: str) -> str:
    return f"lab/notebooks/index.html?path={quote(notebook)}"


def link_the_book(folder: Path) -> None:
    pages = {name: name for name in all_lessons()} | {"index": next(iter(all_lessons()))}
    for page, lesson in pages.items():
        link = f'<a href="{address_of(f"{lesson}.ipynb")}">'
        at_the_top = f'<p class="run">{link}Run this lesson</a> in your browser, with Python.</p>'
        in_an_exercise = (
            f' <span class="run">Or {link}run the lesson</a> to have it checked.</span>'
        )
        path = folder / f"{page}.html"
        html = path.read_text(encoding="utf-8").replace("<!-- run this lesson -->", at_the_top)
        write_text(path, html.replace("<!-- run this exercise -->", in_an_exercise))
