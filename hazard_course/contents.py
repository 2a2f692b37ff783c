"""Which lessons the course has. The build reads this by its path, so it imports none of them."""

from pathlib import Path


def lesson_modules() -> dict[str, str]:
    """The name of each lesson's module, in order, under that of its notebook."""
    modules = sorted((Path(__file__).parent / "lessons").glob("l[0-9]*.py"))
    return {module.stem[1:].replace("_", "-"): module.stem for module in modules}


def course_names() -> list[str]:
    """The course's own files in the notebooks folder. A teacher's are left out."""
    return [f"{name}.ipynb" for name in lesson_modules()] + ["glossary.md"]
