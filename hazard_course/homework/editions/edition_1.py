"""Edition 1 of the sheets: all that has a say in what a name is set.

A story lends its answer, and the values of the mistakes and methods that are named here.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import cycle, islice, pairwise
from math import comb, sqrt
from types import SimpleNamespace
from typing import Any, NamedTuple

from ...exercises.number import Value
from ...problems.idea import Condition, Ranges, any_values, percents
from ...problems.ideas import (
    addition,
    bayes,
    binomial,
    choices,
    complement,
    conditioning,
    counting,
    dependent,
    evidence,
    expected,
    games,
    margin,
    race,
    ruin,
    spread,
    total,
    turns,
    wait,
    weighted,
)
from ...problems.rounding import TWO_DIGITS, rough
from ...problems.seeded import Draws
from ...problems.worked import Worked
from ..drawn import LETTERS, Drawn
from ..names import plain_name


class Source(NamedTuple):
    tell: Callable[..., Worked]
    mistakes: list[str]
    methods: list[str]
    where: Condition
    ranges: Ranges


def source(
    tell: Callable[..., Worked], names: str, where: Condition = any_values, **ranges: Sequence[Any]
) -> Source:
    """`names` has the mistakes, a bar, and the right methods."""
    mistakes, methods = (part.split("; ") for part in " ".join(names.split()).split(" | "))
    return Source(tell, mistakes, methods, where, ranges)


def two_is_not_right(v: Any, tries: int) -> bool:
    error = sqrt(v.share * (1 - v.share) / tries)
    return rough(2 * error) != rough(1.96 * error, TWO_DIGITS)


def seeds_fit(v: Any) -> bool:
    unit = v.share * (1 - v.share) / v.reach**2
    answer = Fraction("1.96") ** 2 * unit
    return bool(answer > 300) and rough(4 * unit) != rough(answer, TWO_DIGITS)


def few_choices(n: int, k: int) -> bool:
    return 2 * k <= n and comb(n, k) < 1000


PAIRS = "unordered pairs; results equally likely; left out the limit; only the limit | by results"
EITHER = "overlap twice; overlap left out; overlap only; overlap by multiplying | add and take away"
ANY = """one try only; added the tries; the opposite; exactly one; every time; the wrong complement
    | by the complement"""
PATH = "as if independent; last step only; added along the path | along the path"
TABLE = """divided by the whole table; turned it round; ignored the news; gave the odds; the
    opposite | by shares"""
CASES = "added the rates; cases equally likely; the opposite; one path only | along each path"
RACE = """first try only; gave the odds; the other side; no loss is a win; unordered pairs | by the
    last try"""
TURNS = """ignored the turns; first try only; the other side; went second | by the last round; by
    the series"""
GAIN = """plain mean; left out the zeros; added, then weighted; left out a sum; left out the cost;
    cost only on a loss | by payments; by gains"""
MEAN = "plain mean; did not divide; divided by the kinds; weights swapped | by shares; by the total"
SIGMA = """gave the variance; did not square; squares not weighted; mean not taken off; gave the
    mean | by deviations; by the mean square"""
MARGIN = """one standard error; the whole width; no root; divided by n; the worst case | one root;
    two roots"""
CHOOSE = "order counted; repeats and order; multiplied; divided by k | in order; by factorials"
HITS = """one order only; left out the misses; swapped the sides; the opposite; that many or more;
    an exact fit; just one too many | term by term"""
RUIN = """the opposite; a fair game; ratio upside down; straight losses; did not count in stakes |
    by the steps; by the formula"""
CLUE = """turned it round; false alarms from 1; no prior; stopped at the product; rival not
    weighted; gave the odds; the other side | by a table; by odds"""
CLUES = """first clue only; second clue only; no prior; prior for odds; probability times ratios;
    gave the odds; the other side | by odds; one clue at a time; by a table"""
CEREAL = """the opposite; one miss too few; one miss too many; exactly the next; exactly that one |
    by the misses"""
CALLS = "misses only; one miss too many; any order; that many or fewer | by the misses"
LENGTH = "one ending only; misses only; added the waits; one try ends it | one over the sum"
SHRINK = """factor not squared; root of the factor; only the further games; factor upside down | by
    the factor"""
SEEDS = """one standard error; 1.96 not squared; margin not squared; stopped at the root; the worst
    case | up to a whole one; squares first; square last"""

# On a few questions, one of these gives a round value that is also the answer to two digits. This
# edition has always marked that value wrong.
ROUND_MISTAKES = "the news alone", "rows equally likely", "pooled the cases", "mean not squared"

LESSONS = {
    3: ["counting", "addition"],
    4: ["complement", "dependent", "conditioning", "total", "race", "turns"],
    5: ["expected"],
    6: ["weighted", "wait"],
    7: ["spread", "margin", "games"],
    8: ["choices", "binomial", "ruin"],
    10: ["bayes", "evidence"],
}

# fmt: off
SOURCES = {
    "counting": [
        source(counting.high_total, PAIRS,
               lambda v: v.small <= v.large and 2 <= v.small + v.large - v.least <= 5,
               small=[4, 6, 8], large=[6, 8, 10, 12], least=range(6, 19)),
        source(counting.lift, PAIRS, floors=range(5, 16), gap=[1, 2, 3]),
    ],
    "addition": [
        source(addition.club, EITHER,
               lambda v: v.swim + v.run - v.people * 4 // 5 <= v.both < min(v.swim, v.run),
               people=range(40, 121, 10), swim=range(12, 46), run=range(12, 46), both=range(3, 26)),
        source(addition.red_or_total, EITHER,
               lambda v: v.red < v.sides and v.red + 1 < v.least < v.red + v.sides,
               sides=[4, 6, 8], red=range(3, 9), least=range(5, 15)),
    ],
    "complement": [
        source(complement.late_bus, ANY, late=percents(6, 30, 1), days=range(3, 9)),
        source(complement.wanted_total, ANY, total=range(4, 12), throws=range(3, 11)),
    ],
    "dependent": [
        source(dependent.flat_batteries, PATH, lambda v: v.taken < v.flat <= v.batteries - 3,
               batteries=range(7, 17), flat=range(3, 8), taken=[2, 3]),
        source(dependent.wet_and_late, PATH, lambda v: 100 * v.wet * (v.if_wet - v.if_dry) % 1 == 0,
               wet=percents(15, 45), if_wet=percents(30, 80), if_dry=percents(5, 20)),
    ],
    "conditioning": [
        source(conditioning.pupils, TABLE,
               a=range(4, 25), b=range(20, 71), c=range(10, 41), d=range(30, 91)),
        source(conditioning.house_book, TABLE,
               a=range(20, 46), b=range(20, 46), c=range(40, 91), d=range(70, 131)),
    ],
    "total": [
        source(total.bakeries, CASES, lambda v: v.first + v.second < 1,
               first=percents(45, 70), second=percents(15, 35),
               a=percents(1, 4, 1), b=percents(2, 8, 1), c=percents(6, 15, 1)),
        source(total.two_bags, CASES, low=[2, 4], red=range(2, 9), white=range(2, 9),
               other_red=range(2, 6), others=range(6, 13)),
    ],
    "race": [
        source(race.total_before_total, RACE,
               lambda v: max(v.wanted, v.rival) < 2 * v.sides and v.wanted != v.rival,
               sides=[6, 8, 10], wanted=range(3, 20), rival=range(3, 20)),
        source(race.angler, RACE, fish=percents(3, 20, 1), snag=percents(2, 15, 1)),
    ],
    "turns": [
        source(turns.hoops, TURNS, mine=percents(15, 45), theirs=percents(20, 70)),
        source(turns.low_against_high, TURNS, low=range(3, 7), high=range(7, 11)),
    ],
    "expected": [
        source(expected.insurance, GAIN, phone=range(300, 901, 100), lost=percents(2, 6, 1),
               screen=range(60, 161, 20), cracked=percents(8, 20, 1)),
        source(expected.stall, GAIN,
               lambda v: v.cost < v.low
               and 0.5 < (v.top + v.faces * v.low) / (v.cost * v.sides) < 1.5,
               sides=[8, 10, 12, 20], top=range(10, 41, 5), faces=[2, 3, 4], low=range(2, 9),
               cost=range(2, 7)),
    ],
    "weighted": [
        source(weighted.commute, MEAN,
               walks=[2, 3, 4], rides=range(5, 19), walk=range(35, 66, 5), ride=range(12, 26)),
        source(weighted.three_tables, MEAN,
               many=range(20, 41, 5), some=range(8, 16), few=range(2, 7),
               low=range(2, 6), middle=range(8, 16), high=range(30, 81, 10)),
    ],
    "wait": [
        source(wait.cereal, CEREAL, one_in=range(4, 13), boxes=range(3, 11)),
        source(wait.busy_line, CALLS, through=percents(10, 45), call=range(3, 8)),
        source(wait.length_of_a_race, LENGTH, lambda v: v.low < v.high <= 2 * v.sides,
               sides=[4, 6, 8, 10], low=range(2, 19), high=range(3, 21)),
    ],
    "spread": [
        source(spread.prize_die, SIGMA,
               sides=[8, 10, 20], top=range(8, 21, 2), faces=[2, 3, 4], low=range(2, 6)),
        source(spread.parcels, SIGMA, lambda v: v.a + v.b < 1 and v.short > 1,
               short=range(1, 4), middle=range(4, 8), long=range(9, 16),
               a=percents(40, 70), b=percents(15, 40)),
    ],
    "margin": [
        source(margin.poll, MARGIN, lambda v: two_is_not_right(v, v.people),
               people=range(200, 1501, 100), share=percents(10, 30, 2) + percents(70, 90, 2)),
        source(margin.doubtful_die, MARGIN, lambda v: two_is_not_right(v, v.throws),
               throws=range(200, 1001, 100), share=percents(18, 32, 1)),
    ],
    "games": [
        source(games.narrower, SHRINK, games=[400, 600, 800, 1000, 1500, 2000, 2500],
               after=[Fraction(n, 1000) for n in (4, 5, 6, 8, 10, 12, 15)]),
        source(games.seeds, SEEDS, seeds_fit, share=percents(10, 35) + percents(65, 90),
               reach=[Fraction(n, 200) for n in range(2, 9)]),
    ],
    "choices": [
        source(choices.pizza, CHOOSE, lambda v: few_choices(v.toppings, v.picked),
               toppings=range(6, 20), picked=range(2, 6)),
        source(choices.score_card, CHOOSE, lambda v: few_choices(v.games, v.wins),
               games=range(6, 25), wins=range(2, 6)),
    ],
    "binomial": [
        source(binomial.handful, HITS, lambda v: v.hits < v.dice,
               dice=range(4, 10), hits=range(2, 5), least=[3, 5, 6]),
        source(binomial.overbooked, HITS, seats=range(6, 17), spare=[2, 3], comes=percents(70, 90)),
    ],
    "ruin": [
        source(ruin.gambler, RUIN,
               win=percents(40, 46, 1), purse=range(2, 7), more=range(1, 4), stake=[5, 10]),
        source(ruin.marbles, RUIN,
               win=percents(35, 45) + percents(55, 65), mine=range(2, 7), theirs=range(2, 7)),
    ],
    "bayes": [
        source(bayes.medical_test, CLUE,
               people=[4, 5, 8, 10], caught=percents(60, 95), false_alarm=percents(8, 25, 1)),
        source(bayes.loaded_die, CLUE, dice=range(3, 11), six=percents(25, 70)),
    ],
    "evidence": [
        source(evidence.junk_mail, CLUES, junk=percents(10, 40, 10), link=percents(50, 90, 10),
               good_link=percents(20, 40, 10), night=percents(20, 60, 10),
               good_night=percents(10, 30)),
        source(evidence.six_then_one, CLUES,
               casters=range(3, 9), six=percents(30, 50), one=percents(4, 12, 2)),
    ],
}
# fmt: on


def are_apart(a: Value, b: Value, per_cent: int) -> bool:
    a, b = Fraction(a), Fraction(b)
    is_far = 100 * abs(a - b) > per_cent * max(abs(a), abs(b))
    return is_far and rough(a, TWO_DIGITS) != rough(b, TWO_DIGITS)


def is_good(worked: Worked, story: Source) -> bool:
    wrong = sorted(value for name, value, _ in worked.mistakes if name in story.mistakes)
    right = [value for method in story.methods for value in worked.rounded[method]]
    answer = Fraction(worked.answer)
    return (
        all(abs(rough(value) - answer) < abs(answer) / 201 for value in right)
        and all(are_apart(answer, value, 6) for value in wrong)
        and all(are_apart(a, b, 3) for a, b in pairwise(wrong))
    )


def spread_over(lessons: Sequence[int]) -> list[str]:
    """The lessons take turns to get a question, and no idea comes twice while one is left out."""
    turns = [n for k in range(len(LETTERS)) for n in lessons if k < len(LESSONS[n])]
    chosen = []
    for lesson in lessons:
        ideas, count = LESSONS[lesson], turns[: len(LETTERS)].count(lesson)
        chosen += [ideas[k * len(ideas) // count] for k in range(count)]
    return list(islice(cycle(chosen), len(LETTERS)))


def draw(name: str, lessons: Sequence[int]) -> list[Drawn]:
    draws, ideas = Draws("sheet", 1, plain_name(name), lessons), spread_over(lessons)
    # An idea that comes again takes its next story.
    stories = {idea: cycle(draws.shuffled(SOURCES[idea])) for idea in ideas}
    drawn: list[Drawn] = []
    for idea in ideas:
        story, taken = next(stories[idea]), {rough(each.worked.answer) for each in drawn}
        while True:
            values = {key: draws.pick(options) for key, options in story.ranges.items()}
            if story.where(SimpleNamespace(**values)):
                worked = story.tell(**values)
                if is_good(worked, story) and rough(worked.answer) not in taken:
                    worked = worked.as_it_was_set(ROUND_MISTAKES)
                    drawn.append(Drawn(idea, story.tell.__name__, values, worked))
                    break
    return drawn
