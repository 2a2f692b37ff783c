"""Sets formulas with MathJax, once a page is whole, so that they can refer to one another."""

import json
import re
import subprocess
from html import unescape
from importlib.resources import files
from pathlib import Path

from deno import find_deno_bin

from hazard_course.files import Refused

MATHJAX = str(files("mathjax") / "static" / "mathjax")
SCRIPT = Path(__file__).with_name("mathjax.js")
# text.py puts this element round any text that may hold TeX, and says in it where that came from.
TEX_TEXT = re.compile(r"<tex-text place=(.)(.*?)\1>(.*?)</tex-text>", re.DOTALL)


def typeset(html: str) -> str:
    """Return a page with its formulas drawn, or raise Refused for the first that cannot be."""
    if not (texts := [unescape(found[3]) for found in TEX_TEXT.finditer(html)]):
        return html
    command = [find_deno_bin(), "run", "--no-config", "--allow-read", str(SCRIPT), MATHJAX]
    results = iter(json.loads(subprocess.check_output(command, input=json.dumps(texts).encode())))

    def next_result(found: re.Match[str]) -> str:
        if "error" in (result := next(results)):
            raise Refused(f"{unescape(found[2])} cannot be built. {result['error']}")
        return str(result["html"])

    return TEX_TEXT.sub(next_result, html)
