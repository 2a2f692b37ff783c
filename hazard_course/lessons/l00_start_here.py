"""Lesson 00: a widget and an exercise to try the set-up on."""

from fractions import Fraction

from hazard_lib.dice import FACES

from ..display.charts import dice_picture
from ..display.controls import menu
from ..display.pieces import with_decimal
from ..display.widgets import Explorer
from ..exercises import Number
from .lesson import Lesson


def setup_widget() -> Explorer:
    return Explorer(lambda face: dice_picture(face), face=menu("Face", FACES, 3))


def five_or_six() -> Number:
    faces = (5, 6)
    answer = Fraction(len(faces), len(FACES))
    return Number(
        question="You throw one fair die. What is the probability that it shows a "
        f"{faces[0]} or a {faces[1]}?",
        answer=answer,
        mistakes={Fraction(1, 6): "you count one face. Two faces will do here."},
        hint="Count the faces that will do, and divide by the number of faces.",
        solution=f"Two of the six faces will do, and 2/6 is {with_decimal(answer)}.",
    )


LESSON = Lesson(widgets=[setup_widget], exercises={"five-or-six": five_or_six()})
