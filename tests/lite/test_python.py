"""The site's Python: how it starts, what it fetches, and that what was pruned is not missed."""

import re

import pytest
from lite import FOLDER, WEEK, Lite, PagesFiles
from playwright.sync_api import expect

from tools import lesson_path
from tools.lite.serving import serving


@pytest.fixture
def host(built, browser):
    """A host that notes what it sends, and fails on any path that holds a word of `broken`."""

    class Host(PagesFiles):
        sent, broken = {}, []

        def do_GET(self):
            if any(word in self.path for word in self.broken):
                return self.send_error(503)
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
        (lesson_path("13").name, 30e6, False),
    ],
)
def test_what_a_first_visit_fetches(host, name, most, draws):
    lite, files = host
    expect(lite.visit(name).notice("python")).to_contain_text("Nothing has been run yet")
    lite.press("Run all cells")
    expect(lite.notice("python")).to_have_count(0, timeout=180_000)
    lite.page.wait_for_function("() => !document.body.textContent.includes('[*]')")
    expect(lite.page.locator("[data-mime-type*=stderr], [data-mime-type*=error]")).to_have_count(0)
    expect(lite.page.locator(".jp-Cell").first).to_be_in_viewport()
    assert sum(files.sent.values()) < most
    assert any(re.search("/matplotlib-[0-9a-f]+.pack", path) for path in files.sent) == draws


def test_a_failed_start_is_told_and_tried_again_and_packs_outlast_the_cache(host):
    lite, files = host
    files.broken.append("/wasm-")
    expect(lite.visit(WEEK).notice("python")).to_contain_text("could not start")
    files.broken.clear()
    with lite.page.expect_event("load"):
        lite.press("Try again")
    lite.wait_for_its_turn()
    expect(lite.run_cell("answer_a", "6 * 7")).to_have_text("42")  # which waited its turn
    expect(lite.notice("python")).to_contain_text("need to be run from the top")

    lite.page.context.new_cdp_session(lite.page).send("Network.clearBrowserCache")
    files.broken.append(".pack")
    lite.visit(WEEK).wait_until_idle()
    expect(lite.notice("python")).to_contain_text("Python is ready")


def test_a_reader_who_starts_from_the_top_is_not_told_to(lite):
    lite.open(lesson_path("00"))
    lite.run_cell("from fractions")
    expect(lite.notice("python")).to_have_count(0)


def test_a_students_own_cell(lite, week):
    def shown_by(source):
        return lite.run_cell("", source)

    lite.open(week)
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
