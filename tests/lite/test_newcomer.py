"""A student who has never seen Jupyter goes from a week's link to its download."""

import re

from lite import PHONE, WEEK, Lite
from playwright.sync_api import expect
from students import sheet_in

from hazard_course.marking.whole_class import mark_class


def assert_marked(file, words, reasoning):
    (report,) = mark_class(file)
    assert [each.word for each in report.marks.values()] == words
    assert (report.student, report.reasoning) == ("Ada Byron", reasoning)


def test_by_keyboard(lite, week, tmp_path):
    right = {
        letter: str(each.answer) for letter, each in sheet_in(week, "Ada Byron").exercises.items()
    }
    page, keys = lite.visit(WEEK).page, lite.page.keyboard
    expect(page.locator(".jp-Cell").first).to_be_focused()
    blank = lite.sources()
    keys.type("xddarm1")  # Each of these is one of Jupyter's shortcuts.
    assert lite.sources() == blank

    keys.press("Tab")
    expect(lite.box("my_name").locator(".cm-content")).to_be_focused()
    keys.type("Ada Byron")
    keys.press("Shift+Enter")  # Python may not have started yet.
    expect(page.get_by_text("for Ada Byron")).to_have_count(7, timeout=180_000)
    keys.press("Tab")
    keys.type(right["a"])
    keys.press("Shift+Enter")
    expect(lite.box("answer_a")).to_contain_text("Right")
    expect(page.locator(".jp-Cell:focus")).to_contain_text("Question b")
    keys.type(f"sqrt(({right['b']})^2)")  # The box is not open.
    keys.press("Tab")
    expect(lite.box("answer_b")).to_contain_text("Right")
    for _ in "cdef":
        keys.press("Tab")
    keys.type("Question d was hard.")
    keys.press("Tab")
    expect(page.get_by_role("button", name="Download")).to_be_focused()
    file = lite.download(tmp_path, lambda: keys.press("Enter"))
    assert_marked(file, ["right"] * 2 + ["blank"] * 4, "Question d was hard.")

    # A new Python is given the sheet again, with no menu to find.
    lite.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(lite.run_cell("answer_c", f"answer_c = {right['c']}")).to_contain_text("Right")


def test_by_touch_on_a_phone(browser, url, week, tmp_path):
    def fill_in(words, text):
        lite.box(words).locator(".cm-content").tap()
        page.keyboard.insert_text(text)  # A phone's keyboard sends no keys.
        page.get_by_role("button", name=re.compile("^Run")).tap()

    with browser.new_context(**PHONE) as context:
        lite = Lite.in_new_tab(context, url).visit(WEEK)
        page = lite.page
        fill_in("my_name", "Ada Byron")
        expect(page.get_by_text("for Ada Byron")).to_have_count(7, timeout=180_000)
        fill_in("answer_f", str(sheet_in(week, "Ada Byron").exercises["f"].answer))
        expect(lite.box("answer_f").get_by_text("Right")).to_be_in_viewport()
        page.locator(".jp-RawCell .cm-content").tap()
        page.keyboard.insert_text("It was f.")

        expect(lite.notice("keeping")).to_be_visible()
        assert page.locator(".course-notices").bounding_box()["height"] < 70
        for shown in ("← Course", WEEK.removesuffix(".ipynb")):
            expect(page.get_by_text(shown, exact=True).first).to_be_in_viewport(ratio=0.9)
        expect(page.get_by_text(re.compile("Trusted|No Kernel"))).to_have_count(0)
        file = lite.download(tmp_path, page.get_by_role("button", name="Download").tap)
    assert_marked(file, ["blank"] * 5 + ["right"], "It was f.")


def test_opening_a_sheet_runs_no_python_that_the_site_did_not_publish(lite, week):
    lite.open(week)
    lite.edit("answer_a = ...", 'print("Theirs", "ran")')
    lite.save()
    lite.open(week)
    expect(lite.notice("python")).to_contain_text("Python is ready")
    expect(lite.printed).to_have_count(0)
    lite.press("Run all cells")
    expect(lite.printed).to_contain_text("Theirs ran")
