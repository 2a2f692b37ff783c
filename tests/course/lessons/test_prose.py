"""Every fraction, decimal and percentage in a lesson's text is one that the lesson computes."""

import re
from fractions import Fraction
from math import comb

import prose
import pytest

import hazard_lib as hz
from hazard_course.lessons import all_exercises, all_lessons
from hazard_lib.teaching import check
from tools import LESSONS, NOTEBOOKS, lesson_path, read_lesson


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_every_figure(lesson, run_lesson):
    names = run_lesson(lesson)[0]

    def own_text(source):
        """An exercise builds its question from the values of its answer."""
        for exercise in all_lessons()[lesson.stem].exercises.values():
            source = source.removesuffix(exercise.question)
        return source

    faults = [
        f"In the cell that starts {cell.source[:30]!r}: {fault}"
        for cell in read_lesson(lesson).cells
        if cell.cell_type == "markdown"
        for fault in prose.faults(own_text(cell.source), cell.metadata.get("figures", []), names)
    ]
    assert not faults, "\n".join(faults)


def test_the_glossary(run_lesson):
    seven, p, ten = hz.odds(7), hz.FAIR.probability, run_lesson(lesson_path("10"))[0]
    ends, race = seven.come_out_win + seven.come_out_loss, p(4) / (p(4) + p(7))
    error = (seven.any_win * (1 - seven.any_win) / 10_000) ** 0.5
    variance = sum(p(total) * (total - 7) ** 2 for total in range(2, 13))
    values = [seven.come_out_win, ends, 1 - ends, p(7), p(11), p(4), race, race, seven.point_win]
    values += [seven.expected_return, variance, error, seven.any_win, 1.96 * error]
    values += [hz.ahead(7, 100), ten["cheat"] / ten["both"], ten["ratio"][12]]
    figures = prose.figures((NOTEBOOKS / "glossary.md").read_text(encoding="utf-8"))
    assert [f for f, v in zip(figures, values, strict=True) if not prose.agrees(f, v)] == []


@pytest.mark.parametrize("number", ["00", "01", "02", "03"])
def test_independence_is_not_named_before_it_is_taught(number):
    assert "independen" not in lesson_path(number).read_text(encoding="utf-8").lower()


def test_seven_is_best_because_of_the_eleven():
    """With no second nick the commonest Main is the worst. With it, no Main does better."""
    bare = {m: hz.odds(hz.Rules(m, {m}, {2, 3, 11, 12})).expected_return for m in hz.MAINS}
    assert bare[7] < bare[6] == bare[8] < bare[5] == bare[9]
    gained = {m: 36 * (hz.odds(m).expected_return - bare[m]) for m in hz.MAINS}
    assert gained == {5: 0, 6: 2, 7: 4, 8: 2, 9: 0}
    assert 36 * (bare[5] - bare[7]) == pytest.approx(3.96, abs=0.005)


def test_the_hint_for_the_airline_can_be_followed_to_the_letter():
    exercise = all_exercises()["overbooked"]
    stay_away, fewest, *_, most = sorted(set(map(int, prose.numbers(exercise.hint))))
    assert comb(most, fewest) == comb(most, stay_away)
    found = sum(comb(105, k) * 0.9**k * 0.1 ** (105 - k) for k in range(fewest, most + 1))
    assert found == pytest.approx(float(exercise.answer))


def test_the_hint_for_three_dice_can_be_followed_on_paper():
    exercise = all_exercises()["three-dice"]
    *_, total, low, high = map(int, prose.numbers(exercise.hint))
    assert sum(map(hz.FAIR.probability, range(low, high + 1))) / 6 == exercise.answer(total)


def test_in_the_first_simulation_1000_games_do_ten_times_worse_than_100():
    cells = read_lesson(lesson_path("07")).cells
    printed = next(cell.outputs[0].text for cell in cells if cell.get("outputs"))
    few, more, _ = map(float, re.findall(r"error [-+]([\d.]+)", printed))
    assert round(more / few) == 10


def test_the_book_is_not_told_to_type_python_in_lesson_11():
    for cell in read_lesson(lesson_path("11")).cells:
        if cell.cell_type == "markdown" and "Fraction(" in cell.source:
            assert "jupyter-only" in cell.metadata.get("tags", [])


def test_figures_are_found_however_they_are_written():
    text = r"""It is 2/9, or .222 or 22.2 %. See [x](a/1.5). In 1692, $\tfrac12 - \frac{7}{495}$,
        $-\dfrac{1}{3}\approx-4.14\approx40.6\%$, 16/31{,}185, 5 per cent, −1.41%, 5.1 million."""
    assert prose.figures(text) == [
        *["2/9", ".222", "22.2%", "1/2", "7/495", "-1/3", "-4.14", "40.6%", "16/31,185", "5%"],
        *["-1.41%", "5.1 million"],
    ]


@pytest.mark.parametrize(
    ("text", "claims", "fault"),
    [
        ("2/9", [], '2/9 is not accounted for. Add {"says": "2/9", "is": '),
        ("none", [("2/9", "win")], "2/9 is no longer in the text"),
        ("7/9 and 2/9", [("2/9", "win")], "7/9 is not accounted for"),
        ("3 wins", [("2", "9 * win")], "2 is no longer in the text"),
        *[(f, [(f, "win")], "the text says") for f in ["1/9", "0.223", "22.22", "-22%", "0.220"]],
        ("2/9", [("2/9", "Fraction(2, 9)")], "only restated"),
        ("95%", [("95%", None)], "nor a reason"),
        (r"\frac{3}{3 + 6}", [], "cannot be checked"),
        ("½", [], "cannot be checked"),
    ],
)
def test_each_kind_of_fault_is_reported(text, claims, fault):
    entries = [{"says": figure, "is": expression} for figure, expression in claims]
    (found,) = prose.faults(text, entries, {"win": Fraction(2, 9), "Fraction": Fraction})
    assert fault in found


def test_figures_may_be_reordered_and_repeated():
    entries = [{"says": "2/9", "is": "win"}, {"says": "7/9", "is": "1 - win"}]
    assert not list(prose.faults("7/9, then 2/9, then 7/9", entries, {"win": Fraction(2, 9)}))


@pytest.mark.parametrize("typed", [38416, 38408, 38400, 1.96**2 * 244 * 251 / 495**2 / 0.005**2])
def test_the_lessons_own_formula_for_the_games_is_explained(typed):
    assert "0.02 was rounded" in " ".join(check("narrower", typed).words.split())
