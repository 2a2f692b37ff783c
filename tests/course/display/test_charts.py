"""What each chart really draws, read back from its axes. nbval cannot see this."""

from fractions import Fraction
from itertools import count, product
from math import comb, sqrt

import numpy as np
import pytest
from matplotlib import style
from matplotlib.colors import to_hex
from matplotlib.text import Text
from pytest import approx

import hazard_lib as hz
from hazard_course.display.charts import dice_picture
from hazard_course.display.square import SHADES
from hazard_course.lessons.l01_history import EVENTS, FILLS, timeline_view
from hazard_course.lessons.l04_the_chance import square_view
from hazard_course.lessons.l05_the_table import working_view
from hazard_course.lessons.l06_the_best_main import waterfall_view
from hazard_course.lessons.l07_by_playing import intervals_view
from hazard_course.lessons.l08_a_night_at_the_tables import purse_paths, purse_view
from hazard_course.lessons.l09_crooked_dice import dice_view
from hazard_course.lessons.l10_is_he_cheating import belief_chart
from hazard_lib import teaching
from hazard_lib.table import ROWS
from hazard_lib.teaching import race_chart
from tools import LESSONS, lesson_path

WAYS = dict(zip(range(2, 13), [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], strict=True))
W = 244 / 495


@pytest.fixture
def lesson_chart(run_lesson):
    """The chart of a lesson whose title holds these words."""

    def find(number, words):
        drawn = run_lesson(lesson_path(number))[1]
        return next(axes for axes in drawn if axes.figure.texts and words in title(axes))

    return find


def bars(container):
    return {round(bar.get_center()[0]): bar.get_height() for bar in container}


def title(axes):
    return axes.figure.texts[0].get_text().replace("\n", " ")


def line(axes, label):
    return next(each for each in axes.lines if each.get_label() == label)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_no_text_runs_off_a_chart(lesson, run_lesson):
    for axes in run_lesson(lesson)[1]:
        drawn, page = axes.figure.get_tightbbox(), axes.figure.bbox_inches.padded(0.01)
        assert page.contains(*drawn.min), title(axes)
        assert page.contains(*drawn.max), title(axes)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_no_text_on_a_chart_is_under_9_points(lesson, run_lesson):
    """The site's tests show that 9 points come to 10 pixels on a phone."""
    for axes in run_lesson(lesson)[1]:
        assert min(text.get_size() for text in axes.figure.findobj(Text)) >= 9, title(axes)


@pytest.mark.parametrize("face", range(1, 7))
def test_pips(face, charts):
    dice_picture(face)
    assert len({tuple(pip) for pip in charts[0].lines[1].get_xydata()}) == face


def test_timeline(charts):
    timeline_view(0)
    years = {each.get_label(): list(each.get_xdata()) for each in charts[0].lines}
    assert years == {
        "Tradition": [1125],
        "Written at the time": [1150, 1280, 1283, 1390, 1674, 1692, 1869, 1911],
        "Reported later": [1731, 1739],
    }
    assert "about 25 years" in title(charts[0])


def test_ways(lesson_chart):
    assert bars(lesson_chart("03", "commonest is 7").containers[0]) == WAYS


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


def shaded_areas(axes):
    """The area that each of the table's four shades covers."""
    return {
        row: sum(b.get_width() * b.get_height() for b in axes.patches if is_bar_in(b, shade))
        for row, shade in SHADES.items()
    }


def is_bar_in(patch, shade):
    return hasattr(patch, "get_width") and to_hex(patch.get_facecolor()) == shade


def four_rows(main):
    return {row: float(getattr(hz.odds(main), ROWS[row])) for row in SHADES}


@pytest.mark.parametrize("main", [*hz.MAINS, hz.Rules(7, {7, 2}, {4, 12})])
def test_the_shades_of_a_square_are_the_rows_of_the_table(main, charts):
    teaching.square_chart(main)
    (column,) = hz.odds_table(mains=main).to_dict().values()
    teaching.endings_chart(column)
    for axes in charts:
        assert shaded_areas(axes) == approx(four_rows(main))
        assert axes.bbox.width == approx(axes.bbox.height)
    heights, edges, _ = charts[0].patches[-1].get_data()
    assert 36 * np.diff(edges) == approx(list(WAYS.values()))
    assert heights @ np.diff(edges) == approx(float(hz.odds(main).any_win))


