"""Clumsy students at a sheet, each with a record of what they typed, which gives the true marks.

The truth uses nothing of the marker or of the number parser. Each line is made from a value that is
known to be right or wrong, and the right values come from `second_ways`. For the full run:

    python tests/support/sittings.py 200
"""

import random
import sys
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from second_ways import SECOND_WAYS
from students import Student, fresh_shell, sheet_in, under, week

from hazard_course.marking.handins import HandIn
from hazard_course.marking.marker import reports_on

NAMES = ["{}", "{}", '"{}"', "“{}”", "...{}"]
LINES = ["answer_{q} = {text}"] * 4 + ["Answer_{q}={text}", " answer_{q} = {text}  # I think"]
LINES += ["n = 126\nanswer_{q} = {text}\nprnt(n)", "answer_{q} = 0.987\nanswer_{q} = {text}"]
EXACT = ["{n}/{m}", "{n}^2/({n}*{m})", "...{n}/{m}", "Fraction({n}, {m})", "{n} ÷ {m}"]
ROUNDED = ["{d}", "{d}", "{p}%", "'{p}%'", "{n}/{m} = {d}", "{d} (3 s.f.)", "...{d}"]
UNREADABLE = ["({n}/{m}", "p * q", "{n}/{m} +", "{d} or so"]
SCRATCH = ["5/36", "1-(5/6)^4", "sqrt(", "name = 3", "print(comb(5, 2))", "# hmm"]
MENDS = 0.9  # This share of students who are told that a line is not read type it again.


class Sitting:
    def __init__(self, shell, luck):
        self.luck, name = luck, luck.choice(["00{}", "Ada O'Neil {}", "s{}"])
        name, file = name.format(luck.randrange(10**5)), week(luck.choice([[3, 4, 5], [6, 7, 8]]))
        drawn = sheet_in(file, name).drawn
        self.right = {q: SECOND_WAYS[each.story](**each.values) for q, each in drawn.items()}
        self.counts = {q for q, each in drawn.items() if "exact count" in each.worked.asked}
        self.me = Student(shell, file).restart().named(luck.choice(NAMES).format(name))
        self.own = {q: self.me.cell(f"answer_{q} =") for q in drawn}
        self.typed = {q: {} for q in drawn}  # A cell's id has the verdict on its last line.

    def text_for(self, q, verdict):
        value = Fraction(self.right[q]).limit_denominator(10**6)
        value *= 1 if verdict != "wrong" else self.luck.choice([Fraction(1, 2), 3])
        forms = EXACT if q in self.counts else EXACT + ROUNDED
        return self.luck.choice(UNREADABLE if verdict == "unsure" else forms).format(
            n=f"{value.numerator}", m=value.denominator,
            d=f"{float(f'{float(value):.3g}'):f}".rstrip("0"), p=f"{100 * float(value):.5f}",
        )  # fmt: skip

    def answer(self, q, cell):
        verdict = self.luck.choices(["right", "wrong", "unsure"], [70, 24, 6])[0]
        cell["source"] = self.luck.choice(LINES).format(q=q, text=self.text_for(q, verdict))
        self.typed[q][cell["id"]] = verdict
        if cell["cell_type"] == "code" and self.luck.random() < 0.9:
            self.me.run_cell(cell)
            if f"Question {q}." not in under(cell):  # The kernel was restarted.
                self.me.run_all(restart=False).run_cell(cell)  # The sheet says to do this.
            tag = {"right": "[Right]", "wrong": "[Not yet]", "unsure": "[Not read]"}[verdict]
            assert under(cell).startswith(tag), (cell["source"], under(cell))
            if self.luck.random() < {"right": 0, "wrong": 0.5, "unsure": MENDS}[verdict]:
                self.answer(q, cell)

    def new_cell(self, source):
        self.me.add("code", source)
        cell = self.me.cells.pop()
        self.me.cells.insert(self.luck.randint(5, len(self.me.cells)), cell)
        return cell

    def slip(self):
        me, q = self.me, self.luck.choice("abcdef")
        code = [cell for cell in me.cells if cell["cell_type"] == "code"]
        self.luck.choice(
            [
                lambda: me.run_cell(self.new_cell(self.luck.choice(SCRATCH))),
                lambda: len(self.typed[q]) < 2 and self.answer(q, self.new_cell("")),
                lambda: [me.run_cell(cell) for cell in self.luck.sample(code, 4)],
                lambda: me.run("POOL =", "my_name"),
                lambda: self.own[q].update(cell_type="raw", outputs=[]),
                lambda: [cell.update(outputs=[]) for cell in code[self.luck.randrange(14) :]],
                me.restart,
                me.run_all,
            ]
        )()

    def sit(self):
        self.me.run_all()
        for q in self.luck.sample("abcdef", self.luck.choice([4, 5, 6, 6, 6])):
            self.answer(q, self.own[q])
            while self.luck.random() < 0.5:
                self.slip()
        return self.me.type("My reasoning:", "My reasoning: it is a race.").saved()

    def truth(self, q):
        verdicts = self.typed[q].values()
        return next((word for word in ("right", "unsure", "wrong") if word in verdicts), "blank")


class Result(NamedTuple):
    wrong_marks: list
    noted: int
    words: Counter


def simulate(sittings, seed=0):
    luck, wrong_marks, noted, words = random.Random(seed), [], 0, Counter()
    with fresh_shell() as shell:
        for number in range(sittings):
            sitting = Sitting(shell, luck)
            (report,) = reports_on(HandIn("week.ipynb", sitting.sit().encode()))
            noted += bool(report.notes)
            for q in "abcdef":
                words[word := report.marks[q].word] += 1
                if word != sitting.truth(q):
                    wrong_marks.append((number, q, word, sitting.truth(q)))
    return Result(wrong_marks, noted, words)


if __name__ == "__main__":
    print(simulate(int(sys.argv[1])))
