"""One HTML file that needs nothing else, not even a network."""

from html import escape
from pathlib import Path

STYLE = """@page { margin: 12mm; }
body {
  font: 14px/1.4 Arial, Helvetica, sans-serif; color: #000; background: #fff;
  max-width: 184mm; margin: 0 auto;
}
@media screen { body { padding: 12px; } }
"""


def document(title: str, style_sheet: str, *parts: str) -> str:
    style = Path(__file__).with_name(style_sheet).read_text(encoding="utf-8")
    body = "\n".join(parts)
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>
{STYLE}{style}</style>
</head>
<body>
<main>
{body}
</main>
</body>
</html>
"""
