"""The notebook that tells the whole story in one sitting."""

import re
from fractions import Fraction

import prose
import pytest
from pytest import approx

import hazard_lib as hz
from hazard_course.saving import WIDGET_VIEW
from tools import NOTEBOOKS, read_lesson

ESSAY = NOTEBOOKS / "in-one-sitting.ipynb"
CELLS = read_lesson(ESSAY).cells
CODE = [cell for cell in CELLS if cell.cell_type == "code"]
TEXT = [cell for cell in CELLS if cell.cell_type == "markdown"]


@pytest.fixture
def names(run_lesson):
    return run_lesson(ESSAY)[0]


@pytest.fixture
def solve():
    """The solver as a reader takes it away: its own cell, and one import."""
    (cell,) = [cell for cell in CODE if "def solve(" in cell.source]
    alone = {}
    exec(f"from collections import Counter\n{cell.source}", alone)
    return alone["solve"]


def test_it_fits_one_sitting_and_hides_no_code():
    assert sum(len(cell.source.split()) for cell in TEXT) <= 1700
    assert sum(len(cell.source.splitlines()) for cell in CODE) <= 120
    assert not [cell for cell in CODE if re.search(r"teaching|hazard_course|\.\.\.", cell.source)]


def test_it_reads_whole_as_saved():
    shown = [output.get("data", {}) for cell in CODE for output in cell.outputs]
    assert not [data for data in shown if WIDGET_VIEW in data]
    pages = "".join(data.get("text/html", "") for data in shown)
    assert len(re.findall(r'<img alt="[^"]{40,}"', pages)) == pages.count("<img") == 4
    for target in re.findall(r"\]\((?!https:)([^)#]+)", "".join(cell.source for cell in TEXT)):
        assert (NOTEBOOKS / target).is_file()


def test_every_figure(names):
    for cell in TEXT:
        assert not list(prose.faults(cell.source, cell.metadata.get("figures", []), names))


@pytest.mark.parametrize("main", hz.MAINS)
def test_its_table_is_the_librarys_on_any_dice(main, names):
    dice = names["two_dice"]([1, 1, 1, 2, 3, 4, 5, 6, 6], names["DIE"])
    table = hz.odds_table(hz.Dice([3, 1, 1, 1, 1, 2], [1] * 6), mains=main)
    assert [names["column"](main, dice)] == list(table.to_dict().values())


def test_the_solver_alone_solves_games_that_go_round_in_circles(solve):
    point = {1: Fraction(3, 5), -1: Fraction(2, 5)}
    deuce = solve(lambda lead, step: lead + step, point, 0, [2, -2])
    assert deuce == {2: Fraction(9, 13), -2: Fraction(4, 13)}
    win = hz.odds(7).any_win
    night = solve(lambda purse, gain: purse + gain, {1: win, -1: 1 - win}, 10, [0, 20])
    assert float(night[0]) == approx(hz.ruin(7, 10, 20))


def test_the_solver_refuses_a_game_with_endless_positions(solve):
    with pytest.raises(AssertionError, match="too many positions"):
        solve(lambda purse, gain: purse + gain, {1: 0.5, -1: 0.5}, 0, [1])


def test_the_squares_and_the_waterfall(names, charts):
    for main in hz.MAINS:
        names["square"](main)
        orange, blue = ([b.get_width() * b.get_height() for b in c] for c in charts[-1].containers)
        assert (sum(blue), sum(orange)) == approx((win := float(hz.odds(main).any_win), 1 - win))
    assert [label.get_text() for label in names["axes"].texts] == [
        *["+2.00", "-5.96", "+4.00"],
        *["+2.00 so far", "-3.96 so far", "+0.04 so far"],
    ]


def test_the_widgets_title_is_true_at_every_setting(names):
    for extra in names["menu"].options:
        names["menu"].value = extra
        (best,) = hz.best_mains(hz.Dice([100 + extra, *[100] * 5], [1] * 6))
        assert f"Main {best} is best" in names["screen"].value
        assert best == (7 if extra < 2 else 9)
