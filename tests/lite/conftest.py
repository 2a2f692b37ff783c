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


@pytest.fixture(scope="module")
def cached_browser(browser, launch_options, tmp_path_factory):
    """A browser with a cache on disk, which spares it from compiling Jupyter for every test."""
    launch, size = browser.browser_type.launch_persistent_context, {"width": 1024, "height": 768}
    with launch(tmp_path_factory.mktemp("profile"), viewport=size, **launch_options) as context:
        yield context


@pytest.fixture
def lite(cached_browser, url):
    """A reader with nothing stored. No request may leave the site, and no script of ours throw."""
    asked, errors, (blank,) = [], [], cached_browser.pages
    origin = url.removesuffix(f"/{FOLDER}")
    listeners = {
        "request": lambda request: asked.append(request.url),
        "weberror": lambda event: errors.append(event.error.stack or ""),
    }
    for event, listener in listeners.items():
        cached_browser.on(event, listener)
    yield Lite.in_new_tab(cached_browser, url)
    for page in cached_browser.pages[1:]:
        page.close()
    for event, listener in listeners.items():
        cached_browser.remove_listener(event, listener)
    devtools = cached_browser.new_cdp_session(blank)
    devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
    assert asked
    assert [address for address in asked if f"{origin}/" not in address] == []
    assert [stack for stack in errors if re.match(r".*\n.*/lab/page/", stack)] == []
