"""A lesson has one thread, which ends on "The point". What only practice needs follows it."""

import re
from functools import cache
from itertools import takewhile

import pytest

from hazard_course.lessons import all_exercises
from tools import LESSONS, lesson_path, read_lesson

TAUGHT = [lesson for lesson in LESSONS if "01" <= lesson.stem < "12"]
each_lesson = pytest.mark.parametrize("lesson", TAUGHT, ids=lambda path: path.stem)


@cache
def text_of(lesson):
    cells = read_lesson(lesson).cells
    text = "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    return re.sub(r'<span id="[^"]*"></span>', "", text)  # No reader sees an old heading's address.


def thread_of(lesson):
    return text_of(lesson).partition("## Further\n")[0]


def further_of(lesson):
    return text_of(lesson).partition("## Further\n")[2]


def sections(text):
    return re.findall(r"^## (.*)", text, re.M)


@each_lesson
def test_the_point_comes_last_but_for_further(lesson):
    assert sections(thread_of(lesson))[-1] == "The point"
    assert not sections(further_of(lesson))


@pytest.mark.parametrize("lesson", list(filter(further_of, TAUGHT)), ids=lambda path: path.stem)
def test_further_says_who_needs_it_and_gives_each_case_a_heading(lesson):
    opening, first_case, *_ = further_of(lesson).strip().split("\n\n")
    assert "homework" in opening
    assert f"({LESSONS[LESSONS.index(lesson) + 1].name})" in opening
    assert first_case.startswith("### ")


def test_the_thread_of_lesson_04_is_under_900_words():
    assert len(thread_of(lesson_path("04")).split()) < 900


def test_lesson_00_is_at_most_850_words():
    assert len(text_of(lesson_path("00")).split()) <= 850


def test_the_plans_for_one_class_use_nothing_from_what_they_skip():
    """They skip lessons 01 and 02, and the end of 03."""
    first_throw = text_of(lesson_path("03")).partition("## Cotton's mistake")[0]
    taught = " ".join([first_throw, *(thread_of(lesson_path(n)) for n in ("04", "05"))])
    assert not re.findall("Cotton|unordered|even money", taught)
    assert "`hz.Rules.for_main`" in first_throw


def test_no_thread_uses_a_term_that_only_further_explains():
    threads, furthers = (" ".join(map(part, TAUGHT)).lower() for part in (thread_of, further_of))
    term = r"\*([a-z][a-z ]*[a-z])\*"  # in bold or italics, where it is explained
    explained_late = set(re.findall(term, furthers)) - set(re.findall(term, threads))
    assert "geometric distribution" in explained_late
    assert [each for each in explained_late if re.search(rf"\b{each}\b", threads)] == []


@each_lesson
def test_exercises_are_numbered_in_order(lesson):
    numbers = re.findall(r"\*\*(?:Exercise|Step) (\d+)\.\*\*", text_of(lesson))
    assert list(map(int, numbers)) == list(range(1, len(numbers) + 1))


def test_a_hint_that_points_to_a_lesson_names_a_section_that_is_there():
    hints = " ".join(exercise.hint for exercise in all_exercises().values())
    pointers = re.findall(r"[Ll]esson (\d\d)(?:, “(.*?)”)?", hints)
    assert pointers
    for number, section in pointers:
        assert f"## {section}\n" in text_of(lesson_path(number))


@each_lesson
def test_no_formula_in_a_sentence_can_break_across_lines(lesson):
    """JupyterLab may break one at any sign or space that stands outside braces."""
    text = re.sub(r"\$\$.*?\$\$", "", text_of(lesson))
    for formula in re.findall(r"\$(.*?)\$", text):
        if re.search(r"[-+=,]|\\(times|div|approx|mid)", formula):
            assert re.fullmatch(r"\{.*\}", formula), f"Put braces around {formula}"
    sums = re.findall(r"\d+ [×÷+−=] \d+", re.sub(r"\$.*?\$|`.*?`", "", text))
    assert not sums, "Use no-break spaces in these, or make each a formula."


# What an idiom looks like in code, and words of the sentence that explains it.
IDIOMS = {
    r"\[.* for \w+ in ": "A `for` inside brackets",
    r"sum\(.* for ": "`sum(... for ...)`",
    r" for .* if ": "An `if` after a `for`",
    r"^ *\w+, \w+ = ": "gives each number a name",
    r"\w\*\*| \*\* ": "A power takes two stars",
    r"\.items\(\)": "`items()`",
    r"\{\s*\w[^{}]*: [^{}]*\sfor ": "`{key: value for ...}`",
    r'\bf"': "*f-string*",
    r":,\}": '`f"{n:,}"`',
    r"while ": "`while True`",
    r"range\(": "`for _ in range(games)`",
    r"range\(\d+, ": "`range(2, 5)`",
    r"\d_\d": "`1_000`",
    r"\[:\d": "`runs[:100]`",
    r"key=": "`max(d, key=d.get)`",
    r"\+=": "`x += y`",
    r"enumerate": "`enumerate`",
    r"lambda|\"\"\"|[(\[ ]\*\w": "which no lesson explains",
}


@pytest.mark.parametrize(("idiom", "sentence"), IDIOMS.items())
def test_no_python_idiom_is_used_before_a_sentence_explains_it(idiom, sentence):
    cells = [cell for lesson in LESSONS if lesson.stem < "12" for cell in read_lesson(lesson).cells]
    for cell in takewhile(lambda cell: sentence not in cell.source, cells):
        assert cell.cell_type != "code" or not re.search(idiom, cell.source, re.M), cell.source
