"""A teacher's correction reaches each stored copy, and the student's work stays in it."""

import json
import re

import pytest
import students
from lite import FOLDER, WEEK, WithNoPython
from PIL import Image
from playwright.sync_api import expect

from hazard_course.contents import handed_out
from hazard_course.homework.notebook import ABOUT
from hazard_course.marking.whole_class import mark_class
from tools import ROOT, lesson_path, write_files
from tools.lite.homework import homework_in
from tools.lite.lab import write_lab
from tools.lite.serving import serving
from tools.lite.stamps import stamped

PRACTICE, START = lesson_path("13").name, lesson_path("00").name
OLD_WEEK = "week-1.ipynb"


def profile(release):
    """What that release's own site left in a browser's storage."""
    return json.loads((ROOT / "tests" / "released" / release / "browser.json").read_bytes())


def corrected_week_of(release):
    """That release's week as it was published, with its first sentence changed."""
    notebook = profile(release)["checkpoints"][OLD_WEEK][0]["content"]
    return json.dumps(notebook).replace("This sheet has", "Mended. It has").encode()


@pytest.fixture(scope="module")
def corrected(pyodide, week, tmp_path_factory):
    """The site after its teacher has mended a lesson and a week, and has set three more."""
    homework, site = tmp_path_factory.mktemp("homework"), tmp_path_factory.mktemp("corrected")
    mended = week.read_bytes().replace(ABOUT.encode(), b"Mended.")
    with_a_picture = students.week([5]).replace(ABOUT.encode(), b"![A tree](tree.png)")
    write_files(homework, {WEEK: mended, "Untitled.ipynb": mended, OLD_WEEK: mended})
    write_files(homework, {"term 2/week-7.ipynb": with_a_picture})
    Image.new("RGB", (9, 9)).save(homework / "term 2" / "tree.png")
    course = handed_out()
    course[PRACTICE] = course[PRACTICE].replace(b"# 13", b"# Mended. 13", 1)
    write_lab(site / "lab", course | homework_in(homework), pyodide)
    return site


@pytest.fixture
def publish(built, tmp_path):
    def publish(site):
        (tmp_path / FOLDER).unlink(missing_ok=True)
        (tmp_path / FOLDER).symlink_to(site)

    (tmp_path / FOLDER).parent.mkdir()
    publish(built)
    return publish


@pytest.fixture
def republish(corrected, publish):
    """Puts one notebook on the corrected site, until the test ends."""
    before = {}

    def republish(name, content):
        file = corrected / "lab" / "files" / name
        before.setdefault(file, file.read_bytes())
        file.write_bytes(stamped(name, content))
        publish(corrected)

    yield republish
    for file, content in before.items():
        file.write_bytes(content)


@pytest.fixture
def url(publish, tmp_path):
    with serving(tmp_path, WithNoPython) as host:
        yield f"{host}/{FOLDER}"


def restore(lite, release):
    lite.page.goto(f"{lite.url}/lab/tree/")
    lite.page.get_by_text(PRACTICE).wait_for()
    lite.page.evaluate(
        """async ([{localStorage: drafts, ...stores}, folder]) => {
            const drive = jupyterapp.serviceManager.contents.defaultDrive;
            const ours = {files: await drive.storage, checkpoints: await drive.checkpoints};
            for (const name in ours) {
                for (const key in stores[name]) await ours[name].setItem(key, stores[name][key]);
            }
            for (const key in drafts) localStorage[key.replace("/", `/${folder}/`)] = drafts[key];
        }""",
        [profile(release), FOLDER],
    )


def answers_in(lite):
    return re.findall(r"^answer_[a-f] = (.*)", lite.sources(), re.MULTILINE)


