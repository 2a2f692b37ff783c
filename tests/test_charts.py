"""What each chart really draws, read back from its axes. nbval cannot see this."""

from itertools import product
from math import comb, sqrt

import numpy as np
import pytest
from pytest import approx

import hazard_lib as hz
from hazard_lib.teaching import race_chart
from hazard_lib.teaching.classroom import class_view
from hazard_lib.teaching.comparison import compare_view
from hazard_lib.teaching.crooked import dice_view
from hazard_lib.teaching.drawing import dice_picture
from hazard_lib.teaching.history import timeline_view
from hazard_lib.teaching.purses import purse_paths, purse_view
from hazard_lib.teaching.sampling import intervals_view
from tools import LESSONS

WAYS = dict(zip(range(2, 13), [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], strict=True))
W = 244 / 495


@pytest.fixture
def lesson_chart(run_lesson):
    return lambda lesson, place: run_lesson(LESSONS[lesson])[1][place]


def bars(container):
    return {round(bar.get_center()[0]): bar.get_height() for bar in container}


def title(axes):
    return axes.figure.texts[0].get_text()


def line(axes, label):
    return next(each for each in axes.lines if each.get_label() == label)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_no_text_runs_off_a_chart(lesson, run_lesson):
    for axes in run_lesson(lesson)[1]:
        drawn, page = axes.figure.get_tightbbox(), axes.figure.bbox_inches.padded(0.01)
        assert page.contains(*drawn.min), title(axes)
        assert page.contains(*drawn.max), title(axes)


@pytest.mark.parametrize("face", range(1, 7))
def test_pips(face, charts):
    dice_picture([face])
    assert len({tuple(pip) for pip in charts[0].lines[1].get_xydata()}) == face


def test_timeline(charts):
    timeline_view(0)
    years = {each.get_label(): list(each.get_xdata()) for each in charts[0].lines}
    assert years == {
        "Tradition": [1125],
        "Written at the time": [1390, 1674, 1692, 1869, 1911],
        "Reported later": [1731, 1739, 1827],
    }


def test_ways(lesson_chart):
    assert bars(lesson_chart(3, 0).containers[0]) == WAYS


@pytest.mark.parametrize("main", hz.MAINS)
def test_every_race(main, charts):
    for chance in hz.Rules.for_main(main).chances:
        race_chart(main, chance)
        sums, limit = charts[-1].lines
        deciding = WAYS[chance] + WAYS[main]
        decided = 1 - (1 - deciding / 36) ** np.arange(21)
        assert limit.get_ydata()[0] == approx(WAYS[chance] / deciding)
        assert sums.get_ydata() == approx(decided * WAYS[chance] / deciding)
        edges = [band.get_paths()[0].vertices[1:22, 1] for band in charts[-1].collections]
        assert edges[1] == approx(sums.get_ydata())
        assert edges[2] == approx(1 - decided * WAYS[main] / deciding)


def test_endings(lesson_chart):
    blocks = lesson_chart(5, 0).patches
    assert [495 * block.get_width() for block in blocks] == approx([110, 134, 196, 55])
    assert [495 * block.get_x() for block in blocks] == approx([0, 110, 244, 440])


def test_stages(lesson_chart):
    first, later = map(bars, lesson_chart(6, 0).containers)
    assert first == approx({5: -50 / 9, 6: 25 / 9, 7: 100 / 9, 8: 25 / 9, 9: -50 / 9})
    for main in hz.MAINS:
        assert first[main] + later[main] == approx(100 * float(hz.odds(main).expected_return))


@pytest.mark.parametrize(("left", "right"), list(product(hz.MAINS, repeat=2)))
def test_every_comparison(left, right, charts):
    compare_view(left, right)
    for main, gains in zip((left, right), map(bars, charts[0].containers), strict=True):
        assert sum(gains.values()) == approx(100 * float(hz.odds(main).expected_return))
        assert gains[main] == approx(100 * WAYS[main] / 36)
        assert gains[4] == approx(100 * 3 / 36 * (3 - WAYS[main]) / (3 + WAYS[main]))
    rank = {7: 3, 5: 2, 9: 2, 6: 1, 8: 1}
    winner = max(left, right, key=rank.get)
    assert ("same" if rank[left] == rank[right] else f"Main {winner} beats") in title(charts[0])


