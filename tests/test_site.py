import re

import pytest

from tools import LESSONS, ROOT
from tools.handouts import WRITERS
from tools.site import write_site


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_site(folder)
    return {page.name: page.read_text(encoding="utf-8") for page in folder.iterdir()}


def test_every_link_between_pages_arrives(pages):
    assert pages.keys() == {"index.html", "handout.html", *(f"{p.stem}.html" for p in LESSONS)}
    for name, page in pages.items():
        for target, anchor in re.findall(r'href="(?!https:)([^"#]*)#?([^"]*)"', page):
            assert (target or name) in pages
            assert not anchor or f'id="{anchor}"' in pages[target or name]


def test_pages_keep_their_pictures_and_formulas_and_fetch_nothing(pages):
    for lesson in LESSONS:
        page, saved = pages[f"{lesson.stem}.html"], lesson.read_text(encoding="utf-8")
        assert page.count("<img alt=") == saved.count("<img alt=")
        assert len(re.findall('<math[^>]*display="block"', page)) == saved.count("$$") // 2
        assert not re.search(r'<script|<link|src="http|\$|\\frac', page)


@pytest.mark.parametrize("name", WRITERS)
def test_the_answer_key_and_handout_are_up_to_date(name):
    saved = (ROOT / "docs" / name).read_text(encoding="utf-8")
    assert saved == WRITERS[name](), "Run `make handouts`."
