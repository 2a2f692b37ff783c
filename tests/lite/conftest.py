import re

import pytest
import students
from lite import FOLDER, WEEK, Lite, PagesFiles

from tools import write_files
from tools.lite import __main__ as command
from tools.lite.serving import serving


@pytest.fixture(scope="session")
def week(tmp_path_factory):
    content = students.week([3, 4, 8, 10], WEEK.removesuffix(".ipynb"))
    return write_files(tmp_path_factory.mktemp("homework"), {WEEK: content})[0]


@pytest.fixture(scope="session")
def built(pyodide, drawn, week, build_once):
    """As `make site` does it, but with the book that the other tests have drawn."""

    def build(host):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(command, "SITE", host / FOLDER)
            patch.setattr("tools.site.book.notebook_pages", drawn)
            command.build(pyodide, week.parent)

    return build_once("host", build)[0] / FOLDER


@pytest.fixture(scope="module")
def url(built):
    with serving(built.parent.parent, PagesFiles) as host:
        yield f"{host}/{FOLDER}"


@pytest.fixture
def lite(browser, url):
    """A new reader. No request of theirs may leave the site, and no script of ours may throw."""
    asked, errors = [], []
    with browser.new_context(viewport={"width": 1024, "height": 768}) as context:
        context.on("request", lambda request: asked.append(request.url))
        context.on("weberror", lambda event: errors.append(event.error.stack or ""))
        yield Lite.in_new_tab(context, url)
    assert [address for address in asked if url.removesuffix(FOLDER) not in address] == []
    assert [stack for stack in errors if re.match(r".*\n.*/lab/page/", stack)] == []
