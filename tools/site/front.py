"""Reads the front page's words from notebooks/README.md. templates/front.html.j2 has the rest."""

import re
from dataclasses import dataclass
from pathlib import Path

from hazard_course.contents import FRONT, course_names, title_of
from hazard_course.files import Refused

from .text import Origin, markdown_html

HOMEWORK_PAGE = "14-homework"  # It is done in a notebook, so the book gives it no score.
HEADING = re.compile(r"<h[1-6]\b.*?</h[1-6]>", re.DOTALL)


@dataclass(frozen=True)
class Front:
    name: str  # This is the title, up to any colon.
    subtitle: str
    question: str
    above_the_lessons: str  # This is the HTML from the second heading on.


def read_front(notebooks: Path) -> Front:
    path = notebooks / FRONT
    if not path.is_file():
        raise Refused(f"{path} is missing. Write the course's title there, as in “# My course”.")
    name, _, subtitle = title_of(path).partition(": ")
    text, origin = path.read_text(encoding="utf-8"), Origin(FRONT, course_names(notebooks))
    html = HEADING.sub("", markdown_html(text, origin), count=1)
    cut = heading.start() if (heading := HEADING.search(html)) else len(html)
    return Front(name, subtitle, html[:cut], html[cut:])
