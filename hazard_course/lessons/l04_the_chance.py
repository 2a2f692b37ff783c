"""Lesson 04: the race between the Chance and the Main."""

from fractions import Fraction

import numpy as np

from hazard_lib.dice import FAIR, TOTALS, ways_to_throw
from hazard_lib.exact import odds, race
from hazard_lib.markup import Html
from hazard_lib.rules import MAINS, Rules, as_rules, check_chance

from ..display.charts import (
    draw_arrow,
    draw_box,
    house_style,
    label_right,
    new_chart,
    new_diagram,
    picture,
)
from ..display.controls import main_picker, menu
from ..display.pieces import CHANCE, GREY, INK, LOSS, PALE, WIN, with_decimal
from ..display.square import columns_of, describe_square, draw_square, new_square
from ..display.widgets import Explorer
from ..exercises import Function, Number
from ..feedback import Feedback
from ..problems.ideas.race import total_before_total
from ..problems.ideas.turns import by_turns
from .lesson import Lesson

THROWS = np.arange(21)
MILESTONES = (1, 2, 5, 10, 20)  # the throws after which the share won is given in the alt text
WAYS = ways_to_throw(FAIR)
NO_WEIGHT = "you forget the Chance's own probability. It has to be set before it can race."

p = FAIR.probability


@house_style
def race_chart(main: int | Rules, chance: int) -> Html:
    """Draw the shares of races won, lost and undecided, throw by throw."""
    rules = as_rules(main)
    chance = check_chance(rules, chance)
    limit = race(WAYS, chance, rules.main)
    win, loss = float(p(chance)), float(p(rules.main))
    undecided = (1 - win - loss) ** THROWS
    won = np.cumsum([0, *(win * undecided[:-1])])

    title = f"Chance {chance} against Main {rules.main}: the share won closes on {limit}"
    axes = new_chart(title, "Throws since the Chance was set", "Share of races", right=0.9)
    axes.stackplot(THROWS, won, undecided, 1 - won - undecided, colors=[WIN, PALE, LOSS])
    axes.plot(THROWS, won, "o", color=WIN, markeredgecolor="white", markersize=5)
    axes.axhline(float(limit), color=INK, linestyle="--", linewidth=1)
    label_right(axes, float(limit), f"limit {limit}")
    axes.text(19.5, float(limit) / 2, "Won: the Chance came first", color="white", ha="right")
    axes.text(19.5, float(1 + limit) / 2, "Lost: the Main came first", color="white", ha="right")
    axes.text(0.15, float(limit) + 0.1, "Undecided", color=INK, size=9)
    axes.set(xlim=(0, THROWS[-1]), ylim=(0, 1), xticks=THROWS[::5], yticks=[0, 0.5, 1])
    steps = ", ".join(f"{won[n]:.4f} after {n}" for n in MILESTONES)
    return picture(axes, f"{title}. The share won is {steps} throws.")


def race_view(main: int, chance: int) -> Html:
    if chance == main:
        raise Feedback(
            f"{chance} cannot be the Chance on Main {main}, since it is a nick. Pick another "
            "Chance, or another Main."
        )
    return race_chart(main, chance)


def race_widget() -> Explorer:
    return Explorer(race_view, main=main_picker(7), chance=menu("Chance", range(4, 11), 4))


@house_style
def square_chart(main: int | Rules) -> Html:
    """Draw all the games on one Main as a square, with a column for each first throw."""
    rules = as_rules(main)
    title = f"All games on Main {rules.main}: the blue area is won, and the orange is lost"
    axes = new_square(title)
    draw_square(axes, rules)
    return picture(axes, f"{title}. {describe_square(rules)}")


@house_style
def square_view(main: int, up_to: int) -> Html:
    """Draw the square as far as one column, and say what that column adds."""
    rules = Rules.for_main(main)
    column = next(each for each in columns_of(rules) if each.total == up_to)
    width, area = f"{WAYS[up_to]}/36", column.width * column.win
    finding = {
        "nick": f"is a nick, so all its {width} of the square is won",
        "out": f"is an out, so all its {width} of the square is lost",
        "chance": f"sets a race that wins {width} × {column.win_text} = {area} of the square",
    }[column.meaning]
    title = f"On Main {main}, a first throw of {up_to} {finding}"
    axes = new_square(title)
    draw_square(axes, rules, up_to)
    return picture(axes, f"{title}. {describe_square(rules, up_to)}")


def square_widget() -> Explorer:
    """Return a widget that builds the square for Main 7, column by column."""
    last = menu("Columns up to", TOTALS, 4)
    buttons = {"Next column": lambda: {"up_to": TOTALS[(last.index + 1) % len(TOTALS)]}}
    return Explorer(lambda up_to: square_view(7, up_to), buttons, up_to=last)


