import random
from bisect import bisect_right
from decimal import Decimal
from fractions import Fraction
from html import escape
from itertools import product
from math import comb

import numpy as np
import pytest
from answers import WORKED, Q, W, exact

import hazard_lib as hz
from hazard_course.exercises import Mark
from hazard_course.exercises.bands import TWELVE_DIGITS
from hazard_course.lessons import all_exercises
from hazard_lib.teaching import Choice, Feedback, Goal, Number, check

EXERCISES = all_exercises()
NUMBERS = [name for name, exercise in EXERCISES.items() if isinstance(exercise, Number)]
GOALS = [name for name, exercise in EXERCISES.items() if isinstance(exercise, Goal)]
NAMED = "That is what you get if"
TWO_NINTHS = Number(question="?", answer=Fraction(2, 9), mistakes={Fraction(4, 21): "pairs"})


@pytest.mark.parametrize("name", NUMBERS)
class TestEveryNumber:
    def test_the_solution_and_each_named_mistake(self, name):
        exercise = EXERCISES[name]
        assert exercise.answer == pytest.approx(exact(name), rel=1e-12)
        assert exercise.mark(exact(name)) == (Mark.RIGHT, exercise.solution)
        assert escape(exercise.solution) in check(name, float(exact(name))).markup
        assert exercise.mistakes
        for wrong, how in exercise.mistakes.items():
            for typed in (wrong, float(wrong)):
                mark, comment = exercise.mark(typed)
                assert mark is Mark.WRONG
                assert how in comment

    def test_the_bands_are_the_rule(self, name):
        exercise, luck = EXERCISES[name], random.Random(name)
        starts, replies = zip(*exercise.bands(), strict=True)
        assert list(starts) == sorted(set(starts))
        for start in starts[1:]:
            for nudge in (0, 1e-11, -1e-11, *(luck.uniform(-0.02, 0.02) for _ in range(4))):
                value = float(TWELVE_DIGITS.create_decimal_from_float(start * (1 + nudge)))
                assert replies[bisect_right(starts, value) - 1] == exercise.look_up(value)
                assert exercise.mark(value) == exercise.look_up(value)[:2]

    def test_working_from_six_decimals_is_right(self, name):
        worked = WORKED[name](lambda figure: round(float(figure), 6))
        assert EXERCISES[name].mark(worked)[0] is Mark.RIGHT

    def test_three_digits_are_enough_unless_the_question_asks_for_more(self, name):
        exercise = EXERCISES[name]
        if exercise.within:
            assert "four decimals" in exercise.question
            assert exercise.mark(round(float(exact(name)), 4))[0] is Mark.RIGHT
        elif not exercise.is_count:
            assert exercise.mark(f"{float(exact(name)):.3g}")[0] is Mark.RIGHT

    def test_any_value_gets_a_true_reply(self, name):
        exercise, luck, answer = EXERCISES[name], random.Random(name), float(exact(name))
        for _ in range(400):
            near = float(luck.choice([answer, *exercise.mistakes]))
            error = luck.choice([0.05, -0.05, luck.uniform(-0.3, 0.3), luck.uniform(-0.01, 0.01)])
            value = float(f"{near * (1 + error):.{luck.choice([1, 2, 3, 9])}g}")
            mark, comment = exercise.mark(value)
            if abs(value / answer - 1) >= 0.0499:
                assert mark is not Mark.RIGHT, value
            matched = [
                how
                for wrong, how in exercise.mistakes.items()
                if abs(value - wrong) <= abs(wrong) * 0.005001
                or value in (float(f"{float(wrong) * nudge:.2g}") for nudge in (1 - 1e-9, 1 + 1e-9))
            ]
            if NAMED in comment:
                assert any(how in comment for how in matched), value
                assert all(how in matched for how in exercise.mistakes.values() if how in comment)


@pytest.mark.parametrize("name", GOALS)
def test_the_worked_solution_meets_its_goal(name):
    names = {"hz": hz}
    exec(EXERCISES[name].code, names)
    assert EXERCISES[name].mark(names["answer"])[0] is Mark.RIGHT


