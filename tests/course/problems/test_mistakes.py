"""A student who really makes a mistake is marked wrong, and is told of that mistake."""

import pytest
from wrong_ways import WRONG_WAYS

from hazard_course.exercises import Mark
from hazard_course.problems.ideas import IDEAS
from hazard_course.problems.seeded import Draws

STORIES = [story for idea in IDEAS for story in idea.stories]


@pytest.mark.parametrize("story", STORIES, ids=lambda story: story.key)
def test_each_mistake_is_reached_by_doing_what_its_sentence_says(story):
    for number in range(8):
        values, worked = story.for_practice(Draws("mistakes", number))
        ways, exercise = WRONG_WAYS[story.key](**values), worked.exercise()
        mistakes = [(short, value, f"if {how}") for short, value, how in worked.mistakes]
        sentences = {sentence for _, _, sentence in mistakes}
        for short, value, sentence in mistakes:
            where = f"[{short}] {sentence} {values}"
            fitting = [words for words in ways.get(short, {}) if words in sentence]
            assert len(fitting) == 1, f"No one wrong way has the words of {where}"
            (words,) = fitting
            assert sum(words in other for other in sentences) == 1, f"“{words}” is in two sentences"

            made = ways[short][words]
            reached = min(made, key=lambda v: abs(v - value)) if isinstance(made, list) else made
            assert float(reached) == pytest.approx(float(value), rel=1e-9, abs=0), where

            mark, reply = exercise.mark(reached)
            assert mark is not Mark.RIGHT, where
            assert sentence in reply, where
