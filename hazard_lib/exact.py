"""The odds, as exact fractions."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from .arguments import InputError
from .dice import FAIR, Dice, ways_to_throw
from .rules import FRENCH, MAINS, MainOrRules, Rules, as_rules, check_chance, french_mains

OUTCOMES = ("come_out_win", "come_out_loss", "point_win", "point_loss")


@dataclass(frozen=True)
class Odds:
    """The probability of each of the four ways that a game can end."""

    come_out_win: Fraction
    come_out_loss: Fraction
    point_win: Fraction
    point_loss: Fraction

    @property
    def any_win(self) -> Fraction:
        return self.come_out_win + self.point_win

    @property
    def expected_return(self) -> Fraction:
        """The caster's mean gain on a stake of 1."""
        return 2 * self.any_win - 1

    @property
    def house_edge(self) -> Fraction:
        return -self.expected_return


def race(ways: Mapping[int, int] | Mapping[int, Fraction], total: int, rival: int) -> Fraction:
    """Return the probability that `total` is thrown before `rival`. No other total matters."""
    return Fraction(ways[total], ways[total] + ways[rival])


def odds(main: MainOrRules, dice: Dice = FAIR) -> Odds:
    """Return the exact odds of one game: `odds(7).any_win` is Fraction(244, 495)."""
    if main is FRENCH:
        each = [(share, odds(thrown, dice)) for thrown, share in french_mains(dice).items()]
        means = (sum(share * getattr(one, row) for share, one in each) for row in OUTCOMES)
        return Odds(*map(Fraction, means))

    rules, ways = as_rules(main), ways_to_throw(dice)
    all_ways = sum(ways.values())
    nick = Fraction(sum(ways[total] for total in rules.nicks), all_ways)
    out = Fraction(sum(ways[total] for total in rules.outs), all_ways)
    # Point win: a Chance must be set, and then win its race. One with no ways is never set.
    ways_won = sum(ways[c] * race(ways, c, rules.main) for c in rules.chances if ways[c])
    point_win = Fraction(ways_won, all_ways)
    return Odds(nick, out, point_win, 1 - nick - out - point_win)


def best_mains(dice: Dice = FAIR) -> tuple[int, ...]:
    """Return the Main that wins most often, or all of those that tie."""
    wins = {main: odds(main, dice).any_win for main in MAINS}
    return tuple(main for main in MAINS if wins[main] == max(wins.values()))


def side_bet_odds(main: int | Rules, chance: int, dice: Dice = FAIR) -> Fraction:
    """Return what a fair bet of 1 pays, if it backs the Chance to come before the Main."""
    rules, ways = as_rules(main), ways_to_throw(dice)
    chance = check_chance(rules, chance)
    if not ways[chance]:
        raise InputError(f"These dice never show {chance}. Pick a Chance that they can throw.")
    return Fraction(ways[rules.main], ways[chance])