def test_errors(lesson_chart, run_lesson):
    theory, measured = lesson_chart(7, 0).lines
    assert theory.get_ydata() == approx([0.5 / sqrt(10**power) for power in range(2, 7)])
    assert dict(measured.get_xydata()) == run_lesson(LESSONS[7])[0]["errors"]
    # A root mean square of 100 errors has a standard error of 7%. This allows five.
    assert measured.get_ydata() == approx(theory.get_ydata(), rel=0.35)


def test_coverage(lesson_chart):
    axes = lesson_chart(7, 1)
    drawn = [tuple(segment[:, 1]) for segment in axes.collections[0].get_segments()]
    assert drawn == [hz.simulate(7, 10_000, seed).interval() for seed in range(100)]
    misses = [run for run, (low, high) in enumerate(drawn, 1) if not low <= W <= high]
    assert list(axes.lines[0].get_xdata()) == misses
    assert axes.lines[1].get_ydata()[0] == W
    assert title(axes).startswith(f"{len(misses)} of these 100")


@pytest.mark.parametrize(("power", "finding"), [(2, "run together"), (12, "3 separate")])
def test_intervals(power, finding, charts):
    intervals_view(power, seed=1)
    lines = charts[0].lines
    assert [each.get_xdata()[0] for each in lines[:3]] == [6961 / 14256, 1396 / 2835, W]
    for main, bar, dot in zip(hz.MAINS, lines[3::2], lines[4::2], strict=True):
        tally = hz.simulate(main, 10**power, seed=10 + main)
        assert tuple(bar.get_xdata()) == tally.interval()
        assert dot.get_xydata().tolist() == [[tally.any_win, main]]
    assert finding in title(charts[0])


def test_class_interval(charts):
    class_view(7, "100", "50")
    bar, dot, exact, half = (list(each.get_xdata()) for each in charts[0].lines)
    assert bar == approx([0.40383, 0.59617], abs=1e-5)
    assert (dot, exact[0], half[0]) == ([0.5], W, 0.5)


def test_evening(lesson_chart):
    behind, level, ahead = map(bars, lesson_chart(8, 0).containers)
    assert (max(behind), list(level), min(ahead)) == (-2, [0], 2)
    for gain, height in (behind | level | ahead).items():
        wins = 50 + gain // 2
        assert height == approx(comb(100, wins) * W**wins * (1 - W) ** (100 - wins))
    assert sum(ahead.values()) == approx(hz.ahead(7, 100), abs=0.001)


def test_ruin(lesson_chart):
    assert bars(lesson_chart(8, 1).containers[0]) == approx(
        {purse: hz.ruin(7, purse, 20) for purse in range(21)}
    )


def test_purses(charts):
    purse_view(7, purse=10, games=1000, seed=1)
    paths = purse_paths(7, 10, 1000, seed=1)
    won = hz.sample(7, 40_000, seed=1).won.reshape(40, 1000)
    assert (paths[:, 0] == 10).all()
    assert (np.diff(paths) == np.where(paths[:, :-1] > 0, 2 * won - 1, 0)).all()
    drawn = np.array(charts[0].collections[0].get_segments())
    assert drawn.shape == (40, 201, 2)
    assert (drawn[:, :, 1] == paths[:, ::5]).all()
    mean = line(charts[0], "exact mean purse").get_xydata()
    assert [*mean[0], *mean[-1]] == approx([0, 10, 1000, 5.275], abs=0.0005)
    assert f"{np.sum(paths[:, -1] == 0)} of 40 are broke" in title(charts[0])


def test_loading(lesson_chart):
    axes = lesson_chart(9, 0)
    for main in hz.MAINS:
        for weight, height in line(axes, f"Main {main}").get_xydata():
            dice = hz.Dice([1, 1, 1, 1, 1, weight])
            assert height == approx(100 * float(hz.odds(main, dice).expected_return))
    assert [note.xy[0] for note in axes.texts] == [1.08, 1.23]


def test_loaded_dice(charts):
    weights = [1, 1.5, 1, 1, 1, 1]
    view = dice_view(**dict(zip("abcdef", weights, strict=True)))
    returns = {m: 100 * float(hz.odds(m, hz.Dice(weights)).expected_return) for m in hz.MAINS}
    assert bars(charts[0].containers[0]) == approx(returns)
    assert title(charts[0]) == "Best Main: 9, where the caster has an edge of 3.70%"
    assert hz.odds_table(hz.Dice(weights))._repr_html_() in view
