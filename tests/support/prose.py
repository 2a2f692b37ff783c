"""Finds the figures in a lesson's text, and holds each against the cell's metadata.

docs/adding-a-lesson.md describes the metadata.
"""

import json
import re
from fractions import Fraction

WHOLE = r"\d+(?:,\d{3})*"
NUMBER = re.compile(
    rf"(?<![\w.])(?:(?<![)\]}}%])[+-])?(?:{WHOLE}/{WHOLE}|(?:{WHOLE})?\.\d+|{WHOLE})(?:%| million)?"
)
UNREAD = re.compile(r"\\[dt]?frac\{[^a-zA-Z{}]*\}\{[^a-zA-Z{}]*\}|[¼-¾⅐-⅞]")


def plain(text):
    """Markdown and LaTeX, with link targets dropped and every figure in one spelling."""
    text = re.sub(r"\]\([^)]*\)", "]", text)
    text = text.replace("−", "-").replace("{,}", ",").replace("\\%", "%")
    text = re.sub(r"(?<=\d)(?:\s|\\,)*(?:%|per ?cent\b)", "%", text)
    text = re.sub(r"(?<=\d)\s*/\s*(?=\d)", "/", text)
    text = re.sub(r"\\[dt]?frac(?:\{([\d,]+)\}\{([\d,]+)\}|(\d)(\d))", r"\1\3/\2\4", text)
    return re.sub(r"(\\[a-zA-Z]+)(?=[\d.+-])", r"\1 ", text)


def numbers(text):
    return NUMBER.findall(plain(text))


def figures(text):
    """The numbers that must be accounted for, in order: all but the whole ones."""
    return [number for number in numbers(text) if re.search("[./%]", number)]


def agrees(figure, value):
    """A fraction must equal the value. Anything else must be a rounding of it."""
    value = Fraction(float(value)) if not isinstance(value, Fraction | int) else value
    digits = figure.removesuffix("%").removesuffix(" million").replace(",", "")
    if "/" in digits:
        return abs(Fraction(digits) - value) < 1e-12
    scale = Fraction(1, 100) if "%" in figure else 10**6 if "million" in figure else 1
    last_place = Fraction(1, 10 ** len(digits.partition(".")[2]))
    if re.fullmatch(r"[\d,]+,000", figure):  # "about 19,000"
        last_place = 1000
    return abs(Fraction(digits) - value / scale) <= last_place / 2


def faults(text, entries, namespace):
    """What is wrong with one text cell, given its metadata and the names that its notebook made."""
    for unread in UNREAD.findall(plain(text)):
        yield f"{unread} cannot be checked: write it as one whole number over another"
    listed = [entry["says"] for entry in entries]
    for figure in dict.fromkeys(figures(text)):
        if figure not in listed:
            entry = json.dumps({"says": figure, "is": "PYTHON THAT GIVES IT"})
            yield f'{figure} is not accounted for. Add {entry} to the cell\'s "figures"'
    for figure in listed:
        if figure not in numbers(text):
            yield f'{figure} is no longer in the text. Take it out of the cell\'s "figures"'
    for entry in entries:
        figure, expression = entry["says"], entry.get("is")
        if expression is None:
            if len(entry.get("why", "").split()) < 3:
                yield f"{figure} has neither an expression ('is') nor a reason ('why')"
        elif not (set(re.findall(r"\w+", expression)) - {"Fraction"}) & namespace.keys():
            yield f"{figure} is only restated by {expression}, which uses nothing from the notebook"
        elif not agrees(figure, value := eval(expression, dict(namespace))):
            yield f"the text says {figure}, but {expression} is {float(value)}"
