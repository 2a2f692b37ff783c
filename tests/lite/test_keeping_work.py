"""Tabs, links, copies and frames: none may lose a reader's work, or hide it."""

import json
import re

import pytest
from lite import FOLDER, PHONE, WEEK, Lite, WithNoPython
from nbformat.v4 import new_code_cell, new_notebook, new_output
from playwright.sync_api import expect

from hazard_course.homework.notebook import ABOUT
from tools import lesson_path, write_files
from tools.lite.serving import serving
from tools.site.rendering import address_of

PRACTICE = lesson_path("13").name


@pytest.fixture(scope="module")
def url(built):
    with serving(built.parent.parent, WithNoPython) as host:
        yield f"{host}/{FOLDER}"


def another_tab(lite):
    return Lite.in_new_tab(lite.page.context, lite.url)


def test_two_tabs_take_turns_and_a_tab_may_close_at_once(lite, tmp_path):
    lite.visit(WEEK).type_over("answer_a", "answer_a = 111")
    second = another_tab(lite).visit(WEEK)
    second.type_over("answer_b", "answer_b = 222")

    expect(lite.notice("tabs")).to_contain_text("open in another tab")
    lite.page.keyboard.type("9")
    expect(lite.page.locator("[inert] [data-jp-item-name=download]")).to_have_count(1)
    lite.page.on("download", lambda _: pytest.fail("A greyed-out tab downloaded its file."))
    for command in ("docmanager:download", "notebook:run-all-cells"):
        lite.command(command)
    expect(lite.page.get_by_text("[*]")).to_have_count(0)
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
    tabs = lite.page.context.pages
    lite.visit(WEEK).edit(ABOUT, "[On](04-the-chance.ipynb#The-point) [Words](glossary.md)")
    lite.page.get_by_role("link", name="On", exact=True).click()
    expect(lite.page.get_by_role("heading", name="The point")).to_be_in_viewport()
    lite.page.go_back()
    lite.page.get_by_role("link", name="Words").click()
    expect(lite.page.get_by_role("table").first).to_be_visible()
    lite.visit(WEEK).page.get_by_role("link", name="← Course").click()
    expect(lite.page).to_have_url(f"{lite.url}/index.html")
    assert lite.page.context.pages == tabs


def test_a_renamed_notebook_is_found_again_and_replaces_no_other(lite):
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

    expect(lite.visit(WEEK).notice("copies")).to_contain_text("my week.ipynb")
    lite.press("Open it")
    expect(lite.box("answer_b = 222")).to_have_count(1)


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


def test_on_a_phone_taps_reach_every_menu(browser, url):
    with browser.new_context(**PHONE) as context:
        lite = Lite.in_new_tab(context, url).visit(WEEK)
        for item in ("Help", "Clear Browser Data"):
            expect(lite.page.get_by_role("menuitem", name=item)).to_be_in_viewport(ratio=0.9)
            lite.page.get_by_role("menuitem", name=item).tap()
        expect(lite.page.get_by_role("button", name="Clear")).to_be_in_viewport(ratio=0.9)


def test_printed_text_loses_the_commas_that_release_1_4_stored_and_no_others(lite):
    outputs = [new_output("stream", text=text) for text in ("1\n,2\n,,3\n", "1\n,2\n3\n")]
    cells = [new_code_cell(outputs=[output]) for output in outputs]
    lite.visit(WEEK).page.evaluate(
        "file => jupyterapp.serviceManager.contents.save('old.ipynb', file)",
        {"type": "notebook", "format": "json", "content": new_notebook(cells=cells)},
    )
    expect(lite.visit("old.ipynb").printed).to_have_text(["1 2 ,3", "1 ,2 3"])


def test_another_sites_frame_offers_a_tab_and_the_work_that_it_holds(lite, browser, tmp_path):
    lite.visit(WEEK).type_over("answer_a", "answer_a = 111")
    lite.save()
    address = lite.page.url
    # Another port is another origin, but the same site. So the frame sees what has been stored.
    write_files(tmp_path, {"index.html": f'<iframe src="{address}" height="500">'.encode()})
    state = lite.page.context.storage_state(indexed_db=True)
    with browser.new_context(storage_state=state) as context:
        with serving(tmp_path) as canvas:
            (page := context.new_page()).goto(canvas)
        frame = page.frame_locator("iframe")
        file = Lite(page, lite.url).download(tmp_path, frame.get_by_text(f"Download {WEEK}").click)
        assert "answer_a = 111" in file.read_text(encoding="utf-8")
        assert page.frames[1].evaluate("window.jupyterapp") is None
        with context.expect_page() as opened:
            frame.get_by_role("link", name="Open it in a new tab").click()
        Lite(opened.value, lite.url).wait_for_its_turn()


def test_blocked_storage_gets_one_sentence(own_profile, chromium, url, tmp_path):
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    write_files(tmp_path, {"Default/Preferences": json.dumps(blocked).encode()})
    with own_profile(executable_path=chromium) as context:  # The shell has no preferences.
        (page := context.new_page()).goto(f"{url}/{address_of(WEEK)}")
        expect(page.locator("body")).to_have_text(re.compile(r"^Your browser .* allow cookies"))
