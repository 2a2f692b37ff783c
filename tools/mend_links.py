"""Mends the links in the repository's own files, after a lesson has been dropped or added."""

from hazard_course.contents import handed_out, without_dead_links
from hazard_course.markdown import links_in, local_path

from . import NOTEBOOKS, ROOT, exit_if_refused


def mend_links() -> None:
    """Rewrite each notebook and doc that links to a lesson that is gone, or has a wrong "Next"."""
    files = {NOTEBOOKS / name: content for name, content in handed_out(NOTEBOOKS).items()}
    for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *NOTEBOOKS.glob("*.md")]:
        text = path.read_bytes().decode()
        linked = [local_path(address) for address, *_ in links_in(text)]
        present = [page for page in linked if (path.parent / page).exists()]
        files[path] = without_dead_links(text, present).encode()
    for path, content in files.items():
        if content != path.read_bytes():
            path.write_bytes(content)
            print("mended", path.relative_to(ROOT))


if __name__ == "__main__":
    with exit_if_refused():
        mend_links()
