"""Exercises for lessons 03 to 06."""

from collections.abc import Collection
from fractions import Fraction
from itertools import combinations_with_replacement

from ... import published
from ...dice import FACES, FAIR, TOTALS
from ...exact import odds, side_bet_odds
from ...rules import Rules
from ..page import percent
from .kinds import Exercise, Number, both

UNORDERED = (
    "That counts unordered pairs, with (2, 5) and (5, 2) as one throw. They are two, "
    "so there are 36 equally likely throws and not 21."
)
EQUAL_TOTALS = "That counts totals as if they were equally likely. Count the throws that make them."
NO_WEIGHT = "That forgets the Chance's own probability. It has to be set before it can race."

p = FAIR.probability
SIX, SEVEN = Rules.for_main(6), Rules.for_main(7)
ON_5, ON_6, ON_7 = odds(5), odds(6), odds(7)


def by_pairs(totals: Collection[int]) -> Fraction:
    """The wrong probability that comes of counting unordered pairs."""
    pairs = list(combinations_with_replacement(FACES, 2))
    return Fraction(sum(a + b in totals for a, b in pairs), len(pairs))


def beats(chance: int, main: int) -> Fraction:
    return 1 / (1 + side_bet_odds(main, chance))


def ten_or_more() -> Number:
    totals = (10, 11, 12)
    answer = sum(map(p, totals), start=Fraction(0))
    return Number(
        answer=answer,
        mistakes={
            by_pairs(totals): UNORDERED,
            Fraction(len(totals), len(TOTALS)): EQUAL_TOTALS,
            answer - p(10): "That leaves out 10 itself.",
        },
        hint="Find the 10s, 11s and 12s in the grid.",
        solution=f"{' + '.join(str(36 * p(total)) for total in totals)} = {36 * answer} of the 36 "
        f"throws make 10, 11 or 12. That is {both(answer)}.",
    )


def chance_is_set() -> Number:
    ends = ON_6.come_out_win + ON_6.come_out_loss
    return Number(
        answer=1 - ends,
        mistakes={
            by_pairs(SIX.chances): f"{UNORDERED} Or did you use the grid for Main 7?",
            Fraction(len(SIX.chances), len(TOTALS)): EQUAL_TOTALS,
            ends: "That is the probability that the first throw ends the game.",
            1 - ON_6.come_out_win: "That takes away the nicks, but not the outs.",
        },
        hint="Every first throw is a nick, an out or a Chance.",
        solution=f"{36 * ON_6.come_out_win} throws nick and {36 * ON_6.come_out_loss} are outs. "
        f"All the rest set a Chance: {both(1 - ends)}.",
    )


def quick_games() -> Number:
    ends = ON_6.come_out_win + ON_6.come_out_loss
    enders = SIX.nicks | SIX.outs
    return Number(
        answer=ON_6.come_out_win / ends,
        mistakes={
            ON_6.come_out_win: "That is the share of all games. Count only those that end at once.",
            by_pairs(SIX.nicks) / by_pairs(enders): UNORDERED,
            Fraction(len(SIX.nicks), len(enders)): EQUAL_TOTALS,
            Fraction(1, 2): "Nicks and outs are not equally likely. Count the throws for each.",
            ON_6.come_out_win / ON_6.come_out_loss: "That is nicks over outs. Divide by both.",
        },
        hint="Cover up the yellow squares of the grid. What share of the rest is blue?",
        solution=f"Only {36 * ends} throws end the game at once, and they are equally likely. "
        f"{36 * ON_6.come_out_win} of them nick, so the share is {both(ON_6.come_out_win / ends)}.",
    )


