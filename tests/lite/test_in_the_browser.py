"""The built site, served under a subfolder, in Chromium and in Firefox."""

import json
import re
from urllib.parse import quote

import pytest
from firefox import ESCAPE, running_firefox, wait_for
from lite import FOLDER, WEEK, Lite, texts
from loops import ENDLESS_LOOPS
from own_game import solved
from playwright.sync_api import expect
from reader import answer_every_exercise, assert_whole, move_every_control, practise
from students import sheet_in

from hazard_course.homework.game import game_for
from hazard_course.homework.marks import score_of
from hazard_course.homework.names import EXAMPLE_NAME
from hazard_course.homework.notebook import BLANK_NAME, PLACEHOLDER
from hazard_course.lessons import all_exercises, all_lessons
from hazard_course.marking.whole_class import mark_class
from hazard_course.saving import STILL_NOTE, WIDGET_VIEW
from tools import LESSONS, NOTEBOOKS, lesson_path, read_lesson
from tools.lite.stamps import stamped


def assert_reads_cleanly(lite, path):
    """Before a run, each output shows its own text, and no comma between its lines."""
    outputs = [output for cell in read_lesson(path).cells for output in cell.get("outputs", [])]
    expect(lite.printed).to_have_text([output.text for output in outputs if "text" in output])
    saved = [
        output.data["text/html"] for output in outputs if "text/html" in output.get("data", {})
    ]
    shown = lite.page.locator(".jp-OutputArea-output.jp-RenderedHTML")
    expect(shown).to_have_count(len(saved))
    assert shown.all_text_contents() == lite.page.evaluate(
        "all => all.map(innerHTML => Object.assign(document.createElement('div'), {innerHTML}))"
        ".map(output => output.textContent)",
        saved,
    )


def assert_runs_as_saved(lite, path):
    lite.run()
    lite.save()
    assert texts(lite.stored()) == texts(read_lesson(path))
    assert WIDGET_VIEW not in json.dumps(lite.stored())


def test_the_site_is_under_100_mb_and_every_lesson_links_to_its_own_notebook(built):
    assert sum(file.stat().st_size for file in built.rglob("*") if file.is_file()) < 100e6
    for lesson in LESSONS:
        html = (built / f"{lesson.stem}.html").read_text(encoding="utf-8")
        links = re.findall(r'href="lab/notebooks/index.html\?path=(.*?)"', html)
        weeks = [quote(WEEK)] if lesson == lesson_path("14") else []
        assert links == [lesson.name] * (1 + html.count("needs Python to check it")) + weeks
        assert (built / "lab" / "files" / lesson.name).read_bytes() == stamped(
            lesson.name, lesson.read_bytes()
        )


def test_from_a_folder_the_book_says_that_running_needs_a_server(browser, built):
    with browser.new_page() as page:
        page.goto((built / "03-the-first-throw.html").as_uri())
        expect(page.get_by_text("needs a server").first).to_be_in_viewport()
        expect(page.locator('[href^="lab/"]')).to_have_count(0)


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_notebook_runs_as_it_was_saved_and_is_worked(lite, path):
    lite.open(path)
    assert_reads_cleanly(lite, path)
    assert_runs_as_saved(lite, path)
    if path == lesson_path("13"):
        practise(lite)
        return
    lesson = all_lessons()[path.stem]
    expect(lite.widgets).to_have_count(len(lesson.widgets))
    move_every_control(lite)
    answer_every_exercise(lite, lesson)


def test_the_essay_runs_whole_and_its_widget_moves_and_reopens_as_a_picture(lite):
    lite.open(path := NOTEBOOKS / "in-one-sitting.ipynb")
    lite.run()
    lite.save()
    printed = [text for text, _ in texts(lite.stored())]
    assert printed == [text for text, _ in texts(read_lesson(path))]
    expect(lite.widgets).to_have_count(1)
    move_every_control(lite)
    lite.visit(path.name).wait_until_idle()
    assert_whole(lite)


def test_from_the_book_to_a_function_which_outlasts_the_browser(own_profile, url):
    path, name = lesson_path("03"), "game-goes-on"
    with own_profile() as context:
        lite = Lite.in_new_tab(context, url)
        lite.page.goto(f"{url}/{path.stem}.html")
        lite.page.get_by_role("link", name="Run this lesson").click()
        lite.wait_until_idle()
        lite.run()
        check = f'\ncheck("{name}", goes_on)'
        for body in [ENDLESS_LOOPS[0], ENDLESS_LOOPS[-1], "    return goes_on(main)"]:
            reply = lite.run_cell(name, f"def goes_on(main):\n{body}{check}")
            expect(reply).to_contain_text(re.compile("had not finished|RecursionError"))
        expect(lite.run_cell(name, all_exercises()[name].code + check)).to_contain_text("It passed")
        lite.wait_for_autosave()

    with own_profile() as context:
        lite = Lite.in_new_tab(context, url)
        lite.open(path)
        expect(lite.outputs.filter(has_text="It passed")).to_have_count(1)
        expect(lite.outputs.filter(has_text=STILL_NOTE)).to_have_count(1)
        assert_whole(lite)
        # Readers' work lies under this name, so a new JupyterLite must not change it.
        stores = lite.page.evaluate("indexedDB.databases()")
        assert [each["name"] for each in stores] == [f"JupyterLite Storage - /{FOLDER}/lab/"]

        lite.page.goto(f"{url}/lab/")
        lite.page.get_by_text(path.name).click(button="right")
        lite.page.get_by_role("menuitem", name=re.compile("Delete|Trash")).click()
        lite.page.get_by_role("dialog").get_by_role(
            "button", name=re.compile("Delete|Trash")
        ).click()
        stored = "path => jupyterapp.serviceManager.contents.get(path, {content: true})"
        wait_for(lambda: "It passed" not in str(lite.page.evaluate(stored, path.name)))
        lite.visit(path.name).save()
        assert texts(lite.stored()) == texts(read_lesson(path))


