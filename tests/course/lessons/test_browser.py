"""The lessons as a reader meets them: in Chromium, in a real JupyterLab, at a projector's size."""

import re
from zipfile import ZipFile

import pytest
from lab import Lab, serve
from own_game import solved
from playwright.sync_api import expect
from reader import (
    answer_every_exercise,
    assert_accessible,
    assert_whole,
    move_every_control,
    practise,
)
from students import sheet_in

from hazard_course.homework.game import game_for
from hazard_course.homework.marks import score_of
from hazard_course.homework.names import EXAMPLE_NAME
from hazard_course.homework.notebook import BLANK_NAME, PLACEHOLDER
from hazard_course.lessons import all_lessons
from hazard_course.lessons.l09_crooked_dice import dice_view
from hazard_course.marking.notes import NOT_RUN
from hazard_course.marking.whole_class import mark_class
from hazard_course.saving import STILL_NOTE, WIDGET_VIEW
from tools import LESSONS, NOTEBOOKS, ROOT, lesson_path, read_lesson


@pytest.fixture(scope="module")
def shared_lab(browser, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("jupyter")) as server, browser.new_page() as page:
        yield Lab(page, server)


@pytest.fixture
def lab(shared_lab, request):
    shared_lab.page.set_viewport_size({"width": 1024, "height": 768})
    failures = request.session.testsfailed
    yield shared_lab
    shared_lab.close()
    if request.session.testsfailed > failures:  # so that one failure does not cause the next
        shared_lab.page.goto("about:blank")


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_saved_then_run_then_worked(lab, path):
    lab.open(path)
    lesson = all_lessons()[path.stem]
    widgets = len(lesson.widgets)
    cells = "[...jupyterapp.shell.currentWidget.model.cells]"
    assert not lab.page.evaluate(f"{cells}.find(cell => cell.type == 'code').trusted")
    is_practice = path == lesson_path("13")  # whose widget has a test of its own
    expect(lab.outputs.filter(has_text=STILL_NOTE)).to_have_count(widgets + is_practice)
    assert_whole(lab)
    assert_accessible(lab)
    if is_practice:
        return

    lab.run_all(widgets)
    assert_whole(lab)
    move_every_control(lab)
    answer_every_exercise(lab, lesson)
    assert_accessible(lab)
    if path.stem[:2] in ("02", "09", "10"):  # those with the most controls
        assert_a_narrow_window_clips_no_widget(lab)


def assert_a_narrow_window_clips_no_widget(lab):
    lab.page.set_viewport_size({"width": 768, "height": 1024})
    for button in lab.widgets.get_by_role("button").all()[1:2]:
        button.click()
    lab.wait_until_idle()
    clipped = lab.widgets.evaluate_all(
        """all => all.flatMap(widget => [...widget.querySelectorAll('*')]
            .filter(part => part.getBoundingClientRect().right
                > widget.closest('.jp-OutputArea-output').getBoundingClientRect().right + 1)
            .map(part => part.outerHTML.slice(0, 80)))"""
    )
    assert not clipped


def test_a_class_tally_is_still_there_after_a_save_and_a_restart(lab):
    lab.open(lesson_path("07"))
    lab.run_cell("import random")
    lab.run_cell("class_tally")
    expect(lab.outputs.get_by_alt_text("A SIMULATED class")).to_have_count(1)
    lab.edit("wins = []", f"wins = {[9] * 26 + [8, 8]}")
    lab.edit("main=7, games=20", "main=6, games=20")
    lab.run_cell("class_tally")
    ours = lab.outputs.get_by_alt_text("Your class of 28: 250 wins in 560 games")
    expect(ours).to_have_count(1)
    lab.save()
    lab.stop_kernels()
    lab.reopen()
    expect(ours).to_have_count(1)
    lab.run_all(widgets=1)
    expect(ours).to_have_count(1)


def test_a_lesson_saved_with_the_first_release_opens_and_runs(lab):
    lab.open(ROOT / "tests" / "released" / "1.0" / "04-the-chance.ipynb")
    assert_whole(lab)
    lab.run_all(widgets=1)
    assert_whole(lab)


