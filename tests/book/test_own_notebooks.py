"""A teacher's notebooks, and ours as a teacher has changed them."""

import re
import shutil
from html import unescape

import nbformat
import pytest
from axe import assert_accessible
from book import answer
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from PIL import Image
from playwright.sync_api import expect

from hazard_course.files import Refused
from hazard_lib.teaching import check
from tools import lesson_path, read_lesson, write_files
from tools.answer_key import answer_key
from tools.site.book import write_book
from tools.site.questions import split_off_question

pytestmark = pytest.mark.slow

MINE = [
    new_markdown_cell(
        "# Coins #1\n\n![A red square](pictures/my%20tree.png) [Gone](09-gone.ipynb)"
    ),
    new_code_cell(
        """%matplotlib inline
import matplotlib.pyplot as plt
print("before")
plt.bar(["H", "T"], [1, 1])
plt.title("A fair coin")
plt.show()
print("<after>")"""
    ),
    new_code_cell("import ipywidgets\nipywidgets.IntSlider()"),
    new_code_cell("1 / 0", metadata={"tags": ["raises-exception"]}),
    new_code_cell(
        """from hazard_lib.teaching import Function, Number, check
heads = Number(question="Five heads?", answer=0.03125, hint="Halve it.", solution="Five halves.")
heads"""
    ),
    new_markdown_cell("\\begin{align}a &= 1 \\\\ b &= 2\\end{align}\n\nNow you."),
    new_code_cell("answer = ...\ncheck(heads, answer)"),
    new_code_cell(
        """def run(n):
    half = 1 / 2
    return ...
check(Function(question="Write run(n).", answer=lambda n: 0.5**n, cases=[(1,)]), run)"""
    ),
]


def course(folder, **notebooks):
    folder.mkdir()
    (folder / "README.md").write_text("# Luck & &lt;judgement>\n\nWhat are the odds?")
    for name, cells in notebooks.items():
        nbformat.write(new_notebook(cells=cells), folder / f"{name}.ipynb")
    return folder


@pytest.fixture(scope="module")
def notebooks(tmp_path_factory):
    """Lesson 02 with its last exercise first, its second deleted and its first reworded."""
    cells = read_lesson(lesson_path("02")).cells
    first, second, third = (n for n, cell in enumerate(cells) if 'check("' in cell.source)
    cells[first - 1].source = "Main 8, and then 9, 12, 3, 8. Who wins? ![](attachment:a)"
    cells[first - 1].attachments = {"a": {"image/gif": "R0lGODlhAQABAAAAACw="}}
    cells[first].source = cells[first].source.replace("...", '"win"')
    changed = [*cells[:2], *cells[third - 1 : third + 1], *cells[first - 1 : first + 1], cells[-1]]
    assert cells[second] not in changed
    folder = tmp_path_factory.mktemp("teacher") / "notebooks"
    course(folder, **{lesson_path("02").stem: changed, "coins #1": MINE})
    (folder / "pictures").mkdir()
    Image.new("RGB", (900, 30), "red").save(folder / "pictures" / "my tree.png")
    return folder


@pytest.fixture(scope="module")
def book(notebooks):
    folder = notebooks.with_name("site")
    folder.mkdir()
    (folder / "09-gone.html").touch()
    write_book(folder, notebooks)
    return folder


def test_each_box_has_its_own_question_in_the_notebooks_words(book):
    page = unescape((book / "02-the-rules.html").read_text(encoding="utf-8"))
    boxes = re.findall(r'id="([\w-]+)-question"><p>(.*?)</p>', page)
    assert [name for name, _ in boxes] == ["split-the-mains", "call-the-game"]
    assert "Make up a list" in boxes[0][1]
    assert boxes[1][1].startswith('Main 8, and then 9, 12, 3, 8. Who wins? <img alt="" src="data:')
    assert "The caster throws 9" not in page
    assert "Not yet</span>" not in page  # the reply to the answer that was typed
    assert not (book / "09-gone.html").exists()


def test_a_notebook_of_ones_own(book, browser):
    with browser.new_page(viewport={"width": 390, "height": 800}, has_touch=True) as page:
        page.goto((book / "index.html").as_uri())
        expect(page.locator("h1")).to_contain_text("Luck & <judgement>")
        page.locator(".onward").tap()
        page.locator("main").get_by_role("link", name="Coins #1").tap()
        expect(page.get_by_alt_text("A red square")).to_have_js_property("naturalWidth", 900)
        expect(page.get_by_alt_text("A fair coin")).to_be_visible()
        expect(page.locator(".output")).to_have_text(
            ["before", "", "<after>", "0", re.compile("ZeroDivisionError")]
        )
        expect(page.locator(".still")).to_contain_text("needs Python")
        expect(page.get_by_role("link", name="Gone")).to_have_count(0)
        expect(page.locator("math mtr")).to_have_count(2)
        shown = page.locator("main").inner_text()
        assert "half = 1 / 2" in shown
        assert not re.search(r"03125|0\.5\*\*n|Five halves", shown)
        box = page.locator(".exercise").first
        expect(box).to_contain_text("Five heads?")
        expect(answer(page, box.get_attribute("id"), "1/32")).to_contain_text("Five halves.")
        expect(page.locator("nav .score").last).to_have_text("1 of 1 right ✓")
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        assert_accessible(page, "html", unfold="main")


