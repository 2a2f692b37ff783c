"""Writes what the answer key says of one exercise."""

from collections.abc import Iterator
from fractions import Fraction

from hazard_course.exercises import Choice, Exercise, Function, Number


def figure(value: Fraction | float) -> str:
    """Return a value as a simple fraction if it is one, and otherwise as a decimal."""
    exact = Fraction(value)
    return str(exact) if exact.denominator < 100 else f"{float(exact):.5g}"


def key_paragraphs(exercise: Exercise) -> Iterator[str]:
    """Yield an exercise's solution, and the mistakes that it knows, in Markdown."""
    if isinstance(exercise, Number | Choice) and not exercise.solution:
        yield f"*Answer.* {exercise.answer}"
    elif exercise.solution:
        yield "*Solution.* " + exercise.solution.replace("*", r"\*")  # a power is not bold type
    if exercise.code:
        yield f"```python\n{exercise.code}\n```"
    if isinstance(exercise, Number) and exercise.mistakes:
        shown: dict[str, list[str]] = {}
        for wrong, how in exercise.mistakes.items():
            shown.setdefault(how, []).append(figure(wrong))
        rows = [
            f"| {', '.join(figures)} | {how.replace('|', 'given')} |"
            for how, figures in shown.items()
        ]
        yield "\n".join(["| Wrong answer | That is what you get if |", "|:--|:--|", *rows])
    elif isinstance(exercise, Function) and exercise.mistakes:
        yield "The check knows what you get if:"
        yield "\n".join(f"- {how}" for how in exercise.mistakes.values())
    elif isinstance(exercise, Choice):
        yield from (f'*To "{word}":* {reply}' for word, reply in exercise.mistakes.items())