@house_style
def tree_chart(main: int | Rules) -> Html:
    """Draw a whole game as a probability tree."""
    rules, game, gap = as_rules(main), odds(main), 0.31
    leaves = 2 * len(rules.chances) + 2
    title = f"A game on Main {rules.main} takes one of {leaves} paths"
    axes = new_diagram(title, height=0.5 + gap * leaves)
    root, described = (0.32, 0.5 + gap * (leaves - 1) / 2), []
    for across, heading in [(1.55, "First throw"), (2.85, "Then the race"), (4.0, "Whole path")]:
        axes.text(across, 0.2, heading, color=INK, style="italic", ha="center")

    def first_branch(row: float, words: str, colour: str, share: Fraction) -> float:
        down = 0.5 + gap * row
        axes.plot([root[0] + 0.2, 0.85], [root[1], down], color=GREY, linewidth=1)
        draw_arrow(axes, (0.82, down), (1.37, down))
        axes.text(1.06, down - 0.04, f"{36 * share}/36", color=INK, size=9.5, ha="center")
        draw_box(axes, (1.78, down), words, colour)
        return down

    def leaf(down: float, path: str, share: Fraction) -> None:
        axes.text(4.0, down, str(share), color=INK, ha="center", va="center")
        described.append(f"{path}: {share}")

    draw_box(axes, root, "Start")
    leaf(first_branch(0, "Nick: win", WIN, game.come_out_win), "nick", game.come_out_win)
    for place, chance in enumerate(rules.chances):
        fork = first_branch(2 * place + 1.5, f"Chance {chance}", CHANCE, p(chance))
        ends = [("win", WIN, -1, chance, rules.main), ("lose", LOSS, 1, rules.main, chance)]
        for words, colour, side, first, second in ends:
            down, branch = fork + side * gap / 2, f"{WAYS[first]}/{WAYS[first] + WAYS[second]}"
            draw_arrow(axes, (2.2, fork), (3.1, down))
            axes.text(2.55, down + side * 0.03, branch, color=INK, size=9.5, va="center")
            draw_box(axes, (3.32, down), words, colour)
            path = f"Chance {chance} ({WAYS[chance]}/36), then {words} ({branch})"
            leaf(down, path, p(chance) * race(WAYS, first, second))
    last = first_branch(leaves - 1, "Out: lose", LOSS, game.come_out_loss)
    leaf(last, "out", game.come_out_loss)
    return picture(axes, f"Probability tree. {title}: {'; '.join(described)}.")


def still_going() -> Function:
    pairs = [(c, main) for main in MAINS for c in Rules.for_main(main).chances]
    too_soon = "you stop after one throw, as a return line inside the loop does."
    return Function(
        question="Write `undecided(chance, main, n)`: the probability that a race is still going "
        "after `n` throws. It should work for any Chance and Main.",
        answer=lambda chance, main, n: (1 - p(chance) - p(main)) ** n,
        cases=[(chance, main, n) for n in (1, 2, 0, 3, 10) for chance, main in pairs],
        mistakes={
            lambda c, m, n: (1 - p(c) - p(m)) * n: "you multiply by n. Each further throw "
            "multiplies by the probability of an idle one, so n is a power.",
            lambda c, m, n: 1 - p(c) - p(m) if n else None: too_soon,
            lambda c, m, n: 1 - p(c) - p(m) if n else 1: too_soon,
            lambda c, m, n: 1 - p(c) - p(m): "you stop at one idle throw, whatever n is.",
            lambda c, m, n: (1 - p(c)) ** n: "only the Chance can end the race.",
            lambda c, m, n: (1 - p(m)) ** n: "only the Main can end the race.",
            lambda c, m, n: (1 - p(4) - p(7)) ** n: "you use the lesson's race of 4 against 7 "
            "for every Chance and Main.",
            lambda c, m, n: 1 - (p(c) + p(m)) ** n: "the race goes on unless every throw decides "
            "it. One is enough.",
            lambda c, m, n: ((1 - p(c)) * (1 - p(m))) ** n: "you multiply “not the Chance” by "
            "“not the Main”. They are about the same throw, and are not independent.",
        },
        hint="What is the probability that one throw is neither total? That must happen n "
        "times running. In Python, a power is written with two stars.",
        solution="The throws are independent, so multiply the probability of an idle one n times. "
        f"For Chance 4 against Main 7, after 2 throws, that is {(1 - p(4) - p(7)) ** 2}.",
        code="def undecided(chance, main, n):\n    return (1 - p(chance) - p(main)) ** n",
    )


def four_against_six() -> Number:
    chance, main = 4, 6
    by_size = f"you take the totals themselves, {chance} and {main}, for their numbers of ways."
    worked = total_before_total(6, chance, main).with_mistakes(
        ("totals for ways", Fraction(chance, chance + main), by_size)
    )
    return worked.exercise(
        question=f"The Main is {main}, and the Chance has been set at {chance}. What is the "
        "probability that the caster wins?",
        also={
            race(WAYS, chance, 7): f"you race against 7. The Main here is {main}.",
            p(chance) * worked.answer: "you include setting the Chance. That has already happened.",
        },
    )


