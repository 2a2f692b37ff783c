"""The only place that knows what wins."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import Literal

from .arguments import InputError, in_order, several, whole_number
from .dice import TOTALS, Dice, check_total, ways_to_throw
from .text import commas

MAINS = (5, 6, 7, 8, 9)

Verdict = Literal["nick", "out", "chance", "win", "loss", "nothing"]


@dataclass(frozen=True, init=False)
class Rules:
    """A Main, the totals that win at once (nicks), and those that lose at once (outs)."""

    main: int
    nicks: frozenset[int]
    outs: frozenset[int]

    def __init__(self, main: int, nicks: Iterable[int], outs: Iterable[int]) -> None:
        object.__setattr__(self, "main", check_main(main))
        for name, totals in (("nicks", nicks), ("outs", outs)):
            checked = frozenset(map(check_total, several(totals, name, "{2, 12}")))
            object.__setattr__(self, name, checked)
        if shared := self.nicks & self.outs:
            raise InputError(
                "A total may be a nick or an out, but not both. "
                f"These are both: {commas(sorted(shared))}."
            )
        if self.main not in self.nicks:
            raise InputError(f"The Main is always a nick: add {self.main} to the nicks.")

    @classmethod
    def for_main(cls, main: int) -> "Rules":
        """Return the traditional rules for this Main."""
        main = check_main(main)
        nicks = {5: {5}, 6: {6, 12}, 7: {7, 11}, 8: {8, 12}, 9: {9}}[main]
        return cls(main, nicks, outs={2, 3, 11, 12} - nicks)

    @property
    def chances(self) -> tuple[int, ...]:
        """The totals that become the Chance when they are thrown first."""
        return tuple(total for total in TOTALS if verdict(self, total) == "chance")

    def __repr__(self) -> str:
        return f"Rules(main={self.main}, nicks={sorted(self.nicks)}, outs={sorted(self.outs)})"


class French(Enum):
    """French rules: the dice are thrown until they show a Main, and then the game starts."""

    FRENCH = "French rules"

    def __repr__(self) -> str:
        return "FRENCH"


FRENCH = French.FRENCH

MainOrRules = int | Rules | French


def verdict(rules: Rules, total: int, chance: int | None = None) -> Verdict:
    """Return what a total means: on the first throw, or else with this Chance set."""
    if chance is None:
        return "nick" if total in rules.nicks else "out" if total in rules.outs else "chance"
    return "win" if total == chance else "loss" if total == rules.main else "nothing"


@dataclass(frozen=True)
class Game:
    """One finished game. `chance` is None if the first throw settled it."""

    main: int
    chance: int | None
    won: bool
    totals: tuple[int, ...]

    @property
    def throws(self) -> int:
        return len(self.totals)


def play(main: MainOrRules, throws: Iterable[int]) -> Game:
    """Play one game from these totals. Any that come after its end are left unused.

    `play(7, [5, 8, 5]).won` is True. Raises ValueError if the totals run out first.
    """
    rules = None if main is FRENCH else as_rules(main)
    checked: Iterable[int] = map(check_total, in_order(throws, "throws", "[5, 8, 2, 5]"))
    if isinstance(throws, Collection):
        checked = list(checked)  # so that a bad total is caught wherever it stands
    chance = None
    totals = []
    for total in checked:
        totals.append(total)
        if rules is None:
            rules = Rules.for_main(total) if total in MAINS else None
            continue
        meaning = verdict(rules, total, chance)
        if meaning == "chance":
            chance = total
        elif meaning != "nothing":
            return Game(rules.main, chance, meaning in ("nick", "win"), tuple(totals))
    if rules is None:
        needed = "a total from 5 to 9 to set the Main"
    elif chance is None:
        needed = "a first throw"
    else:
        needed = f"the Chance ({chance}) or the Main ({rules.main})"
    raise InputError(f"The throws ran out before the game ended. It still needs {needed}.")


def check_main(main: object) -> int:
    return whole_number(main, "The Main", MAINS[0], MAINS[-1])


def check_chance(rules: Rules, chance: object) -> int:
    total = check_total(chance)
    if total not in rules.chances:
        raise InputError(
            f"{total} cannot be the Chance on Main {rules.main}. "
            f"The Chances are {commas(rules.chances)}."
        )
    return total


def as_rules(main: MainOrRules) -> Rules:
    if main is FRENCH:
        raise InputError("French rules have no one Main. Give a Main from 5 to 9, or a Rules.")
    return main if isinstance(main, Rules) else Rules.for_main(main)


def french_mains(dice: Dice) -> dict[int, Fraction]:
    """Return the probability that French rules give each Main that these dice can show."""
    ways = ways_to_throw(dice)
    main_ways = sum(ways[main] for main in MAINS)
    if not main_ways:
        raise InputError("French rules need dice that can show a Main, 5 to 9. These cannot.")
    return {main: Fraction(ways[main], main_ways) for main in MAINS if ways[main]}
