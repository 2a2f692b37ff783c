"""The front page: its game, the reader's progress, and the addresses that lesson 00 left there."""

import json
import random
import re
import shutil

import pytest
from axe import assert_accessible
from book import answer, score
from firefox import running_firefox
from playwright.sync_api import expect

import hazard_lib as hz
from hazard_course.lessons import all_exercises
from hazard_lib.dice import TOTALS
from hazard_lib.rules import MAINS
from tools import LESSONS
from tools.lite.serving import serving
from tools.site.book import write_book
from tools.site.game import states

WEEKS = ["week #1.ipynb", "term 2/week-7.ipynb"]
LOADED_DICE = """faces => {
    const next = faces.map(face => (face - 0.5) / 6), random = Math.random;
    Math.random = () => next.shift() ?? random();
}"""


@pytest.fixture(scope="module")
def published(drawn, tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tools.site.book.notebook_pages", drawn)
        write_book(folder, weeks=WEEKS, with_lab=True)
    with serving(folder) as url:
        yield url


@pytest.fixture
def front(phone, site):
    phone.goto((site / "index.html").as_uri())
    return phone


def throw(page, *faces):
    page.evaluate(LOADED_DICE, faces)
    page.get_by_role("button", name="Throw the dice").tap()
    return page.locator(".game").get_by_role("status")


def record(page, main):
    return page.locator(f'[value="{main}"] ~ .record')


def scroll_until_seen(page, selector):
    """Scroll only so far that it stands at the foot of the screen."""
    page.locator(selector).evaluate("part => { part.scrollIntoView(false); scrollBy(0, 2) }")
    page.evaluate("new Promise(requestAnimationFrame)")


def row(page, number):
    return page.locator(f'.lessons [data-page^="{number}-"]')


def test_the_table_of_states_plays_as_the_library_does():
    luck, table, reached = random.Random(2), states(), set()
    for main in MAINS * 1500:
        state, totals, move = str(main), [], {"does": ""}
        while move["does"] not in ("win", "lose"):
            totals.append(luck.choice(TOTALS))
            reached.add((state, totals[-1]))
            move = table[state]["moves"][totals[-1]]
            state = move["to"]
        game = hz.play(main, totals)
        assert (game.won, game.throws, state) == (move["does"] == "win", len(totals), str(main))
    assert len(reached) == len(table) * len(TOTALS)


@pytest.mark.parametrize("name", ["index", "02-the-rules"])
def test_a_game_is_told_throw_by_throw(phone, site, name):
    phone.goto((site / f"{name}.html").as_uri())
    expect(throw(phone, 1, 3)).to_contain_text("4 That is your Chance.")
    expect(phone.locator('.totals [data-does="win"]')).to_have_text("4 win")
    expect(throw(phone, 5, 6)).to_contain_text("Only 4 wins now, and only 6 loses.")
    tops = phone.locator(".cube i:first-child")
    assert [top.get_attribute("data-pips") for top in tops.all()] == ["5", "6"]

    phone.get_by_role("radio", name="7").tap()
    expect(throw(phone, 5, 6)).to_contain_text("A nick. You win!")
    phone.get_by_role("radio", name="6").tap()  # whose game has waited
    expect(throw(phone, 3, 3)).to_contain_text("Your Main. You lose.")
    expect(phone.locator(".trail")).to_have_text("Thrown: 4, 11, 6")
    expect(record(phone, 6)).to_have_text("won 0 lost 1")
    expect(record(phone, 7)).to_have_text("won 1 lost 0")


def test_by_keyboard_no_hasty_press_is_lost(front):
    front.evaluate("Math.random = () => 0")  # two ones, which are always an out
    for key in ["Tab", "Tab", "Tab", "ArrowLeft", "Tab", "Space", "Enter", "Space"]:
        front.keyboard.press(key)
    expect(record(front, 5)).to_have_text("won 0 lost 3")
    expect(front.locator(".call")).to_have_css("opacity", "1")


def test_the_dice_are_fair_enough_to_give_the_exact_odds(front):
    front.emulate_media(reduced_motion="reduce")
    front.evaluate("for (let n = 0; n < 2000; n++) document.querySelector('.many').click()")
    assert front.evaluate("document.getAnimations().length") == 0
    front.emulate_media(reduced_motion="no-preference")
    won, lost = map(int, re.findall(r"\d+", record(front, 6).text_content()))
    assert won + lost == 200_000
    assert won / 200_000 == pytest.approx(hz.odds(6).any_win, abs=0.007)  # six standard errors


@pytest.mark.parametrize(("width", "scheme"), [(320, "light"), (390, "dark"), (1280, "light")])
def test_it_fits_and_is_accessible(browser, published, width, scheme):
    size = {"width": width, "height": 720}
    with browser.new_page(viewport=size, color_scheme=scheme, has_touch=True) as page:
        page.goto(f"{published}/00-start-here.html")
        answer(page, "five-or-six", "1/3")
        page.locator("nav .home").tap()
        button = page.get_by_role("button", name="Throw the dice")
        for offer in (button, page.locator(".onward"), page.locator(".essay")):
            expect(offer).to_be_in_viewport()
        expect(throw(page, 4, 6)).to_contain_text("That is your Chance.")
        expect(page.locator(".call")).to_have_css("opacity", "1")
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert_accessible(page, "html")
        for state in states().values():
            for words in [state, *list(state["moves"].values())[::5]]:
                assert page.evaluate(SPILLS, words) is False, words


SPILLS = """({name, says}) => {
    const call = document.querySelector('.call');
    call.querySelector('.name').textContent = name;
    call.querySelector('.says').textContent = says;
    return call.scrollHeight > call.clientHeight || call.scrollWidth > call.clientWidth;
}"""


def test_it_links_to_each_lesson_and_each_week(shared_page, published):
    shared_page.goto(published)
    expect(shared_page).to_have_title("Hazard: a short course in probability")
    expect(row(shared_page, "10")).to_contain_text("Bayes' theorem")
    paths = "all => all.map(link => new URL(link.href).searchParams.get('path'))"
    assert shared_page.locator("a.run").evaluate_all(paths) == [*(p.name for p in LESSONS), *WEEKS]
    expect(shared_page.get_by_role("link", name="Licences")).to_have_count(1)


def test_the_homework_page_links_to_the_weeks_and_earns_no_tick(phone, published):
    phone.goto(f"{published}/14-homework.html")
    expect(phone.locator("main .weeks a")).to_have_text(["week #1", "term 2/week-7"])
    scroll_until_seen(phone, "main > .end")
    phone.locator("nav .home").tap()
    expect(row(phone, "14")).not_to_have_class("done")
    expect(phone.locator(".onward")).to_contain_text("Start the course")


def test_looking_something_up_leaves_the_readers_place(front, site):
    front.goto((site / "04-the-chance.html").as_uri())
    for link, words in [
        ("The odds table", f"{float(hz.odds(7).any_win):.6f}"),
        ("For teachers", "Teaching the course"),
        ("Gives the answer away", "Hazard"),
    ]:
        front.locator("nav .home").tap()
        front.locator(".opening").get_by_role("link", name=link).tap()
        expect(front.locator("main")).to_contain_text(words)
    front.locator("nav .home").tap()
    expect(front.locator(".onward")).to_have_text("Go on 04 · The Chance")


def test_no_title_gives_away_the_best_main(front):
    assert not re.search(r"seven|Main 7", front.locator("#lessons").inner_text())


def test_the_short_route_is_done_without_further_and_the_way_on_follows(front, site):
    onward = front.locator(".onward")
    expect(onward).to_contain_text("Start the course")
    front.goto((site / "03-the-first-throw.html").as_uri())
    answer(front, "ten-or-more", all_exercises()["ten-or-more"].answer)
    front.locator("nav .home").tap()
    expect(row(front, "03")).to_contain_text("1 of 2 right Further: 0 of 1")
    expect(onward).to_have_text("Go on 03 · The first throw")
    onward.tap()
    answer(front, "quick-games", all_exercises()["quick-games"].answer)
    expect(score(front, "03")).to_have_text("2 of 2 right ✓")
    scroll_until_seen(front, "#The-point + p")
    front.locator("nav .home").tap()
    expect(row(front, "03")).to_have_class("done")
    expect(onward).to_have_text("Go on 04 · The Chance")


def test_go_on_leads_to_the_heading_that_was_reached(front, site):
    front.goto((site / "04-the-chance.html").as_uri() + "#The-point")
    front.locator("nav .home").tap()
    front.locator(".onward").tap()
    expect(front.locator("#The-point")).to_be_in_viewport()


def test_go_on_stays_in_a_lesson_that_is_answered_but_half_read(front, site):
    front.goto((site / "02-the-rules.html").as_uri())
    front.locator("#call-the-game").get_by_role("button", name="lose").tap()
    expect(score(front, "02")).to_have_text("1 of 1 right ✓")
    front.locator("nav .home").tap()
    expect(front.locator(".onward")).to_have_text("Go on 02 · The rules")
    expect(front.locator(".onward")).to_have_attribute("href", re.compile("#."))


def test_start_afresh_forgets_the_place_and_undo_brings_it_back(front, site):
    for buttons, words in [(["Start afresh"], "Start the"), (["Start afresh", "Undo"], "Go on 04")]:
        front.goto((site / "04-the-chance.html").as_uri() + "#The-point")
        front.locator("nav summary").tap()
        for name in buttons:
            front.get_by_role("button", name=name).tap()
        front.locator("nav .home").tap()
        expect(front.locator(".onward")).to_contain_text(words)


def test_a_lesson_with_no_box_is_done_when_it_has_been_read(front, site):
    front.goto((site / "01-history.html").as_uri())
    expect(score(front, "01")).to_have_count(0)
    scroll_until_seen(front, "#The-point + p")
    expect(front.locator("main > .end")).not_to_be_in_viewport()
    front.locator("[rel=next]").tap()
    expect(score(front, "01")).to_have_text("Read ✓")
    front.locator("nav .home").tap()
    expect(row(front, "01")).to_have_class("done")


@pytest.mark.parametrize("anchor", ["five-or-six", "The-course"])
def test_an_old_link_into_lesson_00_arrives(phone, site, anchor):
    phone.goto(f"{(site / 'index.html').as_uri()}#{anchor}")
    expect(phone.locator(f"#{anchor}")).to_be_in_viewport()


def test_firefox_brings_lesson_00_the_answer_that_its_old_file_holds(firefox, site, tmp_path):
    """Firefox keeps the storage of each file apart, and lesson 00 was index.html."""
    given = {"five-or-six": {"page": "00-start-here", "typed": "2/6", "right": True}}
    stored = {"version": 1, "answers": given, "places": {}, "opened": {"00-start-here": True}}
    book = shutil.copytree(site, tmp_path / "book", ignore=shutil.ignore_patterns("views"))
    (book / "index.html").write_text("The book as it was released")
    with running_firefox(firefox, tmp_path) as reader:
        reader.open((book / "index.html").as_uri())
        reader.evaluate("stored => localStorage['hazard-course'] = stored", json.dumps(stored))
        shutil.copy(site / "index.html", book)
        reader.open((book / "00-start-here.html").as_uri())
        assert reader.text("#five-or-six [data-mark]") == "Right"
        reader.click("nav summary")
        assert "clears only this page" in reader.text("nav .limits")
        reader.click("nav .clear")
        reader.open((book / "00-start-here.html").as_uri())
        assert json.loads(reader.evaluate("localStorage['hazard-course']"))["answers"] == {}
        assert reader.evaluate("frames.length") == 0
