"""What the notebooks show. It lives in `hazard_course`, and this is the way to import it."""

from hazard_course.teaching import *  # noqa: F403
from hazard_course.teaching import __all__ as __all__
