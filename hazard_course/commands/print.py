"""`hazard-course print`: writes a quiz and its key."""

import re
from pathlib import Path

from hazard_lib.text import counted

from ..files import Refused, write_labelled
from ..problems.ideas import BY_KEY
from ..quiz.copies import copies_page
from ..quiz.drawing import LARGEST_SEED, NEIGHBOURS, Question, draw_quiz, fresh_seed
from ..quiz.key import key_page
from .subject import chosen_subject, described, file_label, print_questions

MOST_COPIES = 1000


def parse_int(typed: str, flag: str, low: int, high: int) -> int:
    is_whole = re.fullmatch(r"\d{1,20}|\d{1,3}(,\d{3}){1,6}", typed.strip())
    if not (is_whole and low <= (number := int(typed.replace(",", ""))) <= high):
        raise Refused(f"{flag} takes a whole number from {low} to {high:,}, not {typed[:40]!r}.")
    return number


def quiz_files(label: str, questions: list[Question], seed: int) -> dict[Path, bytes]:
    copies = range(len(questions[0].copies))
    words = [{each.letter: each.copies[n].worked.asked for each in questions} for n in copies]
    quoted = f'"{label}"' if " " in label else label  # Every shell reads these quotes.
    keys = " ".join(each.idea.key for each in questions)
    command = f"hazard-course print {quoted} --ideas {keys} --copies {len(copies)} --seed {seed}"
    return {
        Path(f"{label}.html"): copies_page(label, words).encode(),
        Path(f"{label}-key.html"): key_page(label, questions, command).encode(),
    }


def print_quiz(
    label: str, lessons: list[str] | None, ideas: list[str] | None, copies: str, seed: str | None
) -> None:
    label, count = file_label(label, ".html"), parse_int(copies, "--copies", 1, MOST_COPIES)
    subject = chosen_subject(lessons, ideas)
    asked = [BY_KEY[key] for key in subject.keys]
    chosen_seed = (
        fresh_seed(asked, count) if seed is None else parse_int(seed, "--seed", 0, LARGEST_SEED)
    )
    questions = draw_quiz(asked, count, chosen_seed)
    files = quiz_files(label, questions, chosen_seed)
    write_labelled(files)

    for_class, key = files
    print(f"Wrote {for_class}, with {count:,} {'copy' if count == 1 else 'copies'}, and {key}.")
    rows = [
        [each.letter, *described(each.idea.key), counted(each.variety, "different problem")]
        for each in questions
    ]
    print_questions(subject, rows)
    print(f"Print {for_class} on one side of the paper, and hand it out in order.")
    print(f"Copies up to {NEIGHBOURS} apart share no answer.")