def four_against_six() -> Number:
    answer = beats(4, 6)
    return Number(
        answer=answer,
        mistakes={
            p(4): "That is winning on the very next throw. The caster may have many tries.",
            p(4) / p(6): "That is 4s over 6s. Divide by all the throws that end the race.",
            1 - answer: "That is the probability that the Main comes first.",
            by_pairs([4]) / by_pairs([4, 6]): UNORDERED,
            beats(4, 7): "That is the race against 7. The Main here is 6.",
        },
        hint="How many throws end this race? How many of them win it?",
        solution=f"{36 * p(4)} throws make 4 and {36 * p(6)} make 6. No others matter, so the "
        f"Chance comes first with probability {answer}, or {float(answer)}.",
    )


def win_by_eight() -> Number:
    answer = p(8) * beats(8, 5)
    return Number(
        answer=answer,
        mistakes={
            beats(8, 5): NO_WEIGHT,
            p(8): "That sets the Chance. It still has to win its race.",
            p(8) ** 2: "That needs the second 8 at once. It only has to come before a 5.",
            p(8) * (1 - beats(8, 5)): "That is setting the Chance and then losing.",
            beats(8, 5) / 6: "The six Chances are not equally likely. Use the probability of an 8.",
        },
        hint="Two things must happen, one after the other. Multiply their probabilities.",
        solution=f"The first throw is 8 with probability {p(8)}. Then 8 beats 5 with probability "
        f"{beats(8, 5)}. The product is {both(answer)}.",
    )


def third_throw() -> Number:
    terms = {c: p(c) * (1 - p(c) - p(7)) * p(c) for c in SEVEN.chances}
    answer = sum(terms.values(), start=Fraction(0))
    at_once = sum((p(c) ** 2 for c in terms), start=Fraction(0))
    unweighted = sum((terms[c] / p(c) for c in terms), start=Fraction(0))
    return Number(
        answer=answer,
        mistakes={
            unweighted: NO_WEIGHT,
            unweighted / len(terms): "That is a plain mean over the "
            "Chances. Weight each by the probability that it is set.",
            terms[4]: "That is Chance 4 alone. Add the other Chances.",
            at_once * (1 - p(4) - p(7)): "The throws that mean nothing differ with the Chance.",
            at_once: "That is a win on the second throw. One throw must come in between.",
            sum(p(c) ** 2 * (1 - p(c)) for c in terms): "The second throw must miss the Main too.",
            at_once * (1 - p(7)): "The second throw must miss the Chance too.",
        },
        hint="For each Chance: it is set, then neither it nor 7 comes, then it comes. Add over "
        "the Chances, by hand or with sum().",
        solution=f"For Chance 4 the three throws give {36 * p(4)}/36 × {36 * (1 - p(4) - p(7))}/36 "
        f"× {36 * p(4)}/36. For Chance 5 they give {36 * p(5)}/36 × "
        f"{36 * (1 - p(5) - p(7))}/36 × {36 * p(5)}/36, and so on. "
        f"The six add up to {both(answer)}.",
    )


def cost_of_an_evening() -> Number:
    staked = 500 * 2
    answer = staked * ON_6.house_edge
    return Number(
        answer=answer,
        mistakes={
            answer / 2: "That is half the loss. Did you stake 2 coins a game? Did you use the "
            "house edge, and not the gap between Any win and one half?",
            staked * (1 - ON_6.any_win): "That counts the losses, but not the wins.",
            -answer: "That is the expected return. For the loss, drop the sign.",
        },
        hint="The house edge is a share of everything that you stake.",
        solution=f"You stake {staked:,} coins in all, and expect to lose "
        f"{percent(ON_6.house_edge, 3)} of them. That is about {float(answer):.2f} coins.",
    )


def arbuthnot() -> Number:
    wins, games = ON_5.any_win.as_integer_ratio()
    return Number(
        answer=games - wins,
        mistakes={
            published.ARBUTHNOT[5][1]: "That is the number he printed. What should it have been?",
            games: "That is wins and losses together. He gives wins to losses.",
            **dict.fromkeys(
                (wins, *published.ARBUTHNOT[6], *published.ARBUTHNOT[7]),
                "He has that number right. Look at the others.",
            ),
        },
        hint="His two numbers should add up to the denominator of Any win.",
        solution=f"On Main 5 or 9, Any win is {ON_5.any_win}. That is {wins} wins to {games} − "
        f"{wins} = {games - wins} losses. His {published.ARBUTHNOT[5][1]} has two digits swapped.",
    )