def test_the_square_is_built_column_by_column(charts):
    won = 0
    for total in WAYS:
        square_view(7, total)
        added = sum(p for end, p in hz.endings(7).items() if end.first == total and end.won)
        won += added
        areas = shaded_areas(charts[-1])
        assert areas["Come out win"] + areas["Point win"] == approx(float(won))
        says = "nick" if total in (7, 11) else "out" if total in (2, 3, 12) else f"= {added} of"
        assert says in title(charts[-1])


@pytest.mark.parametrize(("row", "main"), list(product(ROWS, (5, 6, 7))))
def test_the_area_that_is_lit_is_the_cell_that_is_picked(row, main, charts):
    working_view(row, main)
    sign = -1 if row == "Expected return" else 1
    lit = sum(a if "win" in name else sign * a for name, a in shaded_areas(charts[0]).items())
    assert lit == approx(float(getattr(hz.odds(main), ROWS[row])))
    assert f"{lit:.2%}" in title(charts[0])


def test_edges(lesson_chart):
    edges = bars(lesson_chart("05", "Main 7 has the smallest").containers[0])
    assert edges == approx({main: 100 * float(hz.odds(main).house_edge) for main in hz.MAINS})


def test_stages(lesson_chart):
    sheet, five, seven = lesson_chart("06", "7 does best").figure.axes
    assert shaded_areas(five) == approx(four_rows(5))
    assert shaded_areas(seven) == approx(four_rows(7))
    assert [text.get_text() for text in sheet.texts] == [
        *["Main 5", "11: out", "Nicks less outs: −5.6%\nRaces: +4.0%\nIn all: −1.52% of stake"],
        *["Main 7", "11: nick", "Nicks less outs: +11.1%\nRaces: −12.5%\nIn all: −1.41% of stake"],
    ]


@pytest.mark.parametrize(("start", "end"), list(product(hz.MAINS, repeat=2)))
def test_every_waterfall(start, end, charts):
    def coins(main, is_in_group):
        endings = hz.endings(main).items()
        return 36 * sum(p if e.won else -p for e, p in endings if is_in_group(e))

    groups = [lambda e: e.first == e.main, lambda e: e.chance, lambda e: e.first in (2, 3, 11, 12)]
    changes = [float(coins(end, group) - coins(start, group)) for group in groups]
    alt = waterfall_view(start, end).alt
    assert [bar.get_height() for bar in charts[0].patches] == approx([*changes, sum(changes)])
    assert [bar.get_y() for bar in charts[0].patches] == approx([0, *np.cumsum(changes[:2]), 0])
    rank = {7: 3, 5: 2, 9: 2, 6: 1, 8: 1}
    assert ["same", "better", "worse"][np.sign(rank[end] - rank[start])] in title(charts[0])
    assert ["as often", "more often", "less often"][np.sign(WAYS[end] - WAYS[start])] in alt
    more_lost = hz.odds(end).point_loss - hz.odds(start).point_loss
    assert f"{['as many', 'more', 'fewer'][np.sign(more_lost)]} races are lost" in alt
    assert ("11 is now a nick" in alt) == (end == 7 != start)
    assert ("12 is now an out" in alt) == (start in (6, 8) and end not in (6, 8))


def test_errors(lesson_chart, run_lesson):
    theory, measured = lesson_chart("07", "The error is").lines
    assert theory.get_ydata() == approx([0.5 / sqrt(10**power) for power in range(1, 5)])
    assert dict(measured.get_xydata()) == run_lesson(lesson_path("07"))[0]["errors"]
    # A root mean square of 100 errors has a standard error of 7%. This allows five.
    assert measured.get_ydata() == approx(theory.get_ydata(), rel=0.35)