def do_the_week(lite, week, name):
    """Four right, a typo and a blank."""
    exercises = sheet_in(week, name).exercises
    lite.edit(BLANK_NAME, f"my_name = {name}")
    lite.edit(PLACEHOLDER, "Because.")
    lite.edit("answer_a = ...", "answer_a = (3 x 4")
    for letter in "bcde":
        lite.edit(f"answer_{letter} = ...", f"answer_{letter} = {exercises[letter].answer}")


def assert_marked_as_shown(lite, download, name):
    lite.run()
    lite.save()
    assert str(texts(lite.stored())).count("[Right]") == 4
    (report,) = mark_class(download())
    assert (report.student, report.reasoning) == (name, "Because.")
    assert [each.word for each in report.marks.values()] == ["unsure", *["right"] * 4, "blank"]
    assert "3 x 4" in " ".join(report.notes)


def test_a_published_week_is_done_downloaded_and_put_back(lite, week, tmp_path):
    def from_the_menu():
        lite.choose("File", "Download")

    lite.open(week)
    do_the_week(lite, week, "Zoë")
    assert_marked_as_shown(lite, lambda: lite.download(tmp_path), "Zoë")

    lite.choose("Help", "Clear Browser Data")
    with lite.page.expect_event("load"):
        lite.page.get_by_role("dialog").get_by_role("button", name="Clear").click()
    lite.wait_for_its_turn()
    assert "Zoë" not in str(lite.stored())

    lite.page.goto(f"{lite.url}/lab/")
    with lite.page.expect_file_chooser() as chooser:
        lite.page.get_by_role("button", name="Upload").click()
    chooser.value.set_files(mine := (tmp_path / WEEK).rename(tmp_path / "mine.ipynb"))
    lite.page.get_by_text(mine.name).click(button="right")
    again = lite.download(
        tmp_path / "again", lite.page.get_by_role("menuitem", name="Download").click
    )
    assert json.loads(again.read_bytes()) == json.loads(mine.read_bytes())

    lite.open(mine)
    assert_marked_as_shown(lite, lambda: lite.download(tmp_path, from_the_menu), "Zoë")


def test_a_name_gets_the_same_game_and_a_check_too_soon_gets_its_advice(lite, tmp_path):
    lite.open(lesson_path("12"))
    lite.edit(f'"{EXAMPLE_NAME}"', '"s123"')
    lite.edit(PLACEHOLDER, "Because.")
    for row, value in solved(game_for("s123", edition=2)).items():
        lite.edit(f"{row} = ...", f"{row} = {value}")
    expect(lite.run_cell("check_answers")).to_contain_text("NameError")
    (report,) = mark_class(lite.download(tmp_path))
    assert re.search(r"\(NameError: name 'game'.* run the cells above the check", report.notes[0])
    lite.run()
    (report,) = mark_class(lite.download(tmp_path))
    assert (score_of(report.marks), report.notes) == (6, [])


def test_in_firefox_a_lesson_and_a_hand_in(firefox, url, week, tmp_path):
    path, name = lesson_path("03"), "game-goes-on"
    picture = "document.querySelector('.widget-html-content').innerHTML"

    def download():
        page.click("[data-jp-item-name=download] jp-button")
        wait_for(lambda: (tmp_path / WEEK).exists() and (tmp_path / WEEK).stat().st_size)
        return tmp_path / WEEK

    with running_firefox(firefox, tmp_path) as page:
        lite = Lite(page, url)
        lite.open(path)
        assert_runs_as_saved(lite, path)
        before = page.evaluate(picture)
        page.evaluate("document.querySelector('.widget-radio-box input:not(:checked)').click()")
        wait_for(lambda: page.evaluate(picture) != before)
        lite.edit("def goes_on(main):\n    return ...", all_exercises()[name].code)
        lite.run()
        lite.wait_for_autosave()

        lite.open(week)
        do_the_week(lite, week, "s42")
        come_back = page.new_tab()
        lite.visit(WEEK).edit("answer_b = ", "answer_b = 1 * ")
        come_back()
        page.click("[data-topic=tabs] button")
        lite.wait_for_its_turn()
        assert "answer_b = 1 * " in lite.sources()
        assert "Allow it" in page.text("[data-topic=keeping]")
        page.click("[data-topic=keeping] button")
        page.wait_for_function("!!document.activeElement.closest('.jp-Cell')")
        page.evaluate("document.activeElement.blur()")  # as a dialog leaves it
        page.click(".jp-CodeCell:has(.jp-InputPlaceholder) ~ .jp-CodeCell .cm-line")
        page.type(f"  # mi{ESCAPE}")
        page.wait_for_function("document.activeElement.matches('.jp-Cell')")
        page.type("ne")  # The box is selected, but not open.
        assert "my_name = s42  # mine" in lite.sources()
        assert_marked_as_shown(lite, download, "s42")

    with running_firefox(firefox, tmp_path) as page:
        lite = Lite(page, url)
        lite.open(path)
        assert "It passed" in str(texts(lite.stored()))
        page.wait_for_function(f"document.body.textContent.includes({STILL_NOTE!r})")
        assert "Error displaying widget" not in page.evaluate("document.body.textContent")
