"""Lesson 06: where each Main gains and loses."""

from collections.abc import Mapping
from fractions import Fraction

from matplotlib.patches import Patch

from hazard_lib.dice import FAIR, TOTALS, ways_to_throw
from hazard_lib.exact import odds, race
from hazard_lib.markup import Html
from hazard_lib.rules import MAINS, Rules, verdict
from hazard_lib.text import comma_list

from ..display.charts import house_style, new_chart, picture
from ..display.controls import menu
from ..display.pieces import (
    CHANCE,
    COLOURS,
    INK,
    LOSS,
    WIN,
    paragraph,
    percent,
    stack,
    table,
    tag,
    with_decimal,
)
from ..display.widgets import Explorer
from ..exercises import Function, Number
from ..problems.ideas.wait import cereal
from ..problems.ideas.weighted import weighted
from .lesson import Lesson

STAGES = ("On the first throw", "In the race")


@house_style
def stages_chart(gains: Mapping[int, tuple[Fraction, Fraction]]) -> Html:
    """Each Main's expected return, split into what the first throw and the race give."""
    firsts, laters = zip(*gains.values(), strict=True)
    best = comma_list(main for main, (first, _) in gains.items() if first == max(firsts))
    worst = comma_list(main for main, (_, later) in gains.items() if later == min(laters))
    if len(set(firsts)) > 1 and len(set(laters)) > 1:
        loser = "and" if worst == best else f"and {worst}"
        title = f"Main {best} does best on the first throw, {loser} worst after it"
    else:
        title = f"The return in two stages, on Main {comma_list(gains, 'and')}"
    axes = new_chart(title, "Main", "Expected return (% of stake)")
    for part, (shift, colour) in enumerate([(-0.19, INK), (0.19, CHANCE)]):
        heights = [100 * float(gain[part]) for gain in gains.values()]
        places = [main + shift for main in gains]
        bars = axes.bar(places, heights, 0.36, color=colour, edgecolor=INK, label=STAGES[part])
        axes.bar_label(bars, fmt="{:+.1f}", padding=2, size=9)
    axes.axhline(0, color=INK, linewidth=0.8)
    axes.set_xticks(list(gains))
    axes.margins(y=0.14)
    axes.legend(loc="lower left", frameon=False, fontsize=9, handlelength=1)
    parts = "; ".join(f"Main {m}, {percent(a)} and {percent(b)}" for m, (a, b) in gains.items())
    return picture(axes, f"{title}. First throw and race: {parts}.")


def gain_from(main: int, total: int) -> Fraction:
    """The part of the expected return that comes from games whose first throw is this total."""
    meaning = verdict(Rules.for_main(main), total)
    if meaning == "nick":
        return FAIR.probability(total)
    if meaning == "out":
        return -FAIR.probability(total)
    win = race(ways_to_throw(FAIR), total, main)
    return FAIR.probability(total) * (win - (1 - win))


@house_style
def compare_view(left: int, right: int) -> Html:
    lead = odds(left).expected_return - odds(right).expected_return
    if lead:
        better, worse = (left, right) if lead > 0 else (right, left)
        title = f"Main {better} beats Main {worse} by {percent(abs(lead), 2)} of the stake"
    else:
        title = f"Main {left} and Main {right} have the same expected return"
    axes = new_chart(title, "First throw", "Expected return (% of stake)")
    sides = [(left, -0.2, ""), (right, 0.2, "////")]
    for main, shift, hatch in sides:
        axes.bar(
            [total + shift for total in TOTALS],
            [100 * float(gain_from(main, total)) for total in TOTALS],
            0.38,
            color=[COLOURS[verdict(Rules.for_main(main), total)] for total in TOTALS],
            edgecolor=INK,
            linewidth=0.6,
            hatch=hatch,
        )
    axes.axhline(0, color=INK, linewidth=0.8)
    axes.set(xticks=TOTALS, ylim=(-7, 18), yticks=[-5, 0, 5, 10, 15])
    key = [Patch(label=f"Main {main}", fc="white", ec=INK, hatch=hatch) for main, _, hatch in sides]
    axes.legend(handles=key, loc="upper left", frameon=False)

    def summary(main: int) -> list[str]:
        game = odds(main)
        parts = [game.come_out_win - game.come_out_loss, game.point_win - game.point_loss]
        return [f"Main {main}", *(f"{float(part):+.2%}" for part in [*parts, sum(parts)])]

    def bars(main: int) -> str:
        return f"Main {main}: " + ", ".join(percent(gain_from(main, total)) for total in TOTALS)

    return stack(
        picture(axes, f"{title}. Return from first throws 2 to 12. {bars(left)}. {bars(right)}."),
        paragraph(
            "The first throw is",
            tag("a nick", WIN),
            tag("an out", LOSS),
            "or",
            tag("a Chance", CHANCE),
        ),
        table(
            ["Expected return", "First throw", "Race", "In all"], [summary(left), summary(right)]
        ),
        paragraph("Each figure is rounded by itself, so a sum may be off in its last digit."),
    )


def compare_widget() -> Explorer:
    left, right = menu("Plain bars, Main", MAINS, 7), menu("Striped bars, Main", MAINS, 5)
    return Explorer(compare_view, left=left, right=right)


