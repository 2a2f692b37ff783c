"""Lesson 05: the working behind each cell of the odds table."""

from collections.abc import Mapping
from fractions import Fraction

from hazard_lib import published
from hazard_lib.dice import FAIR, ways_to_throw
from hazard_lib.exact import odds
from hazard_lib.markup import Html
from hazard_lib.rules import MAINS, Rules
from hazard_lib.table import ROWS
from hazard_lib.text import comma_list
from hazard_lib.working import steps

from ..display.charts import house_style, new_chart, picture
from ..display.controls import main_picker, menu
from ..display.pieces import GREY, INK, PALE, bold, paragraph, percent, stack, table, with_decimal
from ..display.square import SHADES, describe_square, draw_square, frame_square, new_square
from ..display.widgets import Explorer
from ..exercises import Function, Number
from ..problems.ideas.expected import insurance as insurance_story
from .lesson import Lesson

WAYS = ways_to_throw(FAIR)


@house_style
def endings_chart(column: Mapping[str, Fraction]) -> Html:
    """Draw one column of the table as the square, with its nicks, races and outs slid together."""
    mains = [main for main in MAINS if odds(main).any_win == column["Any win"]]
    game = f"Main {comma_list(mains)}" if mains else "This game"
    title = f"{game} wins the two blue areas, which add up to {percent(column['Any win'], 2)}"
    axes = new_square(title, across="First throws, sorted by what they do")
    groups = {
        "Nicks": ["Come out win"],
        "Races": ["Point win", "Point loss"],
        "Outs": ["Come out loss"],
    }
    left, middles = 0.0, {}
    for group, rows in groups.items():
        width, bottom = float(sum(column[row] for row in rows)), 0.0
        for row in (row for row in rows if column[row]):
            height, is_race = float(column[row]) / width, group == "Races"
            middles[group] = left + width / 2
            axes.bar(middles[group], height, width, bottom, color=SHADES[row], edgecolor=INK)
            words = f"{row}\n{percent(column[row], 2)}"
            look = {"color": INK} if is_race else {"color": "white", "rotation": 90}
            down = bottom + height / 2 if is_race else 0.75
            axes.text(middles[group], down, words, look, ha="center", va="center")
            bottom += height
        left += width
    frame_square(axes)
    axes.set_xticks(list(middles.values()), list(middles))
    shares = ", ".join(f"{row} {percent(column[row], 2)}" for row in SHADES)
    return picture(axes, f"{title}: {shares}.")


@house_style
def edges_chart(edges: Mapping[int, Fraction]) -> Html:
    """Draw a bar for each Main's house edge, and pick out the smallest."""
    least = min(edges.values())
    best = comma_list(main for main in edges if edges[main] == least)
    title = f"Main {best} has the smallest house edge"
    axes = new_chart(title, "Main", "House edge (% lost)", height=2.7)
    shades = [GREY if edge == least else PALE for edge in edges.values()]
    heights = [100 * float(edge) for edge in edges.values()]
    bars = axes.bar(list(edges), heights, 0.7, color=shades, edgecolor=INK)
    axes.bar_label(bars, fmt="{:.2f}%", padding=2)
    axes.set_xticks(list(edges))
    axes.margins(y=0.12)
    listed = ", ".join(f"Main {main} {percent(edge, 2)}" for main, edge in edges.items())
    return picture(axes, f"{title}: {listed}.")


@house_style
def working_view(row: str, main: int) -> Html:
    """Light one cell's area in the square, and list the terms that add up to it."""
    terms, rules = steps(row, main), Rules.for_main(main)
    total = sum(value for _, _, value in terms)
    lit, area = {
        "Any win": (["Come out win", "Point win"], "all the blue"),
        "Expected return": (list(SHADES), "the blue less the orange"),
    }.get(row, ([row], "the coloured area"))
    title = f"{row} on Main {main} is {area}: {percent(total, 2)} of the square"
    axes = new_square(title)
    draw_square(axes, rules, lit=lit)
    return stack(
        picture(axes, f"{title}. {describe_square(rules)}"),
        table(["Way to get there", "From the dice", "Value"], terms),
        paragraph(bold(f"{row} on Main {main}"), f"is their sum: {total} = {float(total):.6f}"),
    )


def working_widget() -> Explorer:
    return Explorer(working_view, main=main_picker(5), row=menu("Row", list(ROWS), "Point win"))


