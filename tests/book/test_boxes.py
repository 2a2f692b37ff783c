"""The web book's boxes, in Chromium: what they reply, and what they remember."""

import json
import re

import pytest
from answers import exact
from book import answer, score
from own_game import solved
from playwright.sync_api import expect

from hazard_course.exercises import Banded
from hazard_course.homework.game import game_for
from hazard_course.lessons import all_lessons
from hazard_course.problems.practice import mixed
from hazard_lib import teaching
from tools import ROOT

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True}
KEY = "hazard-course"


def test_every_box_wrongly_and_rightly_and_after_the_browser_is_closed(own_profile, site):
    counts = {}
    with own_profile(**PHONE) as context:
        page = context.pages[0]
        for lesson, module in all_lessons().items():
            page.goto((site / f"{lesson}.html").as_uri())
            for name, exercise in module.exercises.items():
                if isinstance(exercise, teaching.Choice):
                    for word, said in [*exercise.mistakes.items(), (exercise.answer, "Right")]:
                        page.locator(f"#{name}").get_by_role("button", name=word).tap()
                        expect(page.locator(f"#{name}").get_by_role("status")).to_contain_text(said)
                elif isinstance(exercise, teaching.Number):
                    wrong, how = next(iter(exercise.mistakes.items()))
                    expect(answer(page, name, float(wrong))).to_contain_text(how)
                    expect(answer(page, name, float(exact(name)))).to_contain_text("Right")
                elif isinstance(exercise, Banded):
                    expect(answer(page, name, 1)).to_contain_text("Not yet")
                    expect(answer(page, name, exercise.answer)).to_contain_text("Right")
                else:
                    continue
                counts[lesson] = counts.get(lesson, 0) + 1
    with own_profile(**PHONE) as context:
        page = context.pages[0]
        page.goto((site / "00-start-here.html").as_uri())
        expect(page.locator("#five-or-six").get_by_role("status")).to_contain_text("Right")
        expect(page.locator("main table").first).to_contain_text("2 of 2 right ✓")
        for lesson, count in counts.items():
            score_of = page.locator(f'nav [data-page="{lesson}"] .score').text_content()
            parts = re.findall(r"(\d+) of (\d+)", score_of)
            assert all(right == set_ for right, set_ in parts)
            assert sum(int(right) for right, _ in parts) == count


def test_start_afresh_clears_all_and_can_be_undone(phone, site):
    phone.goto((site / "00-start-here.html").as_uri())
    reply = answer(phone, "five-or-six", "1/3")
    phone.locator("nav summary").tap()
    phone.get_by_role("button", name="Start afresh").tap()
    expect(reply).to_be_empty()
    assert "1/3" not in phone.evaluate(f"localStorage['{KEY}']")
    phone.get_by_role("button", name="Undo").tap()
    expect(reply).to_contain_text("Right")
    expect(phone.locator("nav li").first).to_contain_text("1 of 1 right")


def test_a_box_works_out_a_sum_and_calls_no_rarer_form_wrong(phone, site):
    phone.goto((site / "00-start-here.html").as_uri())
    expect(answer(phone, "five-or-six", "1/2√400")).to_contain_text("Not read “1/2√400” could be")
    expect(answer(phone, "five-or-six", "1-(4/6)")).to_contain_text("Right That comes to 0.3333.")


def test_what_is_typed_stays_text(phone, site):
    phone.goto((site / "00-start-here.html").as_uri())
    reply = answer(phone, "five-or-six", "<img src=x><b>")
    phone.reload()
    expect(reply).to_contain_text("“<img src=x><b>” does not read")
    expect(reply.locator("img, b")).to_have_count(0)


VERSION_1 = {
    "version": 1,
    "answers": {"five-or-six": {"page": "00-start-here", "typed": "33,3 %", "right": True}},
    "places": {"games": "4"},
}


@pytest.mark.parametrize(
    ("stored", "shown", "is_left_alone"),
    [
        (json.dumps(VERSION_1), "33,3 %", False),
        (json.dumps(VERSION_1 | {"version": 2}), "", True),
        *[(junk, "", False) for junk in ["{oops", "null", '{"answers": {"a": null}, "places": 1}']],
    ],
)
def test_what_was_stored(phone, site, stored, shown, is_left_alone):
    phone.goto((site / "00-start-here.html").as_uri())
    phone.evaluate(f"stored => localStorage['{KEY}'] = stored", stored)
    phone.reload()
    expect(phone.get_by_label("Your answer")).to_have_value(shown)
    expect(answer(phone, "five-or-six", "2/6")).to_contain_text("Right")
    assert (phone.evaluate(f"localStorage['{KEY}']") == stored) == is_left_alone


def test_where_storage_is_refused_all_else_works(browser, site):
    with browser.new_page(**PHONE) as page:
        page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw 0 }})")
        page.goto((site / "13-practice.html").as_uri())
        right = float(teaching.problem(1).answer)
        expect(answer(page, "problem-1", right)).to_contain_text("Right")
        page.get_by_role("button", name="Another").tap()
        expect(page.locator("#problem-2")).to_be_visible()
        expect(page.locator("nav")).to_contain_text("will not keep your answers")


