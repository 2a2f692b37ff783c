import json
import re
import tomllib
from contextlib import nullcontext

import pytest
from nbformat.v4 import new_code_cell, new_notebook
from packaging.requirements import Requirement
from students import student, week

from hazard_course.files import Refused
from hazard_course.homework.notebook import ABOUT, BLANK_NAME
from tools import ROOT, write_files
from tools.lite import __main__ as command, packs
from tools.lite.homework import homework_in
from tools.lite.imports import refuse_missing_imports
from tools.lite.internals import check_internals
from tools.lite.packages import COURSE, site_packages
from tools.lite.page import with_our_start
from tools.lite.stamps import STAMP_KEY, stamped

BLANK = week([3], "week-1").decode()
WITH_A_PICTURE = BLANK.replace(ABOUT, "![A tree](pictures/tree.png)")


@pytest.fixture(scope="module")
def packages(pyodide):
    return site_packages(pyodide)


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("week-1.ipynb", BLANK.replace(BLANK_NAME, "my_name = Ada"), "holds someone's work"),
        ("week-1.ipynb", BLANK.replace("answer_c = ...", "answer_c = 1"), "holds someone's work"),
        ("week-1.ipynb", BLANK[:200], "is not a whole notebook"),
        ("week-1.ipynb", WITH_A_PICTURE, "shows pictures/tree.png"),
        ("week-1.ipynb", BLANK.replace(ABOUT, "![](<a (1).png>)"), r"shows a \(1\).png"),
        ("14-homework.ipynb", BLANK, "has the name of a lesson"),
        ("WEEK-7.IPYNB", BLANK, "would not open"),
        ("week #4.ipynb", BLANK, "would not open"),
        ("worth 10%.ipynb", BLANK, "would not open"),
    ],
    ids=lambda value: value[:20],
)
def test_homework_that_is_refused(name, content, said, tmp_path):
    write_files(tmp_path, {name: content.encode()})
    with pytest.raises(Refused, match=f"{name} {said}"):
        homework_in(tmp_path)


def test_only_weeks_and_what_they_show_are_published(tmp_path):
    published = {"term 2/week-1.ipynb": WITH_A_PICTURE.encode(), "term 2/pictures/tree.png": b""}
    private = ["marks.xlsx", "quiz-key.html", ".ipynb_checkpoints/week-1-checkpoint.ipynb"]
    write_files(tmp_path, published | dict.fromkeys(private, b""))
    assert homework_in(tmp_path).keys() == published.keys()


def test_a_picture_that_is_quoted_as_code_need_not_be_there(tmp_path):
    write_files(tmp_path, {"week-1.ipynb": BLANK.replace(ABOUT, "Type `![](mine.png)`.").encode()})
    assert list(homework_in(tmp_path)) == ["week-1.ipynb"]


def test_no_output_of_a_trial_is_published(tmp_path):
    with student("Ada Lovelace", [3]) as teacher:
        tried = json.loads(teacher.run_all().saved())
    for cell, blank in zip(tried["cells"], json.loads(week([3]))["cells"], strict=True):
        cell["source"] = blank["source"]
    write_files(tmp_path, {"trial.ipynb": json.dumps(tried).encode()})
    assert b"Lovelace" in (tmp_path / "trial.ipynb").read_bytes()
    assert b"Lovelace" not in homework_in(tmp_path)["trial.ipynb"]


def test_a_folder_that_is_not_there(tmp_path):
    with pytest.raises(Refused, match="There is no folder"):
        homework_in(tmp_path / "homewrok")


