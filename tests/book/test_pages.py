"""The site in Chromium, opened straight from its folder, on a phone and on a laptop."""

import re
from functools import partial

import pytest
from axe import assert_accessible
from playwright.sync_api import expect

from hazard_course.contents import is_aside, notebooks_in
from hazard_course.lessons import all_lessons
from tools import ROOT
from tools.lite.serving import serving

PAGES = [*all_lessons(), "glossary", "handout"]
ASIDES = [path.stem for path in filter(is_aside, notebooks_in())]

STICKING_OUT = """() => [...document.querySelectorAll('main *:not(.scrolls *)')].filter(part => {
    const box = part.getBoundingClientRect();
    return box.width && (box.left < 0 || box.right > document.documentElement.clientWidth);
}).map(part => part.outerHTML.slice(0, 200))"""

# A chart's smallest text is 9 points. At its own width, of 120 pixels an inch, that is 15 pixels.
TOO_SMALL = """() => [
    ...[...document.querySelectorAll('main img')]
        .filter(image => 15 * image.clientWidth / image.getAttribute('width') < 9.8),
    ...[...document.querySelectorAll('main :is(td, th)')]
        .filter(cell => parseFloat(getComputedStyle(cell).fontSize) < 12),
    ...[...document.querySelectorAll('main pre')]
        .filter(code => getComputedStyle(code).whiteSpace != 'pre'),
].map(part => part.outerHTML.slice(0, 200))"""


def assert_fits(page):
    """Nothing is cut or tiny. Only code, formulas and tables scroll sideways, with a sign."""
    page.evaluate("Promise.all([...document.images].map(image => image.decode()))")
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.evaluate(STICKING_OUT) == []
    assert page.evaluate(TOO_SMALL) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def work_every_control(page):
    for widget in page.locator(".widget").all():
        view = widget.locator(".view")
        for control in widget.locator("select, button").all():
            before = view.inner_html()
            at_top = control.evaluate("control => control.selectedIndex")
            control.press({None: "Space", 0: "End"}.get(at_top, "Home"))
            expect(view).not_to_have_js_property("innerHTML", before)
            assert view.locator("img, table").count()
            assert_fits(page)
    for box in page.get_by_label("Your answer").all():
        box.fill("7")
        box.press("Enter")
    page.evaluate("document.querySelectorAll('main details').forEach(fold => fold.open = true)")


@pytest.mark.parametrize("width", [390, 1280])
@pytest.mark.parametrize("name", [*PAGES, *ASIDES])
def test_a_page(phone, site, name, width, request):
    page, fetched, errors = phone, [], []
    listeners = {
        "request": lambda sent: fetched.append(sent.url),
        "pageerror": lambda error: errors.append(error),
    }
    for event, listener in listeners.items():
        page.on(event, listener)
        request.addfinalizer(partial(page.remove_listener, event, listener))
    page.set_viewport_size({"width": width, "height": 800})
    page.goto((site / f"{name}.html").as_uri())
    assert sum("/views/" in url for url in fetched) <= ("practice" in name)
    work_every_control(page)
    assert_fits(page)
    assert_accessible(page, "html", unfold="main")

    page.mouse.wheel(0, 3000)
    page.locator("nav summary").click()
    expect(page.locator("nav li a")).to_have_count(len(PAGES) + len(ASIDES))
    expect(page.locator("nav li a").first).to_be_in_viewport()
    assert_accessible(page, "nav")
    page.keyboard.press("Escape")
    expect(page.locator("nav li a").first).to_be_hidden()

    order = PAGES if name in PAGES else [name]
    place = order.index(name)
    neighbours = order[max(place - 1, 0) : place] + order[place + 1 : place + 2]
    links = page.locator("nav [rel]").evaluate_all("all => all.map(a => a.getAttribute('href'))")
    assert links == [f"{each}.html" for each in neighbours]
    assert fetched
    assert all(url.startswith(site.as_uri()) for url in fetched)
    assert not errors


def test_a_menu_shows_the_view_that_python_draws(phone, site):
    phone.goto((site / "09-crooked-dice.html").as_uri())
    phone.get_by_label("Heavier").select_option("Face 2")
    phone.get_by_role("combobox").last.select_option("1.5")
    title = "Best Main: 9, where the caster has an edge of 3.70%"
    expect(phone.locator(".view").get_by_alt_text(title)).to_be_visible()


def test_a_lost_connection_is_not_taken_for_the_end_and_can_be_tried_again(browser, site):
    with serving(site) as url, browser.new_page() as page:
        page.goto(f"{url}/11-the-game-before-hazard.html")
        page.context.set_offline(True)
        page.locator(".step").click()
        expect(page.locator(".view")).to_contain_text("Check your connection")
        expect(page.locator(".widget .status")).to_be_empty()
        page.context.set_offline(False)
        page.locator(".step").click()
        expect(page.locator(".view")).to_contain_text("Won 0")


def test_with_scripts_off_the_still_shows(browser, site):
    with browser.new_page(java_script_enabled=False) as page:
        page.goto((site / "04-the-chance.html").as_uri())
        expect(page.locator(".view").get_by_alt_text("Chance 4 against Main 7")).to_be_visible()
        expect(page.locator(".widget select").first).to_be_disabled()
        for name, exercise in [("04-the-chance", "deuce"), ("13-practice", "problem-19")]:
            page.goto((site / f"{name}.html").as_uri())
            expect(page.get_by_role("button")).to_have_count(0)
            page.locator(f"#{exercise} summary").last.click()
            expect(page.locator(f"#{exercise} details p").last).to_be_visible()


def test_tab_closes_the_list_of_lessons_as_it_leaves(phone, site):
    phone.goto((site / "04-the-chance.html").as_uri())
    phone.locator("nav summary").press("Enter")
    phone.get_by_role("button", name="Start afresh").press("Tab")
    expect(phone.locator("nav li a").first).to_be_hidden()


def test_on_a_phone_the_grid_of_throws_is_whole_and_the_odds_table_scrolls(phone, site):
    phone.goto((site / "03-the-first-throw.html").as_uri())
    assert_fits(phone)
    expect(phone.locator(".view .table")).to_have_class("table")
    phone.goto((site / "09-crooked-dice.html").as_uri())
    phone.get_by_label("Heavier").select_option("Face 2")
    expect(phone.locator(".view .table")).to_have_class("table scrolls")
    expect(phone.locator(".view td").first).to_have_css("font-size", "13px")


def test_a_lesson_by_night(browser, site):
    with browser.new_page(color_scheme="dark") as page:
        for name in ["02-the-rules", "handout"]:
            page.goto((site / f"{name}.html").as_uri())
            work_every_control(page)
            assert_accessible(page, "html", unfold="main")


def test_no_fold_prints_empty(browser, site):
    is_empty = """fold => fold.checkVisibility() && !fold.lastElementChild.checkVisibility()"""
    with browser.new_page() as page:
        page.emulate_media(media="print")
        for name in all_lessons():
            page.goto((site / f"{name}.html").as_uri())
            assert not any(fold.evaluate(is_empty) for fold in page.locator("main details").all())
        page.goto((site / "01-history.html").as_uri())
        assert "Only the second" in page.locator("main").inner_text()
        page.goto((site / "00-start-here.html").as_uri())
        assert "Worked solution" not in page.locator("#five-or-six").inner_text()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_handout_prints_on_one_page(shared_page, paper):
    shared_page.goto((ROOT / "docs" / "handout.html").as_uri())
    assert len(re.findall(rb"/Type /Page\b", shared_page.pdf(format=paper))) == 1
