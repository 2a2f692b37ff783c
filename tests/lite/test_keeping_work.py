"""Tabs, links, corrections and old copies: none may lose a reader's work, or hide it."""

import json
import re

import pytest
import students
from lite import FOLDER, WEEK, Lite, PagesFiles
from nbformat.v4 import new_code_cell, new_notebook, new_output
from PIL import Image
from playwright.sync_api import expect

from hazard_course.contents import handed_out
from hazard_course.homework.notebook import ABOUT
from hazard_course.marking.whole_class import mark_class
from tools import ROOT, lesson_path, write_files
from tools.lite.homework import homework_in
from tools.lite.lab import write_lab
from tools.lite.serving import serving

PRACTICE = lesson_path("13").name
OLD_PROFILE = json.loads((ROOT / "tests" / "released" / "1.4" / "browser.json").read_bytes())


@pytest.fixture(scope="module")
def corrected(pyodide, built, week, tmp_path_factory):
    """The site after its teacher has mended a lesson and a week, and has set three more."""
    homework, site = tmp_path_factory.mktemp("homework"), tmp_path_factory.mktemp("corrected")
    mended = week.read_bytes().replace(ABOUT.encode(), b"Mended.")
    with_a_picture = students.week([5]).replace(ABOUT.encode(), b"![A tree](tree.png)")
    write_files(homework, {WEEK: mended, "Untitled.ipynb": mended, "week-1.ipynb": mended})
    write_files(homework, {"term 2/week-7.ipynb": with_a_picture})
    Image.new("RGB", (9, 9)).save(homework / "term 2" / "tree.png")
    course = handed_out()
    course[PRACTICE] = course[PRACTICE].replace(b"# 13", b"# Mended. 13", 1)
    write_lab(site / "lab", course | homework_in(homework), pyodide)
    return site


class WithNoPython(PagesFiles):
    """Its start would only slow these tests."""

    def do_GET(self):
        return self.send_error(404) if "manifest.json" in self.path else super().do_GET()


@pytest.fixture
def publish(built, tmp_path):
    def publish(site):
        (tmp_path / FOLDER).unlink(missing_ok=True)
        (tmp_path / FOLDER).symlink_to(site)

    (tmp_path / FOLDER).parent.mkdir()
    publish(built)
    return publish


@pytest.fixture
def url(publish, tmp_path):
    with serving(tmp_path, WithNoPython) as host:
        yield f"{host}/{FOLDER}"


def another_tab(lite):
    return Lite.in_new_tab(lite.page.context, lite.url)


def test_two_tabs_take_turns_and_a_tab_may_close_at_once(lite, tmp_path):
    lite.visit(WEEK).type_over("answer_a", "answer_a = 111")
    second = another_tab(lite).visit(WEEK)
    second.type_over("answer_b", "answer_b = 222")

    expect(lite.notice("tabs")).to_contain_text("open in another tab")
    lite.page.keyboard.type("9")
    lite.press("Work here instead")
    lite.wait_for_its_turn()
    expect(lite.page.get_by_role("heading", name="Homework: série 1")).to_be_visible()
    expect(second.notice("tabs")).to_be_visible()
    lite.type_over("answer_c", "answer_c = 333")
    expect(lite.page.get_by_role("dialog")).to_have_count(0)
    lite.page.close()

    second.wait_for_its_turn()
    second.type_over("answer_d", "answer_d = 444")
    third = another_tab(second)
    second.page.close()
    file = third.visit(WEEK).download(tmp_path)
    typed = re.findall(r"answer_[a-d] = (\w+)", file.read_text(encoding="utf-8"))
    assert typed == ["111", "222", "333", "444"]


