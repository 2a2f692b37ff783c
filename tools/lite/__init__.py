"""The notebooks on JupyterLite, which runs them in the reader's browser from static files."""
