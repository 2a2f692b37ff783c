import json
import re
import shutil
from collections import Counter
from functools import cache
from html import unescape

import nbformat
import numpy as np
import pytest
from PIL import Image

from hazard_course.contents import notebooks_in
from hazard_course.files import Refused
from hazard_course.lessons import all_lessons
from hazard_lib import teaching
from tools import LESSONS, NOTEBOOKS, ROOT, lesson_path, read_lesson
from tools.handouts import WRITERS
from tools.site.book import write_book
from tools.site.reference import GUIDES


@pytest.fixture(scope="module")
def pages(site):
    return {page.name: page.read_text(encoding="utf-8") for page in site.glob("*.html")}


def test_every_link_between_pages_arrives(pages, site):
    others = {"index.html", "handout.html", "glossary.html", "odds-table.html"}
    others |= {f"guide-{name}.html" for name in GUIDES}
    assert pages.keys() == {*others, *(f"{p.stem}.html" for p in notebooks_in(NOTEBOOKS))}
    for name, page in pages.items():
        for target, anchor in re.findall(r'href="(?!https:)([^"#]*)#?([^"]*)"', page):
            assert (site / (target or name)).is_file()
            assert not anchor or re.search(
                f'(id|value)="{re.escape(anchor)}"', pages[target or name]
            )


def test_every_released_heading_and_exercise_keeps_its_address(pages):
    listed = (ROOT / "tests" / "released" / "1.5" / "book-anchors.txt").read_text(encoding="utf-8")
    addresses = [line.split("#") for line in listed.splitlines()]
    lost = [(name, anchor) for name, anchor in addresses if f' id="{anchor}"' not in pages[name]]
    assert lost == [], "Keep a reworded heading's old id in an empty <span> under it."


def test_pages_keep_their_pictures_and_formulas(pages):
    for lesson in LESSONS:
        page, saved = pages[f"{lesson.stem}.html"], lesson.read_text(encoding="utf-8")
        assert page.count("<img alt=") + page.count('class="dice"') == saved.count("<img alt=")
        assert page.count('class="formula"') == saved.count("$$") // 2
        assert not re.search(r'src="http|\$|\\[a-z]{3}', re.sub(r"data-box='.*?'", "", page))


def test_every_view_has_its_pictures_and_the_whole_is_under_25_mb(site):
    assert sum(file.stat().st_size for file in site.rglob("*") if file.is_file()) < 25e6
    for script in site.glob("views/*/*.js"):
        for picture in re.findall(r"pictures/\w+\.png", script.read_text(encoding="utf-8")):
            assert (site / picture).is_file()


def test_nothing_runs_off_a_picture_that_was_drawn_for_a_phone(site):
    for file in site.glob("pictures/*.png"):
        light = np.asarray(Image.open(file).convert("L")) > 240
        assert light[[0, -1]].all(), file
        assert light[:, [0, -1]].all(), file


def views(site, pattern):
    scripts = (script.read_text(encoding="utf-8") for script in site.glob(f"views/{pattern}.js"))
    return [view for text in scripts for view in json.loads(text[len("hazardViews(") : -3])[1]]


JUPYTER_TALK = re.compile(
    r"\b(run|runs|running|rerun) (it|this|the|that|a|all|each|its|every)( \w+)? cells?\b|\bRun it\b"
    r"|\b(new|next|this) cell\b|Shift\+Enter|▸|\bkernel\b|three dots|double-click|arrow key"
    r"|\b(change|edit) the (last )?line|type a weight",
    re.IGNORECASE,
)


@cache
def jupyter_buttons():
    widgets = [build() for lesson in all_lessons().values() for build in lesson.widgets]
    return {label for widget in widgets for label in widget.buttons}


def asks_in_vain(page):
    """What a page tells its reader to do, and cannot."""
    buttons = set(re.findall(r"<button[^>]*>([^<]*)", page))
    bold = set(re.findall(r"<strong>([^<]*)</strong>", page))
    named = set(re.findall(r"(?i:press|tap|click|choose) <strong>([^<]*)", page))
    named |= bold & jupyter_buttons()
    return [found[0] for found in JUPYTER_TALK.finditer(unescape(page))] + sorted(named - buttons)


