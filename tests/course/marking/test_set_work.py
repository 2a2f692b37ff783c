"""Whether a notebook may be published, or holds somebody's work."""

import pytest
import students
from students import Student, fresh_shell, handed_in

from hazard_course.homework.notebook import PLACEHOLDER
from hazard_course.marking.set_work import holds_work
from tools import LESSONS, ROOT, lesson_path


@pytest.fixture
def week():
    with fresh_shell() as shell:
        yield Student(shell, students.week([4], "week-1"))


def test_no_notebook_of_the_course_holds_work():
    released = (ROOT / "tests" / "released").glob("*/1[24]-*.ipynb")
    assert [path for path in [*LESSONS, *released] if holds_work(path.read_bytes())] == []
    assert not holds_work(b"not a notebook")


def test_what_a_teacher_adds_is_nobodys_work(week):
    week.add("markdown", "Due on Friday. Write it like this:\n\nanswer_a = 1/2")
    assert not holds_work(week.add("code", "import math").run_all().saved().encode())


@pytest.mark.parametrize(
    "work",
    [
        lambda me: me.named("Al"),
        lambda me: me.type("answer_c = ...", "0.3"),
        lambda me: me.add("code", "Answer_c = p * q"),
        lambda me: me.type(PLACEHOLDER, "Because."),
        lambda me: me.add("code", "teaching.my_sheet('Your name here', 4).check(0.3)").run_all(),
    ],
)
def test_a_name_an_answer_reasoning_or_a_check_is_work(week, work):
    assert holds_work(work(week).saved().encode())


def test_lesson_12_and_a_damaged_record():
    assert holds_work(lesson_path("12").read_bytes().replace(b"return ...", b"return 1"))
    assert holds_work(handed_in("a").replace('"version": 2', '"version": 9').encode())
