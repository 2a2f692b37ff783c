from urllib.parse import quote


def address_of(notebook: str) -> str:
    """Return the address at which a notebook runs, from the top of the site."""
    return f"lab/notebooks/index.html?path={quote(notebook)}"
