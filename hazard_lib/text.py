"""Lists and tables as plain text."""

from collections.abc import Iterable, Sequence


def comma_list(items: Iterable[object], last_joiner: str = "or") -> str:
    """Return the items as a phrase, such as "2, 3 or 12"."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {last_joiner} {last}" if most else last


def commas(items: Iterable[object]) -> str:
    """Return the items with commas between, as in "2, 3, 12", or else "none"."""
    return ", ".join(map(str, items)) or "none"


def counted(number: int, noun: str) -> str:
    """Return a number with its noun, as in "1 game" or "1,000 games"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def align(rows: Sequence[Sequence[str]], side: str = "right") -> str:
    """Return rows as lines of text, with labels to the left and other columns to this side."""
    widths = [max(len(row[n]) for row in rows if n < len(row)) for n in range(max(map(len, rows)))]
    pad = str.rjust if side == "right" else str.ljust
    return "\n".join(
        "   ".join([label.ljust(widths[0]), *map(pad, cells, widths[1:])]).rstrip()
        for label, *cells in rows
    )
