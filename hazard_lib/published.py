"""Figures that others have printed. They are only ever compared with, never computed from."""

from fractions import Fraction

# Wizard of Odds, "Hazard", wizardofodds.com/games/hazard. Kept as text, to keep the digits.
COLUMNS = {5: "5 or 9", 6: "6 or 8", 7: "7"}  # each under its first Main
TABLE = {
    "Come out win": {5: "0.111111", 6: "0.166667", 7: "0.222222"},
    "Come out loss": {5: "0.166667", 6: "0.138889", 7: "0.111111"},
    "Point win": {5: "0.381305", 6: "0.321619", 7: "0.270707"},
    "Point loss": {5: "0.340917", 6: "0.372825", 7: "0.395960"},
    "Any win": {5: "0.492416", 6: "0.488286", 7: "0.492929"},
    "Expected return": {5: "-0.015168", 6: "-0.023429", 7: "-0.014141"},
}
EDGES = {5: "1.52%", 6: "2.34%", 7: "1.41%"}
FRENCH_EDGE = "1.835%"

# John Arbuthnot, Of the Laws of Chance, 1692, pp. 87-92: caster to setter, slip included.
ARBUTHNOT = {5: (1396, 1493), 6: (6961, 7295), 7: (244, 251)}

# Encyclopaedia Britannica, 1911, "Hazard": the odds against the Chance, by (Main, Chance).
BRITANNICA = {
    (7, 4): Fraction(2, 1),
    (6, 4): Fraction(5, 3),
    (5, 4): Fraction(4, 3),
    (7, 5): Fraction(3, 2),
    (7, 9): Fraction(3, 2),
    (7, 6): Fraction(6, 5),
    (6, 5): Fraction(5, 4),
    (8, 5): Fraction(5, 4),
}
