"""Lesson 06: where each Main gains and loses."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from itertools import accumulate
from math import ceil

from hazard_lib.dice import FAIR, TOTALS
from hazard_lib.exact import odds
from hazard_lib.markup import Html
from hazard_lib.rules import MAINS, Rules, verdict
from hazard_lib.text import comma_list

from ..display.charts import add_inset, house_style, new_chart, new_diagram, picture
from ..display.controls import menu
from ..display.pieces import INK, LOSS, WIN, percent, with_decimal
from ..display.square import columns_of, describe_square, draw_square
from ..display.widgets import Explorer
from ..exercises import Function, Number
from ..problems.ideas.wait import cereal
from ..problems.ideas.weighted import weighted
from .lesson import Lesson

GAMES = 36  # one for each way in which the first throw can fall
SIDE, ROW_HEIGHT = 1.78, 3.05  # inches, for one of several squares and its captions


def signed(value: Fraction, form: str) -> str:
    """Return a gain with its sign, and with a true minus for a loss."""
    return f"{float(value):+{form}}".replace("-", "−") if value else "0"


def changing_totals(mains: Collection[int]) -> list[int]:
    """Return those of 11 and 12 that are a nick on some of these Mains, and an out on others."""
    return [t for t in (11, 12) if len({verdict(Rules.for_main(m), t) for m in mains}) > 1]


@house_style
def stages_chart(gains: Mapping[int, tuple[Fraction, Fraction]]) -> Html:
    """Draw each Main's square, over what it gains on the first throw and in the races."""
    firsts, laters = zip(*gains.values(), strict=True)
    best = comma_list(main for main, (first, _) in gains.items() if first == max(firsts))
    worst = comma_list(main for main, (_, later) in gains.items() if later == min(laters))
    if len(set(firsts)) > 1 and len(set(laters)) > 1:
        loser = "and" if worst == best else f"and {worst}"
        title = f"Main {best} does best on the first throw, {loser} worst after it"
    else:
        title = f"The return in two stages, on Main {comma_list(gains, 'and')}"
    sheet, alts = new_diagram(title, height=ROW_HEIGHT * ceil(len(gains) / 2)), []
    for place, (main, (first, races)) in enumerate(gains.items()):
        rules, left = Rules.for_main(main), 0.4 + place % 2 * (SIDE + 0.3)
        top = 0.35 + place // 2 * ROW_HEIGHT
        axes = add_inset(sheet, left, top, SIDE)
        draw_square(axes, rules)
        axes.tick_params(labelleft=place % 2 == 0)
        sheet.text(left, top - 0.08, f"Main {main}", weight="bold")
        for line, total in enumerate(changing_totals(gains)):
            column = columns_of(rules)[TOTALS.index(total)]
            across, down = left + SIDE * column.middle, top - 0.08 - 0.15 * line
            sheet.text(across - 0.03, down, f"{total}: {column.meaning}", size=9, ha="right")
            sheet.plot([across, across], [down - 0.1, top], color=INK, linewidth=0.8)
        caption = [f"Nicks less outs: {signed(first, '.1%')}", f"Races: {signed(races, '.1%')}"]
        caption.append(f"In all: {signed(first + races, '.2%')} of stake")
        sheet.text(left + SIDE, top + SIDE + 0.3, "\n".join(caption), ha="right", va="top")
        alts.append(f"{describe_square(rules)} {'. '.join(caption)}.")
    return picture(sheet, f"{title}. {' '.join(alts)}")


def coins(main: int) -> list[Fraction]:
    """Return what 36 games gain from a first throw of the Main, from races, and from the rest."""
    game, named = odds(main), FAIR.probability(main)
    races = game.point_win - game.point_loss
    return [GAMES * part for part in (named, races, game.expected_return - named - races)]


@house_style
def waterfall_view(start: int, end: int) -> Html:
    """Draw the three changes that lead from one Main's expected gain to another's."""
    changes = [after - before for before, after in zip(coins(start), coins(end), strict=True)]
    levels = list(accumulate(changes, initial=Fraction(0)))
    lead = levels[-1]
    if lead:
        title = f"Main {end} does {'better' if lead > 0 else 'worse'} than Main {start}, "
        title += f"by {abs(float(lead)):.2f} coins in {GAMES} games"
    else:
        title = f"Main {start} and Main {end} are worth the same"

    def by_sign(change: Fraction, more: str, same: str, less: str) -> str:
        return more if change > 0 else less if change < 0 else same

    flips = [
        f"{total} is now\n{'a nick' if total in Rules.for_main(end).nicks else 'an out'}"
        for total in changing_totals([start, end])
    ]
    labels = [
        f"The Main is\nthrown first\n{by_sign(changes[0], 'more', 'as', 'less')} often",
        f"So {by_sign(changes[1], 'fewer', 'as many', 'more')}\nraces\nare lost",
        ",\n".join(flips) or "11 and 12\ndo not\nchange",
        "In all",
    ]
    axes = new_chart(
        title, "", f"Change from Main {start}, in coins", height=3.9, left=0.65, right=0.1
    )
    box = axes.get_position()
    axes.set_position((box.x0, box.y0 + 0.05, box.width, box.height - 0.05))  # for long labels
    steps = [*zip(levels, changes, strict=False), (Fraction(0), lead)]
    for place, (level, change) in enumerate(steps):
        colour, after = WIN if change > 0 else LOSS, float(level + change)
        axes.bar(place, float(change), 0.62, float(level), color=colour)
        words, middle = signed(change, ".2f"), float(level + change / 2)
        if abs(change) >= 0.9:
            axes.text(place, middle, words, color="white", weight="bold", ha="center", va="center")
            arrow = "^" if change > 0 else "v"
            axes.plot(place, after - (0.2 if change > 0 else -0.2), arrow, color="white", ms=5)
        else:
            axes.text(place, max(float(level), after) + 0.15, words, weight="bold", ha="center")
        if place < len(changes):
            axes.plot([place - 0.31, place + 1.31], [after, after], color=INK, linewidth=0.8)
    if changes[1]:
        below = changes[1] < 0
        words = f"{signed(levels[2], '.2f')} so far"
        axes.text(
            1.5, float(levels[2]) + (-0.4 if below else 0.35), words, ha="center", va="center"
        )
    axes.axhline(0, color=INK, linestyle=":", linewidth=0.8)
    axes.set(xlim=(-0.5, 3.5), ylim=(float(min(levels)) - 1, float(max(levels)) + 1))
    axes.locator_params("y", integer=True)
    axes.set_xticks(range(len(labels)), labels, size=9)
    told = (f"{label}: {signed(c, '.2f')}" for label, (_, c) in zip(labels, steps, strict=True))
    return picture(axes, " ".join(f"{title}. {'. '.join(told)}.".split()))


def compare_widget() -> Explorer:
    """Return a widget that draws the waterfall between any two Mains."""
    return Explorer(
        waterfall_view, start=menu("From Main", MAINS, 5), end=menu("To Main", MAINS, 7)
    )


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
