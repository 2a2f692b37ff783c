"""Does what docs/make-it-yours.md says, in a copy of the repository."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
from book import answer
from playwright.sync_api import expect

from hazard_course.contents import notebooks_in
from tools import ROOT, lesson_path, read_lesson

PAGE = (ROOT / "docs" / "make-it-yours.md").read_text(encoding="utf-8")
KEPT = ("00", "03", "09", "11", "13")  # the other lessons would take minutes to draw
FIRST, CHANGED, DROPPED = (Path("notebooks", lesson_path(n).name) for n in ("00", "03", "09"))


def run(commands, folder, check=True):
    git = {
        f"GIT_{who}_{part}": "test" for who in ("AUTHOR", "COMMITTER") for part in ("NAME", "EMAIL")
    }
    environment = os.environ | git | {"PYTHONPATH": str(folder), "GIT_CONFIG_GLOBAL": os.devnull}
    done = subprocess.run(
        ["bash", "-ec", commands], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert not (check and done.returncode), done.stdout + done.stderr
    return done.stdout


def add_cell(path, cell):
    notebook = read_lesson(path)
    notebook.cells.insert(-1, cell)
    nbformat.write(notebook, path)


def release_and_fork(upstream, fork):
    left_out = [path.name for path in notebooks_in() if not path.name.startswith(KEPT)]
    ignored = shutil.ignore_patterns(".git", ".venv", ".*_cache", "tests", *left_out)
    shutil.copytree(ROOT, upstream, ignore=lambda at, names: ignored(at, names) | built(at))
    run(f"git init -b main; git add --all; git commit -m Release; git clone . {fork}", upstream)
    (fork / ".venv").mkdir()  # this Python, which make is not to install into again
    for part in ("bin", "lib", "pyvenv.cfg"):
        (fork / ".venv" / part).symlink_to(Path(sys.prefix, part))
    run("touch .venv/course .venv/tools", fork)


def built(folder):
    return {"site", "homework"} if Path(folder) == ROOT else set()


def test_the_four_week_course(browser, tmp_path):
    upstream, fork = tmp_path / "upstream", tmp_path / "fork"
    release_and_fork(upstream, fork)
    title, drop, exercise, story, build, pull, settle = re.findall(r"```\w+\n(.*?)```", PAGE, re.S)
    (fork / "notebooks" / "README.md").write_text(title, encoding="utf-8")
    run(drop, fork)
    assert not run(f"git grep -l '{DROPPED.name}[#)]' || true", fork)
    add_cell(fork / CHANGED, nbformat.v4.new_code_cell(exercise))
    (fork / re.search(r"`(hazard_course/\S+\.py)`", PAGE)[1]).write_text(story, encoding="utf-8")
    run(build, fork)

    with browser.new_page(has_touch=True) as page:
        page.goto((fork / "site" / "index.html").as_uri())
        expect(page).to_have_title("Taking chances: probability in four weeks")
        expect(page.locator(".lessons .number")).to_have_text(["00", "03", "13"])
        page.locator(".onward").tap()
        expect(page.get_by_role("cell", name="09 Crooked dice").locator("a")).to_have_count(0)
        expect(page.get_by_role("cell", name="09 Crooked dice")).to_be_visible()
        page.locator("main p").last.get_by_role("link", name="03 · The first throw").tap()
        box = page.locator(".exercise", has_text="probability of a double")
        assert "Six of the 36" not in page.locator("main").inner_text()
        expect(answer(page, box.get_attribute("id"), "1/36")).to_contain_text("the double six")
        expect(answer(page, box.get_attribute("id"), "1/6")).to_contain_text("Right")
        page.goto((fork / "site" / "13-practice.html").as_uri() + "#idea-complement")
        questions = []
        for _ in range(3):
            questions.append(page.locator(".picked .exercise").inner_text())
            page.get_by_role("button", name="Another").tap()
            expect(page.locator(".picked .exercise")).not_to_have_text(
                questions[-1], use_inner_text=True
            )
        assert any("Your tent leaks" in question for question in questions)
    assert "wet_tent(" in (fork / "homework" / "week-1.ipynb").read_text(encoding="utf-8")
    key = (fork / "docs" / "answer-key.md").read_text(encoding="utf-8")
    assert ("Six of the 36" in key, "## 09" in key) == (True, False)

    for lesson in (FIRST, CHANGED, DROPPED):
        add_cell(upstream / lesson, nbformat.v4.new_code_cell("# New in this release."))
    run("git commit --all -m 'The next release'", upstream)
    assert run(pull.replace("URL", str(upstream)), fork, check=False).count("CONFLICT") == 2
    run(settle, fork)
    assert not run("git status --short", fork)
    run(".venv/bin/hazard-course start lessons --copy-only", fork)
    copied = {path.name[:2]: str(read_lesson(path)) for path in fork.glob("lessons/*.ipynb")}
    assert sorted(copied) == ["00", "03", "13"]
    assert "New in this release." in copied["00"]
    assert "a_double" in copied["03"]
    assert DROPPED.name not in "".join(copied.values())
