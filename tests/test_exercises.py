from decimal import Decimal
from fractions import Fraction
from html import escape

import numpy as np
import pytest

import hazard_lib as hz
from hazard_lib.teaching import check
from hazard_lib.teaching.exercises import EXERCISES
from hazard_lib.teaching.exercises.kinds import Goal, Mark, Number
from tools import LESSONS

# Worked out apart from the exercises' own code.
W, Q = Fraction(244, 495), Fraction(251, 495)
ANSWERS = {
    "five-or-six": Fraction(1, 3),
    "last-throw": 4,
    "ten-or-more": Fraction(6, 36),
    "chance-is-set": Fraction(25, 36),
    "quick-games": Fraction(6, 11),
    "four-against-six": Fraction(3, 8),
    "win-by-eight": Fraction(25, 324),
    "third-throw": Fraction(2 * (9 * 27 + 16 * 26 + 25 * 25), 36**3),
    "cost-of-an-evening": Fraction(167_000, 7128),
    "arbuthnot": 1439,
    "fair-payout": Fraction(251, 244),
    "lead-of-seven": Fraction(16, 31185),
    "mixed-mains": Fraction(21, 1980) + Fraction(167, 28512),
    "break-even": Fraction(5, 12),
    "narrower": 40_000,
    "one-misses": 0.2262190625,
    "ahead-after-two": W * W,
    "bold-play": ((Q / W) ** 16 - (Q / W) ** 12) / ((Q / W) ** 16 - 1),
    "doubling": 1 - 16 * Q**4,
    "turn-the-edge": 1.15,
}
NUMBERS = [name for name, exercise in EXERCISES.items() if isinstance(exercise, Number)]
GOALS = [name for name, exercise in EXERCISES.items() if isinstance(exercise, Goal)]
TWO_NINTHS = Number(
    answer=Fraction(2, 9), mistakes={Fraction(4, 21): "pairs"}, hint="", solution=""
)


@pytest.mark.parametrize("name", NUMBERS)
def test_the_solution_and_each_named_mistake(name):
    exercise = EXERCISES[name]
    assert exercise.mark(ANSWERS[name]) == (Mark.RIGHT, exercise.solution)
    assert exercise.mark(float(ANSWERS[name]))[0] is Mark.RIGHT
    assert escape(exercise.solution) in check(name, ANSWERS[name])
    assert exercise.mistakes
    for wrong, why in exercise.mistakes.items():
        assert exercise.mark(wrong) == (Mark.WRONG, why)
        mark, comment = exercise.mark(float(wrong))
        assert mark is not Mark.RIGHT
        assert why in comment


@pytest.mark.parametrize("name", GOALS)
def test_the_worked_solution_meets_its_goal(name, run_lesson):
    names = dict(run_lesson(LESSONS[7])[0])
    exec(EXERCISES[name].code, names)
    answer = names["french_wins" if name == "french-simulator" else "answer"]
    assert EXERCISES[name].mark(answer)[0] is Mark.RIGHT


@pytest.mark.parametrize("name", EXERCISES)
class TestEveryExercise:
    @pytest.mark.parametrize("blank", [..., None, "", "..."])
    def test_a_blank_says_so_and_offers_help(self, name, blank):
        page = check(name, blank)
        assert "Not answered yet" in page
        assert page.index("<details>") < page.index(escape(EXERCISES[name].hint))
        assert page.rindex("<details>") < page.index(escape(EXERCISES[name].solution))

    def test_nonsense_is_marked_wrong_and_stays_text(self, name):
        nonsense = ["<b>", "<script>alert(1)</script>", ["<b>"], {}, object(), 1j, np.ones(3)]
        nonsense += [float("nan"), 10**5000, "1/0", "1e999999", "9" * 5000, lambda throw: "<b>"]
        for answer in nonsense:
            page = check(name, answer)
            assert "Not yet" in page
            assert "<b>" not in page
            assert "<script" not in page


