from hazard_course.teaching import *  # noqa: F403
