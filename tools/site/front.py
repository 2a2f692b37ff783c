"""The words of the front page, from notebooks/README.md. templates/front.html.j2 has the rest."""

from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path

from hazard_course.contents import FRONT, HEADING, course_names, title_of, without_dead_links
from hazard_course.files import Refused

from .text import markdown_html


@dataclass(frozen=True)
class Front:
    name: str  # the title, up to any colon
    subtitle: str
    question: str
    above_the_lessons: str  # from the second heading on


def read_front(notebooks: Path) -> Front:
    path = notebooks / FRONT
    if not path.is_file():
        raise Refused(f"{path} is missing. Write the course's title there, as in “# My course”.")
    name, _, subtitle = title_of(path).partition(": ")
    text = HEADING.sub("", path.read_text(encoding="utf-8"), count=1)
    text = without_dead_links(text, course_names(notebooks))
    cut = heading.start() if (heading := HEADING.search(text)) else len(text)
    with chdir(notebooks):
        return Front(name, subtitle, markdown_html(text[:cut]), markdown_html(text[cut:]))
