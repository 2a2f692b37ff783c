"""Builds the site: the book, and the notebooks on JupyterLite, which runs them in the browser."""
