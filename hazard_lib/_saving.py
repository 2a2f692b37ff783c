"""The name by which Jupyter's settings know the course's server extension."""

from typing import Any

from hazard_course.saving import before_save


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(before_save)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
