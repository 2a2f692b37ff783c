import os
import re
import subprocess
import sys
from hashlib import sha256
from itertools import combinations
from math import ceil, floor

import pytest

from hazard_course.assignments.sheet import Question, sheet_for
from hazard_course.exercises import Mark
from hazard_course.problems.ideas import IDEAS, TAUGHT_IN
from hazard_course.problems.rounding import rough
from hazard_course.problems.seeded import Draws
from hazard_lib import teaching

SHEET = sheet_for("s1234567", [3, 4, 5])
CHOICES = [each for size in range(1, 7) for each in combinations(TAUGHT_IN, size)]


def values_of(sheet):
    """Each question's story, values and answer. The wording may change."""
    return [
        f"{story} {' '.join(map(str, values.values()))} = {float(worked.answer):.9g}"
        for story, values, worked in sheet.drawn.values()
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
    sheets += [sheet_for(f"s{n}", lesson) for lesson in TAUGHT_IN for n in range(100)]
    assert digest(sheets) == "07fe996fe1f9108e"


def test_the_same_sheet_however_it_is_asked_for():
    forms = [(" S1234567", (5, 4, 3)), ("s1234567", "03, 04, 05"), ("s1234567", range(3, 6))]
    assert all(sheet_for(*form).questions == SHEET.questions for form in forms)
    code = "from hazard_lib.teaching import my_sheet; my_sheet('s1234567', [3, 4, 5])"
    env = os.environ | {"PYTHONHASHSEED": "7", "PYTHONUTF8": "1"}
    shown = subprocess.check_output([sys.executable, "-c", code], env=env, encoding="utf-8")
    assert SHEET.questions["f"] in " ".join(shown.split())


def test_every_lesson_gets_a_question_and_all_students_the_same_ideas():
    for lessons in CHOICES:
        mine, yours = sheet_for("mine", lessons), sheet_for("yours", lessons)
        assert list(mine.questions) == list("abcdef")
        assert {idea.lesson for idea in mine.ideas.values()} == set(lessons)
        available = sum(idea.lesson in lessons for idea in IDEAS)
        assert len({idea.name for idea in mine.ideas.values()}) == min(6, available)
        assert mine.ideas == yours.ideas
        assert mine.questions != yours.questions
        assert len({each.answer for each in mine.exercises.values()}) == 6


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("a", TAUGHT_IN), "at most 6 lessons, not 7"),
        (("a", [3, 9]), "Lesson 09 has no problems"),
        (("a", [3], 2), "edition"),
        (("", [3]), "A name needs"),
    ],
)
def test_what_is_refused(arguments, said):
    with pytest.raises(ValueError, match=said):
        teaching.my_sheet(*arguments)


@pytest.mark.parametrize("idea", IDEAS, ids=lambda idea: idea.name)
def test_working_to_three_digits_scores_and_no_known_mistake_does(idea):
    for story in idea.stories:
        for number in range(40):
            _, worked = story.draw(Draws("rounding", number))
            question = Question(question="?", answer=float(worked.answer))
            values = [*worked.rounded, *map(rough, worked.rounded)]
            if idea.name == "the games needed":
                values += [ceil(worked.answer), floor(worked.answer)]
            assert all(question.fits(value, question.answer) for value in values)
            wrong = [value for value, _ in [*worked.mistakes, *worked.others]]
            assert not any(question.fits(rough(value), question.answer) for value in wrong)


def test_the_check_names_mistakes_and_gives_nothing_away():
    right = {letter: each.answer for letter, each in SHEET.exercises.items()}
    wrong, how = next(iter(SHEET.exercises["c"].mistakes.items()))
    reply = SHEET.check(**right | {"c": wrong, "d": ..., "e": "<b>"})
    assert "s1234567: 3 of 6 right" in reply
    assert f"{how} See lesson 04." in " ".join(str(reply).split())
    assert not re.search(r"<details|<b>|\d\.\d{3}\b.*Question f", reply.markup.replace("0.222", ""))
    assert not re.search(r"\d[./]\d", str(SHEET.check(**right)) + repr(SHEET))
    assert {m.mark for m in SHEET.marks(dict.fromkeys("abcdef")).values()} == {Mark.BLANK}