def test_a_correction_reaches_an_untouched_copy_and_a_worked_one(lite, corrected, publish):
    lite.visit(PRACTICE).command("notebook:insert-cell-below")
    lite.save()
    lite.visit(WEEK).type_over("answer_a", "answer_a = 111")
    expect(lite.notice("version")).to_have_count(0)
    lite.page.on("dialog", lambda leaving: leaving.accept())  # The last keys are only in a draft.
    publish(corrected)

    assert "Mended." in lite.visit(PRACTICE).sources()
    expect(lite.notice("version")).to_have_count(0)
    assert "Mended." in lite.visit("Untitled.ipynb").sources()
    picture = lite.visit("term 2/week-7.ipynb").page.get_by_alt_text("A tree")
    expect(picture).to_have_js_property("naturalWidth", 9)

    for _ in range(2):  # The notice outlasts a reload.
        lite.visit(WEEK).save()
        expect(lite.notice("version")).to_contain_text("has been corrected")
        expect(lite.page.locator(".course-corrected")).to_contain_text(["Mended."])
        assert answers_in(lite) == ["111", *["..."] * 5]
        assert ABOUT not in lite.sources()
    lite.page.locator(".jp-RawCell").scroll_into_view_if_needed()
    lite.press("Show me")
    expect(lite.page.locator(".course-corrected")).to_be_in_viewport()
    lite.notice("version").get_by_role("button", name="OK").click()
    expect(lite.visit(WEEK).notice("version")).to_have_count(0)


def test_a_conflict_and_new_questions_are_offered(lite, week, republish):
    lite.visit(WEEK).type_over("answer_a", "answer_a = 111")
    lite.save()
    republish(WEEK, week.read_bytes().replace(b"answer_a = ...", b"answer_a = ...  # in coins"))
    expect(lite.visit(WEEK).notice("version")).to_contain_text("changes a cell that you typed in")
    lite.type_over("answer_b", "answer_b = 222")
    lite.press("Take it")
    expect(lite.notice("version")).to_contain_text("has been corrected")
    assert answers_in(lite)[:3] == ["...  # in coins", "111", "222"]
    lite.save()

    republish(WEEK, students.week([5], WEEK.removesuffix(".ipynb")))
    expect(lite.visit(WEEK).notice("version")).to_contain_text("other questions")
    old = lite.sources()
    lite.press("Take it")
    expect(lite.notice("copies")).to_contain_text("série 1 (my work).ipynb")
    assert answers_in(lite)[:3] == ["...", "111", "222"]
    lite.visit(WEEK).press("Open it")
    expect(lite.page).to_have_url(re.compile("work"))
    lite.wait_for_its_turn()
    assert lite.sources() == old
    expect(lite.notice("version")).to_have_count(0)


def test_what_release_1_4_stored_is_all_there(lite, republish, tmp_path):
    republish(OLD_WEEK, corrected_week_of("1.4"))
    restore(lite, "1.4")
    assert "Mended." in lite.visit(PRACTICE).sources()  # It was only run.

    assert "Mended." in lite.visit(OLD_WEEK).sources()
    expect(lite.notice("version")).to_contain_text("has been corrected")
    lite.page.locator(".course-box").click()
    lite.page.keyboard.type("Question d was hard.")
    (report,) = mark_class(lite.download(tmp_path))
    assert (report.student, report.marks["a"].word) == ("s123", "right")
    assert report.reasoning == "Question d was hard."
    assert "upload" in lite.visit("uploaded.ipynb").sources()

    assert "answer = 2 / 6" in lite.visit(START).sources()
    reply = lite.outputs.filter(has_text="Two of the six")
    expect(reply).not_to_contain_text(re.compile(r"^,|\n,"))


def test_what_release_1_5_stored_is_all_there(lite, republish, tmp_path):
    """Answer b is only in a draft, and lesson 00 has lost the checkpoint of how it came."""
    republish(OLD_WEEK, corrected_week_of("1.5"))
    restore(lite, "1.5")
    assert "Mended." in lite.visit(OLD_WEEK).sources()
    expect(lite.notice("version")).to_contain_text("has been corrected")
    expect(lite.notice("copies")).to_contain_text("first try.ipynb")
    (report,) = mark_class(lite.download(tmp_path))
    assert (report.student, report.reasoning) == ("s123", "Question a was hard.")
    assert [each.word for each in report.marks.values()] == ["right"] * 2 + ["blank"] * 4

    old = lite.visit(START).sources()
    expect(lite.notice("version")).to_contain_text("may be out")
    lite.press("Take it")
    expect(lite.notice("copies")).to_contain_text("(my work)")
    assert "answer = 2 / 6" in lite.sources()
    for cell in json.loads(handed_out()[START])["cells"]:
        assert "".join(cell["source"]) in lite.sources()
    assert lite.visit(START.replace(".", " (my work).")).sources() == old
