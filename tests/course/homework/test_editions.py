"""Edition 2 of the sheets, and that no work on the stories can move either edition."""

import re
import shutil
import subprocess
import sys
from collections import Counter
from functools import cache
from hashlib import sha256

import lesson_cases
import prose
import pytest
from second_ways import SECOND_WAYS

from hazard_course.exercises import Mark
from hazard_course.exercises.bands import to_digits
from hazard_course.homework.editions.edition_2 import IDEAS, LISTS, questions
from hazard_course.homework.sheet import sheet_for, sheet_number
from hazard_course.problems.for_marks import IN_LESSONS, written
from hazard_course.problems.idea import Story
from hazard_course.problems.ideas import BY_KEY
from hazard_course.problems.practice import problem_on
from hazard_course.problems.rounding import TWO_DIGITS, rough
from tools import ROOT, lesson_path


def values_of(sheet):
    return [f"{d.story} {' '.join(map(str, d.values.values()))}" for d in sheet.drawn.values()]


@cache
def listed(idea):
    """Each question of the idea: its story, its values and its problem."""
    return [(tell, values, tell(**values)) for tell, values in questions(idea)]


def test_edition_2_is_pinned_by_story_values_and_answer():
    """Marks already given rest on these. If this fails, mend the code, or make a new edition."""
    answers = [
        (tell.__name__, *map(str, values.values()), f"{float(worked.answer):.9g}")
        for idea in IDEAS
        for tell, values, worked in listed(idea)
    ]
    sheets = [
        sheet_for(f"s{n}", None, 2, IDEAS[n % 19 :][: n % 6 + 1], f"w{n % 3}") for n in range(200)
    ]
    sheets += [sheet_for("s", lessons, 2) for lessons in ("3-6", "7-10", 4, "3-8")]
    digest = sha256(repr([answers, *map(values_of, sheets)]).encode()).hexdigest()[:16]
    assert digest == "5d438772826da3bd"


PRINT_SHEETS = """
from hazard_course.homework.sheet import sheet_for
from hazard_course.problems.practice import mixed, problem_on
for n in range(20):
    for edition in (1, 2):
        sheet = sheet_for(f"s{n}", 4, edition)
        print([(each.story, each.values, each.worked.answer) for each in sheet.drawn.values()])
(race,) = mixed(None, "race")
print("practice", len(mixed()), [problem_on(race, n, n).question for n in range(9)])
"""

NEW_STORY = """
EXTRA = Idea("extra", "one more", 4, "Darts")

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


@cache
def class_on_every_idea():
    weeks = IDEAS[:6], IDEAS[6:12], IDEAS[12:18], IDEAS[-6:]
    return [sheet_for(f"s{n}", None, 2, ideas) for ideas in weeks for n in range(60)]


@pytest.mark.parametrize("idea", IDEAS)
class TestEveryIdea:
    def test_there_are_enough_and_a_class_is_spread_over_them(self, idea):
        numbers = {tuple(prose.numbers(worked.question)) for _, _, worked in listed(idea)}
        assert len(numbers) == len(questions(idea))
        assert len(numbers) >= (40 if idea in ("counting", "choices") else 100)
        sheets = [sheet for sheet in class_on_every_idea() if idea in sheet.keys][:60]
        set_ = Counter(
            d.worked.question for s in sheets for d in s.drawn.values() if d.idea == idea
        )
        assert set_.total() == 60
        assert max(set_.values()) <= 6

    def test_no_question_is_for_practice(self, idea):
        assert all(Story(tell, {}).is_for_homework(values) for tell, values in questions(idea))
        homework = {worked.asked for _, _, worked in listed(idea)}
        assert not homework & {problem_on(BY_KEY[idea], n, n).question for n in range(30)}

    def test_no_case_of_a_lesson_is_on_a_sheet_or_can_be_in_a_quiz(self, idea, run_lesson):
        path = lesson_path(f"{BY_KEY[idea].lesson:02}")
        passages = lesson_cases.passages(path, run_lesson(path)[0])
        for _, _, worked in listed(idea):
            assert not lesson_cases.is_worked_in(worked, passages), worked.question
        for story in BY_KEY[idea].stories:
            cases = list(lesson_cases.cases_of(story, passages))
            assert cases or story.key != "medical_test", "The search finds nothing."
            set_ = {written(v) for v in cases if story.is_for_homework(v) and story.good_problem(v)}
            missing = set_ - set(IN_LESSONS.get(story.key, "").split(", "))
            assert not missing, f"Add these to IN_LESSONS, under {story.key}."

    def test_each_right_method_passes_and_each_refused_one_fails(self, idea):
        for tell, values, worked in listed(idea):
            passing = sheet_number(worked.as_it_was_set(), 2).passing(worked.answer)
            refused = " ".join(LISTS[idea][tell.__name__]["refuses"].split()).split("; ")
            wrong = [value for name, value, _ in worked.mistakes if name in refused]
            assert len(wrong) >= 4
            wrong += [*map(rough, wrong), *(rough(value, TWO_DIGITS) for value in wrong)]
            right = [worked.answer]
            if not worked.is_count:
                right += [rough(value) for way in worked.rounded.values() for value in way]
                right.append(rough(worked.answer, TWO_DIGITS))
            passed = [v for v in map(to_digits, right + wrong) if any(s.holds(v) for s in passing)]
            assert passed == list(map(to_digits, right)), values

    def test_a_second_way_gives_the_answer(self, idea):
        reach = 1.001 if idea == "games" else 0  # a search finds a whole number of games
        for tell, values, worked in listed(idea)[::40]:
            second = float(SECOND_WAYS[tell.__name__](**values))
            assert second == pytest.approx(float(worked.answer), rel=1e-9, abs=reach)


def test_every_grid_is_about_as_much_work():
    for _, _, worked in listed("counting"):
        assert 48 <= int(re.search(r"of the (\d+) equally", worked.solution)[1]) <= 100


def test_a_mistake_that_is_named_later_takes_no_mark_away():
    worked = next(w for _, _, w in listed("spread") if 3.04 < w.answer < 3.049)
    later = worked.with_mistakes(("a round guess", 3, "you guess."))
    assert sheet_number(later.as_it_was_set(), 2).mark(3)[0] is Mark.RIGHT
    assert sheet_number(later.as_it_was_set(["a round guess"]), 1).mark(3)[0] is Mark.WRONG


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
