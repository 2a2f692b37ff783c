"""Controls wired to a view.

All controls are the browser's own: radio buttons, menus, number boxes and buttons. The sliders of
ipywidgets have no name that a screen reader can find, so the course does without them.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import ipywidgets

from .._markup import Html
from .._saving import STILL_NOTE
from ..rules import MAINS
from .page import paragraph, stack

WRAPPING_ROW = {"flex_flow": "row wrap", "align_items": "baseline", "grid_gap": "2px 14px"}
WHOLE_LABEL = {"description_width": "initial"}


class Explorer(ipywidgets.VBox):  # type: ignore[misc]
    """Shows `view(**values)` for the controls' values, and again whenever one changes.

    A redraw is finished before its handler returns. The browser holds back further changes
    until then and sends only the newest, so stale redraws do not pile up.
    """

    def __init__(
        self,
        view: Callable[..., Html],
        buttons: Mapping[str, Callable[[], Mapping[str, object] | None]] | None = None,
        **controls: Any,
    ) -> None:
        """A button's action may return new values for the controls."""
        self._view, self._controls, self._paused = view, controls, False
        self._shown = ipywidgets.HTML()
        self._buttons = [self._button(label, action) for label, action in (buttons or {}).items()]
        for control in controls.values():
            control.observe(lambda _: self._redraw(), "value")
        rows = [
            ipywidgets.Box(row, layout=WRAPPING_ROW)
            for row in (list(controls.values()), self._buttons)
            if row
        ]
        super().__init__([*rows, self._shown])
        self._redraw()

    def _button(self, label: str, action: Callable[[], Mapping[str, object] | None]) -> Any:
        def press(_: object) -> None:
            self._paused = True  # one redraw, however many controls change
            try:
                for name, value in (action() or {}).items():
                    self._controls[name].value = value
            finally:
                self._paused = False
            self._redraw()

        button = ipywidgets.Button(description=label)
        button.on_click(press)
        return button

    def _redraw(self) -> None:
        if self._paused:
            return
        try:
            html = self._view(**{name: control.value for name, control in self._controls.items()})
        except ValueError as refusal:
            html = paragraph(refusal)
        self._shown.value = str(html)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The live widget, and the same view as plain HTML for a page with no kernel."""
        settings = [
            f"{control.description} {getattr(control, 'label', control.value)}.".strip()
            for control in self._controls.values()
        ]
        note = paragraph(Html(f"<em>{STILL_NOTE}</em>"), *settings)
        return {
            **super()._repr_mimebundle_(**options),
            "text/plain": "<widget>",
            "text/html": str(stack(note, Html(self._shown.value))),
        }


def main_picker(first: int) -> Any:
    return ipywidgets.RadioButtons(
        options={f"Main {main}": main for main in MAINS},
        value=first,
        orientation="horizontal",
        layout={"width": "auto"},
    )


def menu(label: str, options: Iterable[object] | Mapping[str, object], first: object) -> Any:
    return ipywidgets.Dropdown(
        description=f"{label}:",
        options=options,
        value=first,
        style=WHOLE_LABEL,
        layout={"width": "max-content"},
    )


def number_box(label: str, first: float, low: float, high: float, step: float = 1) -> Any:
    kind = ipywidgets.BoundedIntText if step == 1 else ipywidgets.BoundedFloatText
    return kind(
        description=f"{label}:",
        value=first,
        min=low,
        max=high,
        step=step,
        style=WHOLE_LABEL,
        layout={"width": f"{len(label) + 14}ch"},
    )


def seed_box() -> Any:
    return number_box("Seed", 1, 0, 999_999)


def text_box(label: str, first: str) -> Any:
    return ipywidgets.Text(
        description=f"{label}:",
        value=first,
        continuous_update=False,
        style=WHOLE_LABEL,
        layout={"width": "260px"},
    )
