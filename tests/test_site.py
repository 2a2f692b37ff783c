import re
import shutil

import nbformat
import pytest

from hazard_lib.teaching import check
from hazard_lib.teaching.lessons import all_lessons
from tools import LESSONS, NOTEBOOKS, ROOT, lesson_path, read_lesson
from tools.handouts import WRITERS
from tools.site import cells_html, write_site


@pytest.fixture(scope="module")
def pages(site):
    return {page.name: page.read_text(encoding="utf-8") for page in site.glob("*.html")}


def test_every_link_between_pages_arrives(pages, site):
    others = {"index.html", "handout.html", "glossary.html"}
    assert pages.keys() == {*others, *(f"{p.stem}.html" for p in LESSONS)}
    for name, page in pages.items():
        for target, anchor in re.findall(r'href="(?!https:)([^"#]*)#?([^"]*)"', page):
            assert (site / (target or name)).is_file()
            assert not anchor or f'id="{anchor}"' in pages[target or name]


def test_pages_keep_their_pictures_and_formulas(pages):
    for lesson in LESSONS:
        page, saved = pages[f"{lesson.stem}.html"], lesson.read_text(encoding="utf-8")
        assert page.count("<img alt=") == saved.count("<img alt=")
        assert page.count('class="formula"') == saved.count("$$") // 2
        assert not re.search(r'src="http|\$|\\[a-z]{3}', page)


def test_every_view_has_its_pictures_and_the_whole_is_under_25_mb(site):
    assert sum(file.stat().st_size for file in site.rglob("*") if file.is_file()) < 25e6
    for script in site.glob("views/*/*.js"):
        for picture in re.findall(r"pictures/\w+\.png", script.read_text(encoding="utf-8")):
            assert (site / picture).is_file()


def test_saved_answers_do_not_reach_the_page(tmp_path):
    path = lesson_path("00")
    notebook, lesson = read_lesson(path), all_lessons()[path.stem]
    (tmp_path / "pictures").mkdir()
    before = list(cells_html(notebook, lesson, tmp_path))
    cell = next(cell for cell in notebook.cells if "answer = ..." in cell.source)
    cell.source = cell.source.replace("...", "2 / 6")
    cell.outputs[0].data["text/html"] = check("five-or-six", 2 / 6).markup
    assert list(cells_html(notebook, lesson, tmp_path)) == before
    assert "Hint" in "".join(before)


@pytest.mark.parametrize(
    ("old", "new"), [("any_win = ...", "any_win = 1"), ("*Write your", "Mine")]
)
def test_set_work_is_refused_by_name(old, new, tmp_path):
    copy = shutil.copytree(NOTEBOOKS, tmp_path / "notebooks") / lesson_path("12").name
    notebook = read_lesson(copy)
    for cell in notebook.cells:
        cell.source = cell.source.replace(old, new)
    nbformat.write(notebook, copy)
    with pytest.raises(SystemExit, match=f"{copy.name} holds someone's work"):
        write_site(tmp_path / "site", copy.parent)


@pytest.mark.parametrize("name", WRITERS)
def test_the_answer_key_and_handout_are_up_to_date(name):
    saved = (ROOT / "docs" / name).read_text(encoding="utf-8")
    assert saved == WRITERS[name](), "Run `make handouts`."