@pytest.mark.parametrize("name", EXERCISES)
class TestEveryExercise:
    @pytest.mark.parametrize("blank", [..., None, "", "..."])
    def test_a_blank_says_so_and_offers_help(self, name, blank):
        page = check(name, blank).markup
        assert "Not answered yet" in page
        assert page.index("<details>") < page.index(escape(EXERCISES[name].hint))
        assert page.rindex("<details>") < page.index(escape(EXERCISES[name].solution))

    def test_nonsense_is_marked_wrong_and_stays_text(self, name):
        nonsense = ["<b>", "<script>alert(1)</script>", ["<b>"], {}, object(), 1j, np.ones(3)]
        nonsense += [float("nan"), 10**5000, "1/0", "1e999999", "9" * 5000, lambda *_: "<b>"]
        for answer in nonsense:
            page = check(name, answer).markup
            assert "Not yet" in page
            assert "<b>" not in page
            assert "<script" not in page


@pytest.mark.parametrize(
    "typed",
    [
        *[2 / 9, Fraction(2, 9), Fraction(2 / 9), 0.222, 0.22, 22.2 / 100, 1 - 7 / 9],
        *[np.float32(0.222), np.float64(2 / 9), Decimal("0.2222")],
        *["8/36", " 8 / 36 ", "2 in 9", "8 out of 36", "2⁄9", "0.222", ".222", "+0.222", "0,222"],
        *["22.2%", "22%", "22,2\N{NO-BREAK SPACE}%", "22.2 percent", "2.22e-1", "0.2222222", 0.223],
    ],
)
def test_ways_to_type_a_right_answer(typed):
    assert TWO_NINTHS.mark(typed)[0] is Mark.RIGHT


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        *[("doubling", typed) for typed in ["−0.058", "–0,058", "- 5.8%"]],
        *[("arbuthnot", typed) for typed in ["1,439", "1 439", "1.439", 1439.0, np.int16(1439)]],
        *[("fair-payout", typed) for typed in ["1,029", "251 to 244", "251:244", "1.03 to 1"]],
        ("lead-of-seven", "16/31,185"),
        *[("poll", typed) for typed in ["±3.92%", "+/- 0.039", "± 3,9 %"]],
        ("five-or-six", "⅓"),
        ("last-throw", "4 throws"),
        ("cost-of-an-evening", 23),
        ("five-or-six", 0.33),
        ("ten-or-more", 0.166),
        ("mixed-mains", 0.75 * 0.0141 + 0.25 * 0.0234),
        ("doubling", 0.9339 - 15 * 0.0661),
        ("azar-game", (0.1852 + 0.2887) / (1 - 0.08659)),
        ("azar-game", (0.185 + 0.289) / (1 - 0.0866)),
        ("eleven-nicks", -0.55 + 4),
        ("narrower", 2500 * (0.02 / 0.005) ** 2),
        *[("turn-the-edge", typed) for typed in [1.15, "1,15", 1 + 15 * 0.01]],
        ("dethrone", [1.01 * 3] + [3] * 5),
        *[("call-the-game", typed) for typed in [" Lose ", "LOSE"]],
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
        (0.2, Mark.CLOSE, "three significant digits"),
        ("0.0", Mark.WRONG, "not the answer"),
        (0, Mark.WRONG, "not the answer"),
        (0.19, Mark.WRONG, "pairs"),
        (0.224, Mark.CLOSE, "look again"),
        (0.23, Mark.CLOSE, "look again"),
        (8, Mark.WRONG, "less than 1"),
        (22.2, Mark.WRONG, "percentage"),
        (-0.222, Mark.WRONG, "sign"),
        ((0, 222), Mark.WRONG, "comma"),
        ("2 to 9", Mark.WRONG, "does not read"),
        ("1 1/2", Mark.WRONG, "less than 1"),
        ("1½", Mark.WRONG, "less than 1"),
        (True, Mark.WRONG, "not a number"),
    ],
)
def test_answers_that_are_not_right(typed, mark, comment):
    assert TWO_NINTHS.mark(typed)[0] is mark
    assert comment in TWO_NINTHS.mark(typed)[1]


