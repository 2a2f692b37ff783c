"""Bodies of functions that never return. Each must be stopped, natively and in a browser."""

ENDLESS_LOOPS = [
    "    while True: pass",
    "    while True:\n        print('again')",
    "    return sum(1 for _ in iter(int, 1))",
    "    from fractions import Fraction\n    while True:\n        Fraction(1, 3) + 1",
    "    while True:\n        try:\n            int('x')\n        except:\n            pass",
    """    from fractions import Fraction
    while True:
        try:
            while True:
                Fraction(1, 3) + 1
        except:
            continue""",
]
