from urllib.parse import quote


def address_of(notebook: str) -> str:
    """Where this notebook runs, from the top of the site."""
    return f"lab/notebooks/index.html?path={quote(notebook)}"
