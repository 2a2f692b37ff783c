import os
import re
import subprocess
import sys
from fractions import Fraction
from hashlib import sha256
from itertools import combinations
from math import ceil, floor

import pytest
from second_ways import SECOND_WAYS

from hazard_course.exercises import Mark
from hazard_course.homework.editions import edition_1
from hazard_course.homework.game import game_for
from hazard_course.homework.sheet import sheet_for
from hazard_course.problems.ideas import BY_KEY
from hazard_course.problems.rounding import rough
from hazard_lib import teaching

LESSONS = [3, 4, 5, 6, 7, 8, 10]
SHEET = sheet_for("s1234567", [3, 4, 5])
CHOICES = [each for size in range(1, 7) for each in combinations(LESSONS, size)]


def values_of(sheet):
    """Each question's story, values and answer. The wording may change."""
    return [
        f"{story} {' '.join(map(str, values.values()))} = {float(worked.answer):.9g}"
        for _, story, values, worked in sheet.drawn.values()
    ]


def digest(sheets):
    return sha256(repr(list(map(values_of, sheets))).encode()).hexdigest()[:16]


def test_a_name_keeps_its_sheet_for_ever():
    """Marks already given rest on these. If this fails, mend the code, or make a new edition."""
    assert values_of(SHEET) == [
        "lift 10 1 = 0.28",
        "club 120 21 32 11 = 0.35",
        "wanted_total 4 10 = 0.581096112",
        "house_book 45 32 53 86 = 0.459183673",
        "total_before_total 10 18 16 = 0.375",
        "insurance 800 1/25 100 9/50 = 50",
    ]
    sheets = [sheet_for(f"s{n}", lessons) for n, lessons in enumerate(CHOICES)]
    sheets += [sheet_for(f"s{n}", lesson) for lesson in LESSONS for n in range(100)]
    assert digest(sheets) == "07fe996fe1f9108e"


def test_the_same_sheet_however_it_is_asked_for():
    forms = [(" S1234567", (5, 4, 3)), ("s1234567", "03, 04, 05"), ("s1234567", range(3, 6))]
    forms += [("s1234567", typed) for typed in ("3-5", "3 to 5", "03–05", ["3-4", 5])]
    assert all(sheet_for(*form).questions == SHEET.questions for form in forms)
    code = "from hazard_lib.teaching import my_sheet; my_sheet('s1234567', [3, 4, 5])"
    env = os.environ | {"PYTHONHASHSEED": "7", "PYTHONUTF8": "1"}
    shown = subprocess.check_output([sys.executable, "-c", code], env=env, encoding="utf-8")
    assert SHEET.questions["f"] in " ".join(shown.split())


@pytest.mark.parametrize("edition", [1, 2])
def test_every_lesson_gets_a_question_and_all_students_the_same_ideas(edition):
    for lessons in CHOICES:
        mine, yours = sheet_for("mine", lessons, edition), sheet_for("yours", lessons, edition)
        assert list(mine.questions) == list("abcdef")
        assert {idea.lesson for idea in mine.ideas.values()} == set(lessons)
        available = sum(len(edition_1.LESSONS[lesson]) for lesson in lessons)
        assert len({idea.name for idea in mine.ideas.values()}) == min(6, available)
        assert mine.ideas == yours.ideas
        assert mine.questions != yours.questions
        assert len({each.answer for each in mine.exercises.values()}) == 6


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("a", LESSONS), "at most 6 lessons, not 7"),
        (("a", [3, 9]), "Lesson 09 has no problems"),
        (("a", [3], 3), "edition must be a whole number from 1 to 2"),
        (("a", 3, 4), r"square brackets, as in lessons=\[3, 4\]"),
        (("a", "3 and 4"), 'Write lessons as .* or "3-6"'),
        (("a",), "Say what the sheet is on"),
        (("a", None, 1, ["race"]), "Edition 1 takes no ideas and no label. Add edition=2"),
        (("a", [3], 1, None, "week-1"), "Edition 1 takes no"),
        (("a", [3], 2, ["race"]), "not both"),
        (("a", None, 2, ["races"]), "no idea 'races'. The keys are counting, "),
        (("a", None, 2, []), "No idea was chosen"),
        (("a", None, 2, list(BY_KEY)[:7]), "at most 6 ideas, not 7"),
        (("a", [3], 2, None, "x" * 61), "at most 60 characters"),
        (("", [3]), "A name needs"),
    ],
)
def test_what_is_refused(arguments, said):
    with pytest.raises(ValueError, match=said):
        teaching.my_sheet(*arguments)


@pytest.mark.parametrize("lesson", LESSONS)
def test_in_edition_1_its_own_methods_score_and_its_own_mistakes_do_not(lesson):
    sources = {s.tell.__name__: s for each in edition_1.SOURCES.values() for s in each}
    for number in range(40):
        sheet = sheet_for(f"rounding {number}", lesson)
        for letter, (idea, story, values, worked) in sheet.drawn.items():
            question, source = sheet.exercises[letter], sources[story]
            right = [value for method in source.methods for value in worked.rounded[method]]
            right += [rough(value) for value in right]
            if idea == "games":
                right += [ceil(worked.answer), floor(worked.answer)]
            assert all(question.fits(value, question.answer) for value in right)
            names = [*source.mistakes, "did not divide", "no weights", "2 for 1.96"]
            wrong = [value for name, value, _ in worked.mistakes if name in names]
            assert not any(question.fits(rough(value), question.answer) for value in wrong)
            if number < 3:
                second = float(SECOND_WAYS[story](**values))
                assert second == pytest.approx(
                    float(worked.answer), abs=1.001 if idea == "games" else 0, rel=1e-9
                )


def test_an_answer_to_two_digits_is_right_even_if_the_second_is_0():
    sheet = sheet_for("s0004", [3, 4, 5, 6])
    assert sheet.exercises["a"].answer == Fraction(5, 48)
    assert all("1 of 6 right" in sheet.check(typed).markup for typed in ("0.10", "10%", 0.1))
    assert "0 of 6 right" in sheet.check(0.11).markup


def test_a_count_has_its_slack_in_edition_1_and_is_exact_in_edition_2():
    old, new = (
        sheet_for("s0", [7, 8, 10]).exercises["c"],
        sheet_for("s0", None, 2, "choices").exercises["a"],
    )
    assert (old.answer, old.mark(121)[0]) == (120, Mark.RIGHT)
    assert [new.mark(new.answer + off)[0] for off in (-1, 0, 1)] == [
        Mark.WRONG,
        Mark.RIGHT,
        Mark.WRONG,
    ]
    assert ("exact count" in old.question, "exact count" in new.question) == (False, True)


@pytest.mark.parametrize(
    "work", [SHEET, sheet_for("a", [7, 8, 10], 2), game_for("a", 2)], ids=lambda w: w.title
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
    assert {m.mark for m in SHEET.marks(dict.fromkeys("abcdef")).values()} == {Mark.BLANK}
