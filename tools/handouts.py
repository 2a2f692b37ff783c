"""Write the teacher's answer key and the class handout."""

from collections.abc import Callable

from . import ROOT, exit_if_refused, write_text
from .answer_key import answer_key
from .site.reference import handout

WRITERS: dict[str, Callable[[], str]] = {"answer-key.md": answer_key, "handout.html": handout}

if __name__ == "__main__":
    with exit_if_refused():
        for file_name, writer in WRITERS.items():
            write_text(ROOT / "docs" / file_name, writer())
            print("wrote", f"docs/{file_name}")
