"""Parses Markdown as Jupyter does, and finds its headings, links and pictures."""

import re
from html import escape
from html.parser import HTMLParser
from posixpath import normpath
from string import punctuation
from urllib.parse import unquote

from markdown_it import MarkdownIt, rules_inline

HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
# Code is matched too, so that a dollar sign inside it starts no formula.
CODE_OR_FORMULA = re.compile(
    r"""(?P<code> ^[ >]*(?P<fence>```+|~~~+)[^`\n]*\n (?s:.*?) (^[ >]*(?P=fence)|\Z)
                | (?P<ticks>`+) .*? (?P=ticks) )
      | \\\\?\$
      | (?P<dollars>\$\$?) (\\.|(?!\n\s*\n)[^\\]|\\\n)+? (?P=dollars)
      | \\\\[(\[] ((?!\n\s*\n)[\s\S])+? \\\\[)\]]
      | \\begin\{(?P<name>\w+\*?)\} ((?!\n\s*\n)[\s\S])+? \\end\{(?P=name)\}""",
    re.VERBOSE | re.MULTILINE,
)
# While Markdown is parsed, a formula's punctuation is swapped for private-use characters.
MASK = {ord(sign): chr(0xF0000 + ord(sign)) for sign in punctuation}
UNMASK_AS_HTML = {ord(mask): escape(chr(sign)) for sign, mask in MASK.items()}


def masked(text: str) -> str:
    """Return the text with its formulas hidden from the Markdown parser."""

    def mask(found: re.Match[str]) -> str:
        # Jupyter's \\(, \\[ and \\$ lose a backslash on their way to MathJax.
        formula = re.sub(r"\A\\(?=\\)|\\(?=\\[)\]]\Z)", "", found[0])
        return found[0] if found["code"] else formula.translate(MASK)

    return CODE_OR_FORMULA.sub(mask, text)


def link_with_source(state: rules_inline.StateInline, silent: bool) -> bool:
    """Parse a link, and note its source and its words, which the parser does not keep."""
    start, first = state.pos, len(state.tokens)
    if (is_link := rules_inline.link(state, silent)) and not silent:
        words = state.src[start + 1 : state.md.helpers.parseLinkLabel(state, start)]
        token = next(token for token in state.tokens[first:] if token.type == "link_open")
        token.meta = {"source": state.src[start : state.pos], "words": words}
    return is_link


def new_parser() -> MarkdownIt:
    """Return a parser of CommonMark with tables and struck-out text."""
    parser = MarkdownIt().enable(["table", "strikethrough"])
    parser.inline.ruler.at("link", link_with_source)
    return parser


PARSER = new_parser()


def to_html(text: str, parser: MarkdownIt = PARSER) -> str:
    """Return the text as HTML, with its formulas still in TeX."""
    # The rule that closes YAML front matter would make a heading of it.
    text = re.sub(r"\A(---\n[\w-]+:.*\n(.+\n)*?)---", r"\1\n---", text)
    return str(parser.render(masked(text))).translate(UNMASK_AS_HTML)


def links_in(text: str) -> list[tuple[str, str, str]]:
    """Return the address, the source and the words of each link that is written in Markdown."""
    tokens = [token for block in PARSER.parse(text) for token in block.children or []]
    return [(str(t.attrs["href"]), t.meta["source"], t.meta["words"]) for t in tokens if t.meta]


def local_path(address: str) -> str:
    """Return the path of the file that an address names, or "" if it names no local file."""
    path = re.split("[#?]", address)[0]
    return "" if re.match(r"$|//|[\w+.-]+:", path) else normpath(unquote(path))


class Outline(HTMLParser):
    """The headings of a text, and the addresses of its links and pictures, in Markdown or HTML."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.headings: list[str] = []
        self.addresses: list[str] = []
        self.pictures: list[str] = []
        self._text = ""  # All the text since a heading last began.
        self.feed(to_html(text))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.addresses += [value for name, value in attrs if value and name in ("href", "src")]
        if tag in HEADINGS:
            self._text = ""
        elif tag == "img":
            self.pictures.append(dict(attrs).get("src") or "")
        elif tag == "br":
            self._text += " "

    def handle_data(self, data: str) -> None:
        self._text += data

    def handle_endtag(self, tag: str) -> None:
        if tag in HEADINGS and self._text.strip():
            self.headings.append(" ".join(self._text.split()))
