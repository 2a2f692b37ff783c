"""The book's pages that no notebook makes: the odds table, the class handout and the guides."""

import posixpath
import re

import hazard_lib as hz
from hazard_course.contents import title_of
from hazard_course.lessons.l02_the_rules import rule_card
from hazard_lib.markup import table_html
from hazard_lib.table import columns

from .. import ROOT
from .cells import Page
from .rendering import render
from .text import Origin, markdown_html, page_html

ODDS_PAGE = "odds-table"
TALLIED_GAMES = 20  # The class activity of lesson 07 has this many.
# The pages of docs/ that are for teachers. The answer key is not among them.
GUIDES = ["teaching", "marking", "quiz", "site", "make-it-yours"]
LINK_TO_A_FILE = r"\[([^]]*)\]\(([\w./-]+\.(?:md|ipynb))(#[\w-]+)?\)"


def odds_page(lessons: list[Page]) -> Page:
    """Return the page with the computed odds table, its terms, and how to reproduce it."""
    games = {**columns(), hz.FRENCH.value: hz.odds(hz.FRENCH)}
    edges = [[name, f"{float(o.house_edge):.3%}", str(o.house_edge)] for name, o in games.items()]
    html = render(
        "odds",
        decimals=hz.odds_table()._repr_html_(),
        fractions=hz.odds_table(exact=True)._repr_html_(),
        edges=table_html(["Game", "House edge", "Exactly"], edges).markup,
        has_lesson_05=any(lesson.name == "05-the-table" for lesson in lessons),
    )
    return Page(ODDS_PAGE, "The odds table", parts=[page_html(html, Origin(ODDS_PAGE))])


def handout(**book: object) -> str:
    """Render the rule card and tally sheet as a page of the `book`, or else as a file alone."""
    return render("handout", rule_card=rule_card().markup, games=TALLIED_GAMES, **book)


def guide_pages() -> list[Page]:
    """Return the teachers' guides as pages, since a fork's own address on the web is not known."""
    paths = {path.stem: path for path in ROOT.glob("docs/*.md") if path.stem in GUIDES}

    def in_the_book(link: re.Match[str]) -> str:
        words, file, anchor = link.groups("")
        if (name := file.removesuffix(".md")) in paths:
            return f"[{words}](guide-{name}.html{anchor})"
        return f"{words} (`{posixpath.normpath(f'docs/{file}')}` in the repository)"

    def github_anchor(found: re.Match[str]) -> str:
        return found[1] + re.sub(r"%..|[^\w-]", "", found[2].lower())

    pages = []
    for name, path in paths.items():
        text = re.sub(LINK_TO_A_FILE, in_the_book, path.read_text("utf-8"))
        html = markdown_html(text, Origin(f"docs/{path.name}"))
        html = re.sub(r'(<h\d id="|href="#)([^"]*)', github_anchor, html)
        pages.append(Page(f"guide-{name}", title_of(path), parts=[html]))
    return pages
