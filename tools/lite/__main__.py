"""Writes the site: the web book, and beside it the notebooks, running in the browser."""

import argparse
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hazard_course.contents import handed_out

from .. import ROOT, write_files
from ..publishing import homework_in
from ..site import write_book
from ..site.links import address_of
from .lab import write_lab
from .pyodide import cached
from .serving import Server

SITE = ROOT / "site"
HOMEWORK = ROOT / "homework"
SOURCES = ["hazard_lib", "hazard_course", "notebooks", "tools", "homework"]
BUILT = "lab/index.html"  # its time is that of the last build
PORT = 8000  # always the same, since a browser keeps its work by the address


def build(pyodide: Path | None, homework: Path | None) -> None:
    homework = homework or (HOMEWORK if HOMEWORK.is_dir() else None)
    weeks = homework_in(homework) if homework else []
    with TemporaryDirectory() as scratch:
        course = write_files(Path(scratch, "course"), handed_out())
        # The book is slow, so whatever else can fail goes first.
        write_lab(Path(scratch, "lab"), [*course, *weeks], pyodide or cached())
        print("Drawing every view of every widget. This takes a minute or two.", flush=True)
        write_book(SITE, weeks=[week.name for week in weeks], runs=True)
        shutil.move(Path(scratch, "lab"), SITE)
    (SITE / BUILT).touch()
    print("Wrote site/. To try it, run `make serve`.")
    for week in weeks:
        print(f"The link for {week.stem} is the site's address, then: {address_of(week.name)}")
    if homework and not weeks:
        print(f"{homework} holds no notebook, so no homework was published.")


def is_up_to_date() -> bool:
    sources = (file for folder in SOURCES for file in (ROOT / folder).rglob("*.*"))
    changed = max(file.stat().st_mtime for file in sources if file.suffix != ".pyc")
    return (SITE / BUILT).exists() and (SITE / BUILT).stat().st_mtime > changed


def serve(port: int) -> None:
    try:
        server = Server(SITE, port)
    except (OSError, OverflowError) as trouble:
        raise SystemExit(
            f"Port {port} will not do ({trouble}). Try: make serve PORT=8001"
        ) from None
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
        build(options.pyodide, options.homework)
    if options.serve:
        serve(options.port)


if __name__ == "__main__":  # the processes that draw the book's pages load this file too
    main()
