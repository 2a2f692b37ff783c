"""The pool that a homework notebook carries: how it is set, drawn from and read back."""

import json
import re
import shutil
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest
from students import Student, fresh_shell, handed_in, sheet_in, student, week

from hazard_course.commands.main import main
from hazard_course.homework.asking import sheet_for
from hazard_course.homework.marks import score_of
from hazard_course.homework.notebook import homework_cells, homework_notebook, pool_code
from hazard_course.homework.pool import Entry, Pool
from hazard_course.homework.setting import new_pool
from hazard_course.marking.cells import read_cells
from hazard_course.marking.opening import pool_in
from hazard_course.marking.whole_class import mark_class
from hazard_course.problems.idea import Story
from hazard_course.problems.ideas import BY_KEY
from tools import ROOT, lesson_path


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pool_of(file):
    return pool_in(read_cells(Path(file).read_bytes()))


def marked(*files):
    for place, text in enumerate(files):
        Path(f"{place}.ipynb").write_text(text, encoding="utf-8")
    return [(r.assignment and score_of(r.marks), " ".join(r.notes)) for r in mark_class(Path())]


def test_every_story_keeps_its_name_its_arguments_and_its_answers():
    text = Path(__file__).with_name("pinned-stories.txt").read_text(encoding="utf-8")
    pinned = set()
    for idea, call, *cases in (line.split(" | ") for line in text.splitlines()[1:]):
        for words, answer in (case.split(" = ") for case in cases):
            drawn = Entry(idea, call, words).drawn()
            assert f"{float(drawn.worked.answer):.9g}" == answer, (call, words)
            pinned.add((idea, drawn.story))
    assert pinned == {(idea.key, story) for idea in BY_KEY.values() for story in idea.all_stories}


def test_the_draw_is_pinned_and_no_spelling_of_the_name_or_label_moves_it():
    pool = Pool(tuple(Entry(idea, "story(n)", str(n)) for idea in "xy" for n in range(40)))
    drawn = pool.draw("O'Brien-Lee", "Week 1")
    assert (pool.hash, [entry.idea + entry.values_text for entry in drawn]) == (
        "5ae975517ee6",
        ["x25", "y9", "x2", "y19", "x30", "y36"],
    )
    assert pool.draw("o\u2019brien\u2011lee", " week  1") == drawn
    assert drawn not in (pool.draw("O'Brien", "Week 1"), pool.draw("O'Brien-Lee", "Week 2"))
    assert Pool(pool.entries[:2]).draw("a", "").count(pool.entries[0]) >= 1


def test_a_pool_is_small_holds_every_story_and_spreads_a_class():
    for idea in BY_KEY.values():
        pool = new_pool((idea.key,), "week-1")
        assert len(pool.entries) == 40
        assert len(json.dumps(pool.by_idea())) < 1100
        assert {entry.story.key for entry in pool.entries} == {s.key for s in idea.stories}
        sheets = [pool.draw(f"s{n}", "week-1") for n in range(60)]
        assert all(len(set(sheet)) == 6 for sheet in sheets)
        assert max(Counter(sheet[0] for sheet in sheets).values()) <= 8


def test_a_value_may_be_a_decimal_or_some_words():
    values = {"a": -3, "b": Fraction(2), "c": 0.25, "d": 1e-7, "e": "pale blue", "f": "Zoë's"}
    entry = Entry.of("idea", Story(len, {}), values)
    assert [(v, type(v)) for v in entry.values.values()] == [(v, type(v)) for v in values.values()]
    names = {}
    exec(pool_code(Pool((entry,))), names)
    assert names["POOL"]["problems"] == {"idea": {entry.call: [entry.values_text]}}


def test_a_resit_repeats_no_problem_until_there_are_too_few(capsys):
    Path("notes.ipynb").write_text("not homework")
    for label in ("week-1", "resit"):
        main(["set", label, "--ideas", "choices", "race"])
    assert not set(pool_of("week-1.ipynb").entries) & set(pool_of("resit.ipynb").entries)
    assert "too few" not in capsys.readouterr().out
    main(["set", "third", "--ideas", "choices", "race"])
    earlier = {*pool_of("week-1.ipynb").entries, *pool_of("resit.ipynb").entries}
    repeats = earlier.intersection(pool_of("third.ipynb").entries)
    assert re.findall(
        r"idea (\w+) has too few.*? (\d+) of its 40 are also in (.*), so", (capsys.readouterr().out)
    ) == [("choices", str(len(repeats)), "resit.ipynb and week-1.ipynb")]


def test_with_no_pool_a_sheet_is_drawn_as_set_would_draw_it():
    assert sheet_for("a", [4], label="w").questions == sheet_in(week([4], "w"), "a").questions


def test_with_no_pool_and_no_edition_the_record_says_which_release_set_it():
    old = ROOT / "tests" / "released" / "1.2" / "14-homework.ipynb"
    with student("a", [3, 4, 5], path=old) as me:
        me.type(", edition=1", "")
        assert marked(me.saved())[0][0] == 6  # never run, so it is read as edition 1
    with fresh_shell() as shell:
        me = Student(shell, old).type(", edition=1", "").named("a")
        me.type(
            "answer_a = ...", f"answer_a = {sheet_for('a', [3, 4, 5]).problems[0].worked.answer}"
        )
        assert [score for score, _ in marked(me.run_all().saved())] == [1]


