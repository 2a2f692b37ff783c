"""The examples in the README and the docs are run, and their links followed."""

import doctest
import json
import re
import subprocess
import sys

import prose
import pytest

import hazard_lib as hz
from hazard_lib import teaching
from tools import ROOT

README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]


def text_of(path):
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [p for p in PAGES if ">>>" in text_of(p)], ids=lambda p: p.name)
def test_python_examples(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


def test_the_command_prints_what_the_readme_shows():
    command, shown = re.search(
        r"```console\n\$ .venv/bin/python (.*?)\n(.*?)```", text_of(README), re.S
    ).groups()
    assert subprocess.check_output([sys.executable, *command.split()], encoding="utf-8") == shown


def test_the_metadata_example():
    example = re.search(r"```json(.*?)```", text_of(ROOT / "docs" / "adding-a-lesson.md"), re.S)
    assert not list(prose.faults("2/9 and 95%", json.loads(example[1])["figures"], {"hz": hz}))


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_links_and_make_targets_exist(page):
    for target in re.findall(r"\]\((?!https:)([^)#]+)", text_of(page)):
        assert (page.parent / target).exists(), target
    for target in re.findall(r"(?:`|^)make ([\w-]+)", text_of(page), re.M):
        assert f"\n{target}:" in text_of(ROOT / "Makefile")


def names_as_code(markdown):
    """The names that are set as code, alone or as a call: `odds` or `odds(main)`."""
    return set(re.findall(r"`(\w+)(?:\([^`]*\))?`", markdown))


def test_the_librarys_public_names_are_just_those_that_are_documented():
    core, _ = text_of(ROOT / "docs" / "library.md").split("`hazard_lib.teaching` has")
    in_examples = set(re.findall(r"\bhz\.(\w+)", core))
    assert in_examples <= set(hz.__all__) <= in_examples | names_as_code(core)


def test_teachings_names_are_just_those_that_are_listed_or_shown_as_a_call():
    _, section = text_of(ROOT / "docs" / "library.md").split("`hazard_lib.teaching` has")
    listed = names_as_code("\n".join(re.findall(r"^\|.*", section, re.M)))
    listed |= set(re.findall(r"`(\w+)\(", section))
    drawn = {name for name in listed if name.endswith(("_chart", "_widget"))}
    assert drawn <= set(teaching.__all__) <= listed