def test_practice_from_a_lessons_link_and_where_it_was_left(phone, site):
    phone.goto((site / "05-the-table.html").as_uri())
    phone.get_by_role("link", name="fresh problems").tap()
    first, second, *_ = [n for n in range(1, 40) if teaching.problem(n).lesson == 5]
    reply = answer(phone, f"problem-{first}", teaching.problem(first).answer)
    expect(reply).to_contain_text("“expected value”, from lesson 05")
    expect(phone.locator("#practice")).to_contain_text("1 right, of the")
    phone.get_by_role("button", name="Another").tap()
    phone.reload()
    expect(phone.locator(f"#problem-{second}")).to_be_visible()
    phone.goto((site / "13-practice.html").as_uri() + "#problem-23")
    expect(phone.locator("#problem-23")).to_be_visible()


def test_a_game_of_lesson_12_is_checked_row_by_row(phone, site):
    phone.goto((site / "12-your-own-game.html").as_uri())
    expect(phone.get_by_role("option", include_hidden=True)).to_have_count(10)
    phone.get_by_label("Pick any game").select_option("Player 7")
    for row, value in reversed(solved(game_for("Player 7", edition=2)).items()):
        expect(answer(phone, f"game-7-{row}", 0.99)).to_contain_text("Not yet")
        expect(answer(phone, f"game-7-{row}", f"{float(value):.4f}")).to_contain_text("Right")
    phone.reload()
    expect(phone.locator("#game-7-any_win").get_by_role("status")).to_contain_text("Right")
    expect(phone.locator("#games .tally")).to_have_text("6 of 6 right.")
    expect(score(phone, "12")).to_have_text("Player 7: 6 of 6 right ✓")
    phone.get_by_label("Pick any game").select_option("Player 2")
    expect(phone.locator("#games .tally")).to_have_text("0 of 6 right.")
    expect(score(phone, "12")).to_have_text("Player 7: 6 of 6 right ✓")


def test_a_link_to_a_row_of_a_game(phone, site):
    phone.goto((site / "12-your-own-game.html").as_uri() + "#game-7-any_win")
    expect(phone.locator("#game-7-any_win")).to_be_in_viewport()
    phone.get_by_label("Pick any game").select_option("Player 2")
    phone.reload()
    expect(phone.locator("#game-2-any_win")).to_be_visible()


@pytest.mark.parametrize("link", ["lesson-04", "lesson-4"])
def test_a_link_to_a_lessons_problems(phone, site, link):
    phone.goto((site / "13-practice.html").as_uri() + f"#{link}")
    expect(phone.get_by_label("Problems on")).to_have_value("lesson-04")
    expect(phone.locator(".picked")).to_contain_text("from lesson 04")
    expect(phone.locator(".missing")).to_be_empty()


@pytest.mark.parametrize("idea", mixed(None), ids=lambda idea: idea.key)
def test_a_link_sets_practice_to_one_idea(phone, site, idea):
    phone.goto((site / "13-practice.html").as_uri() + f"#idea-{idea.key}")
    problem = phone.locator(".picked .exercise")
    expect(problem).to_contain_text(f"“{idea.name}”")
    first = problem.get_attribute("id")
    phone.get_by_role("button", name="Another").tap()
    phone.reload()
    expect(problem).to_contain_text(f"“{idea.name}”")
    expect(problem).not_to_have_id(first)
    expect(phone.get_by_label("Problems on")).to_have_value(f"idea-{idea.key}")
    expect(phone.locator(".tally")).to_have_text("0 right, of the 20 here.")


def test_every_released_link_to_a_problem_arrives(phone, site):
    assert all((site / f"views/practice/problem-{n}.js").is_file() for n in range(1, 571))
    phone.goto((site / "13-practice.html").as_uri() + "#problem-570")
    expect(answer(phone, "problem-570", teaching.problem(570).answer)).to_contain_text("Right")
    phone.reload()
    expect(phone.locator("#problem-570").get_by_role("status")).to_contain_text("Right")
    phone.get_by_role("button", name="Another").tap()
    expect(phone.locator("#problem-1")).to_be_visible()


MANUAL = (ROOT / "docs" / "site.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(("name", "anchor"), re.findall(r"`([\w-]+\.html)#([\w-]+)`", MANUAL))
def test_each_link_in_the_manual_arrives(phone, site, name, anchor):
    phone.goto(f"{(site / name).as_uri()}#{anchor}")
    if anchor.startswith(("lesson-", "idea-")):
        expect(phone.get_by_label("Problems on")).not_to_have_value("mixed")
    else:
        expect(phone.locator(f'.exercise[id^="{anchor}"]').first).to_be_in_viewport()


@pytest.mark.parametrize("link", ["problem-99999", "lesson-09", "idea-luck"])
def test_a_link_to_what_the_book_lacks_says_so(phone, site, link):
    phone.goto((site / "13-practice.html").as_uri() + f"#{link}")
    expect(phone.locator("#problem-1")).to_be_visible()
    expect(phone.locator(".missing")).to_contain_text(f"no “{link}”")


def test_back_retraces_the_problems_shown_and_then_goes_up_the_list(phone, site):
    def press(button, number):
        phone.get_by_role("button", name=button).tap()
        expect(phone.locator(f"#problem-{number}")).to_be_visible()

    phone.goto((site / "13-practice.html").as_uri() + "#problem-3")
    answer(phone, "problem-3", teaching.problem(3).answer)
    press("Back", 2)
    phone.get_by_label("Your answer").fill("0.12")
    press("Another", 4)  # 3 is right already
    phone.get_by_label("Problems on").select_option("lesson-10")
    press("Back", 4)
    press("Back", 2)
    expect(phone.get_by_label("Your answer")).to_have_value("0.12")
    press("Back", 1)
    expect(phone.get_by_role("button", name="Back")).to_be_disabled()