@pytest.mark.parametrize(
    ("name", "typed", "never"),
    [
        ("five-or-six", 3 / 10, NAMED),
        ("ten-or-more", 3 / 36, "leave"),
        ("chance-is-set", 18 / 36, NAMED),
        ("quick-games", 6 / 10, NAMED),
        ("quick-games", 1 / 2, "digits"),
        ("four-against-six", 3 / 10, NAMED),
        ("four-against-six", 2 / 5, "digits"),
        ("win-by-eight", 2 / 25, NAMED),
        ("third-throw", 1 / 2, NAMED),
        ("fair-payout", 1, "percentage"),
        ("one-misses", 0.1, NAMED),
        ("doubling", -0.1, NAMED),
        ("lead-of-seven", "0.00", NAMED),
        ("arbuthnot", 1440, "digits"),
        ("dethrone", [1.005, 1, 1, 1, 1, 1], "face"),
        ("dethrone", [1, 1, 1, 1, 1, 1.01], "whole 1%"),
        *[("dethrone", [1, 1, 1, 1, 1, weight], "lighter") for weight in (1.08, 0)],
        *[("call-the-game", said, NAMED) for said in ["does not lose", "doesn't win", False]],
    ],
)
def test_a_rough_guess_does_not_pass_and_is_not_misread(name, typed, never):
    mark, comment = EXERCISES[name].mark(typed)
    assert mark is not Mark.RIGHT
    assert never not in comment


@pytest.mark.parametrize(
    ("name", "answer", "comment"),
    [
        ("call-the-game", "win", "nicks still win"),
        ("split-the-mains", [7], "does not set a Chance"),
        ("split-the-mains", [4, 4], "On Main 5 the Chance comes first"),
        ("split-the-mains", [4, 7, 5], "On Main 7 the Main comes first"),
        ("split-the-mains", [4, 5], "ran out"),
        ("call-the-game", "doesn't win", 'words "win" or "lose"'),
        ("split-the-mains", {4, 5}, "must be in order"),
        ("quick-games", 1 / 2, "split it evenly"),
        ("mixed-mains", 0.75 * 1.41 + 0.25 * 2.34, "looks like a percentage"),
        ("azar-game", 0.52, "more digits"),
        ("turn-the-edge", 1.10, "house still has the edge"),
        ("turn-the-edge", 1.20, "a lighter weight does it too"),
        ("turn-the-edge", 0.15, "whole weight"),
        ("dethrone", [2, 1, 1, 1, 1, 1], "at most 1.01 times"),
        ("dethrone", [1, 1, 1, 1, 1, 0.99], "1% lighter"),
        ("dethrone", [1, 1, 1.01, 1, 1, 1], "another face"),
        ("dethrone", [1.005, 1, 1, 1, 1, 1], "whole 1%"),
        ("dethrone", [1] * 6, "7 still leads by 0.000513"),
        ("nearly-fair", hz.Rules.for_main(6), "Only Main 7"),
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


@pytest.mark.parametrize(
    ("name", "typed", "said"),
    [
        ("four-against-six", 0.4, "as Cotton did. You also get it if you take the totals"),
        ("four-against-six", 0.4, "It may also be the right answer, rounded"),
        ("medical-test", 0.947, f"{NAMED} you leave out"),
        ("medical-test", 0.95, f"{NAMED} you take"),
        ("mixed-mains", 1.875, "by 100. It is then nearly what you get if you take a plain"),
        ("ten-or-more", 6, "do not divide"),
    ],
)
def test_a_reply_says_all_that_it_knows_and_the_nearest_first(name, typed, said):
    assert said in EXERCISES[name].mark(typed)[1]


@pytest.mark.parametrize("name", ["mixed-mains", "overbooked", "azar-game"])
def test_advice_on_counting_goes_only_where_something_is_counted(name):
    assert EXERCISES[name].mark(7) == (Mark.WRONG, "The answer is less than 1.")


def ruin(purse, goal):
    return ((251 / 244) ** goal - (251 / 244) ** purse) / ((251 / 244) ** goal - 1)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("quick-games", 11 / 6),
        ("taking-turns", 1 / 2),
        *[("win-by-eight", typed) for typed in [5 / 36 + 5 / 9, 5 / 36 * 5 / 11]],
        ("azar-game", 3367 / 11664 / (1 - 505 / 5832)),
        ("deuce", lambda w: 1 + ((1 - w) / w) ** 2),
        *[("cost-of-an-evening", typed) for typed in [0.0234, 2.34, 0.0469, 2340]],
        ("nick-given-win", lambda main: hz.odds(main).any_win / hz.odds(main).come_out_win),
        ("overbooked", sum(comb(105, j) * W**j * Q ** (105 - j) for j in range(101, 106))),
        *[("bold-play", ruin(*pair)) for pair in [(12, 4), (12, 80), (60, 16), (16, 12)]],
        ("bayes-update", lambda prior, a, b: 1 + (1 - prior) * b / (prior * a)),
    ],
)
def test_a_slip_that_learners_make_is_named(name, typed):
    mark, comment = EXERCISES[name].mark(typed)
    assert mark is Mark.WRONG
    assert NAMED in comment


