"""Every way in which a game can end, and when."""

from dataclasses import dataclass
from fractions import Fraction

from .arguments import whole_number
from .dice import FAIR, TOTALS, Dice, ways_to_throw
from .exact import race
from .rules import FRENCH, MainOrRules, Rules, as_rules, french_mains

LONGEST_FRACTION = 4000  # digits. Python will not print a whole number of many more.


@dataclass(frozen=True)
class Ending:
    """One way for a game to end. `chance` is None if the first throw settled it."""

    main: int
    first: int
    chance: int | None
    won: bool


def endings(main: MainOrRules, dice: Dice = FAIR) -> dict[Ending, Fraction]:
    """Return the exact probability of each ending that can happen. They add up to 1."""
    if main is FRENCH:
        mains = french_mains(dice)
        return {end: mains[m] * p for m in mains for end, p in endings(m, dice).items()}

    rules, ways, found = as_rules(main), ways_to_throw(dice), {}
    for first in (total for total in TOTALS if ways[total]):
        chance = first if first in rules.chances else None
        win = race(ways, first, rules.main) if chance else int(first in rules.nicks)
        for won, share in ((True, win), (False, 1 - win)):
            if share:
                found[Ending(rules.main, first, chance, won)] = dice.probability(first) * share
    return found


def ends_on(main: MainOrRules, throw: int, dice: Dice = FAIR) -> Fraction:
    """Return the probability that a game takes just this many throws, a French Main's included."""
    ways = ways_to_throw(dice)
    all_ways = sum(ways.values())
    most = LONGEST_FRACTION // len(str(all_ways))
    why = f"Each throw lengthens the fraction, which may have {LONGEST_FRACTION:,} digits."
    throw = whole_number(throw, "With these dice, throw", 1, most, why)

    def games(rules: Rules, length: int) -> int:
        """Count the runs of this many throws that make one whole game."""
        if length == 1:
            return sum(ways[total] for total in rules.nicks | rules.outs)
        races = [(ways[chance], ways[chance] + ways[rules.main]) for chance in rules.chances]
        return sum(sets * (all_ways - ends) ** (length - 2) * ends for sets, ends in races)

    if main is not FRENCH:
        return Fraction(games(as_rules(main), throw), all_ways**throw)
    mains = [Rules.for_main(thrown) for thrown in french_mains(dice)]
    no_main, count = all_ways - sum(ways[rules.main] for rules in mains), 0
    for length in range(1, throw):
        # Some throws show no Main, one shows a Main, and the game takes the rest.
        played = sum(ways[rules.main] * games(rules, length) for rules in mains)
        count += no_main ** (throw - 1 - length) * played
    return Fraction(count, all_ways**throw)
