"""Lesson 11: azar, the three-dice game of 1283."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, permutations, product

from hazard_lib.dice import FACES
from hazard_lib.exact import race
from hazard_lib.text import comma_list

from ..display.dice_table import DiceTable
from ..display.pieces import CHANCE, LOSS, PALE, WIN, percent, with_decimal
from ..display.widgets import BookViews, Explorer
from ..exercises import Function, Number
from .lesson import Lesson

THROWS = list(product(FACES, repeat=3))
P = {total: Fraction(ways, len(THROWS)) for total, ways in Counter(map(sum, THROWS)).items()}
AZARS = (3, 4, 5, 6, 15, 16, 17, 18)
NUMBERS = [total for total in P if total not in AZARS]

# How one round can go.
AZAR = sum((P[total] for total in AZARS), start=Fraction(0))
TIE = sum((P[number] ** 2 for number in NUMBERS), start=Fraction(0))
RACES = list(permutations(NUMBERS, 2))
RACE_WON = sum(
    (P[setters] * P[casters] * race(P, casters, setters) for setters, casters in RACES),
    start=Fraction(0),
)
ANY_WIN = (AZAR + RACE_WON) / (1 - TIE)


class AzarTable(DiceTable):
    dice = 3

    def new_game(self) -> None:
        self.setters: int | None = None
        self.casters: int | None = None

    def settle(self, total: int) -> tuple[str, str]:
        if self.setters is None:
            if total in AZARS:
                return "An azar: the caster wins", WIN
            self.setters = total
            return "This is the setter's number", CHANCE
        if self.casters is None:
            if total in AZARS:
                return "An azar: the caster loses", LOSS
            if total == self.setters:
                self.new_game()
                return "A tie: a new round starts", PALE
            self.casters = total
            return "This is the caster's number", CHANCE
        if total == self.casters:
            return "The caster's number: the caster wins", WIN
        if total == self.setters:
            return "The setter's number: the caster loses", LOSS
        return "Neither number: throw again", PALE

    def position(self) -> str:
        if self.setters is None:
            return "The next throw starts a round. An azar wins."
        if self.casters is None:
            return f"The setter's number is {self.setters}. An azar now loses."
        return (
            f"The race is on. The caster wins with a total of {self.casters}, and loses with a "
            f"total of {self.setters}."
        )


def azar_widget() -> Explorer:
    sitting = AzarTable()
    sitting.land([2, 3, 6])  # It opens on a game under way, so that a saved page shows one.
    book_views = BookViews({}, lambda: AzarTable(seed=1).recording(), "Throw once")
    return Explorer(sitting.view, sitting.buttons(), book_views)


def sic_bo() -> Number:
    low, high = 4, 10
    in_range = [throw for throw in THROWS if low <= sum(throw) <= high]
    wins = [throw for throw in in_range if len(set(throw)) > 1]
    answer = Fraction(len(wins), len(THROWS))
    return Number(
        question=f"The bet called Small wins if three dice total {low} to {high}, unless all three "
        "show the same face. What is the probability that it wins?",
        answer=answer,
        mistakes={
            Fraction(1, 2): "you count every total up to 10, triples and all.",
            Fraction(len(in_range), len(THROWS)): "you let the triples win.",
            Fraction(len(in_range) - 6, len(THROWS)): "you take away all six triples. Only some "
            "of them have a total in the range.",
            Fraction(high - low + 1, len(P)): "you take the totals to be equally likely.",
            len(wins): "you count the throws, and do not divide by all of them.",
        },
        hint="On paper, use a symmetry: turning all three dice over swaps the totals up to 10 "
        "with those above. Then take away what loses. Or list the throws as in lesson 03, “The "
        "same count in Python”, with a third loop for the third die.",
        solution=f"{len(in_range)} of the {len(THROWS)} throws are in the range, and "
        f"{len(in_range) - len(wins)} of those are triples. That leaves {with_decimal(answer)}. At "
        f"even money, the house edge is {percent(1 - 2 * answer, 2)}.",
    )


def three_dice() -> Function:
    unordered = [sum(faces) for faces in combinations_with_replacement(FACES, 3)]
    return Function(
        question="Find the probability of each total of three dice. On paper, make a table. In "
        "Python, write `p(total)`, which is 0 for an impossible total.",
        answer=lambda total: P.get(total, 0),
        cases=[(total,) for total in [*P, 2, 19]],
        mistakes={
            lambda t: len(THROWS) * P.get(t, 0): "you count the throws, and do not divide.",
            lambda t: Fraction(unordered.count(t), len(unordered)): "you count unordered sets of "
            "faces. That is Cotton's mistake.",
            lambda t: Fraction(t in P, len(P)): "you take the totals to be equally likely.",
            lambda t: P.get(t + 3, 0): "the faces run from 0 to 5. Use range(1, 7).",
            lambda t: 6 * P.get(t, 0): "you divide by 36. Three dice have more throws than that.",
        },
        hint="Count the equally likely throws that make each total. On paper, build on the ways "
        "for two dice, in lesson 03, “The same count in Python”. To make 9, say, the first two "
        "dice must make 3 to 8, so add the ways for those six totals.",
        solution=f"Totals 3 to 10 come in {comma_list((216 * P[t] for t in range(3, 11)), 'and')} "
        f"of the {len(THROWS)} throws, and 18 down to 11 in the same. So 9 and 10 differ, though "
        f"each is made by {unordered.count(9)} unordered sets of faces. Cotton would have called "
        "them equal.",
        code="faces = range(1, 7)\n"
        "totals = [a + b + c for a in faces for b in faces for c in faces]\n\n\n"
        "def p(total):\n"
        "    return Fraction(totals.count(total), len(totals))",
    )


def azar() -> Number:
    return Number(
        question="What is the probability that one throw is an azar?",
        answer=AZAR,
        mistakes={
            Fraction(len(AZARS), len(P)): "you take the totals to be equally likely.",
            AZAR / 2: "you count only the low azars, or only the high ones.",
            len(THROWS) * AZAR: "you count the throws, and do not divide by all of them.",
            1 - AZAR: "you find the probability that it is not an azar.",
        },
        hint="No throw makes two totals. What does that allow? See lesson 03, “Two rules”.",
        solution=f"The {len(AZARS)} totals take {216 * AZAR} of the throws: {with_decimal(AZAR)}.",
        code="azars = [3, 4, 5, 6, 15, 16, 17, 18]\nanswer = sum(p(total) for total in azars)",
    )


def tie() -> Number:
    return Number(
        question="A round is about to start. What is the probability that it ends in a tie?",
        answer=TIE,
        mistakes={
            sum(share**2 for share in P.values()): "two equal azars count as a tie. The first "
            "would have ended the game.",
            TIE - P[14] ** 2: "you leave out 7 or 14. In Python, range(7, 15) ends at 14.",
            TIE / (1 - AZAR): "you take it as given that the first throw is no azar.",
            TIE / (1 - AZAR) ** 2: "you take it as given that neither throw is an azar.",
            TIE * (1 - AZAR): "you allow for an azar twice. A throw of 7 to 14 is already no azar.",
            Fraction(1, len(NUMBERS)): "you take the eight numbers to be equally likely.",
        },
        hint="What is the probability of 7 and then 7? Which other paths end in a tie?",
        solution="Each number from 7 to 14 must come twice running. Multiply along each path, and "
        f"add the paths: {with_decimal(TIE)}.",
        code="numbers = range(7, 15)\nanswer = sum(p(n) * p(n) for n in numbers)",
    )


def race_won() -> Number:
    reached = (1 - AZAR) ** 2 - TIE
    return Number(
        question="A round is about to start. What is the probability that this round reaches a "
        "race, and the caster wins that race?",
        answer=RACE_WON,
        mistakes={
            Fraction(1, 2): "you take it as given that there is a race. It must be reached first.",
            reached: "you count every race, won or lost.",
            (1 - 2 * AZAR - TIE) / 2: "the second throw is always made. It is made only if the "
            "first is no azar.",
            (1 - AZAR) ** 2 / 2: "a tie leads to a race. It starts a new round.",
            (1 - AZAR) ** 2 * (1 - TIE) / 2: "you treat a tie as independent of there being no "
            "azar. Every tie is a round with no azar, so subtract it.",
        },
        hint="A path is the setter's number, then a different number for the caster, then a race "
        "between the two, as in lesson 04, “Second way: look only at the last throw”. Multiply "
        "along each path, and add the paths. On paper, first compare each race with its reverse.",
        solution=f"The {len(RACES)} paths add up to {with_decimal(RACE_WON)}. That is exactly half "
        f"of {reached}, the probability of a race. Can you see why?",
        code="answer = sum(\n"
        "    p(setter) * p(caster) * p(caster) / (p(caster) + p(setter))\n"
        "    for setter in range(7, 15)\n"
        "    for caster in range(7, 15)\n"
        "    if caster != setter\n"
        ")",
    )


def whole_game() -> Number:
    return Number(
        question="What is the probability that the caster wins the game, however many rounds it "
        "takes? Some wrong methods come near, so give a fraction or four decimals.",
        answer=ANY_WIN,
        within=3e-4,  # which forgives three digits at each step, and none of the mistakes
        mistakes={
            1 - ANY_WIN: "you find the probability that the setter wins.",
            RACE_WON / (1 - TIE): "you count only the races won. The first azar wins too.",
            AZAR / (1 - TIE): "you count only the winning azars. A race can be won too.",
            AZAR + RACE_WON / (1 - TIE): "after a tie only a race can win. So can an azar.",
            AZAR + RACE_WON: "a tie is a loss. It starts a new round.",
            AZAR + RACE_WON + TIE: "a tie is a win. It starts a new round.",
            AZAR + RACE_WON + TIE / 2: "a tie is worth one half. It is worth the whole game again.",
            (AZAR + RACE_WON) * (1 + TIE): "there is at most one tie. There may be many.",
            Fraction(1, 2): "the two azars cancel. Are the two throws made equally often?",
        },
        hint="A round is won, lost or tied, and a tie brings you back to the start. So it is "
        "like the idle throw in lesson 04, “First way: add up every win”.",
        solution=f"Call it x. Then x = {AZAR} + {RACE_WON} + {TIE} × x, so x is "
        f"{with_decimal(ANY_WIN, 5)}. The expected return is {2 * ANY_WIN - 1}, or "
        f"{float(2 * ANY_WIN - 1):+.3%}.",
    )


LESSON = Lesson(
    widgets=[azar_widget],
    exercises={
        "sic-bo": sic_bo(),
        "three-dice": three_dice(),
        "azar": azar(),
        "azar-tie": tie(),
        "azar-race": race_won(),
        "azar-game": whole_game(),
    },
)
