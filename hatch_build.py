"""Puts the course's notebooks in the wheel, and nothing else that lies beside them."""

from pathlib import Path
from runpy import run_path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CourseFiles(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        for name in run_path(str(root / "hazard_course/contents.py"))["course_names"]():
            build_data["force_include"][f"notebooks/{name}"] = f"hazard_course/notebooks/{name}"
