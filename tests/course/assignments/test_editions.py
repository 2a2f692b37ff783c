"""Edition 2 of the sheets, and that no work on the stories can move either edition."""

import re
import shutil
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from hashlib import sha256

import prose
import pytest
from second_ways import SECOND_WAYS

from hazard_course.assignments.sheet import question_for, sheet_for
from hazard_course.assignments.sheets_edition_2 import IDEAS, LISTS, questions
from hazard_course.exercises import Mark, Number
from hazard_course.lessons import all_exercises
from hazard_course.problems.idea import Story
from hazard_course.problems.ideas import BY_KEY
from hazard_course.problems.practice import problem_on
from hazard_course.problems.rounding import TWO_DIGITS, rough
from tools import ROOT, lesson_path, read_lesson


def values_of(sheet):
    return [f"{d.story} {' '.join(map(str, d.values.values()))}" for d in sheet.drawn.values()]


def test_edition_2_is_pinned_by_story_values_and_answer():
    """Marks already given rest on these. If this fails, mend the code, or make a new edition."""
    listed = [
        (tell.__name__, *map(str, values.values()), f"{float(tell(**values).answer):.9g}")
        for idea in IDEAS
        for tell, values in questions(idea)
    ]
    sheets = [
        sheet_for(f"s{n}", None, 2, IDEAS[n % 19 :][: n % 6 + 1], f"w{n % 3}") for n in range(200)
    ]
    sheets += [sheet_for("s", lessons, 2) for lessons in ("3-6", "7-10", 4, "3-8")]
    digest = sha256(repr([listed, *map(values_of, sheets)]).encode()).hexdigest()[:16]
    assert digest == "5d438772826da3bd"


PRINT_SHEETS = """
from hazard_course.assignments.sheet import sheet_for
from hazard_course.problems.practice import mixed, problem_on
for n in range(60):
    for edition in (1, 2):
        sheet = sheet_for(f"s{n}", 4, edition)
        print([(each.story, each.values, each.worked.answer) for each in sheet.drawn.values()])
(race,) = mixed(None, "race")
print("practice", len(mixed()), [problem_on(race, n, n).question for n in range(9)])
"""

NEW_STORY = """
EXTRA = Idea("extra", "one more", 4)

@EXTRA.story(win=percents(5, 20, 1))
@RACE.story(win=percents(5, 20, 1))
def darts(win):
    return comes_first("Darts?", win, Fraction(3, 10), 100, ["dart", "a bull", "a miss"])
"""


def test_work_on_the_stories_changes_practice_and_no_sheet(tmp_path):
    def printed():
        command = [sys.executable, "-B", "-X", "utf8", "-c", PRINT_SHEETS]
        text = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")
        return text.split("practice")

    shutil.copytree(
        ROOT / "hazard_course",
        tmp_path / "hazard_course",
        ignore=shutil.ignore_patterns("__pycache__"),
    )
    sheets, practice = printed()
    race = tmp_path / "hazard_course" / "problems" / "ideas" / "race.py"
    source = race.read_text(encoding="utf-8") + NEW_STORY
    for old, new in {
        "Each cast of": "Every cast of",
        "fish=percents(3, 25, 1)": "fish=percents(1, 60, 1)",
        "mistakes=[": 'mistakes=[("a new slip", 2 * answer**2, "you slip."),',
        "rounded={": 'rounded={"a new way": [rough(rough(answer / 3) * 3)],',
    }.items():
        assert old in source
        source = source.replace(old, new)
    race.write_text(source, encoding="utf-8")
    with race.with_name("__init__.py").open("a", encoding="utf-8") as listed:
        listed.write("from .race import EXTRA\nIDEAS.append(EXTRA)\n")
    sheets_now, practice_now = printed()
    assert sheets_now == sheets
    assert int(practice_now.split()[0]) == int(practice.split()[0]) + 1
    assert all(words in practice_now for words in ("Darts?", "Every cast"))


