"""Exercises in which the reader writes a function."""

import gc
import inspect
import sys
from fractions import Fraction

import beginners
import numpy as np
import pytest
from blanks import blank_cell
from IPython.core.compilerop import CachingCompiler
from loops import ENDLESS_LOOPS

import hazard_lib as hz
from hazard_course.exercises import Mark, trial
from hazard_course.lessons import all_exercises, all_lessons
from hazard_lib.teaching import Function, Number, check
from tools import NOTEBOOKS

FUNCTIONS = {
    name: (NOTEBOOKS / f"{stem}.ipynb", exercise)
    for stem, lesson in all_lessons().items()
    for name, exercise in {**lesson.exercises, **lesson.spare}.items()
    if isinstance(exercise, Function)
}
THIRD = Function(
    question="?",
    answer=lambda n: Fraction(n, 3),
    cases=[(0,), (1,), (5,)],
    mistakes={lambda n: n // 3: "you round down."},
)


@pytest.mark.parametrize("name", FUNCTIONS)
class TestEveryFunction:
    def test_the_blank_and_then_the_worked_solution_in_its_own_lesson(self, name, run_lesson):
        path, exercise = FUNCTIONS[name]
        names = dict(run_lesson(path)[0], check=lambda _, answer: exercise.mark(answer)[0])
        last_line = blank_cell(name, exercise).splitlines()[-1]
        exec(blank_cell(name, exercise), names)
        assert eval(last_line, names) is Mark.BLANK
        exec(exercise.code, names)
        assert eval(last_line, names) is Mark.RIGHT

    @pytest.mark.parametrize("way", range(3))
    def test_right_ways_that_beginners_use(self, name, way, run_lesson):
        path, exercise = FUNCTIONS[name]
        names = dict(run_lesson(path)[0], np=np, check=lambda _, answer: exercise.mark(answer))
        exec(beginners.WAYS[name][way], names)
        mark, comment = eval(blank_cell(name, exercise).splitlines()[-1], names)
        assert mark is Mark.RIGHT, comment

    def test_the_answer_names_its_arguments_as_the_blank_does(self, name):
        exercise = FUNCTIONS[name][1]
        names = ", ".join(inspect.signature(exercise.answer).parameters)
        assert f"({names}):" in blank_cell(name, exercise)

    @pytest.mark.parametrize("places", [None, *range(1, 6)])
    def test_its_cases_catch_rounding(self, name, places):
        exercise = FUNCTIONS[name][1]
        is_verdict = isinstance(trial.outcome(exercise.answer, exercise.cases[0]), bool)
        mark, comment = exercise.mark(lambda *case: round(exercise.answer(*case), places))
        assert mark is (Mark.RIGHT if is_verdict else Mark.WRONG)  # True cannot be rounded
        assert is_verdict or "If you rounded" in comment

    def test_each_wrong_method_is_told_from_the_others(self, name):
        exercise = FUNCTIONS[name][1]
        assert exercise.mistakes
        for method, how in exercise.mistakes.items():
            mark, comment = exercise.mark(method)
            assert mark is Mark.WRONG
            assert how in comment


@pytest.mark.parametrize(
    "function", [lambda n: n / 3, lambda n: Fraction(n, 3), lambda n: np.float32(n) / 3]
)
def test_fractions_and_floats_both_pass(function):
    assert THIRD.mark(function)[0] is Mark.RIGHT


@pytest.mark.parametrize(
    ("function", "said"),
    [
        (lambda n: print("one", n), "(0) returned nothing. It should return 0."),
        (lambda n: print("one", n), "It printed: one 0"),
        (lambda n: 1 / n, "(0) raised ZeroDivisionError"),
        (lambda n: (n / 3) ^ 1, "two stars"),
        (lambda: 0, "takes 0 positional arguments"),
        (lambda n: exit(), "raised SystemExit"),
        (lambda n: "a third", "returned 'a third', which is not a number"),
        (lambda n: n > 0, "returned False, which is not a number"),
        (lambda n: ... if n else 0, "(1) still returns the three dots"),
        (lambda n: n / 4, "(1) returned 0.25. It should return 1/3."),
        (lambda n: round(n / 3, 3), "If you rounded"),
        (lambda n: round(Fraction(n, 3), 3), "returned 0.333. It should return 0.33333333. If you"),
        (lambda n: Fraction(np.int64(n), np.int64(4)), "(1) returned 1/4. It should return 1/3."),
        (lambda n: print(True) or ..., "it must be returned. It printed: True"),
        (lambda n: float("nan"), "returned nan"),
        (lambda n: 10**5000, "returned a huge number"),
        (lambda n: n // 3, "That is what you get if you round down."),
        (1 / 3, "no brackets"),
    ],
)
def test_each_way_of_going_wrong(function, said):
    mark, comment = THIRD.mark(function)
    assert mark is Mark.WRONG
    assert said in comment


def test_a_method_is_named_only_if_it_fits_every_input():
    assert THIRD.mark(lambda n: n // 2)[1] == "<lambda>(1) returned 0. It should return 1/3."


@pytest.mark.parametrize(
    ("name", "function", "left_over"),
    [
        ("game-goes-on", "lambda main: 1 - nick - out", "takes nick and out from"),
        ("expected-value", "lambda bet: sum(g * p for g, p in old.items())", "takes old from"),
        ("nick-given-win", "lambda main: odds.come_out_win / odds.any_win", "takes odds from"),
        ("nick-given-win", "lambda main: hz.odds(7).any_win", "the same for every input."),
    ],
)
def test_a_name_left_over_on_the_page_is_named(name, function, left_over):
    page = {"nick": 2 / 9, "out": 1 / 9, "old": {1: 0.25}, "odds": hz.odds(7), "hz": hz}
    comment = said_to(name, eval(function, page))
    assert left_over in comment
    assert ("elsewhere in the lesson" in comment) == ("takes" in left_over)


def test_infinity_and_arrays_are_compared_as_numbers_are():
    endless = Function(question="?", answer=lambda n: float("inf"), cases=[(1,)])
    assert endless.mark(lambda n: 5)[0] is Mark.WRONG
    assert endless.mark(lambda n: -np.inf)[0] is Mark.WRONG
    assert endless.mark(lambda n: np.inf)[0] is Mark.RIGHT
    tenths = Function(question="?", answer=lambda n: np.array([0.3]), cases=[(1,)])
    assert tenths.mark(lambda n: np.array([0.1 + 0.2]))[0] is Mark.RIGHT
    for wrong in ([0.31], [[0.3]], [0.3, 0.3]):
        assert tenths.mark(lambda n, wrong=wrong: np.array(wrong))[0] is Mark.WRONG


def test_a_function_cannot_spoil_the_inputs():
    exercise = Function(question="?", answer=lambda items: items[-1], cases=[([1, 2],)])
    assert [exercise.mark(lambda items: items.pop())[0] for _ in range(2)] == [Mark.RIGHT] * 2


def test_a_broken_answer_is_the_authors_error():
    with pytest.raises(ZeroDivisionError):
        Function(question="?", answer=lambda n: 1 / n, cases=[(0,)]).mark(lambda n: 1)
    with pytest.raises(TypeError, match="list of tuples"):
        Function(question="?", answer=abs, cases=[1, 2])


def said_to(name, function):
    mark, comment = all_exercises()[name].mark(function)
    assert mark is Mark.WRONG
    return comment


def test_the_call_shown_is_the_call_made():
    def expected(bet):
        for gain, share in bet.items():
            return gain * share

    comment = said_to("expected-value", expected)
    assert comment.startswith("expected({1: 1/2, -1: 1/2}) returned 1/2.")
    assert "return line inside the loop" in comment


@pytest.mark.parametrize("after_the_loop", [None, 1])
def test_a_race_that_returns_inside_its_loop(after_the_loop):
    def undecided(chance, main, n):
        going = 1
        for _ in range(n):
            going *= 1 - hz.FAIR.probability(chance) - hz.FAIR.probability(main)
            return going
        return after_the_loop

    assert "return line inside the loop" in said_to("still-going", undecided)


@pytest.mark.parametrize("looks_for_the_main", [True, False])
def test_a_game_that_returns_under_an_else(looks_for_the_main):
    def chance_wins(main, chance, throws):
        for total in throws:
            return total != main if looks_for_the_main else total == chance

    assert "you decide on the first total" in said_to("finish-the-game", chance_wins)


def test_swapped_arguments_are_not_taken_for_a_wrong_method():
    def chance_wins(chance, main, throws):
        return next(total for total in throws if total in (chance, main)) == chance

    comment = said_to("finish-the-game", chance_wins)
    assert "in the order main, chance and throws" in comment
    assert "changed sides" not in comment


@pytest.mark.parametrize("most", [4, 10, 25])
def test_a_race_may_be_long(most):
    def chance_wins(main, chance, throws):
        return [total for total in throws[:most] if total in (chance, main)][:1] == [chance]

    assert "It should return True" in said_to("finish-the-game", chance_wins)


@pytest.mark.parametrize(
    ("name", "function", "said"),
    [
        ("expected-value", "lambda bet: sum(g * p for g, p in bet)", "loop over its .items()"),
        ("variance", "lambda x: sum(v * p for v, p in x.items)", "named, but not called"),
        ("game-goes-on", "lambda main: 1 - come_out(main)", "a sum with a pair"),
        ("game-goes-on", "lambda main: 1 - hz.Rules.for_main(main).nicks", "their probability"),
        ("game-goes-on", "lambda main: 1 - probability(main)", "like [7]"),
        ("game-goes-on", "lambda main: hz.Rules.for_main(main).chance", "It has chances, "),
        ("nick-given-win", "lambda main: hz.odds(main).nick", "come_out_win, expected_return"),
        ("nick-given-win", "lambda main: hz.odds.any_win", "named, but not called"),
    ],
)
def test_the_slip_behind_pythons_error_is_named(name, function, said, run_lesson):
    assert said in said_to(name, eval(function, dict(run_lesson(FUNCTIONS[name][0])[0])))


def test_pythons_own_error_comes_with_no_guess():
    assert said_to("deuce", eval("lambda w: wins")).endswith("name 'wins' is not defined.")
    assert said_to("deuce", lambda w: str(w)(0)).endswith("object is not callable.")


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("return true", "True and False with one capital letter"),
        ("return FALSE", "True and False with one capital letter"),
        ('return "True"', "the text 'True'. It should return True. Write True and False with no"),
        ("return (1-w)(1-w)", "put a star between them"),
        ("total += w", "needs a start inside the function"),
    ],
)
def test_a_beginners_slip_is_named(body, said):
    names = {"total": 0}
    exec(f"def is_even(w):\n    {body}", names)
    exercise = Function(question="?", answer=lambda w: w % 2 == 0, cases=[(2,), (3,)])
    assert said in exercise.mark(names["is_even"])[1]


@pytest.mark.parametrize(
    ("answer", "times_told"),
    [("2500*4^2", 1), ("2500*4**2", 0), ('"2500*4^3"', 0), ("5  # not 4^2", 0), ("40000^0", 0)],
)
def test_a_wrong_answer_from_a_cell_with_a_caret_is_told_of_it(answer, times_told):
    cell = f"answer = {answer}\nreply = check(exercise, answer)"
    names = {"check": check, "exercise": Number(question="?", answer=40000)}
    exec(compile(cell, CachingCompiler().cache(cell), "exec"), names)  # as IPython runs a cell
    assert names["reply"].markup.count("two stars") == times_told


@pytest.mark.parametrize("body", ENDLESS_LOOPS)
def test_an_endless_loop_is_stopped(body, monkeypatch):
    monkeypatch.setattr(trial, "TIME_LIMIT", 0.05)
    names, watching = {}, sys.gettrace()
    exec(f"def third(n):\n{body}", names)
    assert THIRD.mark(names["third"])[1].startswith("third(0) had not finished")
    gc.collect()
    assert sys.gettrace() is watching


def test_the_interrupt_button_is_not_taken_for_the_readers_mistake():
    def interrupted(n):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        THIRD.mark(interrupted)


def french(throw):
    return hz.play(hz.FRENCH, iter(throw, None))


def no_brackets(throw):
    main = throw
    while main not in hz.MAINS:
        print(main)
        main = throw


def two_is_a_chance_on_nine(throw):
    main = next(total for total in iter(throw, None) if total in hz.MAINS)
    rules = hz.Rules(9, {9}, {3, 11, 12}) if main == 9 else main
    return hz.play(rules, iter(throw, None)).won


@pytest.mark.parametrize(
    ("function", "said"),
    [
        (no_brackets, "had not finished after 3 seconds"),
        (two_is_a_chance_on_nine, "[9, 2]) asked for a throw too many"),
        (lambda throw: "win" if french(throw).won else "lose", "which is not True or False"),
        (lambda throw: not french(throw).won, "True when the setter wins"),
        (lambda throw: print(french(throw).won), "returned nothing"),
    ],
)
def test_the_french_simulator(function, said, capsys):
    mark, comment = all_exercises()["french-simulator"].mark(function)
    assert mark is Mark.WRONG
    assert said in comment
    assert not capsys.readouterr().out
