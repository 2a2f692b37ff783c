import sys

from hazard_course.files import Refused

from .. import ROOT
from .book import write_book

if __name__ == "__main__":
    print("Drawing every view of every widget. This takes a minute or two.", flush=True)
    try:
        write_book(ROOT / "site")
    except Refused as refusal:
        sys.exit(str(refusal))
    print("wrote site/index.html")
