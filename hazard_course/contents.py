"""What the course is: the notebooks in one folder, and the files beside them that they name."""

import json
from collections.abc import Collection
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any
from urllib.parse import quote

from .files import Refused
from .markdown import Outline, links_in, local_path
from .references import files_used

# A wheel carries the folder inside the package. A clone has it at its top.
PACKED = Path(__file__).with_name("notebooks")
NOTEBOOKS = PACKED if PACKED.is_dir() else Path(__file__).parents[1] / "notebooks"
GLOSSARY = "glossary.md"
FRONT = "README.md"  # It holds the title and the words of the front page.
NEXT = "**Next:** "


def notebooks_in(folder: Path = NOTEBOOKS) -> list[Path]:
    """Return the lessons and the asides, in the order of their names."""
    return sorted(folder.glob("[!.]*.ipynb"), key=lambda path: path.name)


def is_aside(path: Path) -> bool:
    """Return whether a notebook's metadata puts it outside the sequence of lessons."""
    with suppress(Refused):  # A broken notebook is reported when it is handed out.
        return "aside" in read_notebook(path).get("metadata", {})
    return False


def lessons_in(folder: Path = NOTEBOOKS) -> list[Path]:
    """Return the notebooks that are read in sequence."""
    return [path for path in notebooks_in(folder) if not is_aside(path)]


def read_notebook(path: Path) -> Any:
    """Return a notebook's JSON, with each cell's source as one string."""
    try:
        notebook = json.loads(path.read_bytes())
        for cell in notebook["cells"]:
            cell["source"] = "".join(cell["source"])
    except (ValueError, LookupError, TypeError):
        raise Refused(
            f"{path} is not a whole notebook. Mend it, or move it out of that folder."
        ) from None
    return notebook


def texts_of(notebook: Any) -> list[Any]:
    """Return a notebook's Markdown cells."""
    return [cell for cell in notebook["cells"] if cell["cell_type"] == "markdown"]


def title_of(path: Path) -> str:
    """Return the words of the first heading of a notebook or a Markdown file."""
    if path.suffix == ".md":
        texts = [path.read_text(encoding="utf-8")]
    else:
        texts = [cell["source"] for cell in texts_of(read_notebook(path))]
    for text in texts:
        if headings := Outline(text).headings:
            return headings[0]
    raise Refused(
        f"{path} has no title. Start it with a heading, such as “# My lesson”, or move it out of "
        "that folder."
    )


def files_named_by(lesson: Path) -> set[str]:
    """Return the pictures, data, texts and modules in a notebook's folder that it uses."""
    with suppress(Refused):  # A broken notebook is reported when it is handed out.
        return files_used(lesson.parent, read_notebook(lesson)["cells"])
    return set()


def course_names(folder: Path = NOTEBOOKS) -> list[str]:
    """Return the notebooks' names, and then those of the files that they use, and of no others."""
    notebooks = notebooks_in(folder)
    others = {name for notebook in notebooks for name in files_named_by(notebook)}
    front = "".join(path.read_text(encoding="utf-8") for path in folder.glob(FRONT))
    always = {"cell_type": "markdown", "source": f"[]({GLOSSARY})\n\n{front}"}
    others |= files_used(folder, [always])
    return [notebook.name for notebook in notebooks] + sorted(others)


def without_dead_links(text: str, names: Collection[str]) -> str:
    """Return the text with plain words in place of each link to a page that is not in `names`."""
    for address, source, words in links_in(text):
        page = local_path(address)
        if page.endswith((".ipynb", ".md")) and page not in names:
            text = text.replace(source, words)
    return text


def with_next_link(text: str, following: Path | None) -> str:
    """Return the text, its "Next" link leading to this lesson, or removed if there is none."""
    for address, source, _ in links_in(text):
        page, link = local_path(address), f"{NEXT}{source}"
        if link in text and page.endswith(".ipynb") and page != (following and following.name):
            onward = following and f"{NEXT}[{title_of(following)}]({quote(following.name)})"
            text = text.replace(link, onward or "")
    return text


def with_true_links(lesson: Path, following: Path | None, names: Collection[str]) -> bytes:
    """Return a notebook's file with its links mended, laid out as Jupyter saves it."""
    notebook = read_notebook(lesson)
    for cell in texts_of(notebook):
        cell["source"] = without_dead_links(with_next_link(cell["source"], following), names)
    if notebook == read_notebook(lesson):
        return lesson.read_bytes()
    for cell in notebook["cells"]:
        cell["source"] = cell["source"].splitlines(keepends=True)
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"


def handed_out(folder: Path = NOTEBOOKS) -> dict[str, bytes]:
    """Return each file as a reader gets it, by its path, with no link to a lesson that is gone."""
    lessons, names = lessons_in(folder), course_names(folder)
    if not lessons:
        raise Refused(f"{folder} holds no notebook, so there is no course.")
    following = dict(pairwise(lessons))
    files = {p.name: with_true_links(p, following.get(p), names) for p in notebooks_in(folder)}
    for name in names[len(files) :]:
        files[name] = (folder / name).read_bytes()
        if name.endswith(".md") and "/" not in name:
            files[name] = without_dead_links(files[name].decode(), names).encode()
    return files
