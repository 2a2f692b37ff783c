"""`python -m hazard_lib --check` and `--working`."""

import os
import re
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

import hazard_lib as hz
from hazard_lib import comparison, published
from hazard_lib.__main__ import main
from hazard_lib.table import ROWS


@pytest.fixture
def check(capsys):
    def run():
        with pytest.raises(SystemExit) as ending:
            main(["--check"])
        return ending.value.code, capsys.readouterr().out.splitlines()

    return run


def test_the_check_shows_all_22_figures_and_passes(check):
    code, lines = check()
    assert (code, lines[-1][:12]) == (0, "All 22 agree")
    printed = [cell for row in published.TABLE.values() for cell in row.values()]
    printed += [*published.EDGES.values(), published.FRENCH_EDGE]
    shown = [re.split(r"\s{3,}", line)[1] for line in lines[3:-2]]
    assert sorted(shown) == sorted(printed)
    assert "".join(lines).isascii()
    assert re.search(r"\d on 5, 0\.\d+ on 9$", lines[3])
    assert check() == (code, lines)


def run_into(output):
    command = [sys.executable, "-m", "hazard_lib", "--check"]
    done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True)
    return done.returncode, done.stderr


def test_a_closed_pipe_is_quiet():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe:
        assert run_into(pipe) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has /dev/full.")
def test_a_full_disk_gets_one_line():
    with Path("/dev/full").open("w") as full:
        assert run_into(full) == (1, "The output could not be written: No space left on device.\n")


@pytest.mark.parametrize("wrong_main", hz.MAINS)
def test_a_wrong_rule_fails_even_on_the_second_main_of_a_column(check, monkeypatch, wrong_main):
    right = hz.Rules.for_main

    def forgetful(main):
        rules = right(main)
        return hz.Rules(main, rules.nicks, rules.outs - {3}) if main == wrong_main else rules

    monkeypatch.setattr(hz.Rules, "for_main", forgetful)
    code, lines = check()
    assert (code, lines[-1][:6]) == (1, "FAILED")
    faulty = {line.partition(":")[0] for line in lines if line.endswith("not as published")}
    assert faulty == {f"Main {published.COLUMNS[min(wrong_main, 14 - wrong_main)]}", "French rules"}


def test_a_simulation_that_strays_by_a_few_millionths_fails(check, monkeypatch):
    def biased(*arguments):
        tally = hz.simulate(*arguments)
        return replace(tally, point_win=tally.point_win + 5e-6)

    monkeypatch.setattr(comparison, "simulate", biased)
    code, lines = check()
    assert code == 1
    assert ["Point win" in line for line in lines if "not as simulated" in line] == [True] * 3


@pytest.mark.parametrize("chosen", hz.MAINS)
def test_each_line_of_the_working_is_true_and_the_sums_are_the_odds(capsys, chosen):
    main(["--working", str(chosen)])
    text = capsys.readouterr().out
    assert text.isascii()
    assert re.search(r"Ways in 36 +1 +2 +3 +4 +5 +6 +5 +4 +3 +2 +1\n", text)
    assert text.count("is set") == 2 * len(hz.Rules.for_main(chosen).chances)
    sums = re.findall(r"(\(?\d+/\d+[\d/ x+()-]*) += (-?\d+/\d+)", text)
    assert len(sums) == 2 + 11 + len(hz.Rules.for_main(chosen).chances)
    for terms, value in sums:
        assert eval(terms.replace("x", "*")) == pytest.approx(Fraction(value))
    results = re.findall(r"(-?\d+/\d+) = -?0\.\d{6}$", text, re.M)
    assert list(map(Fraction, results)) == [getattr(hz.odds(chosen), r) for r in ROWS.values()]


@pytest.mark.parametrize("typed", ["french", "French"])
def test_each_line_of_the_french_working_is_true_and_it_ends_at_the_edge(capsys, typed):
    main(["--working", typed])
    text = capsys.readouterr().out
    assert text.isascii()
    assert "4 + 5 + 6 + 5 + 4 = 24" in text
    sums = re.findall(r"^  Main \d +(.*?) += (.*)", text, re.M)
    values = [Fraction(value) for _, value in sums]
    assert [eval(terms.replace("x", "*")) for terms, _ in sums] == pytest.approx(values)
    assert values[:5] == [hz.odds(each).house_edge for each in hz.MAINS]
    assert sum(values[5:]) == Fraction(37, 2016)
    assert text.endswith(f"Sum: 37/2016 = 0.018353, or {published.FRENCH_EDGE}\n")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--working 4", "choose from"),
        ("--working seven", "choose from"),
        ("--working", "expected one argument"),
        ("--working 7 --check", "not allowed with"),
        ("--check --csv", "not allowed with"),
        ("--check --exact", "goes with the table"),
    ],
)
def test_what_is_refused(capsys, arguments, said):
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())
    assert said in capsys.readouterr().err
