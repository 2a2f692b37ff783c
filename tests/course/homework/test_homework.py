import os
import re
import subprocess
import sys
from fractions import Fraction
from itertools import combinations

import pytest

from hazard_course.exercises import Mark
from hazard_course.homework.asking import sheet_for
from hazard_course.homework.editions import edition_1
from hazard_course.homework.game import game_for
from hazard_course.problems.ideas import BY_KEY
from hazard_lib import teaching

LESSONS = [3, 4, 5, 6, 7, 8, 10]
SHEET = sheet_for("s1234567", [3, 4, 5])
BLANKS = dict.fromkeys("abcdef")
CHOICES = [each for size in range(1, 7) for each in combinations(LESSONS, size)]


def test_the_same_sheet_however_it_is_asked_for():
    forms = [(" S1234567", (5, 4, 3)), ("s1234567", "03, 04, 05"), ("s1234567", range(3, 6))]
    forms += [("s1234567", typed) for typed in ("3-5", "3 to 5", "03–05", ["3-4", 5])]
    assert all(sheet_for(*form).questions == SHEET.questions for form in forms)
    code = "from hazard_lib.teaching import my_sheet; my_sheet('s1234567', [3, 4, 5])"
    env = os.environ | {"PYTHONHASHSEED": "7", "PYTHONUTF8": "1"}
    shown = subprocess.check_output([sys.executable, "-c", code], env=env, encoding="utf-8")
    assert SHEET.questions["f"] in " ".join(shown.split())


@pytest.mark.parametrize("edition", [1, None])
def test_every_lesson_gets_a_question_and_all_students_the_same_ideas(edition):
    for lessons in CHOICES[::25]:
        mine, yours = sheet_for("mine", lessons, edition), sheet_for("yours", lessons, edition)
        assert list(mine.questions) == list("abcdef")
        assert {idea.lesson for idea in mine.ideas.values()} == set(lessons)
        available = sum(len(edition_1.LESSONS[lesson]) for lesson in lessons)
        assert len({idea.name for idea in mine.ideas.values()}) == min(6, available)
        assert mine.ideas == yours.ideas
        assert mine.questions != yours.questions
        assert len(set(mine.questions.values())) == 6


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("a", LESSONS), "at most 6 lessons, not 7"),
        (("a", [3, 9]), "Lesson 09 has no problems"),
        (("a", [3], 3), "edition must be a whole number from 1 to 2"),
        (("a", 3, 4), r"square brackets, as in lessons=\[3, 4\]"),
        (("a", "3 and 4"), 'Write lessons as .* or "3-6"'),
        (("a",), "Say what the sheet is on"),
        (("a", None, 1, ["race"]), "Edition 1 takes lessons, and no ideas"),
        (("a", [3], 1, None, "week-1"), "Edition 1 takes lessons"),
        (("a", [3], None, ["race"]), "not both"),
        (("a", None, None, ["races"]), "no idea 'races'. The keys are counting, "),
        (("a", None, None, []), "No idea was chosen"),
        (("a", None, None, list(BY_KEY)[:7]), "at most 6 ideas, not 7"),
        (("a", [3], None, None, "x" * 61), "at most 60 characters"),
        (("", [3]), "A name needs"),
    ],
)
def test_what_is_refused(arguments, said):
    with pytest.raises(ValueError, match=said):
        teaching.my_sheet(*arguments)


def test_an_answer_to_two_digits_is_right_even_if_the_second_is_0():
    sheet = sheet_for("s0004", [3, 4, 5, 6], 1)
    assert sheet.exercises["a"].answer == Fraction(5, 48)
    assert all("1 of 6 right" in sheet.check(typed).markup for typed in ("0.10", "10%", 0.1))
    assert "0 of 6 right" in sheet.check(0.11).markup


def test_a_count_has_its_slack_in_edition_1_and_is_exact_today():
    old, new = (
        sheet_for("s0", [7, 8, 10], 1).exercises["c"],
        sheet_for("s0", ideas="choices").exercises["a"],
    )
    assert (old.answer, old.mark(121)[0]) == (120, Mark.RIGHT)
    assert [new.mark(new.answer + off)[0] for off in (-1, 0, 1)] == [
        Mark.WRONG,
        Mark.RIGHT,
        Mark.WRONG,
    ]
    assert ("exact count" in old.question, "exact count" in new.question) == (False, True)


@pytest.mark.parametrize(
    "work", [SHEET, sheet_for("a", [7, 8, 10]), game_for("a", 2)], ids=lambda w: w.title
)
def test_no_reply_says_how_near_an_answer_is(work):
    for exercise in work.exercises.values():
        replies = {reply for _, reply in exercise.bands()}
        assert {reply.mark for reply in replies} == {Mark.RIGHT, Mark.WRONG}
        assert not any(re.search("rounded|less than 1|Try again", r.sentence) for r in replies)
    assert str(work.check(*[0.987] * 6)).count("significant") == 1


def test_the_check_names_mistakes_and_gives_nothing_away():
    right = {letter: each.answer for letter, each in SHEET.exercises.items()}
    wrong, how = next(iter(SHEET.exercises["c"].mistakes.items()))
    reply = SHEET.check(**right | {"c": wrong, "d": ..., "e": "<b>"})
    assert "s1234567: 3 of 6 right" in reply.markup
    assert f"{how} See lesson 04, under “" in " ".join(str(reply).split())
    assert not re.search(r"<details|<b>|\d\.\d{3}\b.*Question f", reply.markup.replace("0.222", ""))
    assert not re.search(r"\d[./]\d", str(SHEET.check(**right)) + repr(SHEET))
    assert {m.mark for m in SHEET.marks(BLANKS).values()} == {Mark.BLANK}


def test_the_race_is_set_whenever_lesson_04_is():
    assert "race" in sheet_for("a", [3, 4, 5, 6, 7, 8]).subject.keys


def test_a_named_mistake_is_wrong_and_has_its_short_name():
    sheet = sheet_for("a", ideas="race")
    name, value, how = sheet.drawn["a"].worked.mistakes[0]
    marked = sheet.marks(BLANKS | {"a": str(Fraction(value))})["a"]
    assert (marked.mark, marked.mistake) == (Mark.WRONG, name)
    assert how in marked.comment
