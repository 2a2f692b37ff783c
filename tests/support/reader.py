"""What a reader does in an open notebook, and must see there, in JupyterLab or on the site."""

import re

import axe
from answers import exact
from blanks import blank_cell
from playwright.sync_api import expect

from hazard_course.problems.practice import mixed
from hazard_course.problems.practice_run import PracticeRun
from hazard_lib.teaching import Choice, Function, Number

CONTROLS = "input, select, button"
TROUBLE = re.compile("Error displaying widget|Loading widget|Traceback|Warning")
# The views stay in the page, since each holds a picture that is slow to pass back and forth.
NOTE_VIEWS = "all => { window.viewsBefore = all.map(view => view.innerHTML) }"
CHANGED_VIEWS = "all => all.map((view, index) => view.innerHTML != viewsBefore[index])"
HAS_CHANGED = "([view, index]) => view.innerHTML != viewsBefore[index]"


def assert_whole(lab):
    """Every picture is there and has loaded, and no output is an error or overflows."""
    pictures = lab.outputs.locator("img")
    saved = re.findall(r"<img [^>]*base64,", lab.original.read_text(encoding="utf-8"))
    expect(pictures).to_have_count(len(saved))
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
    with lab.all_on_screen():
        axe.assert_accessible(lab.page, ".jp-OutputArea-output")


def work_by_keyboard(control, place):
    next_choice = "ArrowUp" if control.evaluate("control => control.selectedIndex") else "ArrowDown"
    keys = {
        "radio": ["Space"],
        "submit": ["Space"],
        "select-one": [next_choice],
        "text": ["Home", "1", "Enter"],
        # Up and down by turns, or else six weights would end as fair dice again.
        "number": ["ArrowDown" if place % 2 else "ArrowUp"],
    }
    control.focus()
    for key in keys[control.evaluate("control => control.type")]:
        control.page.keyboard.press(key)


def move_every_control(lab):
    views, count = lab.widgets.locator(".widget-html-content"), lab.widgets.count()
    for index, widget in enumerate(lab.widgets.all()):
        view = widget.locator(".widget-html-content")
        picture = "img" if view.locator("img").count() else "table"
        assert widget.locator(CONTROLS).count()
        controls = widget.locator(CONTROLS).all()
        # The Main that is picked goes last, so that the menus after it move from their first view.
        radios = widget.locator("[type=radio]").all()
        controls[: len(radios)] = sorted(radios, key=lambda radio: radio.is_checked())
        for place, control in enumerate(controls):
            expect(control).to_have_accessible_name(re.compile(r"\w"))
            views.evaluate_all(NOTE_VIEWS)
            work_by_keyboard(control, place)
            lab.page.wait_for_function(HAS_CHANGED, arg=[view.element_handle(), index], polling=50)
            expect(view.locator(picture)).to_have_count(1)
            assert views.evaluate_all(CHANGED_VIEWS) == [each == index for each in range(count)]
    assert_whole(lab)


def answer_every_exercise(lab, lesson):
    for name, exercise in {**lesson.exercises, **lesson.spare}.items():
        cell = f'check("{name if name in lesson.exercises else next(iter(lesson.exercises))}"'
        for source, mark in zip(wrong_and_right(name, exercise), ["Not yet", "Right"], strict=True):
            # The comment lets a spare exercise borrow a cell, and leave it to be found again.
            reply = lab.run_cell(cell, f"{source}\n# {cell}")
            expect(reply.locator("span").first).to_have_text(mark)


def wrong_and_right(name, exercise):
    """Two cells, as a reader might leave them."""
    blank = blank_cell(name, exercise)
    if isinstance(exercise, Function):
        return blank.replace("...", "-5"), f"{exercise.code}\n{blank.splitlines()[-1]}"
    if isinstance(exercise, Number | Choice):
        right = float(exact(name)) if isinstance(exercise, Number) else repr(exercise.answer)
        wrong = next(iter(exercise.mistakes))
        return blank.replace("...", repr(wrong)), blank.replace("...", str(right))
    return blank.replace("...", "[7]"), blank.replace("answer = ...", exercise.code)


def practise(lab):
    """Twenty problems in the widget. Each is right, wrong, left unchecked, or copied, by turns."""
    lab.command("notebook:run-all-cells")
    # A sitting is drawn at random, so this one is given a seed, and followed in Python.
    lab.run_cell(
        "practice_widget",
        "from hazard_lib import teaching\nwidget = teaching.practice_widget()\n"
        "widget.run.random.seed(1); widget.run._seen.clear()\n"
        "widget.controls['choice'].value = 'Lesson 05'\nwidget",
    )
    twin, widget, keys = PracticeRun(mixed(5), seed=1), lab.widgets.first, lab.page.keyboard
    box, alerts = widget.get_by_role("textbox", name="Answer"), widget.get_by_role("alert")
    buttons = ["Check", "Next", "Hint", "Solution"]

    def press(label, by_mouse):
        target = widget.get_by_role("button", name=label)
        if by_mouse:
            return target.click()
        if label == "Check":
            return box.press("Enter")
        box.focus()
        for _ in range(buttons.index(label) + 1):
            keys.press("Tab")
        expect(target).to_be_focused()
        keys.press("Space")

    box.focus()
    for turn in range(20):
        by_mouse, way = turn >= 10, ["right", "wrong", "unchecked", "copied"][turn % 4]
        expect(alerts).to_have_count(1)
        expect(alerts).to_contain_text(f"Problem {turn + 1} of this sitting")
        expect(alerts).to_contain_text(twin.problem.question[:60])
        expect(box).to_be_focused()
        expect(box).to_have_value("")
        keys.type("3")
        press("Solution" if way == "copied" else "Hint", by_mouse)
        expect(alerts).to_have_count(2)
        box.fill("987654" if way == "wrong" else f"1 * ({twin.problem.answer})")
        if way != "unchecked":
            press("Check", by_mouse)
            expect(alerts).to_have_count(3)
            expect(alerts.nth(1)).to_contain_text("Not yet" if way == "wrong" else "Right")
        press("Next", by_mouse)
        twin.go_on()
    expect(widget).to_contain_text("Problem 21 of this sitting")
    expect(widget.get_by_role("cell", name="5 of 20")).to_have_count(1)
    asked, menu = alerts.inner_text(), widget.get_by_role("combobox", name="Practise")
    menu.press("ArrowDown")
    expect(menu).to_have_value("Lesson 06")
    expect(menu).to_be_focused()
    expect(alerts).not_to_have_text(asked)