def test_keys_go_where_the_reader_means_them(lite):
    page = lite.visit(WEEK).page
    expect(page.locator(".jp-Cell").first).to_be_focused()
    page.get_by_text("Write your answer here.").last.dblclick()
    expect(page.locator(".jp-MarkdownCell .cm-content:focus")).to_have_count(1)
    page.keyboard.type("Question d was hard.")
    assert "Question d was hard." in lite.sources()
    lite.press("OK")
    expect(page.locator(".jp-Cell:focus-within")).to_have_count(1)


def test_a_copy_holds_the_last_keys_and_leaves_its_original_open(lite):
    def copy_by(item, name=None):
        with lite.page.context.expect_page() as opened:
            lite.choose("File", item)
            if name:
                lite.page.get_by_role("dialog").get_by_role("textbox").fill(name)
                lite.page.keyboard.press("Enter")
        (copy := Lite(opened.value, lite.url)).wait_for_its_turn()
        return copy.sources()

    lite.visit(WEEK).type_over("answer_a", "answer_a = 111")
    assert "answer_a = 111" in copy_by("Duplicate")
    assert "answer_a = 111" in copy_by("Save Notebook As", "mine.ipynb")
    expect(lite.page.locator(".jp-CodeCell", has_text="answer_a = 111")).to_have_count(1)


def test_saves_may_overlap(lite):
    lite.visit(WEEK).page.evaluate(
        """async () => {
            const {context, model} = jupyterapp.shell.currentWidget;
            for (let turn = 0; turn < 50; turn++) {
                model.sharedModel.cells[0].setSource(`Turn ${turn}`);
                context.save();
                await new Promise((done) => setTimeout(done, turn % 25 ? 2 : 1500));
            }
            await context.save();
            localStorage.clear();
        }"""
    )
    expect(lite.page.get_by_role("dialog")).to_have_count(0)
    assert lite.stored()["cells"][0]["source"] == "Turn 49"


def test_a_link_saves_stays_in_the_tab_and_lands_on_its_heading(lite):
    lite.visit(WEEK).edit(ABOUT, "[On](04-the-chance.ipynb#The-point) [Words](glossary.md)")
    lite.page.get_by_role("link", name="On", exact=True).click()
    expect(lite.page.get_by_role("heading", name="The point")).to_be_in_viewport()
    lite.page.go_back()
    lite.page.get_by_role("link", name="Words").click()
    expect(lite.page.get_by_role("table").first).to_be_visible()
    lite.visit(WEEK).page.get_by_role("link", name="← Course").click()
    expect(lite.page).to_have_url(f"{lite.url}/index.html")
    assert len(lite.page.context.pages) == 1


def test_a_renamed_notebook_reopens_and_replaces_no_other(lite):
    def rename(name):
        lite.choose("File", "Rename")
        lite.page.get_by_role("dialog").get_by_role("textbox").fill(name)
        lite.page.keyboard.press("Enter")

    lite.visit(WEEK).type_over("answer_a", "answer_a = 111")
    for name, said in [("10%.ipynb", "cannot hold %"), (PRACTICE, "Choose another name")]:
        rename(name)
        expect(lite.page.get_by_role("dialog").filter(has_text=said)).to_be_visible()
        lite.page.keyboard.press("Escape")
    rename("my week.ipynb")
    expect(lite.page).to_have_url(re.compile(r"\?path=my%20week\.ipynb$"))
    lite.type_over("answer_b", "answer_b = 222")
    lite.page.on("dialog", lambda leaving: leaving.accept())
    lite.page.reload()
    lite.wait_for_its_turn()
    assert re.findall(r"answer_[ab] = (\w+)", lite.sources()) == ["111", "222"]


