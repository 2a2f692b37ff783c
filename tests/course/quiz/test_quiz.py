"""`hazard-course print`: the copies of a quiz, and their key."""

import re
import shlex
from dataclasses import replace
from decimal import Context, Decimal
from fractions import Fraction
from functools import cache, wraps
from html import unescape
from itertools import count, islice
from pathlib import Path

import pytest

from hazard_course import files
from hazard_course.commands.main import main
from hazard_course.commands.print import quiz_files
from hazard_course.exercises import Mark
from hazard_course.homework.sheet import sheet_number
from hazard_course.problems.for_marks import for_marks
from hazard_course.problems.ideas import BY_KEY, IDEAS
from hazard_course.problems.seeded import SeededRandom
from hazard_course.quiz.copies import copies_page
from hazard_course.quiz.drawing import NEIGHBOURS, draw_quiz, fresh_seed, problem_counts, story_for
from tools import ROOT

FOUR_DIGITS = Context(prec=4)
COPIES = 70
SOURCES = {}  # each question that was drawn: its story, and whether its values are for marks


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def text_of(name):
    return Path(name).read_text(encoding="utf-8")


def number(figure):
    return Decimal(figure.replace("−", "-").replace(",", ""))


def cells(page, kind):
    """Each line of the key's first table of this kind."""
    body = re.search(rf'class="pile {kind}".*?<tbody>(.*?)</tbody>', page, re.S)[1]
    return [re.findall("<td>(.*?)</td>", line) for line in body.split("</tr>")[:-1]]


def watched(story):
    @wraps(story.make_problem)
    def make_problem(**values):
        worked = story.make_problem(**values)
        SOURCES[worked.question] = story.key, story.is_for_homework(values)
        return worked

    return replace(story, make_problem=make_problem)


@cache
def quiz_on(idea):
    """The problem on each copy, and the two files."""
    sizes = problem_counts(idea)
    richest = {max(sizes, key=sizes.get)}
    seed = next(seed for seed in count() if story_for(idea, sizes, seed) in richest)
    stories = {story.key: watched(story) for story in idea.stories}
    questions = draw_quiz([replace(idea, all_stories=stories)], COPIES, seed)
    pages = [page.decode() for page in quiz_files("q", questions, 1).values()]
    return [asked.worked for asked in questions[0].copies], *pages


def passes(worked, value):
    return sheet_number(worked).fits(Fraction(value), worked.answer)


@pytest.mark.parametrize("idea", IDEAS, ids=lambda idea: idea.key)
class TestEveryIdea:
    def test_no_answer_passes_on_a_neighbours_copy_and_repeats_are_far_apart(self, idea):
        problems, _, _ = quiz_on(idea)
        for place, worked in enumerate(problems):
            for other in problems[place + 1 :][:NEIGHBOURS]:
                for ours, theirs in [(worked, other), (other, worked)]:
                    assert not passes(theirs, ours.answer)
                    assert not passes(theirs, f"{float(ours.answer):.2g}") or ours.is_count
            assert worked.question not in [each.question for each in problems[place + 1 :][:30]]

    def test_the_key_passes_just_what_the_marker_does(self, idea):
        problems, _, key = quiz_on(idea)
        for worked, (cell,) in zip(problems, cells(key, "right"), strict=True):
            bold = number(re.search("<b>(.*?)</b>", cell)[1])
            assert float(bold) == pytest.approx(worked.answer, rel=5.1e-4)
            if worked.is_count:
                assert (bold, "exactly" in cell) == (worked.answer, True)
                continue
            low, high = map(number, re.search(r">([^>]+) to (.*?)<", cell).groups())
            short = set(map(number, re.findall(">or (.*?)<", cell)))
            tried = {Context(prec=2).plus(bold * n / 100) for n in range(90, 111)}
            tried |= {low, high, FOUR_DIGITS.next_minus(low), FOUR_DIGITS.next_plus(high)}
            for value in tried | short:
                assert passes(worked, value) == (low <= value <= high or value in short), cell

    def test_the_key_has_each_mistake_under_its_name_and_none_passes(self, idea):
        problems, _, key = quiz_on(idea)
        names = list(map(unescape, re.findall('col"><span>(.*?)</span>', key)))
        for worked, line in islice(zip(problems, cells(key, "wrong"), strict=True), 0, None, 10):
            for name, value, _ in worked.mistakes:
                printed = [float(number(each)) for each in line[names.index(name)].split("<br>")]
                assert pytest.approx(value, rel=5.1e-3) in printed
                assert all(sheet_number(worked).mark(v)[0] is Mark.WRONG for v in printed)

    def test_the_copies_hold_nothing_but_the_questions(self, idea):
        problems, page, _ = quiz_on(idea)
        assert page == copies_page("q", [{"a": worked.asked} for worked in problems])
        assert not re.search("<script|http|<!--", page)

    def test_all_get_one_story_from_the_half_that_practice_never_shows(self, idea):
        sources = {SOURCES[worked.question] for worked in quiz_on(idea)[0]}
        assert [is_for_marks for _, is_for_marks in sources] == [True]