@pytest.mark.parametrize("idea", IDEAS)
class TestEveryIdea:
    def test_there_are_enough_and_a_class_is_spread_over_them(self, idea):
        numbers = {tuple(prose.numbers(tell(**v).question)) for tell, v in questions(idea)}
        assert len(numbers) == len(questions(idea))
        assert len(numbers) >= (40 if idea in ("counting", "choices") else 100)
        others = [key for key in IDEAS if key != idea][:5]
        sheets = [sheet_for(f"s{n}", None, 2, [idea, *others]) for n in range(60)]
        set_ = Counter(
            d.worked.question for s in sheets for d in s.drawn.values() if d.idea == idea
        )
        assert max(set_.values()) <= 6

    def test_no_question_is_for_practice(self, idea):
        assert all(Story(tell, {}).is_for_homework(values) for tell, values in questions(idea))
        homework = {tell(**values).asked for tell, values in questions(idea)}
        assert not homework & {problem_on(BY_KEY[idea], n, n).question for n in range(100)}

    def test_no_question_is_an_exercise_or_a_worked_case(self, idea, run_lesson):
        """One is, if it has the answer of a passage that also holds all of its values."""
        path = lesson_path(f"{BY_KEY[idea].lesson:02}")
        names = run_lesson(path)[0]
        passages = [
            (e.question, [e.answer]) for e in all_exercises().values() if isinstance(e, Number)
        ]
        for cell in read_lesson(path).cells:
            figures = [each["is"] for each in cell.metadata.get("figures", []) if "is" in each]
            passages.append((cell.source, [eval(f, dict(names)) for f in figures]))
        passages = [({value_of(n) for n in prose.numbers(text)}, found) for text, found in passages]
        for tell, values in questions(idea):
            worked = tell(**values)
            asked = {value_of(number) for number in prose.numbers(worked.question)} - {1}
            for numbers, answers in passages:
                is_answered = worked.answer in numbers or any(
                    abs(a - worked.answer) < 1e-9 for a in answers
                )
                assert not (asked <= numbers and is_answered), worked.question

    def test_each_right_method_passes_and_each_wrong_one_fails(self, idea):
        for tell, values in questions(idea):
            worked = tell(**values)
            question = question_for(worked, 2)
            right = [
                rough(v) for way in worked.rounded.values() for v in way if not worked.is_count
            ]
            assert all(question.fits(value, worked.answer) for value in [worked.answer, *right])
            refused = " ".join(LISTS[idea][tell.__name__]["refuses"].split()).split("; ")
            wrong = [value for name, value, _ in worked.mistakes if name in refused]
            typed = [*wrong, *map(rough, wrong), *(rough(value, TWO_DIGITS) for value in wrong)]
            assert len(wrong) >= 4
            assert not any(question.fits(value, worked.answer) for value in typed), values

    def test_a_second_way_gives_the_answer(self, idea):
        for tell, values in questions(idea)[::25]:
            second, answer = SECOND_WAYS[tell.__name__](**values), tell(**values).answer
            assert float(second) == pytest.approx(
                float(answer), rel=1e-9, abs=1.001 * (idea == "games")
            )


def value_of(number):
    digits = re.sub("[,%]| million", "", number)
    return Fraction(digits) / (100 if "%" in number else 1)


def test_every_grid_is_about_as_much_work():
    for tell, values in questions("counting"):
        assert 48 <= int(re.search(r"of the (\d+) equally", tell(**values).solution)[1]) <= 100


def test_the_label_and_the_ideas_pick_the_sheet_and_their_spelling_does_not():
    sheet = sheet_for("O'Brien-Lee", None, 2, ["race", "bayes"], "Week 1")
    assert [idea.key for idea in sheet.ideas.values()] == ["race", "bayes"] * 3
    assert len({each.answer for each in sheet.exercises.values()}) == 6
    for name in ["o\u2019brien-lee", "\u200bO'Brien\u2011Lee\ufeff", "O\xb4Brien-Lee"]:
        assert sheet_for(name, None, 2, "Bayes, race", " week  1").questions == sheet.questions
    resit = sheet_for("O'Brien-Lee", None, 2, ["race", "bayes"], "resit")
    assert not set(resit.questions.values()) & set(sheet.questions.values())


def test_the_race_is_set_whenever_lesson_04_is():
    assert "race" in sheet_for("a", [3, 4, 5, 6, 7, 8], 2).keys


def test_a_named_mistake_is_wrong_and_has_its_short_name():
    sheet = sheet_for("a", None, 2, "race")
    name, value, how = sheet.drawn["a"].worked.mistakes[0]
    marked = sheet.marks(dict.fromkeys("abcdef") | {"a": str(value)})["a"]
    assert (marked.mark, marked.mistake) == (Mark.WRONG, name)
    assert how in marked.comment
