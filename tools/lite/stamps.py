"""A published notebook says what it held, so that the page can tell a reader's work from ours."""

import json
from hashlib import sha256
from typing import Any

STAMP_KEY = "hazard_published"


def hash_of_sources(notebook: Any) -> str:
    """Return one hash of the text of all the cells that are not empty, as page/stamps.js does."""
    sources = ("".join(cell["source"]) for cell in notebook["cells"])
    return sha256("\0".join(filter(str.strip, sources)).encode()).hexdigest()


def stamped(path: str, content: bytes) -> bytes:
    """Return a notebook with its path on the site, and its hashes, in its metadata."""
    notebook, hashes = json.loads(content), dict[str, str]()
    for cell in notebook["cells"]:
        cell_hash = sha256("".join(cell["source"]).encode()).hexdigest()[:12]
        # A correction finds a cell by its id. An old notebook has none, and a pasted one may clash.
        while cell.setdefault("id", cell_hash) in hashes:
            cell["id"] = sha256(cell["id"].encode()).hexdigest()[:12]
        hashes[cell["id"]] = cell_hash
    notebook["nbformat_minor"] = max(5, notebook.get("nbformat_minor", 0))
    notebook.setdefault("metadata", {})[STAMP_KEY] = {
        "path": path,
        "file": sha256(content).hexdigest(),
        "sources": hash_of_sources(notebook),
        "cells": hashes,
    }
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode()