def test_the_medical_test_keeps_to_one_noun():
    exercise = EXERCISES["medical-test"]
    assert "patient" not in " ".join([exercise.question, *exercise.mistakes.values()])


def test_a_spare_exercise_shows_its_question():
    assert escape(EXERCISES["one-misses"].question) in check("one-misses", ...).markup
    assert escape(EXERCISES["poll"].question) not in check("poll", ...).markup


def test_every_heavier_weight_of_face_5_keeps_the_casters_edge():
    for hundredths in range(100, 1001, 5):
        dice = hz.Dice([1, 1, 1, 1, Fraction(hundredths, 100), 1])
        gains = hz.odds(hz.best_mains(dice)[0], dice).expected_return > 0
        assert gains != ("house still" in EXERCISES["turn-the-edge"].mark(hundredths / 100)[1])
    assert EXERCISES["turn-the-edge"].mark(1.15)[0] is Mark.RIGHT


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        *[(9604.0, typed) for typed in ["9,604", "9.604", "9 604", "9’604", "9,604.2", "9.604,2"]],  # noqa: RUF001
        *[(384.16, typed) for typed in ["384.160", "384,160", "385 people"]],
        *[(-2.5, typed) for typed in ["-£2.50", "£-2.50", "−2,5 coins", '"-2.5"']],
        (2 / 9, Fraction(np.int64(2), np.int64(9))),
    ],
)
def test_marks_that_group_and_units(answer, typed):
    assert Number(question="?", answer=answer).mark(typed)[0] is Mark.RIGHT


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(ValueError, match=r"no exercise 'ten'.*ten-or-more"):
        check("ten", 1)


def test_only_main_7_can_be_made_nearly_fair():
    able = set()
    for main, roles in product(hz.MAINS, product("noc", repeat=4)):
        nicks, outs = (
            {t for t, role in zip((2, 3, 11, 12), roles, strict=True) if role == x} for x in "no"
        )
        if EXERCISES["nearly-fair"].mark(hz.Rules(main, {main, *nicks}, outs))[0] is Mark.RIGHT:
            able.add(main)
    assert able == {7}


def test_a_teachers_own_exercises():
    coin = Number(question="Two heads?", answer=0.25, mistakes={1 / 3: "HT and TH are one."})
    assert "Two heads?" in check(coin, ...).markup
    assert "[Right] The answer is 0.25." in str(check(coin, "1/4"))
    assert "HT and TH are one." in check(coin, 0.33).markup
    side = Choice(question="Who?", answer="setter", mistakes={"caster": "Look at the sign."})
    assert [side.mark(word)[0] for word in ("Setter", "caster")] == [Mark.RIGHT, Mark.WRONG]


def test_our_bug_is_not_shown_as_the_readers_mistake():
    def refuse(_):
        raise Feedback("Too small.")

    assert "Too small." in check(Goal(question="?", test=refuse), 1).markup
    with pytest.raises(ValueError, match="invalid literal"):
        check(Goal(question="?", test=lambda _: str(int("our slip"))), 1)


def test_the_text_form_has_the_reply_and_the_hint_but_keeps_the_solution_folded():
    exercise, text = EXERCISES["five-or-six"], " ".join(repr(check("five-or-six", 1 / 6)).split())
    assert text.startswith("[Not yet] That is what you get if you count one face.")
    assert exercise.hint in text
    assert "0.3333" not in text


@pytest.mark.parametrize(
    ("question", "options"),
    [
        ("The last door is red. Is it first, middle or last?", ["first", "middle", "last"]),
        ("Which door?", ["first", "last", "middle"]),
    ],
)
def test_a_choice_offers_its_words_in_the_order_of_its_question(question, options):
    choice = Choice(question=question, answer="middle", mistakes={"last": "No.", "first": "No."})
    assert choice.options == options
