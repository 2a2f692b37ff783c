"""The course as a small web book, which needs no Python, no server and no network."""
