"""The sheets of editions 1 and 2, which stored work reopens."""

from functools import cache
from hashlib import sha256
from itertools import combinations

from hazard_course.exercises import Mark
from hazard_course.homework.asking import sheet_for
from hazard_course.homework.editions import edition_1
from hazard_course.homework.editions.edition_2 import IDEAS, questions
from hazard_course.homework.sheet import sheet_number


def values_of(sheet):
    return [f"{d.story} {' '.join(map(str, d.values.values()))}" for d in sheet.drawn.values()]


@cache
def listed(idea):
    """Each question of the idea: its story, its values and its problem."""
    return [(tell, values, tell(**values)) for tell, values in questions(idea)]


def test_edition_1_is_pinned_by_story_values_and_answer():
    def with_answers(sheet):
        answers = (f"{float(each.worked.answer):.9g}" for each in sheet.problems)
        return [" = ".join(pair) for pair in zip(values_of(sheet), answers, strict=True)]

    choices = [each for size in range(1, 7) for each in combinations(edition_1.LESSONS, size)]
    sheets = [sheet_for(f"s{n}", lessons, 1) for n, lessons in enumerate(choices)]
    sheets += [sheet_for(f"s{n}", lesson, 1) for lesson in edition_1.LESSONS for n in range(100)]
    digest = sha256(repr(list(map(with_answers, sheets))).encode()).hexdigest()[:16]
    assert digest == "07fe996fe1f9108e"


def test_edition_2_is_pinned_by_story_values_and_answer():
    """Marks already given rest on these. If this fails, mend the code."""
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


def test_a_mistake_that_is_named_later_takes_no_mark_away():
    worked = next(w for _, _, w in listed("spread") if 3.04 < w.answer < 3.049)
    later = worked.with_mistakes(("a round guess", 3, "you guess."))
    assert sheet_number(later.without_clashing_mistakes()).mark(3)[0] is Mark.RIGHT
    assert sheet_number(later.without_clashing_mistakes(["a round guess"])).mark(3)[0] is Mark.WRONG


def test_the_label_and_the_ideas_pick_the_sheet_and_their_spelling_does_not():
    sheet = sheet_for("O'Brien-Lee", None, 2, ["race", "bayes"], "Week 1")
    assert [idea.key for idea in sheet.ideas.values()] == ["race", "bayes"] * 3
    assert len({each.answer for each in sheet.exercises.values()}) == 6
    for name in ["o\u2019brien-lee", "\u200bO'Brien\u2011Lee\ufeff", "O\xb4Brien-Lee"]:
        assert sheet_for(name, None, 2, "Bayes, race", " week  1").questions == sheet.questions
    resit = sheet_for("O'Brien-Lee", None, 2, ["race", "bayes"], "resit")
    assert not set(resit.questions.values()) & set(sheet.questions.values())
