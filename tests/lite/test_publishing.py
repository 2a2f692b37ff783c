import os
import tomllib

import pytest
from packaging.requirements import Requirement
from students import week

from hazard_course.homework.names import EXAMPLE_NAME
from tools import ROOT
from tools.lite import __main__ as command
from tools.lite.wheels import COURSE, DEPENDS
from tools.publishing import homework_in

BLANK = week([3], "week-1").decode()


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("week-1", BLANK.replace(f'\\"{EXAMPLE_NAME}', '\\"Ada'), "holds someone's work"),
        ("week-1", BLANK.replace("answer_c = ...", "answer_c = 1"), "holds someone's work"),
        ("week-1", BLANK[:200], "is not a whole notebook"),
        ("14-homework", BLANK, "has the name of a lesson"),
    ],
    ids=["a name", "an answer", "cut short", "a lesson's name"],
)
def test_homework_that_is_refused(name, content, said, tmp_path):
    (tmp_path / "week-0.ipynb").write_text(BLANK, encoding="utf-8")
    assert homework_in(tmp_path) == [tmp_path / "week-0.ipynb"]
    (tmp_path / f"{name}.ipynb").write_text(content, encoding="utf-8")
    with pytest.raises(SystemExit, match=f"{name}.ipynb {said}"):
        homework_in(tmp_path)


def test_a_folder_that_is_not_there(tmp_path):
    with pytest.raises(SystemExit, match="There is no folder"):
        homework_in(tmp_path / "homewrok")


def test_the_browser_gets_every_dependency_but_the_markers():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = {Requirement(line).name for line in project["dependencies"]}
    assert needed - {"openpyxl"} == set(DEPENDS[COURSE])


def test_serving_builds_again_only_after_a_change(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "SITE", tmp_path)
    assert not command.is_up_to_date()
    (tmp_path / "lab").mkdir()
    (tmp_path / command.BUILT).touch()
    assert command.is_up_to_date()
    os.utime(tmp_path / command.BUILT, (0, 0))
    assert not command.is_up_to_date()
