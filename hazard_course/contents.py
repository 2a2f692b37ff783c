"""What the course is: the notebooks in one folder, and the files beside them that they name."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote, unquote

from .files import Refused

# A wheel carries the folder inside the package. A clone has it at its top.
PACKED = Path(__file__).with_name("notebooks")
NOTEBOOKS = PACKED if PACKED.is_dir() else Path(__file__).parents[1] / "notebooks"
GLOSSARY = "glossary.md"
FRONT = "README.md"  # the title and the words of the front page

HEADING = re.compile(r"^#+ +(.*\S)", re.MULTILINE)
PAGE_LINK = re.compile(
    r"(?<!!)\[(?P<words>[^\[\]]*)\]\(<?(?:\./)?(?P<page>[^():#]+\.(?:ipynb|md))(?:#[^()]*)?>?\)"
)
NEXT_LINK = re.compile(rf"(?<=\*\*Next:\*\* ){PAGE_LINK.pattern}")
FILE_NAME = re.compile(r"""[("'<]([^()"'<>#:\n]{1,80}\.\w{1,9})(?=[)"'>#\s])""")
IMPORT = re.compile(r"^\s*(?:from|import) (\w+)", re.MULTILINE)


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


def asides_in(folder: Path = NOTEBOOKS) -> list[Path]:
    """Return the notebooks that stand outside the sequence of lessons."""
    return [path for path in notebooks_in(folder) if is_aside(path)]


def read_notebook(path: Path) -> Any:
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
    return [cell for cell in notebook["cells"] if cell["cell_type"] == "markdown"]


def title_of(path: Path) -> str:
    """Its first heading."""
    if path.suffix == ".md":
        text = path.read_text(encoding="utf-8")
    else:
        text = "\n".join(cell["source"] for cell in texts_of(read_notebook(path)))
    if not (heading := HEADING.search(text)):
        raise Refused(
            f"{path} has no title. Start it with a heading, such as “# My lesson”, or move it out "
            "of that folder."
        )
    return heading[1]


def files_named_by(lesson: Path) -> Iterator[str]:
    """The pictures, data, texts and modules in its folder that its cells name."""
    with suppress(Refused):
        text = "\n".join(cell["source"] for cell in read_notebook(lesson)["cells"])
        modules = [f"{module}.py" for module in IMPORT.findall(text)]
        for name in map(PurePosixPath, [*map(unquote, FILE_NAME.findall(text)), *modules]):
            is_inside = not any(part.startswith((".", "/")) for part in name.parts)
            if is_inside and name.suffix != ".ipynb" and (lesson.parent / name).is_file():
                yield str(name)


def course_names(folder: Path = NOTEBOOKS) -> list[str]:
    """The lessons in order, and then their files. What no lesson names, such as marks, is not."""
    notebooks = notebooks_in(folder)
    others = {name for notebook in notebooks for name in files_named_by(notebook)}
    others |= {path.name for path in folder.glob(GLOSSARY)}
    return [notebook.name for notebook in notebooks] + sorted(others)


def without_dead_links(text: str, names: Collection[str]) -> str:
    return PAGE_LINK.sub(lambda link: link[0 if unquote(link["page"]) in names else "words"], text)


def leading_on(text: str, following: Path | None) -> str:
    """With its "Next" leading to the lesson that does come next."""
    link = NEXT_LINK.search(text)
    if not link or (following and unquote(link["page"]) == following.name):
        return text
    if not following:
        return text.replace(f"**Next:** {link[0]}", "")
    onward = f"[{title_of(following)}]({quote(following.name)})"
    return text[: link.start()] + onward + text[link.end() :]


def with_true_links(lesson: Path, following: Path | None, names: Collection[str]) -> bytes:
    notebook = read_notebook(lesson)
    for cell in texts_of(notebook):
        cell["source"] = without_dead_links(leading_on(cell["source"], following), names)
    if notebook == read_notebook(lesson):
        return lesson.read_bytes()
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"


def handed_out(folder: Path = NOTEBOOKS) -> dict[str, bytes]:
    """Each file as a reader gets it, under its path: no link leads to a lesson that is gone."""
    lessons, names = lessons_in(folder), course_names(folder)
    if not lessons:
        raise Refused(f"{folder} holds no notebook, so there is no course.")
    files = {
        lesson.name: with_true_links(lesson, following, names)
        for lesson, following in zip(lessons, [*lessons[1:], None], strict=True)
    }
    files |= {aside.name: with_true_links(aside, None, names) for aside in asides_in(folder)}
    for name in names[len(files) :]:
        files[name] = (folder / name).read_bytes()
        if name.endswith(".md") and "/" not in name:
            files[name] = without_dead_links(files[name].decode(), names).encode()
    return files