def test_only_the_key_has_the_seed_and_its_command_makes_the_quiz_again(tmp_path, monkeypatch):
    main(["print", "Quiz 1", "--lessons", "3", "5", "--copies", "4"])
    first = [text_of("Quiz 1.html"), text_of("Quiz 1-key.html")]
    marking, solutions = first[1].split("worked solutions")
    command = shlex.split(unescape(re.search("<code>hazard-course (.*?)</code>", marking)[1]))
    assert command[-2] == "--seed"
    assert command[-1] not in first[0] + solutions
    assert (first[0].count('class="box"'), solutions.count("Solution.")) == (4 * 3, 3)

    def copies_from(folder, arguments):
        (tmp_path / folder).mkdir()
        monkeypatch.chdir(tmp_path / folder)
        main(arguments)
        return text_of("Quiz 1.html")

    assert [copies_from("again", command), text_of("Quiz 1-key.html")] == first
    assert copies_from("afresh", command[:-2]) != first[0]
    assert copies_from("more", [*command, "--copies", "9"]).startswith(first[0].split("</main>")[0])


def test_thirty_copies_each_begin_a_page():
    main(["print", "q", "--ideas", "race", "bayes", "--copies", "30"])
    assert text_of("q.html").count('<section class="copy">') == 30
    assert "break-before: page" in text_of("q.html")


def test_a_story_with_few_problems_is_drawn_only_for_a_class_that_it_can_serve():
    idea = BY_KEY["addition"]
    sizes = problem_counts(idea)
    assert 30 < sizes["red_or_total"] < sizes["club"]
    small = replace(idea.all_stories["red_or_total"], where=lambda v: False)
    assert story_for(idea, sizes, fresh_seed([idea], 150)) == "club"
    assert {story_for(idea, sizes, seed) for seed in range(9)} == sizes.keys()
    with pytest.raises(ValueError, match="addition has too few different answers"):
        fresh_seed([replace(idea, all_stories={"red_or_total": small})], 30)


def test_words_that_hold_one_copys_numbers_name_that_copy():
    problems, _, key = quiz_on(BY_KEY["expected"])
    meanings = re.findall(r"<li><b>(.*?)</b>(?:, on copy (\d+))?: (.*?)</li>", unescape(key))
    assert {bool(copy) for _, copy, _ in meanings} == {True, False}
    for name, copy, how in meanings:
        for worked in [problems[int(copy) - 1]] if copy else problems:
            assert how in [said for each, _, said in worked.mistakes if each == name]


def test_the_command_says_how_many_problems_differ(capsys):
    main(["print", "q", "--ideas", "choices", "--copies", "200"])
    differ = len(set(re.findall(r'class="words">(.*?)</div>', text_of("q.html"))))
    assert differ < 200
    assert f"{differ} different problems" in capsys.readouterr().out


@pytest.mark.parametrize("mine", ["q.html", "q-key.html"])
def test_neither_file_is_written_if_one_is_in_the_way(tmp_path, mine):
    Path(mine).write_text("mine")
    with pytest.raises(SystemExit, match=f"{mine} exists, and is left alone"):
        main(["print", "q.html", "--ideas", "race", "--copies", "2"])
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {mine: "mine"}


def test_no_quiz_is_left_without_its_key(tmp_path, monkeypatch):
    def fill_the_disk(path, content, write=files.write_new):
        if "key" in path.name:
            raise OSError(28, "No space left on device")
        write(path, content)

    monkeypatch.setattr(files, "write_new", fill_the_disk)
    with pytest.raises(SystemExit, match="No space left"):
        main(["print", "q", "--ideas", "race", "--copies", "2"])
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        *[
            (f"q --ideas race --copies {bad}", "--copies takes a whole number from 1 to 1,000")
            for bad in ("0", "-3", "1001", "2.5", "1,5", "thirty", "²")
        ],
        ("q --ideas race --copies 2 --seed x", "--seed takes a whole number"),
        ("q --ideas race", "required: --copies"),
        ("q --lessons 9 --copies 2", "Lesson 09 has no problems"),
        ("nul --ideas race --copies 2", "Windows keeps"),
        ("<b> --ideas race --copies 2", "The label names the file"),
    ],
)
def test_what_is_refused(tmp_path, capsys, arguments, said):
    with pytest.raises(SystemExit) as refusal:
        main(["print", *arguments.split()])
    assert said in str(refusal.value) + capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_the_guides_command_prints_what_it_shows(capsys):
    guide = text_of(ROOT / "docs" / "quiz.md")
    command, shown = re.search(r"\$ hazard-course (.*?)\n(.*?)```", guide, re.S).groups()
    main(command.split())
    assert re.sub(r" +\d+ diff", "", capsys.readouterr().out) == re.sub(r" +\d+ diff", "", shown)


def test_the_six_longest_stories_fit_on_one_side(shared_page):
    def height(question):
        return len(question) + 90 * question.count("\n")

    stories = [
        [
            worked.asked
            for story in idea.stories
            for _, worked in islice(for_marks(story, SeededRandom()), 5)
        ]
        for idea in IDEAS
    ]
    longest = sorted((max(each, key=height) for each in stories), key=height)[-6:]
    page = copies_page("Woche " * 10, [dict(zip("abcdef", longest, strict=True))] * 3)
    shared_page.set_content(page)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", shared_page.pdf(format=paper))) == 3
