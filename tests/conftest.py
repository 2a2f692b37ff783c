"""Shared fixtures. Only those that need the browser or the book's builder import them."""

import contextlib
import functools
import io
import os
import pickle
import shutil

import pytest
from filelock import FileLock
from matplotlib.backends.backend_agg import FigureCanvasAgg

from tools import NOTEBOOKS, read_lesson

pytest.register_assert_rewrite("axe", "reader")

CHROMIUM_OPTIONS = [
    "--disable-background-networking",
    # With no graphics card, Chromium would spend much of its time imitating one.
    "--disable-gpu",
    "--disable-software-rasterizer",
    # No test runs Pyodide for long enough to repay its compiling a second, faster time.
    "--js-flags=--liftoff-only",
]

collect_ignore = ["released"]  # stored work, whose saved outputs are of their day


def pytest_addoption(parser):
    parser.addoption(
        "--require-browser",
        action="store_true",
        help="fail, not skip, without a browser or Pyodide",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share something costly go to one process, so that it is made once."""
    for item in items:
        fixtures = getattr(item, "fixturenames", ())
        shared = next((name for name in ("lab", "run_lesson") if name in fixtures), None)
        item.add_marker(pytest.mark.xdist_group(shared or item.path.name))
        if {"run_cells_once", "browser"}.intersection(fixtures):
            item.add_marker(pytest.mark.slow)
    # The slow ones go first, so that no process is left to finish them alone.
    items.sort(key=lambda item: not item.get_closest_marker("slow"))


@contextlib.contextmanager
def recorded_charts():
    """Collect the axes of every chart that is drawn."""
    drawn, draw = [], FigureCanvasAgg.draw

    def record(canvas):
        drawn.append(canvas.figure.axes[0])
        draw(canvas)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(FigureCanvasAgg, "draw", record)
        yield drawn


@pytest.fixture
def charts():
    with recorded_charts() as drawn:
        yield drawn


@pytest.fixture(scope="session")
def run_lesson(tmp_path_factory):
    """Run a lesson's code once, here. Gives the names that it made and the charts that it drew."""

    @functools.cache
    def run(path):
        names, folder = {}, tmp_path_factory.mktemp("lesson")
        with (
            contextlib.chdir(folder),
            contextlib.redirect_stdout(io.StringIO()),
            recorded_charts() as drawn,
        ):
            for cell in read_lesson(path).cells:
                if cell.cell_type == "code":
                    exec(compile(cell.source, path.name, "exec"), names)
        assert not list(folder.iterdir()), "It wrote a file."
        del names["__builtins__"]
        return names, drawn

    return run


@pytest.fixture(scope="session")
def build_once(tmp_path_factory):
    """Calls `build(folder)` in the first process that asks. All get the folder and the result."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def once(name, build):
        folder, result = shared / name, shared / f"{name}.pickle"
        with FileLock(shared / f"{name}.lock"):
            if not result.exists():
                folder.mkdir(exist_ok=True)
                result.write_bytes(pickle.dumps(build(folder)))
        return folder, pickle.loads(result.read_bytes())

    return once


@pytest.fixture(scope="session")
def run_cells_once(build_once):
    """Stands in for `run_cells`, so that the book and the answer key share one run of each."""
    from tools.site.running import run_cells

    return lambda path, **_: build_once(path.stem, lambda _: run_cells(path))[1]


@pytest.fixture(scope="session")
def drawn(build_once, run_cells_once):
    """Stands in for `notebook_pages`, so that our course's pictures are drawn only once."""
    from tools.site.book import notebook_pages

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tools.site.cells.run_cells", run_cells_once)
        first, lessons = build_once("drawn", lambda folder: notebook_pages(folder, NOTEBOOKS))

    def draw_again(folder, notebooks):
        assert notebooks == NOTEBOOKS
        shutil.copytree(first, folder, dirs_exist_ok=True)
        return lessons

    return draw_again


@pytest.fixture(scope="session")
def site(drawn, build_once):
    from tools.site.book import write_book

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tools.site.book.notebook_pages", drawn)
        return build_once("site", write_book)[0]


def give_up(request, reason):
    (pytest.fail if request.config.getoption("--require-browser") else pytest.skip)(reason)


def installed(request, *names):
    path = next(filter(None, map(shutil.which, names)), None)
    return path or give_up(request, f"This test needs {' or '.join(names)} on PATH.")


@pytest.fixture(scope="session")
def pyodide(request):
    from tools.lite.pyodide import CACHE

    if not CACHE.exists():
        give_up(request, "This test needs Pyodide. Run `make site` or `make pyodide` first.")
    return CACHE


@pytest.fixture(scope="session")
def chromium(request):
    return installed(request, "chromium", "chromium-browser")


@pytest.fixture(scope="session")
def firefox(request):
    return installed(request, "firefox-esr", "firefox")


@pytest.fixture(scope="session")
def launch_options(chromium):
    """Chromium's headless shell, if it is there, has the same engine and no windows to draw."""
    program = shutil.which("chromium-headless-shell") or chromium
    return {"executable_path": program, "args": CHROMIUM_OPTIONS}


@pytest.fixture(scope="module")
def browser(launch_options):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options)


@pytest.fixture
def own_profile(browser, launch_options, tmp_path):
    """Starts another Chromium, on a profile in `tmp_path` that outlasts it."""
    launch = browser.browser_type.launch_persistent_context
    return functools.partial(launch, tmp_path, **launch_options)


@pytest.fixture(scope="module")
def shared_page(browser):
    """Opening a window costs Chromium as much as loading four pages."""
    with browser.new_page(has_touch=True) as page:
        yield page


@pytest.fixture
def phone(shared_page, site):
    """A phone's screen, which remembers nothing of the book."""
    shared_page.set_viewport_size({"width": 390, "height": 800})
    shared_page.goto((site / "glossary.html").as_uri())
    shared_page.evaluate("localStorage.clear()")
    return shared_page
