"""Puts the course's notebooks in the wheel, with the files that they name and no others."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CourseFiles(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from hazard_course.contents import course_names

        for name in course_names(Path(self.root, "notebooks")):
            build_data["force_include"][f"notebooks/{name}"] = f"hazard_course/notebooks/{name}"
