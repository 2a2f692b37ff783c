"""Lesson 03: the 36 throws."""

from collections.abc import Collection, Mapping
from fractions import Fraction

from hazard_lib.dice import FACES, FAIR, TOTALS, ways_to_throw
from hazard_lib.markup import Html
from hazard_lib.rules import MAINS, Rules, as_rules, verdict
from hazard_lib.text import align, comma_list

from ..display.charts import house_style, new_chart, picture
from ..display.controls import main_picker
from ..display.pieces import COLOURS, GREY, LOSS, WIN, paint, paragraph, stack, tag, with_decimal
from ..display.widgets import Explorer
from ..exercises import Function, Number
from ..problems.ideas.addition import either
from ..problems.ideas.counting import high_total
from ..problems.throws import share_of, two_dice, unordered
from .lesson import Lesson

UNORDERED = "you count the 21 unordered pairs. (2, 5) and (5, 2) are two throws of the 36."
ENDS_AT_ONCE = "you find how often the first throw ends the game."
EQUAL_TOTALS = "you count totals as if they were equally likely. Count the throws that make them."


@house_style
def ways_chart(ways: Mapping[int, int]) -> Html:
    """Draw a bar for the number of throws that make each total."""
    most = max(ways.values())
    likeliest = [total for total in ways if ways[total] == most]
    if len(likeliest) == len(ways):
        title = "The totals are all equally likely"
    else:
        title = f"The totals are not equally likely: the commonest is {comma_list(likeliest)}"
    axes = new_chart(title, "Total", "Throws that make it", height=2.7)
    axes.bar_label(axes.bar(list(ways), list(ways.values()), color=GREY), padding=2)
    axes.set(xticks=list(ways), ylim=(0, most * 1.15))
    counts = ", ".join(f"{total} in {count}" for total, count in ways.items())
    return picture(axes, f"Bar chart of the ways to make each total: {counts}.")


def first_throw_grid(main: int | Rules) -> Html:
    """Return a table of all 36 throws, with each total and what it means as a first throw."""
    rules, ways = as_rules(main), ways_to_throw(FAIR)
    style = "padding:3px 6px;text-align:center;font-size:13px;line-height:1.25"

    def heading(words: object, scope: str) -> str:
        return f'<th scope="{scope}" style="{style}">{words}</th>'

    def word(total: int) -> str:
        return verdict(rules, total).replace("chance", "Chance")

    def cell(total: int) -> str:
        look = f"{style};{paint(COLOURS[verdict(rules, total)])};width:52px;border:2px solid #fff"
        return f'<td style="{look}"><strong>{total}</strong><br>{word(total)}</td>'

    def count(words: str, colour: str, totals: frozenset[int]) -> Html:
        return tag(f"{words}: {sum(ways[total] for total in totals)} of 36", colour)

    rows = [heading("First die ↓<br>Second →", "col") + "".join(heading(b, "col") for b in FACES)]
    rows += [heading(a, "row") + "".join(cell(a + b) for b in FACES) for a in FACES]
    grid = "".join(f"<tr>{row}</tr>\n" for row in rows)
    lines = [[str(a), *(f"{a + b} {word(a + b)}" for b in FACES)] for a in FACES]
    text = align([["Die", *map(str, FACES)], *lines])
    table = Html(f'<table style="border-collapse:collapse;margin:6px 0">\n{grid}</table>', text)
    counts = count("Nicks", WIN, rules.nicks), count("Outs", LOSS, rules.outs)
    return stack(table, paragraph(f"Main {rules.main}.", *counts))


def first_throw_widget() -> Explorer:
    return Explorer(first_throw_grid, main=main_picker(6))


def share(totals: Collection[int]) -> Fraction:
    return sum(map(FAIR.probability, totals), start=Fraction(0))


def by_pairs(totals: Collection[int]) -> Fraction:
    """Return the wrong probability that comes of counting unordered pairs."""
    return share_of(unordered(two_dice(6, 6)), lambda pair: sum(pair) in totals)


def by_totals(totals: Collection[int]) -> Fraction:
    return Fraction(len(totals), len(TOTALS))


