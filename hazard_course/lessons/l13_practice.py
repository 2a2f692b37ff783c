"""Practice: a fresh problem on any idea, with its hint and its solution."""

from typing import Any

import ipywidgets
from IPython.display import display

from hazard_lib.arguments import whole_number
from hazard_lib.markup import Html

from ..display.controls import button, menu, on_enter, text_box
from ..display.pieces import bold, paragraph, prose, stack, table
from ..display.widgets import NARROW_STYLE, WRAPPING_ROW, SavedAsStill
from ..exercises import Mark
from ..problems.idea import Idea
from ..problems.ideas import IDEAS, TAUGHT_IN
from ..problems.practice import Problem, mixed, numbered_problem
from ..problems.practice_run import PracticeRun
from .lesson import Lesson

NOT_KEPT = "This is for this sitting only. Nothing is stored."
HOW_TO_ANSWER = "Type a number or a sum, and press Enter or Check."
SOLUTION_CAME_FIRST = "The solution was open, so this does not count as right at the first try."
LONGEST_ECHO = 60  # letters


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


def announced(*parts: object) -> str:
    """Wrap HTML in an ARIA alert, the only kind of new node that a screen reader announces."""
    return f'<div role="alert">{stack(*parts).markup}</div>'


def asking(problem: Problem, count: int) -> Html:
    return stack(paragraph(bold(f"Problem {count} of this sitting")), prose(problem.question))


class PracticeWidget(SavedAsStill):
    """The practice widget. Its parts are separate HTML widgets, so a reply closes no hint."""

    def __init__(self) -> None:
        choices = practice_choices()
        picker = menu("Practise", list(choices), next(iter(choices)))
        self.run, self.controls = PracticeRun(choices[picker.value]), {"choice": picker}
        self.shown = asking(numbered_problem(1, mixed()), 1)  # a saved view must be steady
        self.box = text_box("Answer", "")
        actions = {
            "Check": self._check,
            "Next": self._go_on,
            "Hint": self._show_hint,
            "Solution": self._show_solution,
        }
        self.buttons = {label: button(label, action) for label, action in actions.items()}
        row = ipywidgets.Box([self.box, *self.buttons.values()], layout=WRAPPING_ROW)
        self.question, self.reply, self.hint, self.solution, self.tally = (
            ipywidgets.HTML() for _ in range(5)
        )
        below = [self.reply, self.hint, self.solution, self.tally]
        super().__init__([picker, self.question, row, *below])
        self.add_class("hazard-widget")
        picker.observe(lambda change: self._turn_to(choices[change.new]), "value")
        on_enter(self.box, self._check)
        self._ask()

    def _ask(self) -> None:
        self.question.value = NARROW_STYLE + announced(asking(self.run.problem, self.run.count))
        self.box.value = self.hint.value = self.solution.value = ""
        self.reply.value = paragraph(HOW_TO_ANSWER).markup
        self.tally.value = tally(self.run).markup

    def _turn_to(self, ideas: list[Idea]) -> None:
        self.run.turn_to(ideas)
        self._ask()

    def _go_on(self) -> None:
        self.run.go_on()
        self._ask()
        if hasattr(self.box, "focus"):  # not in ipywidgets 7, which Colab holds
            self.box.focus()

    def _check(self) -> None:
        typed, is_first = self.box.value, self.run.first_try is None
        self.run.answer(typed)
        mark, comment = self.run.problem.mark(typed)
        if mark is Mark.BLANK:
            comment = HOW_TO_ANSWER
        elif mark is Mark.RIGHT and is_first and self.run.has_seen_solution:
            comment = SOLUTION_CAME_FIRST
        # With what was typed, a second wrong answer is a new reply, and so is announced.
        heading = "" if mark is Mark.BLANK else bold(f"{typed.strip()[:LONGEST_ECHO]}:")
        self.reply.value = announced(paragraph(heading, mark.tag, comment))
        self.tally.value = tally(self.run).markup

    def _show_hint(self) -> None:
        self.hint.value = announced(paragraph(bold("Hint."), self.run.problem.hint))

    def _show_solution(self) -> None:
        self.run.has_seen_solution = True
        self.solution.value = announced(paragraph(bold("Solution."), self.run.problem.solution))


def practice_widget() -> PracticeWidget:
    """Return a widget that sets problems one after another, on a lesson, an idea or a mix."""
    return PracticeWidget()


def problem(number: int, lessons: Any = None, ideas: Any = None) -> Problem:
    """Show a problem on these lessons or ideas, or on any. Another number gives another."""
    number, mix = whole_number(number, "The problem's number", 0, 10**9), mixed(lessons, ideas)
    drawn = numbered_problem(number, mix)
    display(stack(paragraph(bold(f"Problem {number}")), prose(drawn.question)))
    return drawn


LESSON = Lesson()
