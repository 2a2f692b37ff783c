"""Practice: a fresh problem on any idea, with its hint and its solution."""

from typing import Any

import ipywidgets
from IPython.display import display

from hazard_lib.arguments import whole_number
from hazard_lib.markup import Html

from ..display.controls import menu, text_box
from ..display.page import bold, paragraph, prose, stack, table
from ..display.widgets import NARROW_STYLE, WRAPPING_ROW, SavedAsStill
from ..exercises import Mark
from ..problems.idea import Idea
from ..problems.ideas import IDEAS, TAUGHT_IN
from ..problems.practice import Problem, mixed, problem_on
from ..problems.practice_run import PracticeRun
from .lesson import Lesson

NOT_KEPT = "This is for this sitting only. Nothing is stored."


def practice_choices() -> dict[str, list[Idea]]:
    return {
        "All lessons, mixed": mixed(),
        "Lessons 03 to 06, mixed": mixed("3-6"),
        **{f"Lesson {lesson:02}": mixed(lesson) for lesson in TAUGHT_IN},
        **{f"{idea.lesson:02}: {idea.name}": [idea] for idea in IDEAS},
    }


def tally(run: PracticeRun) -> Html:
    if not run.first_tries:
        return paragraph("The ideas that you get right at the first try will show here.", NOT_KEPT)
    rows = [
        [idea.name, f"{idea.lesson:02}", f"{sum(tries)} of {len(tries)}"]
        for idea, tries in run.first_tries.items()
    ]
    return stack(table(["Idea", "Lesson", "Right at the first try"], rows), paragraph(NOT_KEPT))


class PracticeWidget(SavedAsStill):
    def __init__(self) -> None:
        choices = practice_choices()
        picker = menu("Practise", list(choices), next(iter(choices)))
        self.run, self.controls = PracticeRun(choices[picker.value]), {"choice": picker}
        self.box = text_box("Answer", "")
        self.next = ipywidgets.Button(description="Next", layout={"width": "auto"})
        self.question, self.reply = ipywidgets.HTML(), ipywidgets.HTML()
        row = ipywidgets.Box([self.box, self.next], layout=WRAPPING_ROW)
        super().__init__([picker, self.question, row, self.reply])
        self.add_class("hazard-widget")

        def choose(change: Any) -> None:
            self.run.turn_to(choices[change.new])
            self._ask()

        def go_on(_: object) -> None:
            self.run.go_on()
            self._ask()
            self.box.focus()

        picker.observe(choose, "value")
        self.next.on_click(go_on)
        self.box.observe(lambda change: self._answer(change.new), "value")
        self._ask()

    def _ask(self) -> None:
        heading = paragraph(bold(f"Problem {self.run.count} of this sitting"))
        self.shown = stack(heading, prose(self.run.problem.question))
        self.question.value = NARROW_STYLE + self.shown.markup
        self.box.value = ""
        self._answer("")

    def _answer(self, typed: str) -> None:
        problem = self.run.problem
        self.run.answer(typed)
        mark, comment = problem.mark(typed)
        prompt = "Type a number or a fraction, and press Enter."
        said = paragraph(prompt) if mark is Mark.BLANK else paragraph(mark.tag, comment)
        folds = problem.help() if mark is not Mark.RIGHT else ""
        self.reply.value = f'<div role="status">{said}</div>{stack(folds, tally(self.run))}'


def practice_widget() -> PracticeWidget:
    """Problems one after another, on a lesson, an idea or a mix."""
    return PracticeWidget()


def problem(number: int, lessons: Any = None, ideas: Any = None) -> Problem:
    """Show a problem on these lessons or ideas, or on any. Another number gives another."""
    number, mix = whole_number(number, "The problem's number", 0, 10**9), mixed(lessons, ideas)
    turn, place = divmod(number - 1, len(mix))
    drawn = problem_on(mix[place], number, turn)
    display(stack(paragraph(bold(f"Problem {number}")), prose(drawn.question)))
    return drawn


LESSON = Lesson()
