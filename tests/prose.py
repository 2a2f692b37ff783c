"""Finds the figures in a lesson's text, and holds each against the cell's metadata.

docs/adding-a-lesson.md describes the metadata.
"""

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
    return re.sub(r"(\\[a-zA-Z]+)(?=\d)", r"\1 ", text)


def numbers(text):
    return set(NUMBER.findall(plain(text)))


def figures(text):
    """The numbers that must be accounted for: all but the whole ones."""
    return {number for number in numbers(text) if re.search("[./%]", number)}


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


def faults(text, metadata, namespace):
    """What is wrong with one text cell, given the names that its notebook made."""
    computed, given = metadata.get("computed", {}), metadata.get("given", {})
    for unread in UNREAD.findall(plain(text)):
        yield f"{unread} cannot be checked: write it as one whole number over another"
    for figure in sorted(figures(text) - computed.keys() - given.keys()):
        yield f"{figure} is in the text, but not under 'computed' or 'given' in the metadata"
    for figure in sorted((computed.keys() | given.keys()) - numbers(text)):
        yield f"{figure} is in the metadata, but not in the text"
    for figure, reason in given.items():
        if len(reason.split()) < 3:
            yield f"{figure} is given without a reason"
    for figure, expression in computed.items():
        names = set(re.findall(r"[A-Za-z_]\w*", expression)) - {"Fraction"}
        if not names & namespace.keys():
            yield f"{figure} is only restated by {expression}, which uses nothing from the notebook"
        elif not agrees(figure, value := eval(expression, dict(namespace))):
            yield f"the text says {figure}, but {expression} is {float(value)}"
