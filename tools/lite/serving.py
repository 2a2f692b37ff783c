"""Serves the site's files to this machine alone, for `make serve`."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any


class Files(SimpleHTTPRequestHandler):
    # A browser runs a script only under its right type, which Windows may have registered wrongly.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def log_message(self, *_: Any) -> None:
        """Log nothing, since a first visit makes hundreds of requests."""


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder: Path, port: int = 0, files: type[Files] = Files) -> None:
        super().__init__(("127.0.0.1", port), partial(files, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}"


@contextmanager
def serving(folder: Path, files: type[Files] = Files) -> Iterator[str]:
    """Serve a folder in the background, on any free port, and yield its address."""
    with Server(folder, files=files) as server:
        Thread(target=server.serve_forever).start()
        try:
            yield server.url
        finally:
            server.shutdown()