def test_no_page_asks_for_what_it_cannot_do(pages, site):
    # A guide tells a teacher what to do in Jupyter.
    pages = {name: page for name, page in pages.items() if not name.startswith("guide-")}
    assert {name: said for name, page in pages.items() if (said := asks_in_vain(page))} == {}
    assert not JUPYTER_TALK.search(unescape(" ".join(views(site, "*/*"))))
    wrong = "Run the cell. Then <strong>Accuse</strong>, or press <strong>Go</strong>."
    assert asks_in_vain(f"{wrong}<button>Check</button>") == ["Run the cell", "Accuse", "Go"]


def test_each_exercise_is_an_element_that_takes_an_answer_or_says_why_not(pages):
    for name, lesson in all_lessons().items():
        parts = pages[f"{name}.html"].split('<div class="exercise" id="')[1:]
        for (key, exercise), part in zip(lesson.exercises.items(), parts, strict=False):
            assert part.startswith(f'{key}"')
            is_boxed = not isinstance(exercise, teaching.Function | teaching.Goal)
            assert ("<form hidden" in part) == is_boxed == ("needs Python to check it" not in part)
            assert "Worked solution" in part
        assert len(parts) >= len(lesson.exercises)
    assert "Homework needs" in pages["14-homework.html"]


def test_the_book_alone_offers_to_run_nothing(pages):
    assert not [name for name, page in pages.items() if 'href="lab/' in page]


def test_practice_has_twenty_problems_on_each_idea_numbered_as_in_the_notebook(site):
    page = (site / "13-practice.html").read_text(encoding="utf-8")
    listed = re.search(r'value="mixed" data-numbers="(.*?)"', page)[1].split()
    problems = [view for number in listed for view in views(site, f"practice/problem-{number}")]
    counts = Counter(re.search("The idea is “(.*?)”", problem)[1] for problem in problems)
    assert len(counts) == 19
    assert set(counts.values()) == {20}
    assert teaching.problem(23).question in unescape(views(site, "practice/problem-23")[0])


def test_the_menus_offer_what_the_text_asks_for_and_give_nothing_away(pages):
    assert "<option>20</option>" in pages["07-by-playing.html"]
    assert all(f"<option>{n / 100:g}<" in pages["09-crooked-dice.html"] for n in range(101, 121))


def test_no_label_promises_a_range_that_its_menu_lacks(pages):
    labels = re.findall(r"<label>([^<]*) <select", "".join(pages.values()))
    assert {"Purse", "Games, as a power of ten"} <= set(labels)
    assert not [label for label in labels if re.search(r"\d to \d", label)]


def test_code_and_formulas_are_not_to_be_translated(pages, site):
    tags = re.findall(
        r"<(pre|code|math)\b([^>]*)>", "".join([*pages.values(), *views(site, "*/*")])
    )
    assert {name for name, _ in tags} == {"pre", "code", "math"}
    assert all('translate="no"' in attributes for _, attributes in tags)


@pytest.mark.parametrize(
    ("old", "new"), [("any_win = ...", "any_win = 1"), ("My reasoning: ", "My reasoning: Mine")]
)
def test_set_work_is_refused_by_name(old, new, tmp_path):
    copy = shutil.copytree(NOTEBOOKS, tmp_path / "notebooks") / lesson_path("12").name
    notebook = read_lesson(copy)
    for cell in notebook.cells:
        cell.source = cell.source.replace(old, new)
    nbformat.write(notebook, copy)
    with pytest.raises(Refused, match=f"{copy.name} holds someone's work"):
        write_book(tmp_path / "site", copy.parent)


@pytest.mark.parametrize("name", WRITERS)
def test_the_answer_key_and_handout_are_up_to_date(name, run_cells_once, monkeypatch):
    monkeypatch.setattr("tools.answer_key.run_cells", run_cells_once)
    saved = (ROOT / "docs" / name).read_text(encoding="utf-8")
    assert saved == WRITERS[name](), "Run `make handouts`."