def test_coverage(charts):
    teaching.coverage_chart([hz.simulate(7, 10_000, seed).interval() for seed in range(100)], W)
    axes = charts[0]
    drawn = [tuple(segment[:, 1]) for segment in axes.collections[0].get_segments()]
    assert drawn == [hz.simulate(7, 10_000, seed).interval() for seed in range(100)]
    misses = [run for run, (low, high) in enumerate(drawn, 1) if not low <= W <= high]
    assert list(axes.lines[0].get_xdata()) == misses
    assert axes.lines[1].get_ydata()[0] == W
    assert title(axes).endswith(f"{len(misses)} of 100")


@pytest.mark.parametrize(
    ("power", "finding"), [(2, "7 is not clearly ahead"), (12, "7 is clearly ahead")]
)
def test_intervals(power, finding, charts):
    intervals_view(power, seed=1)
    lines = charts[0].lines
    exact = [
        (top[0], (top[1] + foot[1]) / 2) for top, foot in charts[0].collections[0].get_segments()
    ]
    assert exact == [(float(hz.odds(main).any_win), main) for main in hz.MAINS]
    for main, bar, dot in zip(hz.MAINS, lines[::2], lines[1::2], strict=True):
        tally = hz.simulate(main, 10**power, seed=10 + main)
        margin = 1.96 * (tally.any_win * (1 - tally.any_win) / 10**power) ** 0.5
        assert [end - tally.any_win for end in bar.get_xdata()] == approx([-margin, margin])
        assert dot.get_xydata().tolist() == [[tally.any_win, main]]
    assert finding in title(charts[0])


def test_class_interval(charts):
    teaching.class_tally([50], games=100)
    bar, dot, exact, half = (list(each.get_xdata()) for each in charts[0].lines)
    assert bar == approx([0.402, 0.598])
    assert (dot, exact[0], half[0]) == ([0.5], W, 0.5)


def test_evening(lesson_chart):
    behind, level, ahead = map(bars, lesson_chart("08", "ahead 40.5%").containers)
    assert (max(behind), list(level), min(ahead)) == (-2, [0], 2)
    for gain, height in (behind | level | ahead).items():
        wins = 50 + gain // 2
        assert height == approx(comb(100, wins) * W**wins * (1 - W) ** (100 - wins))
    assert sum(ahead.values()) == approx(hz.ahead(7, 100), abs=0.001)