def nick_given_win() -> Function:
    return Function(
        question="You hear that a game was won. Write `by_a_nick(main)`: the probability that it "
        "was won by a nick, ${P(\\text{nick} \\mid \\text{win})}$.",
        answer=lambda main: odds(main).come_out_win / odds(main).any_win,
        cases=[(main,) for main in MAINS],
        mistakes={
            lambda m: 1: "you turn it round. Every nick is a win, but not every win is a nick.",
            lambda m: odds(m).any_win / odds(m).come_out_win: "the fraction is upside down. What "
            "is given, the win, goes underneath.",
            lambda m: odds(m).come_out_win: "you count all games. Keep only those that were won.",
            lambda m: odds(m).come_out_win / odds(m).point_win: "you divide by the other wins. "
            "Divide by all the wins.",
            lambda m: odds(m).come_out_win / (odds(m).come_out_win + odds(m).come_out_loss): "you "
            "keep the games that ended at once. Keep those that were won.",
        },
        hint="Divide the probability of “nick and win” by that of “win”. Both are rows of the "
        "table: hz.odds(main).come_out_win and hz.odds(main).any_win.",
        solution=f"On Main 7 it is {with_decimal(odds(7).come_out_win / odds(7).any_win)}. Yet "
        "P(win | nick) is 1. The order matters, and lesson 10 turns on that.",
        code="def by_a_nick(main):\n"
        "    game = hz.odds(main)\n"
        "    return game.come_out_win / game.any_win",
    )


def eleven_nicks() -> Number:
    main, games = 5, 36
    usual = Rules.for_main(main)
    before = games * odds(usual).expected_return
    answer = games * odds(Rules(main, usual.nicks | {11}, usual.outs - {11})).expected_return
    return Number(
        question=f"A kind setter lets 11 nick on Main {main} too. How many coins does the caster "
        f"now expect to gain in {games} games?",
        answer=answer,
        unit="coins",
        mistakes={
            before: "you leave 11 as an out.",
            before + 1: "one throw makes 11, and it gives back one coin. Both are two.",
            before + 2: "each 11 gives back one coin, or only one throw makes 11, or you count "
            "only the races. Two throws make 11, and each turns −1 into +1.",
            answer - before: "you give only the change. Add it to what the caster expected before.",
            answer - 2 * before: f"Main {main} starts with a gain. It starts with a loss.",
            answer / games: f"you play one game. There are {games}.",
        },
        hint=f"Start from Main {main}'s row of the table. Which group changes, and by how much?",
        solution=f"The two 11s gained −2 coins, and now gain +2. So −{float(-before):.2f} + 4 = "
        f"{float(answer):.2f}. Given the same nick, Main {main} would be far better than 7.",
    )


def mixed_mains() -> Number:
    often, seldom, games = 7, 6, 4
    question = (
        f"A caster names {often} in {games - 1} games out of {games}, and {seldom} in the rest, "
        "always for the same stake. What is the house edge against this caster?"
    )
    edges = [odds(main).house_edge for main in (often, seldom)]
    worked = weighted(question, [games - 1, 1], edges, ["house edge", "Mains", "games"])
    return worked.exercise(solution=f"{worked.solution} That is {percent(worked.answer, 3)}.")


def long_wait() -> Number:
    mean = 8
    worked = cereal(one_in=mean, boxes=mean)
    return worked.exercise(
        question=f"One cereal box in {mean} holds a prize, independently of the others. So the "
        f"mean wait for a prize is {mean} boxes. What is the probability that you need more than "
        f"{mean}?",
        solution=f"{worked.solution} A few very long waits pull the mean up past most of the rest.",
        also={
            Fraction(1, 2): "you guess that half of all waits are longer than the mean. A few long "
            "waits pull the mean up, so fewer than half are."
        },
    )


def lead_of_seven() -> Number:
    seven, five, six = odds(7), odds(5), odds(6)
    answer = seven.any_win - five.any_win
    return Number(
        question="By how much does Any win on Main 7 exceed Any win on the next best Main?",
        answer=answer,
        mistakes={
            2 * answer: "you compare expected returns. That lead is twice the lead in Any win.",
            seven.come_out_win - five.come_out_win: "you compare the first throws alone.",
            seven.any_win - six.any_win: "you compare with 6 or 8. The runner-up is 5 or 9.",
        },
        hint="hz.odds(7).any_win is a Fraction, and you can subtract Fractions.",
        solution=f"{seven.any_win} − {five.any_win} = {with_decimal(answer, 3)}. That is one more "
        f"win in about {round(1 / answer, -1)} games.",
    )


def break_even() -> Number:
    main = 7
    game = odds(main)
    is_set = game.point_win + game.point_loss
    missing = Fraction(1, 2) - game.come_out_win
    return Number(
        question=f"Keep the first throw of Main {main} as it is. Of the games in which a Chance is "
        "set, what share would the caster need to win for the whole game to be fair?",
        answer=missing / is_set,
        mistakes={
            Fraction(1, 2): "you ignore the first throw. The caster gains there, so less will do.",
            missing: "you give a share of all games. Keep only those in which a Chance is set.",
            game.point_win / is_set: "you give the share that the caster really wins.",
        },
        hint="Any win must be one half. How much of that do the nicks supply?",
        solution=f"The nicks supply {game.come_out_win}, so the Chances must supply {missing}. A "
        f"Chance is set in {is_set} of games, and {missing} ÷ {is_set} = "
        f"{with_decimal(missing / is_set)}.",
    )


LESSON = Lesson(
    widgets=[compare_widget],
    exercises={
        "nick-given-win": nick_given_win(),
        "eleven-nicks": eleven_nicks(),
        "mixed-mains": mixed_mains(),
        "long-wait": long_wait(),
    },
    spare={"lead-of-seven": lead_of_seven(), "break-even": break_even()},
)