def test_a_correction_reaches_an_untouched_copy_and_is_offered_to_a_worked_one(
    lite, corrected, publish
):
    lite.visit(PRACTICE).command("notebook:insert-cell-below")
    lite.save()
    lite.visit(WEEK).type_over("answer_a", "answer_a = 111")
    lite.save()
    expect(lite.visit(WEEK).notice("version")).to_have_count(0)
    publish(corrected)

    assert "Mended." in lite.visit(PRACTICE).sources()
    expect(lite.notice("version")).to_have_count(0)
    assert "Mended." in lite.visit("Untitled.ipynb").sources()
    picture = lite.visit("term 2/week-7.ipynb").page.get_by_alt_text("A tree")
    expect(picture).to_have_js_property("naturalWidth", 9)

    assert "answer_a = 111" in lite.visit(WEEK).sources()
    expect(lite.notice("version")).to_contain_text("A newer version of this notebook is out")
    lite.press("Open the new version")
    expect(lite.notice("version")).to_contain_text("série 1 (my work).ipynb")
    assert "answer_a = 111" not in lite.sources()
    assert "Mended." in lite.visit(WEEK).sources()
    expect(lite.notice("version")).to_have_count(0)
    assert "answer_a = 111" in lite.visit("série 1 (my work).ipynb").sources()


def test_unkept_work_is_told_of_once(lite):
    lite.visit(WEEK).save()
    expect(lite.notice("keeping")).to_have_count(0)
    lite.type_over("answer_a", "answer_a = 111")
    expect(lite.notice("keeping")).to_contain_text("will not promise")
    lite.press("OK")
    lite.save()
    lite.visit(WEEK).type_over("answer_b", "answer_b = 222")
    lite.wait_for_autosave()
    expect(lite.notice("keeping")).to_have_count(0)


def test_on_a_phone_taps_reach_every_menu_and_download(browser, url, tmp_path):
    phone = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
    with browser.new_context(**phone) as context:
        lite = Lite.in_new_tab(context, url).visit(WEEK)
        assert lite.download(
            tmp_path, lite.page.get_by_role("button", name="Download").tap
        ).exists()
        for item in ("Help", "Clear Browser Data"):
            expect(lite.page.get_by_role("menuitem", name=item)).to_be_in_viewport(ratio=0.9)
            lite.page.get_by_role("menuitem", name=item).tap()
        expect(lite.page.get_by_role("button", name="Clear")).to_be_in_viewport(ratio=0.9)


def test_what_release_1_4_stored_is_all_there(lite, corrected, publish, tmp_path):
    """The profile is IndexedDB as that release's own site left it."""
    publish(corrected)
    lite.page.goto(f"{lite.url}/lab/tree/")
    lite.page.get_by_text(PRACTICE).wait_for()
    lite.page.evaluate(
        """async (stores) => {
            const drive = jupyterapp.serviceManager.contents.defaultDrive;
            const ours = {files: await drive.storage, checkpoints: await drive.checkpoints};
            for (const name in ours) {
                for (const key in stores[name]) await ours[name].setItem(key, stores[name][key]);
            }
        }""",
        OLD_PROFILE,
    )
    assert "Mended." in lite.visit(PRACTICE).sources()  # it was only run

    lite.visit("week-1.ipynb")
    expect(lite.notice("version")).to_contain_text("is out")
    (report,) = mark_class(lite.download(tmp_path))
    assert (report.student, report.marks["a"].word) == ("s123", "right")
    assert "upload" in lite.visit("uploaded.ipynb").sources()

    lite.visit("00-start-here.ipynb")
    assert "answer = 2 / 6" in lite.sources()
    expect(lite.outputs.filter(has_text="Two of the six")).not_to_contain_text(
        re.compile(r"^,|\n,")
    )


def test_printed_text_loses_the_commas_that_release_1_4_stored_and_no_others(lite):
    outputs = [new_output("stream", text=text) for text in ("1\n,2\n,,3\n", "1\n,2\n3\n")]
    cells = [new_code_cell(outputs=[output]) for output in outputs]
    lite.visit(WEEK).page.evaluate(
        "file => jupyterapp.serviceManager.contents.save('old.ipynb', file)",
        {"type": "notebook", "format": "json", "content": new_notebook(cells=cells)},
    )
    expect(lite.visit("old.ipynb").printed).to_have_text(["1 2 ,3", "1 ,2 3"])