def test_the_problems_of_lesson_14_are_still_fit_for_marks():
    for entry in pool_of(lesson_path("14")).entries:
        assert entry.story.good_problem(entry.values), "Set `trial` again, and copy its pool."


def resealed(change):
    entries = new_pool(("expected",), "trial").entries
    return homework_cells("trial", Pool(tuple(map(change, entries))))[1]["source"]


DAMAGE = {
    "cut short": (lambda s: s[:600], "cut, reordered or retyped"),
    "a line cut": (lambda s: re.sub(r'\n +"\d.*', "", s, count=1), "cut, reordered or retyped"),
    "reordered": (lambda s: re.sub(r'("\d[^"]*",) ("\d[^"]*",)', r"\2 \1", s), "reordered"),
    "retyped": (lambda s: s.replace("00 ", "0 ", 1), "retyped"),
    "other types": (lambda s: re.sub(r'"\d+ [^"]*"', "[1]", s), "retyped"),
    "code": (lambda s: s.replace('{"hash"', '{print(1): 1, "hash"'), "retyped"),
    "deep": (lambda s: s.replace("= {", "= " + "[" * 9999), "retyped"),
    "vast": (lambda s: s.replace(": [", ": [" + '"1",' * 9999), "vast: it has over 1,000 pro"),
    "vaster": (lambda s: s.replace(": [", ": [" + '"1",' * 10**6), "vast: it has over 150,000"),
    "gone": (lambda s: "", "is gone"),
    "a later story": (
        lambda s: s.replace("stall(", "darts("),
        "lacks: darts, on the idea expected",
    ),
    "vast values": (
        lambda s: resealed(
            lambda e: e._replace(values_text=re.sub(r"^\d+", "9" * 9, e.values_text))
        ),
        "does not take the values",
    ),
}


@pytest.mark.parametrize("case", DAMAGE)
def test_a_damaged_pool_gets_a_note_and_a_record_is_still_marked(case):
    damage, said = DAMAGE[case]
    with student("a", [5]) as me:
        cell = me.cell("POOL = ")
        sound, cell["source"] = cell["source"], damage(cell["source"])
        never_run, damaged, cell["source"] = me.saved(), cell["source"], sound
        me.run_all()
        cell["source"] = damaged
        lines = marked(never_run, me.saved(), handed_in("b", [5]))
    assert [(score, said in note) for score, note in lines] == [(None, True), (6, True), (6, False)]
    assert all("1/" not in report.working.split("answer_")[0] for report in mark_class(Path()))


def test_the_student_is_told_of_a_damaged_pool():
    with student("a", [5]) as me:
        me.type('"hash": "', '"hash": "0').run_all()
        assert "Ask your teacher for a fresh copy" in me.saved()


@pytest.mark.parametrize(("others", "noted"), [(2, [True, False, False]), (1, [True, True])])
def test_a_pool_that_differs_from_the_rest_under_its_label(others, noted):
    easy = homework_notebook("trial", Pool(new_pool(("expected",), "trial").entries[:6]))
    files = [handed_in("z", [5], path=easy), *(handed_in(name, [5]) for name in "ab"[:others])]
    assert [(score, "Its pool" in note) for score, note in marked(*files)] == [
        (6, each) for each in noted
    ]


NEW_STORY = """
@RACE.story(win=percents(2, 25, 1), miss=percents(26, 45, 1))
def darts(win, miss):
    return comes_first(f"Bullseye {win} or {miss}?", win, miss, 100, ["dart", "a bull", "a miss"])
"""

USE_IT = """
from pathlib import Path
from hazard_course.commands.main import main
from hazard_lib import teaching

main(["set", "week", "--ideas", "race", "both"])
assert all(story in Path("week.ipynb").read_text() for story in ("darts(win, miss)", "both_late("))
main(["print", "quiz", "--ideas", "both", "--copies", "5"])
assert "both are late" in Path("quiz.html").read_text(encoding="utf-8")
assert "both are late" in teaching.problem(1, ideas="both").question
assert any("Bullseye" in teaching.problem(n, ideas="race").question for n in range(1, 4))
main(["mark", "handed-in.ipynb", "--output", "marks.csv"])
"""


def test_a_new_file_adds_an_idea_or_a_story_and_a_mended_story_moves_no_mark():
    shutil.copytree(
        ROOT / "hazard_course", "hazard_course", ignore=shutil.ignore_patterns("__pycache__")
    )
    ideas = Path("hazard_course/problems/ideas")
    guide = (ROOT / "docs" / "maintaining.md").read_text(encoding="utf-8")
    (ideas / "both.py").write_text(re.search(r"(?s)```python(.*?)```", guide)[1], encoding="utf-8")
    with (ideas / "race.py").open("a", encoding="utf-8") as file:
        file.write(NEW_STORY)
    source = (ideas / "total.py").read_text(encoding="utf-8")
    source = re.sub(r"(?s)story\(\s+first=.*?\n\)", "story()", source).replace("A shop", "A café")
    (ideas / "total.py").write_text(source.replace("low=[2, 4]", "low=[1, 5]"), encoding="utf-8")
    Path("handed-in.ipynb").write_text(handed_in("a", [4]), encoding="utf-8")
    subprocess.run([sys.executable, "-B", "-X", "utf8", "-c", USE_IT], check=True)
    assert "a: 6 of 6 right" in Path("marks.csv").read_text(encoding="utf-8")
