"""A lecturer's notebook, opened in JupyterLab and in the book."""

import io
import shutil
from pathlib import Path

import pytest
from axe import assert_accessible
from lab import Lab, serve
from PIL import Image
from playwright.sync_api import expect

from tools.site.book import write_book

LECTURE = Path(__file__).with_name("lecture")
LAST_SHARED_HEADING = "<h2> Where the book differs"

# The words that some elements show, in order, with a mark for each formula, picture and structure.
READING = """parts => {
    const read = node => {
        if (node.nodeType == Node.TEXT_NODE) return node.data;
        if (!node.matches?.(':not(style, script, .jp-InternalAnchorLink)')) return '';
        if (node.matches('mjx-container, .formula, .inline-formula')) {
            const math = node.querySelector('math'), how = math.getAttribute('display') ?? 'inline';
            return ` <${how}:${math.textContent.replace(/\\s/g, '')}> `;
        }
        if (node.matches('img')) return ` <picture ${node.naturalWidth} wide> `;
        const inside = [...node.childNodes].map(read).join('');
        if (node.matches('h1, h2, h3, h4, tr, td, th, li, b, strong, em, details, blockquote')) {
            return ` <${node.localName}> ${inside} </${node.localName}> `;
        }
        if (node.matches('a[href^=http]')) return ` <link> ${inside} `;
        return node.matches('div, p, pre, br') ? ` ${inside} ` : inside;
    };
    return parts.map(read).join(' ').trim().split(/\\s+/).join(' ');
}"""
SHOWN_IN_LAB = """.jp-Cell :is(
    .jp-MarkdownOutput, .jp-OutputArea-output, :is(.jp-CodeCell, .jp-RawCell) .cm-content
)"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lecture")
    write_book(folder, LECTURE)
    return folder


@pytest.fixture
def page(book, browser):
    with browser.new_page(viewport={"width": 390, "height": 800}) as page:
        page.goto((book / "week-3.html").as_uri())
        yield page


def test_the_book_shows_what_jupyterlab_shows(page, browser, tmp_path):
    in_book = page.locator("main").evaluate_all(READING)
    tall = {"width": 1100, "height": 9000}
    with serve(tmp_path) as server, browser.new_page(viewport=tall) as lab_page:
        lab = Lab(lab_page, server)
        shutil.copytree(LECTURE, lab.folder, dirs_exist_ok=True)
        lab.open(LECTURE / "week-3.ipynb")
        lab.command("notebook:run-all-cells")
        expect(lab.outputs.last).to_contain_text("Not answered yet")
        expect(lab.outputs.last.locator("mjx-container")).to_have_count(1)
        in_lab = lab_page.locator(SHOWN_IN_LAB).evaluate_all(READING)
        lab.close()
    shared = [shown[: shown.index(LAST_SHARED_HEADING)].split() for shown in (in_book, in_lab)]
    assert shared[0] == shared[1]
    assert {"<inline:P(A|B)>", "<inline:(1)>", "$10.", "43"} <= set(shared[0])


def test_where_the_book_differs(page):
    expect(page).to_have_title("Week 3: coins and P(A|B) · A lecture course")
    expect(page.locator(".output.error")).to_have_text("UserWarning: Too few tosses")
    shown = page.locator("main").inner_text()
    assert ("22 letters" in shown, "len(secret)" in shown) == (True, False)
    assert ("print(secret)" in shown, "lecturer alone" in page.content()) == (True, False)
    assert "def chances(n)" in shown
    expect(page.locator(".still .output")).to_have_text(["n: 5", "colour: blue", ""])
    expect(page.locator(".still img")).to_have_attribute(
        "alt", "A chart of probability against length"
    )
    expect(page.locator(".exercise button")).to_have_text(["first", "middle", "last"])
    expect(page.locator(".exercise details math")).to_have_count(1)
    page.get_by_role("button", name="last").click()
    expect(page.locator(".reply")).to_have_text("Not yet No: p<1/2.")
    expect(page.locator(".reply svg")).to_be_visible()


def test_the_page_fits_a_phone_and_can_be_read_aloud(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    expect(page.get_by_alt_text("After 3 tosses")).to_be_visible()
    expect(page.locator(".output").get_by_text("Tails", exact=True)).to_have_css(
        "color", "rgb(178, 43, 49)"
    )
    assert_accessible(page, "html", unfold="main")


def test_every_formula_is_drawn(page):
    pictures = page.locator(":is(.formula, .inline-formula):has(mi, mn) > span > svg:visible")
    inked = pictures.evaluate_all("all => all.map(picture => picture.getBBox().height > 0)")
    assert len(inked) > 20
    assert all(inked)
    # A rule alone, such as a fraction's, would pass that. This formula is one letter.
    letter = page.locator(".output i svg").screenshot()
    assert Image.open(io.BytesIO(letter)).convert("L").getextrema()[0] < 100


def test_the_front_page_has_the_title_in_plain_words(page):
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".onward span")).to_have_text("Week 3: coins and P(A|B)")


def test_what_the_lecture_uses_is_published_and_the_marks_are_not(book):
    beside = {path.relative_to(book).as_posix() for path in book.glob("[dh]*/*")}
    assert beside == {"data/throws.csv", "helpers/coins.py"}
