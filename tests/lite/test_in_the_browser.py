"""The built site, served under a subfolder, in Chromium and in Firefox."""

import json
import re
from contextlib import chdir

import pytest
from firefox import running_firefox, wait_for
from lab import PATIENCE
from lite import Lite, texts
from loops import ENDLESS_LOOPS
from own_game import solved
from playwright.sync_api import expect
from reader import answer_every_exercise, assert_whole, move_every_control, practise

from hazard_course.commands.set import set_homework
from hazard_course.homework.asking import sheet_for
from hazard_course.homework.game import game_for
from hazard_course.homework.names import EXAMPLE_NAME
from hazard_course.homework.notebook import PLACEHOLDER
from hazard_course.homework.work import score_of
from hazard_course.lessons import all_exercises, all_lessons
from hazard_course.marking.whole_class import mark_class
from hazard_course.saving import STILL_NOTE, WIDGET_VIEW
from tools import LESSONS, lesson_path, read_lesson
from tools.lite import __main__ as command
from tools.lite.serving import serving

WEEK, IDEAS, FOLDER = "série 1", ["counting", "race", "binomial", "bayes"], "year/course"


@pytest.fixture(scope="module")
def week(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("homework")):
        set_homework(WEEK, None, IDEAS)
    return folder / f"{WEEK}.ipynb"


@pytest.fixture(scope="module")
def built(pyodide, drawn, week, tmp_path_factory):
    """As `make site` does it, but with the book that the other tests have drawn."""
    folder = tmp_path_factory.mktemp("host") / FOLDER
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(command, "SITE", folder)
        patch.setattr("tools.site.draw", drawn)
        command.build(pyodide, week.parent)
    return folder


@pytest.fixture(scope="module")
def url(built):
    with serving(built.parent.parent) as host:
        yield f"{host}/{FOLDER}"


def watched(context, url):
    """A reader's page, and the requests that leave the site."""
    strays = []
    context.set_default_timeout(2 * PATIENCE)
    context.on("request", lambda sent: url.removesuffix(FOLDER) in sent.url or strays.append(sent))
    return Lite(context.new_page(), url), strays


@pytest.fixture
def lite(browser, url):
    with browser.new_context(viewport={"width": 1024, "height": 768}) as context:
        lite, strays = watched(context, url)
        yield lite
    assert not strays


def assert_runs_as_saved(lite, path):
    lite.run()
    lite.save()
    assert texts(lite.stored()) == texts(read_lesson(path))
    assert WIDGET_VIEW not in json.dumps(lite.stored())


def test_the_site_is_under_100_mb_and_every_lesson_links_to_its_own_notebook(built):
    assert sum(file.stat().st_size for file in built.rglob("*") if file.is_file()) < 100e6
    for page, lesson in [(path.stem, path) for path in LESSONS]:
        html = (built / f"{page}.html").read_text(encoding="utf-8")
        links = re.findall(r'href="lab/notebooks/index.html\?path=(.*?)"', html)
        assert links == [lesson.name] * (1 + html.count("needs Python to check it"))
        assert (built / "lab" / "files" / lesson.name).read_bytes() == lesson.read_bytes()


def test_from_a_folder_the_book_says_that_running_needs_a_server(lite, built):
    with lite.page.context.browser.new_page() as page:
        page.goto((built / "03-the-first-throw.html").as_uri())
        expect(page.get_by_text("needs a server").first).to_be_in_viewport()
        expect(page.locator('[href^="lab/"]')).to_have_count(0)


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_notebook_runs_as_it_was_saved_and_is_worked(lite, path):
    lite.open(path)
    assert_runs_as_saved(lite, path)
    if path == lesson_path("13"):
        practise(lite)
        return
    lesson = all_lessons()[path.stem]
    expect(lite.widgets).to_have_count(len(lesson.widgets))
    move_every_control(lite)
    answer_every_exercise(lite, lesson)


def test_from_the_book_to_a_function_which_outlasts_the_browser(browser, chromium, url, tmp_path):
    path, name = lesson_path("03"), "game-goes-on"

    def started():
        return browser.browser_type.launch_persistent_context(
            tmp_path, executable_path=chromium, args=["--disable-background-networking"]
        )

    with started() as context:
        lite, _ = watched(context, url)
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

    with started() as context:
        lite, _ = watched(context, url)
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
        wait_for(lambda: "It passed" not in str(lite.stored()))  # deleting outlasts its dialog
        assert texts(lite.stored()) == texts(read_lesson(path))


