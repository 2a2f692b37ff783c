from .. import ROOT
from . import write_book

if __name__ == "__main__":  # the processes that draw the pages load this file too
    print("Drawing every view of every widget. This takes a minute or two.", flush=True)
    write_book(ROOT / "site")
    print("wrote site/index.html")
