from .. import ROOT, exit_if_refused
from .book import write_book

if __name__ == "__main__":
    print("Drawing every view of every widget. This takes a minute or two.", flush=True)
    with exit_if_refused():
        write_book(ROOT / "site")
    print("wrote site/index.html")