def ten_or_more() -> Number:
    small, least = 6, 10
    worked = high_total(small, small, least)
    return worked.exercise(
        question=f"What is the probability that two dice show a total of {least} or more?",
        hint="Find the 10s, 11s and 12s in the grid.",
        also={
            share([least]): "you count only the 10s, or only the 11s and 12s. All three will do."
        },
    )


def game_goes_on() -> Function:
    card = Rules.for_main
    return Function(
        question="Write `goes_on(main)`: the probability that the first throw is neither a nick "
        "nor an out, so that the game goes on. You can use `probability` or `come_out`.",
        answer=lambda main: share(card(main).chances),
        cases=[(main,) for main in MAINS],
        mistakes={
            lambda m: 1 - share(card(m).chances): ENDS_AT_ONCE,
            lambda m: 1 - share(card(m).nicks): "you take away the nicks, but not the outs.",
            lambda m: 1 - share(card(m).outs): "you take away the outs, but not the nicks.",
            lambda m: share(card(7).chances): "you use Main 7, whichever Main is given.",
            lambda m: by_totals(card(m).chances): EQUAL_TOTALS,
        },
        hint="Every first throw is a nick, an out or a Chance. What do the three add up to? "
        "Start with: nick, out = come_out(main).",
        solution="All the throws together have probability 1. Take away the nicks and the outs. On "
        f"Main 7, that leaves {share(card(7).chances)}.",
        code="def goes_on(main):\n    nick, out = come_out(main)\n    return 1 - nick - out",
    )


def heart_or_picture() -> Number:
    cards, hearts, pictures, both = 52, 13, 12, 3
    question = (
        f"A pack of {cards} cards has {hearts} hearts and {pictures} picture cards. {both} of the "
        "picture cards are hearts. You draw one card. What is the probability that it is a heart, "
        "a picture card, or both?"
    )
    nouns = "cards", "the hearts", "the picture cards", "the picture cards that are hearts"
    return either(question, [cards, hearts, pictures, both], nouns).exercise()


def chance_is_set() -> Number:
    rules = Rules.for_main(6)
    answer = share(rules.chances)
    return Number(
        question=f"On Main {rules.main}, what is the probability that the first throw sets a "
        "Chance?",
        answer=answer,
        mistakes={
            by_pairs(rules.chances): f"you use Main 7, or if {UNORDERED}",
            by_totals(rules.chances): EQUAL_TOTALS,
            1 - answer: ENDS_AT_ONCE,
            1 - share(rules.nicks): "you take away the nicks, but not the outs.",
        },
        hint="Every first throw is a nick, an out or a Chance.",
        solution=f"{36 * share(rules.nicks)} throws nick and {36 * share(rules.outs)} are outs. "
        f"All the rest set a Chance: {with_decimal(answer)}.",
    )


def quick_games() -> Number:
    rules = Rules.for_main(6)
    nicks, enders = rules.nicks, rules.nicks | rules.outs
    answer = share(nicks) / share(enders)
    return Number(
        question=f"You hear that a game on Main {rules.main} was over in one throw. What is the "
        "probability that the caster won it? Start by asking which squares of the grid are still "
        "possible.",
        answer=answer,
        mistakes={
            share(nicks): "you divide by all 36 throws. Keep only those that end the game at once.",
            by_pairs(nicks) / by_pairs(enders): UNORDERED,
            Fraction(len(nicks), len(enders)): EQUAL_TOTALS,
            1 - answer: "you find the share that the caster lost.",
            share(enders): "you find how often a game ends at once. You are told that it did.",
            Fraction(1, 2): "you split it evenly, but nicks and outs are not equally likely.",
            1 / answer: "the fraction is upside down. The throws still possible go underneath.",
            share(nicks) / share(rules.outs): "you divide nicks by outs. Divide by both together.",
        },
        hint=f"Set the widget to Main {rules.main}, and cover up the Chances. What share of the "
        "other squares are nicks?",
        solution=f"Only {36 * share(enders)} throws end the game at once, and they are equally "
        f"likely. {36 * share(nicks)} of them nick, so the share is {with_decimal(answer)}.",
    )


LESSON = Lesson(
    widgets=[first_throw_widget],
    exercises={
        "ten-or-more": ten_or_more(),
        "game-goes-on": game_goes_on(),
        "quick-games": quick_games(),
        "heart-or-picture": heart_or_picture(),
    },
    spare={"chance-is-set": chance_is_set()},
)