def test_saves_may_overlap_and_the_glossary_opens_from_a_lesson(lite):
    lite.open(lesson_path("00"))
    lite.page.evaluate(
        """async () => {
            const pause = (time) => new Promise((done) => setTimeout(done, time));
            for (let turn = 0; turn < 75; turn++) {
                jupyterapp.shell.currentWidget.context.save();
                await pause(turn % 25 ? 2 : 1500);
            }
        }"""
    )
    expect(lite.page.get_by_role("dialog")).to_have_count(0)
    with lite.page.context.expect_page() as opened:
        lite.page.get_by_role("link", name="glossary").click()
    expect(opened.value.get_by_role("table").first).to_be_visible(timeout=PATIENCE)


def do_the_week(lite, name):
    """Four right, one wrong and one left blank."""
    exercises = sheet_for(name, ideas=IDEAS, label=WEEK).exercises
    lite.edit(f'"{EXAMPLE_NAME}"', f'"{name}"')
    lite.edit(PLACEHOLDER, "Because.")
    for letter, given in zip("abcde", [*(exercises[x].answer for x in "abcd"), 987], strict=True):
        lite.edit(f"answer_{letter} = ...", f"answer_{letter} = {given}")
    lite.run()
    lite.save()
    assert f"{name}: 4 of 6 right" in str(texts(lite.stored()))


def assert_marked_as_shown(file, name):
    (report,) = mark_class(file)
    assert (report.student, report.written, report.notes) == (name, "Because.", [])
    assert [each.word for each in report.marks.values()] == [*["right"] * 4, "wrong", "blank"]


def downloaded(lite, folder):
    with lite.page.expect_download() as download:
        lite.page.get_by_role("menuitem", name="File", exact=True).click()
        lite.page.get_by_role("menuitem", name="Download").click()
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def test_a_published_week_is_done_downloaded_and_put_back(lite, week, tmp_path):
    lite.open(week)
    do_the_week(lite, "Zoë")
    assert_marked_as_shown(file := downloaded(lite, tmp_path), "Zoë")

    lite.page.get_by_role("menuitem", name="Help").click()
    lite.page.get_by_role("menuitem", name="Clear Browser Data").click()
    with lite.page.expect_event("load"):
        lite.page.get_by_role("dialog").get_by_role("button", name="Clear").click()
    lite.wait_until_idle()
    assert "Zoë" not in str(lite.stored())

    lite.page.goto(f"{lite.url}/lab/")
    with lite.page.expect_file_chooser() as chooser:
        lite.page.get_by_role("button", name="Upload").click()
    chooser.value.set_files(mine := file.rename(tmp_path / "mine.ipynb"))
    expect(lite.page.get_by_text(mine.name)).to_be_visible()
    lite.open(mine)
    lite.run()
    assert_marked_as_shown(downloaded(lite, tmp_path), "Zoë")

    lite.edit("answer_a = ", "answer_a = 100% * ")  # no Python, and here it stops Run All
    lite.run()
    expect(lite.outputs.filter(has_text="of 6 right")).to_have_count(0)
    (report,) = mark_class(downloaded(lite, tmp_path))
    assert score_of(report.marks) == 4
    assert "(SyntaxError: " in " ".join(report.notes)


def test_a_name_gets_the_same_game_and_a_check_too_soon_gets_its_advice(lite, tmp_path):
    lite.open(lesson_path("12"))
    lite.edit(f'"{EXAMPLE_NAME}"', '"s123"')
    lite.edit(PLACEHOLDER, "Because.")
    for row, value in solved(game_for("s123", edition=2)).items():
        lite.edit(f"{row} = ...", f"{row} = {value}")
    expect(lite.run_cell("check_answers")).to_contain_text("NameError")
    (report,) = mark_class(downloaded(lite, tmp_path))
    assert re.search(r"\(NameError: name 'game'.* run the cells above the check", report.notes[0])
    lite.run()
    (report,) = mark_class(downloaded(lite, tmp_path))
    assert (score_of(report.marks), report.notes) == (6, [])


def test_in_firefox_a_lesson_and_a_hand_in(firefox, url, week, tmp_path):
    path, name = lesson_path("03"), "game-goes-on"
    picture = "document.querySelector('.widget-html-content').innerHTML"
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
        do_the_week(lite, "s42")
        lite.command("docmanager:download")
        wait_for(lambda: (tmp_path / week.name).exists() and (tmp_path / week.name).stat().st_size)
    assert_marked_as_shown(tmp_path / week.name, "s42")

    with running_firefox(firefox, tmp_path) as page:
        lite = Lite(page, url)
        lite.open(path)
        assert "It passed" in str(texts(lite.stored()))
        page.wait_for_function(f"document.body.textContent.includes({STILL_NOTE!r})")
        assert "Error displaying widget" not in page.evaluate("document.body.textContent")
