"""What the notebooks show. It lives in `hazard_course`, and this is the way to import it."""

from hazard_course.teaching import __all__, __dir__, __getattr__  # noqa: F401
