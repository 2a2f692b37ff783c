"""The lessons as a reader meets them: in Chromium, in a real JupyterLab, at a projector's size."""

import re
import shutil
from importlib.resources import files

import pytest
from lab import Lab, serve
from playwright.sync_api import expect, sync_playwright

from hazard_lib._saving import STILL_NOTE, WIDGET_VIEW
from hazard_lib.teaching.crooked import dice_view
from tools import LESSONS, ROOT

# Read here, because the package's own loader depends on the locale.
AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
CONTROLS = "input, select, button"
TROUBLE = re.compile("Error displaying widget|Loading widget|Traceback|Warning")


@pytest.fixture(scope="module")
def browser(request):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        give_up = pytest.fail if request.config.getoption("--require-browser") else pytest.skip
        give_up("The browser tests need Chromium on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("jupyter")) as running:
        yield running


@pytest.fixture
def lab(browser, server):
    lab = Lab(browser.new_page(viewport={"width": 1024, "height": 768}), server)
    yield lab
    lab.stop_kernels()
    lab.page.close()


def saved_count(number, text):
    return LESSONS[number].read_text(encoding="utf-8").count(text)


def views(lab):
    return [view.inner_html() for view in lab.widgets.locator(".widget-html-content").all()]


def assert_whole(lab, number):
    """Every picture is there and has loaded, and no output is an error or overflows."""
    pictures = lab.outputs.locator("img")
    expect(pictures).to_have_count(saved_count(number, "<img"))
    assert pictures.evaluate_all(
        "all => Promise.all(all.map(img => img.decode().then(() => img.alt && img.naturalWidth)))"
        ".then(loaded => loaded.every(Boolean))"
    )
    expect(lab.outputs.filter(has_text=TROUBLE)).to_have_count(0)
    expect(lab.page.locator("[data-mime-type*=stderr], [data-mime-type*=error]")).to_have_count(0)
    overflowing = lab.page.locator(".jp-OutputArea-output, .jupyter-widgets").evaluate_all(
        "all => all.filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.innerText)"
    )
    assert not overflowing


def assert_accessible(lab):
    lab.page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    lab.page.evaluate(AXE)
    results = lab.page.evaluate("axe.run('.jp-OutputArea-output')")
    assert results["passes"]
    serious = [
        fault for fault in results["violations"] if fault["impact"] in ("serious", "critical")
    ]
    assert not [(fault["id"], fault["nodes"][0]["html"][:200]) for fault in serious]


def work_by_keyboard(control, place):
    """JupyterLab keeps the arrow keys for itself, except in a box or an open menu."""
    other_end = "Home" if control.evaluate("control => control.selectedIndex") else "End"
    keys = {
        "radio": ["Space"],
        "submit": ["Space"],
        "select-one": ["Space", other_end, "Enter"],
        "text": ["Home", "1", "Enter"],
        # Up and down by turns, or else six weights would end as fair dice again.
        "number": ["ArrowDown" if place % 2 else "ArrowUp"],
    }
    control.focus()
    for key in keys[control.evaluate("control => control.type")]:
        control.page.keyboard.press(key)


@pytest.mark.parametrize("number", range(len(LESSONS)))
def test_a_lesson_saved_then_run_then_worked(lab, number):
    lab.open(number)
    widgets = saved_count(number, STILL_NOTE)
    assert not lab.page.evaluate("jupyterapp.shell.currentWidget.model.cells.get(1).trusted")
    expect(lab.outputs.filter(has_text=STILL_NOTE)).to_have_count(widgets)
    assert_whole(lab, number)
    assert_accessible(lab)

    lab.run_all(widgets)
    assert_whole(lab, number)
    for index, widget in enumerate(lab.widgets.all()):
        view = widget.locator(".widget-html-content")
        picture = "img" if view.locator("img").count() else "table"
        assert widget.locator(CONTROLS).count()
        controls = widget.locator(CONTROLS).all()
        if controls[0].evaluate("control => control.checked"):  # pick another before picking it
            controls.insert(1, controls.pop(0))
        for place, control in enumerate(controls):
            expect(control).to_have_accessible_name(re.compile(r"\w"))
            before = views(lab)
            work_by_keyboard(control, place)
            expect(view).not_to_have_js_property("innerHTML", before[index])
            expect(view.locator(picture)).to_have_count(1)
            changed = [old != new for old, new in zip(before, views(lab), strict=True)]
            assert changed == [each == index for each in range(widgets)]
    assert_whole(lab, number)
    assert_accessible(lab)


@pytest.mark.parametrize("number", [2, 3, 9])
def test_the_dark_theme(lab, number):
    lab.open(number)
    try:
        lab.command("apputils:change-theme", theme="JupyterLab Dark")
        expect(lab.page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
        expect(lab.page.locator("#jupyterlab-splash")).to_have_count(0)
        assert_accessible(lab)
        lab.run_all(widgets=1)
        assert_accessible(lab)
    finally:
        lab.command("apputils:change-theme", theme="JupyterLab Light")


def test_running_twice_then_saving_stopping_and_reopening(lab):
    lab.open(4)
    lab.run_all(widgets=1)
    lab.run_cell("race_widget")
    expect(lab.widgets).to_have_count(1)
    lab.widgets.get_by_label("Chance:").select_option("4")
    expect(lab.widgets.locator("img")).to_have_attribute("alt", re.compile("Chance 4 against"))

    lab.page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    assert lab.path.read_bytes() != LESSONS[4].read_bytes()
    assert WIDGET_VIEW not in lab.path.read_text(encoding="utf-8")
    lab.stop_kernels()
    lab.reopen()
    expect(lab.outputs.filter(has_text=STILL_NOTE)).to_have_count(1)
    assert_whole(lab, 4)
    lab.run_all(widgets=1)


def test_six_zero_weights_and_then_quick_keys(lab):
    lab.open(9)
    lab.run_all(widgets=1)
    for box in lab.widgets.locator("input").all():
        box.fill("0")
        box.press("Enter")
    expect(lab.widgets).to_contain_text("All six weights are zero")
    expect(lab.widgets.locator("img")).to_have_count(0)
    lab.widgets.get_by_text("Fair dice").click()
    expect(lab.widgets.locator("img")).to_have_attribute("alt", re.compile("Best Main: 7"))

    lab.widgets.locator(".widget-html-content").evaluate(
        """view => {
            window.sinceLastKey = 0;
            document.addEventListener('keyup', () => window.sinceLastKey = 0, true);
            new MutationObserver(() => window.sinceLastKey++).observe(view, {childList: true});
        }"""
    )
    lab.widgets.get_by_label("Face 2:").focus()
    for _ in range(50):
        lab.page.keyboard.press("ArrowUp")
    final = re.search('alt="(.*?)"', dice_view(a=1, b=1.5, c=1, d=1, e=1, f=1))[1]
    expect(lab.widgets.locator("img")).to_have_attribute("alt", final)
    assert lab.page.evaluate("sinceLastKey") <= 3  # one on its way, one under way, and the last
    expect(lab.widgets.get_by_label("Face 2:")).to_have_value("1.5")


def test_a_readers_text_stays_text(lab):
    lab.open(0)
    lab.run_all(widgets=1)
    for text in ["<b>", "<script>"]:
        output = lab.run_cell("five-or-six", f'check("five-or-six", "{text}")')
        expect(output).to_contain_text(f"“{text}”")
        expect(output.locator("b, script")).to_have_count(0)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_handout_prints_on_one_page(browser, paper):
    page = browser.new_page()
    page.goto((ROOT / "docs" / "handout.html").as_uri())
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    page.close()
