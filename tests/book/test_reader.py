"""The book's reader of numbers and sums agrees with Python's. It runs in Deno, with no browser."""

import json
import random
import re
import subprocess
from fractions import Fraction
from pathlib import Path

import pytest
from deno import find_deno_bin
from typed import DOUBTFUL, READ, SUMS, UNREAD, asking, random_sum

from hazard_course.exercises import Banded
from hazard_course.exercises.bands import next_up
from hazard_course.feedback import Feedback
from hazard_course.homework.game import game_for
from hazard_course.lessons import all_exercises
from hazard_lib import teaching
from tools.site.boxes import box_data, reader_data

SCRIPT = Path(__file__).with_name("read-answers.js")
WORKING = r"^That comes to (\S+)\. ?"
EQUATION = r"\d.*[=≈＝].*\d"  # noqa: RUF001

ODD = """<b>1</b>|abc|1/0|0/0|1e99|-1e99|1e30|-1e30|1e999|1 1/2|1½|⅓|½%
٣|０.５|1,2,3|1.2.3|1,000.5|1.000,5|1 000 000|1'000|1_000|--1|- 1
+-0.0392|+/- 3.92 %|± 0,0392|£30|-£2.50|30 coins|4 Throws|"0.5"|“.5”|5.|,5
1 in 3|2 out of 6|251 to 244|251:244|1÷3|1/3%|1/2/3|33 per cent|33percent
1E-2|0x10|Infinity|NaN|$1|😀1|1,029|1.439|1,439|16/31,185|0.|-0|1e-99|%|/|-|constructor"""  # noqa: RUF001


def typed_forms(value, luck):
    """One value, as it might be typed."""
    text = f"{value:.12g}"
    grouped = f"{value:,.{luck.choice([0, 3])}f}"
    yield text
    yield luck.choice(
        [
            text.replace(".", ","),
            text.replace("-", "−"),
            f"{100 * value:.12g}%",
            f" {100 * value:.12g}\N{NO-BREAK SPACE}% ".replace(".", ","),
            str(Fraction(text)),
            f"{value:.{luck.choice([1, 2, 3])}g}",
            f"{value:#.5g}",
            grouped,
            grouped.replace(",", " "),
            grouped.translate(str.maketrans(",.", ".,")),
        ]
    )


def read_by_the_book(cases):
    """For each exercise and its texts, yield the exercise, a text, its value and the reply."""
    boxes = [{"box": box_data(exercise), "texts": texts} for exercise, texts in cases]
    output = subprocess.check_output(
        [find_deno_bin(), "run", "--allow-read", SCRIPT],
        input=json.dumps({"reader": reader_data(), "boxes": boxes}).encode(),
    )
    for (exercise, texts), results in zip(cases, json.loads(output), strict=True):
        for text, (value, reply) in zip(texts, results, strict=True):
            yield exercise, text, value, reply


def assert_read_alike(cases):
    """The book reads what Python reads, to the same value and reply. Return how many it read."""
    count = 0
    for exercise, text, value, (mark, sentence) in read_by_the_book(cases):
        try:
            wanted = float(exercise.reading.read(text))
        except Feedback:
            wanted = None
        if value is None:
            assert mark in ("Not read", "Not answered yet"), text
            assert wanted is None or re.search(EQUATION, text), text  # which only Python reads
            continue
        assert value == pytest.approx(wanted, rel=1e-13, abs=0), text
        for shown in re.findall(WORKING, sentence):
            assert float(shown) == pytest.approx(value, rel=5.1e-4, abs=0), text
        reply = exercise.look_up(wanted, exercise.reading.is_exact(text))
        assert (mark, re.sub(WORKING, "", sentence)) == (reply.mark.value, reply.sentence), text
        count += 1
    return count


def slips_of(text, signs, luck):
    """The text with one sign put in, changed or left out, at each place in turn."""
    for at in range(len(text) + 1):
        yield text[:at] + luck.choice(signs) + text[at + luck.randrange(2) :]


def test_every_form_and_slips_of_the_finger():
    luck = random.Random(19)
    forms = [text for *_, texts in READ + UNREAD + SUMS for text in texts] + list(DOUBTFUL)
    signs = sorted({"", *"".join(forms), *"\t\x1c\x85:'_"})
    cases = [(asking(unit), texts) for unit, texts in UNREAD]
    for unit, value, texts in [*READ, *(("", *row) for row in SUMS), ("", "1", list(DOUBTFUL))]:
        slips = [slip for text in texts * 3 for slip in slips_of(text, signs, luck)]
        cases.append((asking(unit, value), (forms if unit else texts) + slips))
    assert assert_read_alike(cases) > 2000


def test_random_sums_and_slips_in_them():
    luck = random.Random(34)
    sums = [random_sum(luck, luck.randrange(1, 4))[0] for _ in range(1500)]
    signs = ["", *"0123456789 .,·()!%^/*-√²½ec"]
    slips = [slip for text in sums[:100] for slip in slips_of(text, signs, luck)]
    assert assert_read_alike([(asking(""), sums)]) > 1250
    assert assert_read_alike([(asking(""), slips)]) > 800


def test_sums_that_floats_would_spoil_and_those_at_the_limits():
    read = ["64/(64+81)", "2500*16", "1-0.85^4", "1.96*sqrt(0.4*0.6/600)", "10C4", "0.1+0.2-0.3"]
    read += ["1-365!/(342!*365^23)", "1000C500/2^1000", "(1-1/10^6)^(10^6)", "10^25+1-10^25", "3C5"]
    read += ["1+" * 249 + "10", "(" * 20 + "1" + ")" * 20, "0^0", "perm(4)"]
    refused = ["9^9^9", "0.5^9^9", "5000!", "comb(10^9, 2)", "2.5!", "(" * 21 + "1" + ")" * 21]
    refused += ["1+" * 250 + "1", "10^31", "1/(1-1)", "0^-1", "sqrt(-1)", "(-8)^(1/3)", "comb(5)"]
    assert assert_read_alike([(asking(""), read)]) == len(read)
    assert assert_read_alike([(asking(""), refused)]) == 0


def test_the_edge_of_every_band():
    luck = random.Random(14)
    exercises = [each for each in all_exercises().values() if isinstance(each, Banded)]
    exercises += [teaching.problem(number) for number in range(1, 20)]
    exercises += game_for("Player 1", edition=2).exercises.values()
    cases = []
    for exercise in exercises:
        edges = [start for start, _ in exercise.bands()[1:]]
        values = [v for at in edges for v in (at, next_up(at), -next_up(-at))]
        typed = [form for value in values for form in typed_forms(value, luck)]
        typed += [*ODD.replace("\n", "|").split("|"), "9" * 101, " " * 300 + "1"]
        cases.append((exercise, typed))
    assert assert_read_alike(cases) > 5000