@pytest.mark.parametrize(
    ("source", "missing"),
    [
        ("%matplotlib inline\nimport os, scipy.stats", "scipy"),
        ("def table():\n    from pandas import DataFrame", "pandas"),
        ("import tkinter", "tkinter"),
        ("import math, fractions, numpy, matplotlib.pyplot, PIL, ipywidgets, hazard_lib", None),
        ("from helpers.coins import HEADS", None),
        ("try:\n    import scipy\nexcept ImportError:\n    pass", None),
        ("import scipy(", None),
    ],
)
def test_an_import_that_the_site_lacks_is_refused(source, missing, pyodide, packages):
    notebook = json.dumps(new_notebook(cells=[new_code_cell(source)])).encode()
    files = {"mine.ipynb": notebook, "helpers/coins.py": b"import random"}
    refusal = pytest.raises(Refused, match=f"mine.ipynb imports {missing}, which the site lacks")
    with refusal if missing else nullcontext():
        refuse_missing_imports(files, packages, pyodide)


def test_every_cell_is_published_with_an_id_of_its_own():
    cells = [
        {"source": "a"},
        {"source": "a"},
        {"source": "b", "id": "x"},
        {"source": "", "id": "x"},
    ]
    notebook = json.loads(stamped("old.ipynb", json.dumps({"cells": cells}).encode()))
    ids = [cell["id"] for cell in notebook["cells"]]
    assert list(notebook["metadata"][STAMP_KEY]["cells"]) == ids
    assert (len(set(ids)), ids[2]) == (4, "x")


def test_the_build_stops_if_jupyterlite_has_lost_what_we_use(built, tmp_path):
    scripts = [*built.glob("lab/build/*.js"), *built.glob("lab/extensions/**/*.js")]
    code = "".join(script.read_text(encoding="utf-8") for script in scripts)
    lost = ["clearUndoHistory", "docmanager:download", "jp-NotebookLogo", "stop_on_error"]
    write_files(tmp_path, {"build/all.js": re.sub("|".join(lost), "", code).encode()})
    with pytest.raises(SystemExit, match=f"no longer has @gone, {', '.join(lost)}\\."):
        check_internals(tmp_path, ["@gone"])
    with pytest.raises(SystemExit, match="has 0 of <meta charset"):
        with_our_start("<meta charset='UTF-8'>", [], "")


def test_the_browser_gets_every_dependency_but_the_commands(packages):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = {Requirement(line).name for line in project["dependencies"]}
    assert needed - packages.keys() == {"markdown-it-py", "openpyxl"}


@pytest.mark.slow
def test_a_pack_depends_on_its_own_package_alone(pyodide, tmp_path, monkeypatch):
    ours = site_packages(pyodide)
    built = []
    for names in (["comm", "traitlets"], ["traitlets"]):
        monkeypatch.setattr(packs, "COMPILED", tmp_path / str(len(built)))
        built.append(packs.packed({name: ours[name] for name in names}, pyodide)["traitlets"])
    assert built[0] == built[1]


def test_every_package_has_its_licence_on_the_page(built, packages):
    page = (built / "lab" / "licences.html").read_text(encoding="utf-8")
    texts = dict(re.findall(r"<summary>(.*?)</summary><pre>(.*?)</pre>", page, re.S))
    assert [name for name in packages if len(texts[name]) < 500] == []
    assert "Permission is hereby granted" in texts[COURSE]
    assert "Mozilla Public License" in texts["Pyodide"]
    assert "PYTHON SOFTWARE FOUNDATION" in texts["Python"]
    assert "Mersenne Twister" in texts["Python-incorporated-software"]
    assert {"Qhull", "libjpeg", "libtiff", "libwebp", "BaKoMa-fonts"} < texts.keys()
    assert "Eric Wendelin" in texts["error-stack-parser-and-stackframe"]
    assert not [name for name in packages["matplotlib"] if "Humor-Sans" in name]
    assert 'href="lab/licences.html"' in (built / "index.html").read_text(encoding="utf-8")


def test_serving_builds_again_after_a_week_is_deleted(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "ROOT", tmp_path)
    monkeypatch.setattr(command, "SITE", tmp_path / "site")
    (old, _) = write_files(tmp_path, {"homework/a.ipynb": b"", "homework/b.ipynb": b""})
    assert not command.is_up_to_date()
    write_files(tmp_path / "site", {command.BUILT_FROM: command.state_of_sources().encode()})
    assert command.is_up_to_date()
    old.unlink()
    assert not command.is_up_to_date()