def test_the_answer_key_follows(notebooks):
    key = answer_key(notebooks)
    names = [re.sub(r"-\w{8}$", "", name) for name in re.findall(r"^### (.*)", key, re.M)]
    assert names == [
        *["split-the-mains", "call-the-game", "finish-the-game (spare)", "last-throw (spare)"],
        *["exercise", "exercise"],
    ]
    assert "### call-the-game\n\nMain 8, and then" in key


def test_just_the_cells_that_hold_an_answer_are_refused_on_the_site(notebooks, tmp_path):
    copy = shutil.copytree(notebooks, tmp_path / "notebooks")
    reply = new_output("display_data", {"text/html": check("five-or-six", 1 / 3).markup})
    put_back = new_code_cell('teaching.check("five-or-six", ...)', outputs=[reply])
    cells = [new_markdown_cell("# Z"), new_code_cell("from hazard_lib import teaching"), put_back]
    nbformat.write(new_notebook(cells=cells), copy / "z.ipynb")
    with pytest.raises(Refused, match="would be published") as refusal:
        write_book(tmp_path / "site", copy, with_lab=True)
    named = re.findall(r"(\S+), cell (\d+)", str(refusal.value))
    assert named == [("02-the-rules.ipynb", "6"), ("z.ipynb", "3")]
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    ("name", "cell", "said"),
    [
        ("a", new_code_cell("x = y"), "a.ipynb, cell 2, which begins “x = y”.*NameError"),
        ("a", new_markdown_cell("![](tree.png)"), "a.ipynb, cell 2.*picture tree.png is not"),
        ("a", new_markdown_cell(r"So $\prob(A)$"), r"a.ipynb, cell 2.*Undefined control .* \\prob"),
        ("a", new_markdown_cell(r"By \eqref{x}"), "cell 2.*no numbered formula on this page"),
        ("a", new_markdown_cell("$$\\mu\n\n= 1$$"), "cell 2.*has a blank line in it"),
        ("a", new_code_cell("%%js\nalert(1)"), "cell 2.*output of type application/javascript"),
        ("a", new_code_cell("import os; os._exit(1)"), "cell 2.*Kernel died"),
        ("04-is-he-cheating", new_markdown_cell(""), "is our lesson 10.*in another order"),
        ("index", new_markdown_cell(""), "Rename index.ipynb"),
    ],
    ids=lambda value: getattr(value, "source", "")[:20],
)
def test_what_cannot_be_built_is_named(tmp_path, name, cell, said):
    folder = course(tmp_path / "notebooks", **{name: [new_markdown_cell("# A"), cell]})
    with pytest.raises(Refused, match=said):
        write_book(tmp_path / "site", folder)


@pytest.mark.parametrize("files", ['folder.glob("*.txt")', "folder.iterdir()"])
def test_data_that_would_be_left_behind_stops_the_build(tmp_path, files):
    start = 'from pathlib import Path\nfolder = Path("runs")\n'
    cell = new_code_cell(f"{start}sum(int(file.read_text()) for file in {files})")
    folder = course(tmp_path / "notebooks", a=[new_markdown_cell("# A"), cell])
    write_files(folder, {"runs/1.txt": b"7"})
    with pytest.raises(Refused, match=r"(?s)cell 2.*runs/1\.txt.*spell out its path"):
        write_book(tmp_path / "site", folder)


def test_a_notebook_may_write_over_what_an_earlier_run_left(tmp_path):
    code = 'from pathlib import Path\nfile = Path(f"run{1}.txt")\nfile.write_text("new" * 2)\n'
    cells = [new_markdown_cell("# A"), new_code_cell(f"{code}file.read_text()")]
    (stale,) = write_files(course(tmp_path / "notebooks", a=cells), {"run1.txt": b"old"})
    write_book(tmp_path / "site", stale.parent)
    assert "newnew" in (tmp_path / "site" / "a.html").read_text(encoding="utf-8")
    assert (stale.read_bytes(), list(tmp_path.glob("site/run1*"))) == (b"old", [])


def test_a_notebook_with_no_title_is_named(tmp_path):
    with pytest.raises(Refused, match=r"Untitled\.ipynb has no title"):
        write_book(tmp_path / "site", course(tmp_path / "notebooks", Untitled=[]))


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("**Predict.** A\n\n**Exercise 2.** B\n\n|C|\n\nD?", "**Exercise 2.** B\n\n|C|\n\nD?"),
        ("**Predict.** A\n\n## B\n\nC.\n\nD?", "D?"),
        ("A\n\n## B", ""),
        ("", ""),
    ],
)
def test_the_question_is_the_end_of_the_text_above(text, question):
    assert split_off_question(text)[1] == question