def expected_value() -> Function:
    bets: list[dict[int, Fraction]] = [
        {3: Fraction(1)},
        {1: Fraction(1, 2), -1: Fraction(1, 2)},
        {2: Fraction(1, 4), -1: Fraction(3, 4)},
        {10: Fraction(1, 10), 0: Fraction(2, 5), -3: Fraction(1, 2)},
        {5: Fraction(1, 7), -1: Fraction(6, 7)},  # its decimals never end, so rounding shows
        {total: FAIR.probability(total) for total in WAYS},
    ]
    return Function(
        question="Write `expected(bet)`, the average gain from any bet. `bet` is a dict that "
        "gives each gain its probability, like `sharper` above. It may have any number of gains.",
        answer=lambda bet: sum(gain * share for gain, share in bet.items()),
        cases=[(bet,) for bet in bets],
        mistakes={
            lambda bet: Fraction(sum(bet), len(bet)): "you take the gains to be equally likely.",
            lambda bet: next(g * s for g, s in bet.items()): "you stop after the first gain, as "
            "a return line inside the loop does.",
            lambda bet: sum(bet.values()): "you add the probabilities without their gains.",
            lambda bet: sum(g * s for g, s in bet.items()) / len(bet): "you divide by the number "
            "of gains. The probabilities have already done the averaging.",
        },
        hint="Loop with: for gain, probability in bet.items(). Add up gain times probability.",
        solution="Weight each gain by its probability, and add. A gain of 2 one time in four, "
        f"and otherwise a loss of 1, gives {sum(g * s for g, s in bets[2].items())}.",
        code="def expected(bet):\n    return sum(gain * share for gain, share in bet.items())",
    )


def insurance() -> Number:
    worked = insurance_story(600, Fraction(2, 100), 120, Fraction(15, 100))
    return worked.exercise(
        solution=f"{worked.solution} Anything charged above that is expected profit.",
        also={100 * worked.answer: "you do not divide the percentages by 100."},
    )


def cost_of_an_evening() -> Number:
    games, main, stake = 500, 6, 2
    game, staked = odds(main), games * stake
    answer = staked * game.house_edge
    return Number(
        question=f"You play {games} games on Main {main}, and stake {stake} coins on each. Taking "
        "wins and losses together, how many coins do you expect to lose?",
        answer=answer,
        mistakes={
            answer / stake: "you stake 1 coin a game, or take the edge to be the gap between Any "
            "win and one half.",
            game.house_edge: "you give the loss on one coin staked. How many are staked in all?",
            100 * game.house_edge: "you give the edge as a percentage. Take that share of all "
            "that is staked.",
            stake * game.house_edge: f"you play one game. There are {games}.",
            100 * answer: "you multiply by the edge as a percentage. Divide that by 100 first.",
            staked * (1 - game.any_win): "you count the losses, but not the wins.",
            -answer: "you give the expected gain. For the loss, drop the sign.",
        },
        hint="The house edge is a share of everything that you stake.",
        solution=f"You stake {staked:,} coins in all, and expect to lose "
        f"{percent(game.house_edge, 3)} of them. That is about {float(answer):.2f} coins.",
    )


def arbuthnot() -> Number:
    wins, games = odds(5).any_win.as_integer_ratio()
    printed = published.ARBUTHNOT
    rows = (f"| {published.COLUMNS[m]} | {won} | {lost} |\n" for m, (won, lost) in printed.items())
    return Number(
        question="In 1692 John Arbuthnot gave the odds of the game as the caster's wins to the "
        f"setter's wins.\n\n| Main | Caster | Setter |\n|:--|--:|--:|\n{''.join(rows)}\n"
        "One of these six numbers is a slip. What should it have been?",
        answer=games - wins,
        mistakes={
            printed[5][1]: "you give the slip itself. What should it have been?",
            games: "you count wins and losses together. He gives wins to losses.",
            **dict.fromkeys(
                (wins, *printed[6], *printed[7]), "you copy a number that he has right."
            ),
        },
        hint="His two numbers should add up to the denominator of Any win.",
        solution=f"On Main 5 or 9, Any win is {wins}/{games}. That is {wins} wins to {games} − "
        f"{wins} = {games - wins} losses. His {printed[5][1]} has two digits swapped.",
    )


def fair_payout() -> Number:
    main = 7
    win = odds(main).any_win
    answer = (1 - win) / win
    return Number(
        question=f"A generous setter wants to make Main {main} fair, with an expected return of "
        "zero. A loss will still cost the caster 1 coin. How many coins should a win gain?",
        answer=answer,
        is_odds=True,
        mistakes={
            1: "you keep to even money, or round to a whole coin.",
            answer - 1: "you give only the extra over even money. Give the whole gain.",
            1 / answer: "the ratio is upside down. Wins are rarer, so a win must pay more.",
            1 / win: "you include the stake. Give only the gain.",
            1 + odds(main).house_edge: "you add the edge to each win. Only about half the games "
            "are wins.",
        },
        hint="A win gains x and a loss costs 1. Write the expected return and set it to zero.",
        solution=f"The expected return is x × {win} − {1 - win}. It is zero when x is "
        f"{with_decimal(answer, 5)}.",
    )


LESSON = Lesson(
    widgets=[working_widget],
    exercises={
        "expected-value": expected_value(),
        "cost-of-an-evening": cost_of_an_evening(),
        "arbuthnot": arbuthnot(),
        "insurance": insurance(),
    },
    spare={"fair-payout": fair_payout()},
)
