"""Turns a notebook's Markdown, HTML and code into the HTML of a page."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag
from linkify_it import LinkifyIt
from markdown_it.token import Token
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import find_lexer_class_by_name, get_all_lexers

from hazard_course.files import Refused
from hazard_course.markdown import HEADINGS, local_path, new_parser, to_html
from hazard_course.problems.ideas import TAUGHT_IN

CODE_STYLES = "default", "github-dark"
DARK = "screen and (prefers-color-scheme: dark)"
LANGUAGES = {alias for _, aliases, _, _ in get_all_lexers() for alias in aliases}
NO_FORMULAS = "pre, code, script, style, textarea, option, svg, math, .tex2jax_ignore"


@dataclass(frozen=True)
class Origin:
    """Where a text came from, and the published files and pasted pictures that it may refer to."""

    place: str
    files: Collection[str] = ()
    attachments: dict[str, dict[str, str]] = field(default_factory=dict)


def code_html(source: str, language: str = "ipython3") -> str:
    """Return code as a block of coloured HTML."""
    if language == "mermaid":
        raise Refused("The book cannot draw a Mermaid diagram. Put a picture in its place.")
    lexer = find_lexer_class_by_name(language if language in LANGUAGES else "text")()
    spans = highlight(source, lexer, HtmlFormatter(nowrap=True))
    return f'<div class="highlight"><pre translate="no">{spans}</pre></div>'


def fence_html(_renderer: object, tokens: list[Token], place: int, *_: object) -> str:
    """Return a fenced block of code as HTML. This is a rule of the Markdown renderer."""
    return code_html(tokens[place].content, tokens[place].info.strip().lower().partition(" ")[0])


PARSER = new_parser().enable("linkify")
PARSER.options.update(linkify=True, tasklists=True)
PARSER.linkify = LinkifyIt(options={"fuzzy_link": False})  # Or coins.py would be a web address.
PARSER.add_render_rule("fence", fence_html)


def mend_picture(picture: Tag, origin: Origin) -> None:
    """Embed a pasted picture, and refuse one that the book would not hold."""
    address = str(picture["src"])
    if address.startswith("attachment:"):
        if not (pasted := origin.attachments.get(name := unquote(address.partition(":")[2]))):
            raise Refused(f"The picture {name} is not attached to this cell. Paste it in again.")
        picture["src"] = "data:{};base64,{}".format(*next(iter(pasted.items())))
    elif (path := local_path(address)) and path not in origin.files:
        raise Refused(f"The picture {path} is not in the notebooks folder.")


def mend_link(link: Tag, origin: Origin) -> None:
    """Point a link to a notebook at its page, or leave just its words if it has no page."""
    path, anchor = local_path(str(link["href"])), str(link["href"]).partition("#")[2]
    if path.endswith((".ipynb", ".md")) and path not in origin.files:
        link.unwrap()
    elif page := re.fullmatch(r"([^/]+)\.(ipynb|md)", path):
        number = origin.place.partition("-")[0]
        if page[1].endswith("-practice") and number.isdecimal() and int(number) in TAUGHT_IN:
            anchor = anchor or f"lesson-{number}"
        link["href"] = f"{quote(page[1])}.html#{anchor}".removesuffix("#")


def page_html(html: str, origin: Origin, without: Collection[str] = ()) -> str:
    """Return HTML with its tags closed, its addresses mended and its TeX marked for `typeset`."""
    soup = BeautifulSoup(f"<body>{html}", "html5lib")
    for tag in soup.find_all(True):
        if tag.name in without:
            tag.extract()
        elif tag.name in HEADINGS and not tag.get("id"):  # Readers' links and places hold these.
            tag["id"] = quote(tag.get_text().replace(" ", "-"), safe="?/:@!$&'()*+,;=")
        elif tag.name in ("pre", "code"):
            tag["translate"] = "no"
        elif tag.name == "table":
            tag.wrap(soup.new_tag("div", attrs={"class": "table"}))
        elif tag.name == "img" and tag.get("src"):
            mend_picture(tag, origin)
        elif tag.name == "a" and tag.get("href"):
            mend_link(tag, origin)
    for text in soup.find_all(string=re.compile(r"[$\\]")):
        is_prose = text.parent and not text.parent.css.closest(NO_FORMULAS)
        if is_prose and type(text) is NavigableString:  # A comment is of a subclass.
            text.wrap(soup.new_tag("tex-text", place=origin.place))
    return soup.select("body")[0].decode_contents()


def markdown_html(source: str, origin: Origin) -> str:
    """Return Markdown as a page's HTML, less the elements that Jupyter strips from a text cell."""
    return page_html(to_html(source, PARSER), origin, without=("script", "style", "iframe", "link"))


def code_styles() -> str:
    """Return the style sheet that colours code, by day and by night."""
    light, dark = (HtmlFormatter(style=s).get_style_defs(".highlight") for s in CODE_STYLES)
    return f"@media not {DARK} {{\n{light}\n}}\n@media {DARK} {{\n{dark}\n}}\n"
