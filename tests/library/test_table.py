import csv
import os
import subprocess
import sys
from fractions import Fraction
from itertools import repeat
from pathlib import Path

import numpy as np
import pytest

import hazard_lib as hz

PUBLISHED = (Path(__file__).parents[1] / "published-odds.csv").read_text(encoding="utf-8")


def command(*options):
    plain_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    return subprocess.run(
        [sys.executable, "-m", "hazard_lib", *options],
        capture_output=True,
        encoding="ascii",
        env=os.environ | plain_locale,
    )


def headings(weights):
    return next(csv.reader(hz.odds_table(hz.Dice(weights)).to_csv().splitlines()))[1:]


def test_the_csv_is_the_published_one():
    assert hz.odds_table().to_csv() == PUBLISHED
    assert command("--csv").stdout == PUBLISHED


def test_mains_share_a_column_only_where_their_odds_are_equal():
    assert headings([1, 1, 1, 1, 1, 2]) == [f"Main of {main}" for main in hz.MAINS]
    assert headings([0, 0, 0, 0, 0, 1]) == ["Main of 5, 7 or 9", "Main of 6 or 8"]


def test_a_column_for_each_game_in_every_form():
    kind, no_outs = hz.Rules(7, {7, 11, 12}, {2, 3}), hz.Rules(6, {6}, {})
    table = hz.odds_table(
        hz.FAIR, True, mains=[9, 5, hz.Rules.for_main(7), hz.FRENCH, kind, no_outs]
    )
    head, *_, returns = csv.reader(table.to_csv().splitlines())
    assert head[1:] == [
        *["Main of 9", "Main of 5", "Main of 7", "French rules"],
        *["Main of 7 (nicks 7, 11, 12; outs 2, 3)", "Main of 6 (nicks 6; outs none)"],
    ]
    assert returns[1:6] == ["-43/2835", "-43/2835", "-7/495", "-37/2016", "41/990"]
    for form in (str(table), table._repr_html_(), table.to_markdown(), table.to_latex()):
        assert all(cell in form for cell in [*head, *returns])
    assert table.to_latex().startswith(r"\begin{tabular}{lrrrrrr}")


def test_the_games_are_played_with_the_dice_that_are_given():
    table = hz.odds_table(hz.Dice([1, 1, 1, 2, 2, 2]), mains=7)
    assert "Any win,0.54885" in table.to_csv()


@pytest.mark.parametrize(
    ("mains", "said"),
    [
        ([], "empty"),
        ({}, "empty"),
        ([4], "5 to 9"),
        ({"low": 4}, "5 to 9"),
        (range(10**9), "at most 10,000"),
        (repeat(7), "at most 10,000"),
        (["7"], "not the str"),
        ({5, 7}, "in order"),
        ("7", r"\[5, 7,"),
    ],
)
def test_what_is_no_list_of_games_is_refused(mains, said):
    with pytest.raises((TypeError, ValueError), match=said):
        hz.odds_table(mains=mains)


@pytest.mark.parametrize("main", [np.int64(7), 7.0, np.array([7])])
def test_a_main_of_any_type_of_number(main):
    assert hz.odds_table(mains=main) == hz.odds_table(mains=7)


def test_the_table_as_data():
    columns = hz.odds_table().to_dict()
    head, *rows = csv.reader(PUBLISHED.splitlines())
    assert list(columns) == head[1:]
    for label, *cells in rows:
        assert [f"{float(column[label]):.6f}" for column in columns.values()] == cells
    named = hz.odds_table(mains={"Craps": 7, "Paris": hz.FRENCH}).to_dict()
    assert {heading: column["Any win"] for heading, column in named.items()} == {
        "Craps": Fraction(244, 495),
        "Paris": Fraction(1979, 4032),
    }


def test_a_heading_stays_text_in_every_form():
    table = hz.odds_table(mains={"=5% <b>|\nR&D": 5, 7: 7})
    assert table.to_csv().startswith("Event,'=5% <b>| R&D,7\n")
    assert table.to_markdown().startswith(r"| Event | =5% \<b>\| R\&D | 7 |")
    assert "=5% &lt;b&gt;| R&amp;D" in table._repr_html_()
    heading = table.to_latex().splitlines()[2]
    assert heading.startswith(r"Event & =5\texttt{\symbol{37}} ")
    assert heading.count("&") == 2


def test_every_form_shows_the_same_cells():
    table = hz.odds_table()
    for row in csv.reader(PUBLISHED.splitlines()):
        assert all(cell in str(table) and f">{cell}<" in table._repr_html_() for cell in row)


def test_the_command_prints_the_edges():
    assert command().stdout.split()[-3:] == ["French", "rules", "1.835%"]
    assert command("--exact").stdout.split()[-1] == "37/2016"
    assert command("--exact", "--csv").stdout.endswith("-43/2835,-167/7128,-7/495\n")
    assert command("--fractions").returncode == 2


def test_markdown_and_latex_hold_the_same_cells():
    for exact in ([], ["--exact"]):
        table = hz.odds_table(exact=bool(exact))
        cells = list(csv.reader(table.to_csv().splitlines()))
        head, rule, *body = (line[2:-2].split(" | ") for line in table.to_markdown().splitlines())
        assert ([head, *body], rule) == (cells, [":--", "--:", "--:", "--:"])
        begin, *lines, end = table.to_latex().splitlines()
        rows = [line.removesuffix(r" \\").replace("$", "") for line in lines if line != r"\hline"]
        assert [row.split(" & ") for row in rows] == cells
        assert (begin, end) == (r"\begin{tabular}{lrrr}", r"\end{tabular}")
        assert command("--markdown", *exact).stdout == table.to_markdown()
        assert command("--latex", *exact).stdout == table.to_latex()
    assert command("--latex", "--csv").returncode == 2