def fair_payout() -> Number:
    win = ON_7.any_win
    answer = (1 - win) / win
    return Number(
        answer=answer,
        is_odds=True,
        mistakes={
            answer - 1: "That is the extra over even money. Give the whole gain.",
            1 / answer: "That is upside down. The caster wins less often, so a win must pay more.",
            1 / win: "That includes the stake. Give only the gain.",
            1 + ON_7.house_edge: "That adds the edge to each win, but only about half the games "
            "are wins.",
        },
        hint="A win gains x and a loss costs 1. Write the expected return and set it to zero.",
        solution=f"The expected return is x × {win} − {1 - win}. It is zero when x is "
        f"{both(answer, 5)}.",
    )


def lead_of_seven() -> Number:
    answer = ON_7.any_win - ON_5.any_win
    return Number(
        answer=answer,
        mistakes={
            2 * answer: "That is the lead in expected return, which is twice the lead in Any win.",
            ON_7.come_out_win - ON_5.come_out_win: "That is the first throw alone.",
            ON_7.any_win - ON_6.any_win: "That is the lead over 6 or 8. The runner-up is 5 or 9.",
        },
        hint="hz.odds(7).any_win is a Fraction, and you can subtract Fractions.",
        solution=f"{ON_7.any_win} − {ON_5.any_win} = {both(answer, 3)}. That is one more win in "
        f"about {round(1 / answer, -1)} games.",
    )


def mixed_mains() -> Number:
    seven, six = ON_7.house_edge, ON_6.house_edge
    answer = (3 * seven + six) / 4
    return Number(
        answer=answer,
        mistakes={
            (seven + six) / 2: "That is a plain mean. Main 7 is played three times as often, so "
            "it needs three times the weight.",
            (seven + 3 * six) / 4: "The weights are the wrong way round.",
            3 * seven + six: "That is the loss over four games. Divide by the sum of the weights.",
        },
        hint="Weight each Main's edge by the share of games that are played on it.",
        solution=f"3/4 × {seven} + 1/4 × {six} = {answer}, or about {percent(answer, 3)}.",
    )


def break_even() -> Number:
    is_set = ON_7.point_win + ON_7.point_loss
    missing = Fraction(1, 2) - ON_7.come_out_win
    return Number(
        answer=missing / is_set,
        mistakes={
            Fraction(1, 2): "The caster is already ahead from the first throw, so less will do.",
            missing: "That is the Point win needed, as a share of all games. Give it as a share "
            "of the games in which a Chance is set.",
            ON_7.point_win / is_set: "That is the share that the caster really wins.",
        },
        hint="Any win must be one half. How much of that do the nicks supply?",
        solution=f"The nicks supply {ON_7.come_out_win}, so the Chances must supply {missing}. A "
        f"Chance is set in {is_set} of games, and {missing} ÷ {is_set} = {both(missing / is_set)}. "
        f"The caster really wins {percent(ON_7.point_win / is_set)}, which is not far short.",
    )


EXERCISES: dict[str, Exercise] = {
    "ten-or-more": ten_or_more(),
    "chance-is-set": chance_is_set(),
    "quick-games": quick_games(),
    "four-against-six": four_against_six(),
    "win-by-eight": win_by_eight(),
    "third-throw": third_throw(),
    "cost-of-an-evening": cost_of_an_evening(),
    "arbuthnot": arbuthnot(),
    "fair-payout": fair_payout(),
    "lead-of-seven": lead_of_seven(),
    "mixed-mains": mixed_mains(),
    "break-even": break_even(),
}
