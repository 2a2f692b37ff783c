"""A published notebook says what it held, so that the page can tell a reader's work from ours."""

import json
from hashlib import sha256
from typing import Any

STAMP_KEY = "hazard_published"


def hash_of_sources(notebook: Any) -> str:
    """As page/versions.js works it out. An empty cell, as Shift+Enter adds, is no work."""
    sources = ("".join(cell["source"]) for cell in notebook["cells"])
    return sha256("\0".join(filter(str.strip, sources)).encode()).hexdigest()


def stamped(content: bytes) -> bytes:
    notebook = json.loads(content)
    stamp = {"sources": hash_of_sources(notebook), "file": sha256(content).hexdigest()}
    notebook.setdefault("metadata", {})[STAMP_KEY] = stamp
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode()
