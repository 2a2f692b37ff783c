"""Wrong ways to the rows of a game.

Edition 2 keeps a game only if it `tells_methods_apart`, so the methods that this tries are frozen.
"""

from collections.abc import Iterator
from fractions import Fraction

from .odds import LABELS, Card, Rows, add, dice, endings, races, with_sums

# These allow four significant digits at every step. Expected return doubles the error of Any win.
WITHIN = dict.fromkeys(LABELS, Fraction(6, 10_000)) | {"expected_return": Fraction(12, 10_000)}


def wrong_methods(card: Card, right: Rows) -> Iterator[tuple[str, Rows]]:
    """Yield each known mistake, with what it gives for the rows in which it is made."""
    p, miscounts = dice(*card.sides)
    main, won, lost = p[card.main], right["point_win"], right["point_loss"]
    chances = [p[chance] for chance in card.chances]
    count, race_sum = len(chances), add(c / (c + main) for c in chances)
    yield "you race against 7. The rival is your own Main.", races(card, p, 7)
    unweighted = race_sum, count - race_sum
    given_a_chance = won / (won + lost), lost / (won + lost)
    at_once = add(c * c for c in chances), main * add(chances)
    as_odds = add(c * c / main for c in chances), main * count
    for how, point_rows in {
        "you add the races without the probability that each Chance is set.": unweighted,
        "you take a plain mean of the races.": (race_sum / count, 1 - race_sum / count),
        "you take it as given that a Chance is set. Give a share of all games.": given_a_chance,
        "you swap the winner and the loser of each race.": (lost, won),
        "you find the probability that this does not happen.": (1 - won, 1 - lost),
        "each race must end on its first throw.": at_once,
        "you divide one side of a race by the other. Divide by both together.": as_odds,
    }.items():
        yield how, dict(zip(("point_win", "point_loss"), point_rows, strict=True))
    yield "you count only the Main. There are other nicks.", {"come_out_win": main}
    yield "you take Point win from 1. Some games end at once.", {"point_loss": 1 - won}
    win, gain = right["any_win"], right["expected_return"]
    yield "you leave out the nicks.", {"any_win": won}
    yield "you multiply the two ways to win. Add them.", {"any_win": right["come_out_win"] * won}
    yield "you add up the losses.", {"any_win": 1 - win}
    yield "you take the gap between Any win and one half.", {"expected_return": gain / 2}
    yield "you count the wins, but not the losses.", {"expected_return": win}
    yield "you give the house edge, which is the setter's gain.", {"expected_return": -gain}
    yield from ((how, endings(card, wrong)) for how, wrong in miscounts.items())


def tells_methods_apart(card: Card, right: Rows) -> bool:
    """Return whether each mistake misses every row in which it is made, or is carried into."""
    for _, wrong in wrong_methods(card, right):
        sums = with_sums(right | wrong)
        touched = list(wrong.items())
        if wrong.keys() & {"come_out_win", "point_win"}:
            touched += [(row, sums[row]) for row in ("any_win", "expected_return")]
        if any(abs(value - right[row]) < 3 * WITHIN[row] for row, value in touched):
            return False
    return True