def taking_turns() -> Number:
    mine, theirs = 6, 7
    question = (
        "You throw two dice, then a rival does, then you, and so on. You win as soon as you throw "
        f"a total of {mine}. The rival wins as soon as they throw a total of {theirs}. What is the "
        "probability that you win?"
    )
    return by_turns(question, p(mine), p(theirs), "throw", "the rival").exercise(
        also={
            Fraction(1, 2): f"you take the game to be even. Going first helps you, and needing a "
            f"{mine} hurts you, but the two do not quite cancel."
        }
    )


def win_by_eight() -> Number:
    chance, main = 8, 5
    wins = race(WAYS, chance, main)
    return Number(
        question=f"A game on Main {main} is about to start. What is the probability that the "
        f"Chance will be {chance} and the caster will win?",
        answer=p(chance) * wins,
        mistakes={
            wins: NO_WEIGHT,
            p(chance) + wins: "you add the two steps. Both must happen, so multiply.",
            p(chance): "you stop when the Chance is set. It still has to win its race.",
            p(chance) ** 2: "the second 8 must come at once. It only has to come before a 5.",
            p(chance) * (1 - wins): "the Chance is set and then loses.",
            p(chance) * race(WAYS, chance, 7): f"you race against 7. The Main here is {main}.",
            wins / 6: "you take the six Chances to be equally likely.",
        },
        hint="Sketch the column for 8, with Main 5 in place of 7. How wide is it, and how high "
        "does the blue reach? Multiply the two.",
        solution=f"The first throw is {chance} with probability {p(chance)}. Then {chance} beats "
        f"{main} with probability {wins}. The product is {with_decimal(p(chance) * wins)}.",
    )


def deuce() -> Function:
    return Function(
        question="In tennis, a game that reaches *deuce* goes on until one player is two points "
        "ahead. You win each point with probability `w`, independently of the others. Write "
        "`from_deuce(w)`: the probability that you win the game.",
        answer=lambda w: w**2 / (w**2 + (1 - w) ** 2),
        cases=[(Fraction(w),) for w in ("1/2", "2/3", "3/5", "1/4", "9/10", "1/100")],
        mistakes={
            lambda w: w**2: "you must win the next two points. One each brings you back to deuce.",
            lambda w: (w**2 + (1 - w) ** 2) / w**2: "the fraction is upside down. The pairs that "
            "end the game go underneath.",
            lambda w: w: "you race single points. It takes two in a row to end the game.",
            lambda w: w**2 / (1 - w * (1 - w)): "you count one way back to deuce, where there are "
            "two orders, or race two won points against one lost.",
        },
        hint="Take the points two at a time. A pair wins the game, loses it, or brings you back "
        "to deuce. That is a race. Divide the probability of a winning pair by that of a pair "
        "which ends the game.",
        solution="Two won points race against two lost points, and a split pair is idle. That "
        "gives w² ÷ (w² + (1 − w)²).",
        code="def from_deuce(w):\n    return w**2 / (w**2 + (1 - w) ** 2)",
    )


def third_throw() -> Number:
    main = 7
    terms = {c: p(c) * (1 - p(c) - p(main)) * p(c) for c in Rules.for_main(main).chances}
    answer = sum(terms.values(), start=Fraction(0))
    at_once = sum(p(c) ** 2 for c in terms)
    unweighted = sum(terms[c] / p(c) for c in terms)
    return Number(
        question=f"A game on Main {main} is about to start. What is the probability that the "
        "caster wins it on exactly the third throw? The throw that sets the Chance is the first.",
        answer=answer,
        mistakes={
            unweighted: NO_WEIGHT,
            unweighted / len(terms): "you take the six Chances to be equally likely.",
            terms[4]: "you count only Chance 4, or only Chance 10.",
            at_once * (1 - p(4) - p(main)): "you use the idle throws of Chance 4 for every Chance.",
            at_once: "the caster wins on the second throw. One throw must come in between.",
            sum(p(c) ** 2 * (1 - p(c)) for c in terms): "the second throw may be the Main.",
            at_once * (1 - p(main)): "the second throw may be the Chance.",
        },
        hint="For each Chance: it is set, then neither it nor 7 comes, then it comes. Add over "
        "the Chances, by hand or with sum().",
        solution=f"For Chance 4 the three throws give {WAYS[4]}/36 × {36 - WAYS[4] - WAYS[main]}/36"
        f" × {WAYS[4]}/36, and the others go the same way. They add up to {with_decimal(answer)}.",
    )


LESSON = Lesson(
    widgets=[race_widget, square_widget],
    exercises={
        "still-going": still_going(),
        "four-against-six": four_against_six(),
        "win-by-eight": win_by_eight(),
        "taking-turns": taking_turns(),
        "deuce": deuce(),
    },
    spare={"third-throw": third_throw()},
)