def test_set_work_is_done_saved_downloaded_and_marked(lab, tmp_path):
    def hand_in(name):
        lab.edit(PLACEHOLDER, f"={name} says so")
        lab.save()
        with lab.page.expect_download() as download:
            lab.command("docmanager:download")
        archive.write(download.value.path(), f"{name}/{lab.original.name}")

    with ZipFile(tmp_path / "class.zip", "w") as archive:
        for name, rows in {"Zoë": 6, "partly": 4, "never run": 0}.items():
            lab.open(lesson_path("12"))
            lab.edit(f'"{EXAMPLE_NAME}"', f'"{name}"')
            for place, (row, value) in enumerate(solved(game_for(name, edition=2)).items()):
                lab.edit(f"{row} = ...", f"{row} = {0.9 if place >= rows else value}")
            if rows:
                lab.run_all(widgets=0)
                expect(lab.outputs.last).to_contain_text(f"{name}: {rows} of 6 right")
            hand_in(name)

        lab.open(lesson_path("14"))
        lab.run_all(widgets=0)
        expect(lab.run_cell(BLANK_NAME, "my_name = 007")).to_contain_text("The sheet for 007")
        expect(lab.outputs.filter(has_text="Question f for 007")).to_have_count(1)
        for letter, exercise in [*sheet_in(lesson_path("14"), "007").exercises.items()][:4]:
            typed = f"answer_{letter} = {float(exercise.answer):.2%}"
            expect(lab.run_cell(f"answer_{letter} =", typed)).to_contain_text("Right")
        hand_in("007")
    reports = mark_class(tmp_path / "class.zip")
    assert {r.student: (score_of(r.marks), r.reasoning, r.notes) for r in reports} == {
        "Zoë": (6, "=Zoë says so", []),
        "partly": (4, "=partly says so", []),
        "never run": (0, "=never run says so", [NOT_RUN]),
        "007": (4, "=007 says so", []),
    }


def test_ten_practice_problems_by_keyboard_and_ten_by_mouse(lab):
    lab.open(lesson_path("13"))
    practise(lab)
    assert_whole(lab)
    assert_accessible(lab)


def test_the_dark_theme(lab):
    lab.open(lesson_path("01"))
    try:
        lab.command("apputils:change-theme", theme="JupyterLab Dark")
        expect(lab.page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
        expect(lab.page.locator("#jupyterlab-splash")).to_have_count(0)
        for number in ("01", "02", "03", "09"):
            if lab.original != lesson_path(number):
                lab.open(lesson_path(number))
            assert_accessible(lab)
            lab.run_all(widgets=1)
            assert_accessible(lab)
    finally:
        lab.command("apputils:change-theme", theme="JupyterLab Light")


def test_running_twice_then_saving_stopping_and_reopening(lab):
    lab.open(lesson_path("04"))
    lab.run_all(widgets=2)
    lab.run_cell("race_widget")
    expect(lab.widgets).to_have_count(2)
    lab.widgets.get_by_label("Chance:").select_option("9")
    expect(lab.widgets.first.locator("img")).to_have_attribute("alt", re.compile("Chance 9 "))
    lab.widgets.get_by_label("Main 7").focus()
    for key, main in [("Left", 6), ("Left", 5), ("Right", 6), ("Down", 7), ("Up", 6)]:
        lab.page.keyboard.press(f"Arrow{key}")
        expect(lab.widgets.get_by_label(f"Main {main}")).to_be_checked()

    lab.save()
    assert lab.path.read_bytes() != lab.original.read_bytes()
    assert WIDGET_VIEW not in lab.path.read_text(encoding="utf-8")
    lab.stop_kernels()
    lab.reopen()
    expect(lab.outputs.filter(has_text=STILL_NOTE)).to_have_count(2)
    assert_whole(lab)
    lab.run_all(widgets=2)


def test_the_essay_saved_then_run_then_saved(lab):
    lab.open(NOTEBOOKS / "in-one-sitting.ipynb")
    expect(lab.outputs.locator("img[alt]")).to_have_count(4)
    assert_whole(lab)
    lab.run_all(widgets=1)
    assert_accessible(lab)
    lab.widgets.get_by_label("Extra 1s").press("ArrowUp")
    expect(lab.widgets.locator("img")).to_have_attribute("alt", re.compile("Main 7 is best"))
    lab.save()
    (saved,) = next(cell for cell in read_lesson(lab.path).cells if cell.id == "widget").outputs
    assert list(saved.data) == ["text/html"]


def test_six_zero_weights_and_then_quick_keys(lab):
    lab.open(lesson_path("09"))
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
    final = re.search('alt="(.*?)"', dice_view(a=1, b=1.5, c=1, d=1, e=1, f=1).markup)[1]
    expect(lab.widgets.locator("img")).to_have_attribute("alt", final)
    assert lab.page.evaluate("sinceLastKey") <= 3  # one on its way, one under way, and the last
    expect(lab.widgets.get_by_label("Face 2:")).to_have_value("1.5")


def test_a_readers_text_stays_text(lab):
    lab.open(lesson_path("00"))
    lab.run_all(widgets=1)
    for text in ["<b>", "<script>"]:
        output = lab.run_cell("five-or-six", f'check("five-or-six", "{text}")')
        expect(output).to_contain_text(f"“{text}”")
        expect(output.locator("b, script")).to_have_count(0)
