"""Writes the site: the web book, and beside it the notebooks, running in the browser."""

import argparse
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hazard_course.contents import handed_out
from hazard_course.files import Refused

from .. import ROOT, exit_if_refused, write_text
from ..site.book import write_book
from ..site.rendering import address_of
from .homework import homework_in
from .lab import write_lab
from .packs import digest
from .pyodide import cached
from .serving import Server

SITE = ROOT / "site"
HOMEWORK = ROOT / "homework"
SOURCES = ["hazard_lib", "hazard_course", "notebooks", "tools", "homework"]
BUILT_FROM = "lab/built-from.txt"
PORT = 8000  # It never varies, since a browser stores work under the site's address.


def state_of_sources() -> str:
    """Return a hash that changes when a source file is edited, added or deleted."""
    files = sorted(file for folder in SOURCES for file in (ROOT / folder).rglob("*.*"))
    times = [(str(file), file.stat().st_mtime) for file in files if file.suffix != ".pyc"]
    return digest(repr(times).encode())


def is_up_to_date() -> bool:
    built = SITE / BUILT_FROM
    return built.exists() and built.read_text(encoding="utf-8") == state_of_sources()


def build(pyodide: Path | None, folder: Path | None) -> None:
    """Write `site/`, with the weeks in `folder`, or else those in `homework/` if it exists."""
    state, course = state_of_sources(), handed_out()
    folder = folder or (HOMEWORK if HOMEWORK.is_dir() else None)
    homework = homework_in(folder) if folder else {}
    if clashes := [name for name in homework if course.get(name, homework[name]) != homework[name]]:
        raise Refused(f"The lessons have another {clashes[0]}. Rename the one in {folder}.")
    weeks = [name for name in homework if name.endswith(".ipynb")]
    with TemporaryDirectory() as scratch:
        # The book is slow, so whatever else can fail goes first.
        write_lab(Path(scratch, "lab"), course | homework, pyodide or cached())
        print("Drawing every view of every widget. This takes a minute or two.", flush=True)
        write_book(SITE, weeks=weeks, with_lab=True)
        shutil.move(Path(scratch, "lab"), SITE)
    write_text(SITE / BUILT_FROM, state)
    print("Wrote site/. To try it, run `make serve`.")
    for week in weeks:
        print(f"The link for {week} is the site's address, then: {address_of(week)}")
    if folder and not weeks:
        print(f"{folder} holds no notebook, so no homework was published.")


def serve(port: int) -> None:
    try:
        server = Server(SITE, port)
    except (OSError, OverflowError) as error:
        raise SystemExit(f"Port {port} will not do ({error}). Try: make serve PORT=8001") from None
    print(f"The course is at {server.url}/ until you press Ctrl+C.", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.lite", description=__doc__)
    parser.add_argument("--pyodide", type=Path, help="an unpacked Pyodide, in place of the CDN's")
    parser.add_argument("--homework", type=Path, help="a folder of notebooks to publish too")
    parser.add_argument("--serve", action="store_true", help="build only if need be, and serve")
    parser.add_argument("--port", type=int, default=PORT, help="default: %(default)s")
    options = parser.parse_args()
    if not options.serve or options.pyodide or options.homework or not is_up_to_date():
        with exit_if_refused():
            build(options.pyodide, options.homework)
    if options.serve:
        serve(options.port)


if __name__ == "__main__":
    main()
