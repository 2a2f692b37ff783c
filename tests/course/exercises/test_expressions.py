"""A sum is read as its writer meant it, or refused with the reason."""

import random
import re
from fractions import Fraction

import pytest
from typed import DOUBTFUL, SUMS, random_sum

from hazard_course.exercises.ambiguity import TwoMeanings
from hazard_course.exercises.reading import NumberParser
from hazard_course.feedback import Feedback
from hazard_course.lessons import all_exercises
from hazard_course.problems.ideas import IDEAS
from hazard_course.problems.seeded import SeededRandom

read = NumberParser().read


@pytest.mark.parametrize(("value", "text"), [(value, t) for value, texts in SUMS for t in texts])
def test_a_sum_is_worked_out_exactly_but_not_by_the_plain_reader(value, text):
    assert read(text) == Fraction(value)
    with pytest.raises(Feedback) as refusal:
        NumberParser().read_plain(text)
    assert "sum" not in str(refusal.value)


def test_the_value_of_a_sum_is_shown():
    shown = {"1-(5/6)^4": "0.5177", "comb(52,5)": "2598960", "10^5/3": "33333.33"}
    shown["(1-1/10^6)^(10^6)"] = "0.3679"  # too long to keep exact
    for text, value in shown.items():
        assert NumberParser().worked_out(text) == f"That comes to {value}."
    assert {NumberParser().worked_out(no_sum) for no_sum in (0.5, "p*q", "9^9^9", "9^99")} == {""}


@pytest.mark.parametrize(("text", "meanings"), DOUBTFUL.items())
def test_two_meanings_are_never_guessed_and_the_reply_shows_how_to_write_each(text, meanings):
    with pytest.raises(TwoMeanings) as doubt:
        read(text)
    said = re.fullmatch(r"“(.*)” has two meanings. Write either (.*) or (.*)\.", str(doubt.value))
    part, *ways = said.groups()
    assert [read(text.replace(part, way)) for way in ways] == list(map(Fraction, meanings))
    assert read(doubt.value.left_to_right) == Fraction(meanings[0])


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        ("3,000 digits", ["9^9^9", "9^9^9^9", "0.5^9^9", "2^(9^999)", "5000!", "9^999*" * 80]),
        ("0 to 10,000", ["comb(10^9, 10^8)", "factorial(10^9)", "comb(2.5, 1)", "perm(3, -1)"]),
        ("20 deep", ["(" * 21 + "1" + ")" * 21, "1^" * 249 + "1", "√" * 499 + "1"]),
        ("500 characters", ["1+" * 250 + "1", "1+" * 10**5]),
        ("out of all range", ["10^31"]),
        (r"“1/\(1-1\)” divides by zero", ["2 + 1/(1-1)"]),
        ("has no value", ["sqrt(-1)", "(-8)^(1/3)"]),
        (r"“comb\(5\)” has too many or too few", ["2*comb(5)"]),
        ("“p” cannot be read", ["3 * p", "(1-p)^2"]),
        ("“3/36” is not “0.1”", ["3/36 = 0.1"]),
        ("closing bracket is missing", ["1-(5/6^4", "comb(5, 2"]),
        ("A number is missing", ["1/2 +", "2*sqrt"]),
        ("A sign is missing between “1/6” and “5”", ["1/6 5/6"]),
        ("cannot be read", ["0.3 +/- 0.02", "(1, 2)", "19/63)", "7//2", "5!!", "1" + "-" * 490]),
        ("cannot be read", ["print(1/2)", "__import__('os')", "(1).real", "(1 if 1 else 2)", "()"]),
    ],
)
def test_a_sum_that_is_refused_says_why(cause, texts):
    for text in texts:
        with pytest.raises(Feedback, match=cause):
            read(text)


def test_a_sum_may_reach_its_limits():
    assert read("1+" * 249 + "10") == 259
    assert read("(" * 20 + "1" + ")" * 20) == 1


@pytest.mark.parametrize(
    ("formula", "printed"),
    [
        ("27/36 × 3/36", 1 / 16),
        ("3/36 + 27/36 × 3/36 + (27/36)² × 3/36", 0.1927),
        ("2 × (1/36 + 2/45 + 25/396)", 134 / 495),
        ("1 − (35/36)²⁴", 0.49),
        ("6/72 ÷ (6/72 + 11/72)", 6 / 17),
        ("(+1) × 6961/14256 + (−1) × 7295/14256", -167 / 7128),
        ("8/24 × 1.517% + 10/24 × 2.343% + 6/24 × 1.414%", 0.01835),
        ("(1 − 1/4)^(3−1) 1/4", 9 / 64),
        ("(3/4)² × 1/4", 9 / 64),
        ("(1 − 0.5)² 0.5 + 0.5² (1 − 0.5)", 0.25),
        ("1.96 × √(0.47 × 0.53 ÷ 500)", 0.044),
        ("4² × 1/6 + 1² × 2/6 + (−2)² × 3/6", 5),
        ("(1.96² × 0.47 × 0.53)/0.01²", 9600),
        ("5! ÷ 2!", 60),
        ("5!/(3! (5 − 3)!)", 10),
        ("10 (244/495)³ (251/495)²", 0.308),
        ("((251/244)²⁰ − (251/244)¹⁰)/((251/244)²⁰ − 1)", 0.57),
        ("4/81 ÷ 1/36", 16 / 9),
        ("(5/27)²/(1 − 505/5832)", 200 / 5327),
    ],
)
def test_the_lessons_own_formulas(formula, printed):
    assert float(read(formula)) == pytest.approx(printed, rel=0.01)


def test_every_sum_that_a_solution_prints_comes_to_what_it_says():
    stories = [story for idea in IDEAS for story in idea.stories]
    solved = [story.for_practice(SeededRandom("sums", n))[1] for story in stories for n in range(4)]
    signs = r"(?:[\d()×÷+−/*√!% ²³¹⁰-⁹]|[.,](?=\d))+"
    found = [
        pair
        for each in [*solved, *all_exercises().values()]
        for pair in re.findall(rf"[a-z,:.] ((?=[\d(√]){signs})[=≈] (−?[\d.,/]*\d%?)", each.solution)
    ]
    assert len(found) > 100
    for left, right in found:
        assert float(read(left)) == pytest.approx(float(read(f"({right})*1.0")), rel=0.006), left


def test_any_sum_in_an_ordinary_style_is_read_as_it_was_meant():
    luck = random.Random(28)
    for _ in range(2000):
        text, value = random_sum(luck, luck.randrange(1, 4))
        if abs(value) < 1e30:
            assert read(text) == value, text


def test_a_slip_of_the_finger_gives_a_number_or_a_sentence():
    luck, outcomes = random.Random(28), set()
    for _ in range(3000):
        text = random_sum(luck, 2)[0]
        at = luck.randrange(len(text))
        slip = luck.choice(["", *"0123456789 .,·()!%^/*-√²½ec"])
        try:
            outcomes.add(type(read(text[:at] + slip + text[at + luck.randrange(2) :])))
        except Feedback as sentence:
            outcomes.add(type(sentence))
    assert outcomes == {Fraction, Feedback, TwoMeanings}
