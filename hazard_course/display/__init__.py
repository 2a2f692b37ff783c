"""HTML, charts and widgets."""