@pytest.mark.parametrize(
    "typed",
    [
        *[2 / 9, Fraction(2, 9), Fraction(2 / 9), 0.222, 0.22, 22.2 / 100, 1 - 7 / 9],
        *[np.float32(0.222), np.float64(2 / 9), Decimal("0.2222")],
        *["8/36", " 8 / 36 ", "2 in 9", "8 out of 36", "2⁄9", "0.222", ".222", "+0.222", "0,222"],
        *["22.2%", "22%", "22,2\N{NO-BREAK SPACE}%", "22.2 percent", "2.22e-1", "0.2222222"],
    ],
)
def test_ways_to_type_a_right_answer(typed):
    assert TWO_NINTHS.mark(typed)[0] is Mark.RIGHT


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        *[("doubling", typed) for typed in ["−0.058", "–0,058", "- 5.8%", -0.06]],
        *[("arbuthnot", typed) for typed in ["1,439", "1 439", "1.439", 1439.0, np.int16(1439)]],
        *[("fair-payout", typed) for typed in ["1,029", "251 to 244", "251:244"]],
        ("lead-of-seven", "16/31,185"),
        ("five-or-six", "⅓"),
        ("last-throw", "4 throws"),
        ("cost-of-an-evening", 23),
        *[("call-the-game", typed) for typed in [" Lose ", "loss", False, "the setter wins"]],
        *[("split-the-mains", typed) for typed in ["8, 5, 8", (10, 2, 5, 5, 10)]],
        ("dethrone", hz.Dice([100, 101, 100, 100, 100, 100])),
        ("nearly-fair", hz.Rules(7, {3, 7}, {11})),
        ("exactly-fair", hz.Rules(7, {5, 7, 9, 11}, {2, 3, 6, 8, 12})),
    ],
)
def test_other_right_answers(name, typed):
    assert EXERCISES[name].mark(typed)[0] is Mark.RIGHT


@pytest.mark.parametrize(
    ("typed", "mark", "comment"),
    [
        (0.2, Mark.ROUGH, "too rough"),
        ("0.0", Mark.WRONG, "not the answer"),
        (0, Mark.WRONG, "not the answer"),
        (0.19, Mark.WRONG, "pairs"),
        (0.223, Mark.WRONG, "close"),
        ("0.220", Mark.WRONG, "close"),
        (22.2, Mark.WRONG, "percentage"),
        (-0.222, Mark.WRONG, "sign"),
        ((0, 222), Mark.WRONG, "comma"),
        ("2 to 9", Mark.WRONG, "does not read"),
        ("1 1/2", Mark.WRONG, "does not read"),
        ("1½", Mark.WRONG, "does not read"),
        (True, Mark.WRONG, "not a number"),
    ],
)
def test_answers_that_are_not_right(typed, mark, comment):
    assert TWO_NINTHS.mark(typed)[0] is mark
    assert comment in TWO_NINTHS.mark(typed)[1]


@pytest.mark.parametrize(
    ("name", "typed"), [("quick-games", 1 / 2), ("lead-of-seven", "0.00"), ("turn-the-edge", 1.2)]
)
def test_a_rough_guess_does_not_pass(name, typed):
    assert EXERCISES[name].mark(typed)[0] is Mark.ROUGH


def first_main(throw):
    return next(total for total in iter(throw, None) if total in hz.MAINS)


@pytest.mark.parametrize(
    ("name", "answer", "comment"),
    [
        ("call-the-game", "win", "only on the first throw"),
        ("split-the-mains", [7], "must set a Chance"),
        ("split-the-mains", [4, 4], "On Main 5 the Chance comes first"),
        ("split-the-mains", [4, 7, 5], "On Main 7 the Main comes first"),
        ("split-the-mains", [4, 5], "ran out"),
        ("french-simulator", lambda throw: ..., "in place of the three dots"),
        ("french-simulator", lambda throw: bool(first_main(throw)), "fresh first throw"),
        ("french-simulator", lambda throw: hz.play(throw(), iter(throw, 0)).won, "Main must be"),
        ("french-simulator", lambda throw: not hz.play(hz.FRENCH, iter(throw, 0)).won, "returns"),
        ("french-simulator", lambda throw: sum(iter(throw, 0)), "throws on"),
        ("french-simulator", lambda throw: [throw(), None][1], "does not return"),
        ("french-simulator", True, "no brackets"),
        ("dethrone", [2, 1, 1, 1, 1, 1], "too much"),
        ("dethrone", [1, 1, 1.01, 1, 1, 1], "No Main beats 7"),
        ("nearly-fair", hz.Rules.for_main(7), "too kind to the house"),
        ("nearly-fair", hz.Rules(6, {6}, {}), "too kind to the caster"),
        ("nearly-fair", hz.Rules(7, {5, 7, 9, 11}, {2, 3, 6, 8, 12}), "Leave 5, 6, 8 and 9 alone"),
        ("exactly-fair", hz.Rules(7, {7, 11}, {3}), "must be 0"),
        ("exactly-fair", hz.Rules(7, {3, 5, 7, 9, 11}, {2, 4, 6, 8, 10, 12}), "at least one"),
    ],
)
def test_a_missed_goal_is_explained(name, answer, comment):
    mark, said = EXERCISES[name].mark(answer)
    assert mark is not Mark.RIGHT
    assert comment in said


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(ValueError, match=r"no exercise 'ten'.*ten-or-more"):
        check("ten", 1)