def test_ruin(lesson_chart):
    assert bars(lesson_chart("08", "With 10 coins").containers[0]) == approx(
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
    assert f"{np.sum(paths[:, -1] == 0)} of 40 broke" in title(charts[0])


def test_a_short_evening_with_a_full_purse_does_not_lie_flat(charts):
    purse_view(7, purse=100, games=20, seed=1)
    assert np.ptp(purse_paths(7, 100, 20, seed=1)) > np.ptp(charts[0].get_ylim()) / 2


def test_loading(lesson_chart):
    axes = lesson_chart("09", "7, then 5, then 6")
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
    assert hz.odds_table(hz.Dice(weights))._repr_html_() in view.markup


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_a_readers_style_changes_no_picture(lesson, run_lesson):
    def pixels(drawn):
        return [bytes(axes.figure.canvas.buffer_rgba()) for axes in drawn]

    usual = pixels(run_lesson(lesson)[1])
    with style.context(["dark_background", {"font.size": 16, "lines.linewidth": 5}]):
        same = pixels(run_lesson.__wrapped__(lesson)[1]) == usual
    assert same


@pytest.mark.parametrize("power", [4, 12])
def test_the_picture_and_the_caption_mark_the_same_misses(power, charts):
    def misses(main, seed):
        low, high = hz.simulate(main, 10**power, seed=10 * seed + main).interval()
        return not low <= hz.odds(main).any_win <= high

    seed = next(seed for seed in count() if any(misses(main, seed) for main in hz.MAINS))
    missed = [main for main in hz.MAINS if misses(main, seed)]
    text = " ".join(intervals_view(power, seed).words.split())
    assert [main for main in hz.MAINS if f"for Main {main} misses" in text] == missed
    assert [label.get_position()[1] for label in charts[0].texts] == missed
    assert ("too small to see" in text) == (power == 12)


def returns_for_face_3(*weights):
    dice = {weight: hz.Dice([1, 1, weight, 1, 1, 1]) for weight in weights}
    return {w: {m: hz.odds(m, dice[w]).expected_return for m in hz.MAINS} for w in weights}


@pytest.mark.parametrize(
    ("chart", "data", "says"),
    [
        (teaching.ways_chart, dict.fromkeys(range(1, 7), 1), "all equally likely"),
        (teaching.ways_chart, {1: 1, 2: 3, 3: 3}, "commonest is 2 or 3"),
        (teaching.stages_chart, {5: (-1, 1), 9: (-1, 1)}, "in two stages, on Main 5 and 9"),
        (teaching.error_chart, {100: 0.1, 1000: 0.1}, "0.1 at 100 games, and 0.1 at 1,000"),
        (teaching.ruin_chart, [1, 0.8, 0.6, 0.4, 0.2, 0], "2 coins and a goal of 5, ruin is 60.0%"),
        (teaching.evening_chart, {-1: 0.5, 1: 0.5}, "After 1 game the"),
        (teaching.loading_chart, returns_for_face_3(1, 2), "7, then 5 or 9"),
    ],
)
def test_a_title_holds_for_the_data_given(chart, data, says, charts):
    chart(data)
    assert says in title(charts[0])


@pytest.mark.parametrize("main", hz.MAINS)
def test_the_tree_and_the_flow_chart(main, charts):
    rules = hz.Rules.for_main(main)
    teaching.tree_chart(main)
    column = [text for text in charts[0].texts if text.get_position()[0] == 4.0]
    nick, *races, out = [Fraction(text.get_text()) for text in column[1:]]
    assert hz.Odds(nick, out, sum(races[::2]), sum(races[1::2])) == hz.odds(main)
    written = {text.get_text() for text in charts[0].texts}
    for chance in rules.chances:
        assert {f"{WAYS[chance]}/36", f"{WAYS[chance]}/{WAYS[chance] + WAYS[main]}"} <= written
    teaching.flow_chart(main)
    written = {text.get_text().replace("\n", " ") for text in charts[1].texts}
    assert f"a nick: {str(sorted(rules.nicks))[1:-1]}" in written
    assert f"an out: {str(sorted(rules.outs))[1:-1]}" in written


def test_the_bell(charts):
    teaching.bell_chart([10, 10.1, 11, 16], mean=10, deviation=2)
    assert title(charts[0]).startswith("75.0% of 4 runs")
    filled = {
        round(b.get_x(), 2): b.get_height() for b in charts[0].containers[0] if b.get_height()
    }
    assert filled == {0: 2, 0.39: 1, 2.74: 1}
    across, up = line(charts[0], "normal curve").get_data()
    assert np.trapezoid(up, across) == approx(4 * 1.96 / 5, rel=0.001)


def test_the_three_steps(lesson_chart):
    axes = lesson_chart("08", "in 3 steps")
    assert bars(axes.containers[0]) == approx({purse: hz.ruin(7, purse, 3) for purse in range(4)})
    assert "step 1: 0.324" in {text.get_text() for text in axes.texts}


def test_a_thousand_casters(lesson_chart):
    axes = lesson_chart("10", "About 12 honest casters and 1 cheat")
    assert [len(each.get_xdata()) for each in axes.lines] == [1, 9, 12, 978]


def test_belief(charts):
    belief_chart(0.01, [11, 9, 12, 10, 8])
    odds = 10 ** charts[0].lines[1].get_ydata()[-1]
    assert odds / (1 + odds) == approx(0.0747, abs=5e-5)
    ticks = [tick.get_text() for tick in charts[0].get_yticklabels()]
    assert ticks == ["1 to 1,000", "1 to 100", "1 to 10", "1 to 1"]
    assert "over 99.9%" in belief_chart(0.5, [12] * 5000).markup
    assert "under 0.1%" in belief_chart(0.5, [2] * 5000).markup


def test_every_event_of_the_timeline_has_a_standing_that_is_drawn():
    assert {event.standing for event in EVENTS} == set(FILLS)
