"""Write the teacher's answer key and the class handout."""

import sys
from collections.abc import Callable

from hazard_course.files import Refused

from . import ROOT, write_text
from .answer_key import answer_key
from .site.handout import handout

WRITERS: dict[str, Callable[[], str]] = {"answer-key.md": answer_key, "handout.html": handout}

if __name__ == "__main__":
    try:
        for file_name, writer in WRITERS.items():
            write_text(ROOT / "docs" / file_name, writer())
            print("wrote", f"docs/{file_name}")
    except Refused as refusal:
        sys.exit(str(refusal))
