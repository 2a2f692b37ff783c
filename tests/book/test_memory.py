"""What the book remembers: across slips, tabs, copies, releases and browsers."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from book import answer, score
from firefox import running_firefox
from playwright.sync_api import expect

from hazard_course.exercises import Number
from hazard_course.lessons import all_lessons
from tools.lite.serving import serving
from tools.site.pickers import problem_key, problems

KEY = "hazard-course"
RELEASED = Path(__file__).with_name("stored-version-1.json").read_text(encoding="utf-8")


@pytest.fixture
def tabs(browser):
    with browser.new_context(has_touch=True) as context:
        yield context


@pytest.fixture
def served(site, tmp_path):
    """A site with two copies of the book, in /a and /b."""
    for copy in "ab":
        (tmp_path / copy).symlink_to(site)
    with serving(tmp_path) as url:
        yield url


def start_afresh(page):
    page.locator("nav summary").tap()
    page.get_by_role("button", name="Start afresh").tap()


def store(page, stored):
    page.evaluate(f"stored => localStorage['{KEY}'] = stored", stored)


def stored_answers(page):
    return json.loads(page.evaluate(f"localStorage['{KEY}']"))["answers"]


@pytest.mark.parametrize("slip", ["", "1//3", "0.9"])
def test_a_right_answer_outlasts_a_slip(phone, site, slip):
    phone.goto((site / "00-start-here.html").as_uri())
    answer(phone, "five-or-six", "1/3")
    expect(answer(phone, "five-or-six", slip)).to_contain_text("Your right answer, 1/3, is kept.")
    expect(score(phone, "00")).to_have_text("1 of 1 right ✓")
    phone.reload()
    expect(phone.get_by_label("Your answer")).to_have_value("1/3")


def test_an_empty_box_does_not_replace_a_wrong_answer(phone, site):
    phone.goto((site / "00-start-here.html").as_uri())
    answer(phone, "five-or-six", "0.9")
    expect(answer(phone, "five-or-six", "")).to_contain_text("Type a number")
    phone.reload()
    expect(phone.get_by_label("Your answer")).to_have_value("0.9")


@pytest.mark.parametrize("height", [600, 1200])
def test_two_taps_on_start_afresh_clear_once_and_leave_undo(phone, site, height):
    phone.set_viewport_size({"width": 390, "height": height})
    phone.goto((site / "00-start-here.html").as_uri())
    reply = answer(phone, "five-or-six", "1/3")
    phone.locator("nav summary").tap()
    button = phone.get_by_role("button", name="Start afresh")
    place = button.bounding_box()
    for _ in range(2):
        phone.touchscreen.tap(place["x"] + 20, place["y"] + 20)
        expect(reply).to_be_empty()
        assert button.bounding_box() == place
    expect(phone.get_by_text("only until you leave this page")).to_be_in_viewport()
    phone.get_by_role("button", name="Undo").tap()
    expect(reply).to_contain_text("Right")


def test_undo_keeps_what_was_answered_since(phone, site):
    phone.goto((site / "12-your-own-game.html").as_uri())
    answer(phone, "game-1-come_out_win", "0.11")
    start_afresh(phone)
    phone.keyboard.press("Escape")
    answer(phone, "game-1-any_win", "0.22")
    phone.locator("nav summary").tap()
    phone.get_by_role("button", name="Undo").tap()
    assert {each["typed"] for each in stored_answers(phone).values()} == {"0.11", "0.22"}


@pytest.mark.parametrize(
    ("name", "pick"), [("12-your-own-game", "7"), ("13-practice", "lesson-10")]
)
def test_start_afresh_keeps_what_is_on_the_screen(phone, site, name, pick):
    phone.goto((site / f"{name}.html").as_uri())
    first = phone.locator(".picked .exercise").first
    opening = first.get_attribute("id")
    phone.get_by_role("combobox").select_option(pick)
    expect(first).not_to_have_id(opening)
    shown = first.get_attribute("id")
    answer(phone, shown, "0.11")
    first.get_by_label("Your answer").fill("0.12")
    start_afresh(phone)
    expect(first.get_by_label("Your answer")).to_have_value("0.12")
    phone.reload()
    expect(first).to_have_id(shown)
    expect(first.get_by_label("Your answer")).to_be_empty()


def test_a_tab_follows_another_but_keeps_what_is_being_typed(tabs, site):
    first, second = tabs.new_page(), tabs.new_page()
    for tab in (first, second):
        tab.goto((site / "12-your-own-game.html").as_uri())
    first.locator("#game-1-any_win input").fill("0.4")
    answer(second, "game-1-any_win", "0.11")
    answer(second, "game-1-point_win", "0.99")
    expect(first.locator("#game-1-point_win input")).to_have_value("0.99")
    expect(first.locator("#game-1-point_win .reply")).to_contain_text("Not yet")
    expect(first.locator("#game-1-any_win input")).to_have_value("0.4")
    start_afresh(second)
    expect(first.locator("#game-1-point_win input")).to_be_empty()


def test_two_copies_on_one_site_keep_their_own_ticks(tabs, served):
    page = tabs.new_page()
    page.goto(f"{served}/a/00-start-here.html")
    answer(page, "five-or-six", "1/3")
    page.goto(f"{served}/b/00-start-here.html")
    expect(score(page, "00")).to_have_text("0 of 1 right")
    start_afresh(page)
    page.goto(f"{served}/a/glossary.html")
    expect(score(page, "00")).to_have_text("1 of 1 right ✓")


@pytest.mark.parametrize("is_served", [False, True])
def test_what_a_released_book_stored_opens_whole(tabs, site, served, is_served):
    page, book = tabs.new_page(), f"{served}/a" if is_served else site.as_uri()
    page.goto(f"{book}/glossary.html")
    store(page, RELEASED)
    page.goto(f"{book}/13-practice.html")
    expect(page.locator("#problem-23 input")).to_be_empty()  # it was another problem then
    expect(page.locator(".tally")).to_contain_text("0 right")
    expect(score(page, "13")).to_have_count(0)
    expect(score(page, "02")).to_contain_text("1 of")
    expect(score(page, "12")).to_have_text("Player 4: 1 of 6 right")
    page.goto(f"{book}/12-your-own-game.html")
    expect(page.locator("#game-4-any_win input")).to_have_value("0.99")
    page.goto(f"{book}/00-start-here.html")
    expect(page.get_by_label("Your answer")).to_have_value("33,3 %")
    assert stored_answers(page) == json.loads(RELEASED)["answers"]


def test_start_afresh_does_not_claim_to_have_spared_the_other_pages(phone, site):
    store(phone, RELEASED)
    phone.goto((site / "00-start-here.html").as_uri())
    start_afresh(phone)
    expect(score(phone, "02")).to_contain_text("0 of")
    expect(phone.locator("nav .limits")).to_be_empty()


def test_start_afresh_in_one_copy_leaves_released_ticks_to_the_other(tabs, served):
    page = tabs.new_page()
    page.goto(f"{served}/a/00-start-here.html")
    store(page, RELEASED)
    start_afresh(page)
    page.reload()
    expect(score(page, "00")).to_have_text("0 of 1 right")
    page.goto(f"{served}/b/00-start-here.html")
    expect(score(page, "00")).to_have_text("1 of 1 right ✓")


def test_a_tick_counts_only_for_the_problem_that_earned_it(phone, site):
    problem = problems()[0]
    others = [replace(problem, question="Another?"), replace(problem, answer=2 * problem.answer)]
    tick = {"page": "13-practice", "typed": str(problem.answer), "right": True}
    for earned, count in [(others, 0), ([replace(problem, hint="A better hint.")], 1)]:
        answers = {problem_key(each): tick for each in earned}
        store(phone, json.dumps({"version": 1, "answers": answers, "places": {}}))
        phone.goto((site / "13-practice.html").as_uri())
        expect(phone.locator(".tally")).to_contain_text(f"{count} right")
        expect(score(phone, "13")).to_have_count(count)


def test_an_answer_that_an_earlier_book_could_not_read_now_counts(phone, site):
    unread = {"page": "00-start-here", "typed": "33 1/3%", "right": False}
    store(phone, json.dumps({"version": 1, "answers": {"five-or-six": unread}, "places": {}}))
    phone.goto((site / "00-start-here.html").as_uri())
    expect(score(phone, "00")).to_have_text("1 of 1 right ✓")


def test_firefox_counts_only_the_open_page_of_a_folder_and_says_so(firefox, site, served, tmp_path):
    scores = "[...document.querySelectorAll('nav .score')].map(each => each.textContent.trim())"
    lessons = {
        name: {key: each for key, each in lesson.exercises.items() if isinstance(each, Number)}
        for name, lesson in all_lessons().items()
        if name.startswith(("03", "04"))
    }
    full = dict.fromkeys(lessons, "2 of 2 right ✓\nFurther: 1 of 1")
    first, second = lessons
    with running_firefox(firefox, tmp_path) as reader:
        for book in (site.as_uri(), f"{served}/a"):
            for name, exercises in lessons.items():
                reader.open(f"{book}/{name}.html")
                for key, exercise in exercises.items():
                    reader.enter(f"#{key} input", str(exercise.answer))
                    assert reader.text(f"#{key} [data-mark]") == "Right"
        assert [each for each in reader.evaluate(scores) if "✓" in each] == list(full.values())

    with running_firefox(firefox, tmp_path) as reader:
        reader.open((site / f"{first}.html").as_uri())
        assert reader.evaluate(scores) == [full[first]]
        reader.click("nav summary")
        assert "clears only this page" in reader.text("nav .limits")
        reader.click("nav .clear")
        assert reader.evaluate(scores)[0].startswith("0 of")
        reader.open((site / f"{second}.html").as_uri())
        assert reader.evaluate(scores) == [full[second]]

        reader.open((site / "00-start-here.html").as_uri())
        reader.enter("#five-or-six input", "33⅓％")  # noqa: RUF001
        reader.open(reader.evaluate("document.querySelector('[rel=next]').href"))
        reader.open(reader.evaluate("document.querySelector('[rel=prev]').href"))
        assert reader.text("#five-or-six [data-mark]") == "Right"

        reader.open((site / "13-practice.html").as_uri() + "#problem-2")
        reader.enter("#problem-2 input", str(problems()[1].answer))
        assert reader.evaluate(scores) == ["1 right"]
