"""The site's Python: how it starts, what it fetches, and that what was pruned is not missed."""

import re
from pathlib import Path

import pytest
from lite import FOLDER, WEEK, Lite, PagesFiles
from playwright.sync_api import expect

from tools import lesson_path
from tools.lite.serving import serving

PRACTICE = lesson_path("13").name
# Of the site's kinds of file, these are all that Debian's nginx 1.22 has a media type for.
NGINX_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "application/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


@pytest.fixture
def host(built, browser):
    """A host that notes what it sends. It fails on any path that holds a word of `broken`, and
    sends half of the first file whose path holds a word of `cut_short`."""

    class Host(PagesFiles):
        sent, broken, cut_short = {}, [], []

        def guess_type(self, path):
            return NGINX_TYPES.get(Path(path).suffix, "application/octet-stream")

        def do_GET(self):
            if any(word in self.path for word in self.broken):
                return self.send_error(503)
            if word := next((word for word in self.cut_short if word in self.path), None):
                self.cut_short.remove(word)
                whole = Path(self.translate_path(self.path)).read_bytes()
                self.send_response(200)
                self.end_headers()
                return self.wfile.write(whole[: len(whole) // 2])
            return super().do_GET()

        def copyfile(self, source, target):
            self.sent[self.path] = target.write(source.read())

    with serving(built.parent.parent, Host) as address, browser.new_context() as context:
        yield Lite.in_new_tab(context, f"{address}/{FOLDER}"), Host


@pytest.mark.parametrize(
    ("name", "most", "draws"),
    [
        (lesson_path("00").name, 45e6, True),
        (WEEK, 30e6, False),
        (PRACTICE, 30e6, False),
    ],
)
def test_what_a_first_visit_fetches_with_the_media_types_of_nginx(host, name, most, draws):
    lite, files = host
    lite.visit(name)
    if name == WEEK:  # A sheet runs its own cells.
        expect(lite.box("answer_f").locator(".jp-OutputArea-output")).to_be_visible(timeout=180_000)
    else:
        expect(lite.notice("python")).to_contain_text("To run a cell")
        lite.press("Run all cells")
    expect(lite.notice("python")).to_have_count(0, timeout=180_000)
    lite.page.wait_for_function("() => !document.body.textContent.includes('[*]')")
    expect(lite.page.locator("[data-mime-type*=stderr], [data-mime-type*=error]")).to_have_count(0)
    expect(lite.page.locator(".jp-Cell").first).to_be_in_viewport()
    assert sum(files.sent.values()) < most
    assert any(re.search("/matplotlib-[0-9a-f]+.pack", path) for path in files.sent) == draws


def test_a_pack_cut_short_is_fetched_again_and_whole_ones_outlast_the_cache(host):
    lite, files = host
    files.cut_short += ["/numpy-", "/matplotlib-"]
    expect(lite.visit(PRACTICE).notice("python")).to_contain_text("could not start")
    with lite.page.expect_event("load"):
        lite.press("Try again")
    lite.wait_for_its_turn()
    # This run waits its turn, and fetches matplotlib as it imports it.
    source = "import matplotlib\n6 * 7"
    lite.command("notebook:insert-cell-above")
    lite.edit("", source)
    expect(lite.run_cell(source)).to_have_text("42")
    assert not files.cut_short
    expect(lite.notice("python")).to_have_count(0)

    lite.page.context.new_cdp_session(lite.page).send("Network.clearBrowserCache")
    files.broken.append(".pack")
    lite.visit(PRACTICE).wait_until_idle()
    expect(lite.notice("python")).to_contain_text("Python is ready")
    lite.run_cell("answer = ...")
    expect(lite.notice("python")).to_contain_text("need to be run from the top")


def test_a_reader_who_starts_from_the_top_is_not_told_to(lite):
    lite.open(lesson_path("00"))
    lite.run_cell("")
    expect(lite.notice("python")).to_have_count(0)


def test_a_students_own_cell(lite):
    def shown_by(source):
        return lite.run_cell("", source)

    lite.open(lesson_path("13"))
    traceback = shown_by("import fractions, numpy as np, hazard_lib as hz\nnp.linspace(0, 1, -1)")
    expect(traceback).to_contain_text(re.compile(r"function_base\.py.*raise ValueError", re.S))
    expect(shown_by("fractions.Fraction(1, 0)")).to_contain_text("raise ZeroDivisionError")
    expect(shown_by("hz.odds?")).to_contain_text("Signature")
    expect(shown_by("hz.odds??")).to_contain_text("def odds")
    expect(shown_by("%pip install pandas")).to_contain_text("cannot install more")

    completions = """code => jupyterapp.shell.currentWidget.sessionContext.session.kernel
        .requestComplete({code, cursor_pos: code.length}).then(reply => reply.content.matches)"""
    shown_by("from hazard_lib import teaching")
    for start, whole in [
        ("hz.od", "odds_table"),
        ("teaching.my_s", "my_sheet"),
        ("np.lins", "space"),
    ]:
        assert any(match.endswith(whole) for match in lite.page.evaluate(completions, start))

    sums = "np.linalg.det(np.eye(2)) + np.fft.fft([1, 1])[0].real + np.ma.array([4]).sum()"
    expect(shown_by(f"print({sums}, np.polyfit([0, 1], [0, 2], 1)[0].round())")).to_have_text(
        "7.0 2.0"
    )
    expect(shown_by("teaching.flow_chart(7)").locator("img")).to_have_count(1)
    plots = shown_by(
        "import datetime, io, matplotlib.pyplot as plt\n"
        "plt.style.use('ggplot')\n"
        "_, (left, right) = plt.subplots(1, 2)\n"
        "left.hist(np.random.default_rng(1).normal(size=99), label=r'$\\sqrt{n}$')\n"
        "left.legend()\n"
        "right.plot([datetime.date(1674, 1, day) for day in (1, 9)], [1, 2])\n"
        "right.set_title('Dates', family='serif', style='italic')\n"
        "for form in ('pdf', 'svg'):\n"
        "    plt.savefig(io.BytesIO(), format=form)\n"
        "plt.show()"
    )
    expect(plots).to_have_count(1)
    expect(plots.locator("img")).to_have_count(1)
