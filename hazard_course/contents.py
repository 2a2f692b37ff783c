"""Which files in the notebooks folder are the course's own. The build reads this by its path."""

from pathlib import Path


def course_names() -> list[str]:
    """A notebook for each lesson's module, and the glossary. A teacher's own files are left out."""
    modules = sorted((Path(__file__).parent / "lessons").glob("l[0-9]*.py"))
    return [f"{module.stem[1:].replace('_', '-')}.ipynb" for module in modules] + ["glossary.md"]
