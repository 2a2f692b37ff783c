"""Widgets that redraw a view when a control changes, and are saved as a still picture."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import ipywidgets

from hazard_lib.markup import Html

from ..feedback import Feedback
from ..saving import STILL_MARK, STILL_NOTE, WIDGET_VIEW
from .controls import button
from .pieces import display_whole, paragraph, stack

WRAPPING_ROW = {"flex_flow": "row wrap", "align_items": "baseline", "grid_gap": "2px 14px"}

# ipywidgets has no setting for these, and without them a narrow window clips the widget.
NARROW_STYLE = """<style>
.hazard-widget .widget-radio-box { flex-wrap: wrap; }
.hazard-widget .widget-html-content { min-width: 0; }
@media (max-width: 900px) {
  .hazard-widget th, .hazard-widget td { padding: 3px !important; font-size: 12px !important; }
  .hazard-widget tr:has(> :nth-child(6)) > * { padding: 2px !important; font-size: 9px !important; }
}
</style>"""

Action = Callable[[], Mapping[str, object] | None]


@dataclass(frozen=True)
class Choices:
    """The label, options and initial value of a drop-down menu in the book."""

    label: str
    options: Mapping[str, Any]
    first: Any


@dataclass(frozen=True)
class BookViews:
    """The views of a widget that the book renders ahead of time, since it runs no Python.

    `views(**values)` gives one view for each setting of the menus, or the views of a recorded
    run, which a button labelled `step` walks through.
    """

    menus: Mapping[str, Choices]
    views: Callable[..., Iterable[Html]]
    step: str = ""


class SavedAsStill(ipywidgets.VBox):  # type: ignore[misc]
    """A widget that a saved notebook keeps as its view, `shown`, and its controls' settings."""

    shown: Html
    controls: Mapping[str, Any]

    def _still(self) -> Html:
        settings = [
            f"{control.description} {getattr(control, 'label', control.value)}.".strip()
            for control in self.controls.values()
        ]
        return stack(paragraph(Html(f"<em>{STILL_NOTE}</em>", STILL_NOTE), *settings), self.shown)

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        """Return the live widget, with the same view as HTML for a notebook with no kernel."""
        live = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        return {WIDGET_VIEW: live, **self._still()._repr_mimebundle_(), STILL_MARK: {}}

    def _ipython_display_(self) -> None:
        display_whole(self._repr_mimebundle_(), self._still())

    def __repr__(self) -> str:
        return str(self._still())


class Explorer(SavedAsStill):
    """Shows `view(**values)` for the controls' values, and again whenever one changes.

    A redraw is finished before its handler returns. The browser holds back further changes
    until then and sends only the newest, so stale redraws do not pile up.
    """

    def __init__(
        self,
        view: Callable[..., Html],
        buttons: Mapping[str, Action] | None = None,
        book_views: BookViews | None = None,
        **controls: Any,
    ) -> None:
        """Lay out the controls and buttons. A button's action may return new control values."""
        self._view, self._book_views, self._paused = view, book_views, False
        self._screen = ipywidgets.HTML()
        self.controls = controls
        self.buttons = {name: self._button(name, act) for name, act in (buttons or {}).items()}
        for control in controls.values():
            control.observe(lambda _: self.redraw(), "value")
        rows = [
            ipywidgets.Box(list(row.values()), layout=WRAPPING_ROW)
            for row in (self.controls, self.buttons)
            if row
        ]
        super().__init__([*rows, self._screen])
        self.add_class("hazard-widget")
        self.redraw()

    @property
    def book_views(self) -> BookViews:
        """Return the views for the book. By default, each control becomes a menu."""
        if self._book_views:
            return self._book_views
        menus = {name: choices(control) for name, control in self.controls.items()}
        return BookViews(menus, lambda **values: [self._view_for(values)])

    def redraw(self) -> None:
        if not self._paused:
            self.shown = self._view_for({n: control.value for n, control in self.controls.items()})
            self._screen.value = NARROW_STYLE + self.shown.markup

    def _view_for(self, values: Mapping[str, object]) -> Html:
        try:
            return self._view(**values)
        except Feedback as sentence:
            return paragraph(sentence)

    def _button(self, label: str, action: Action) -> Any:
        def press() -> None:
            self._paused = True  # one redraw, however many controls change
            try:
                for name, value in (action() or {}).items():
                    self.controls[name].value = value
            finally:
                self._paused = False
            self.redraw()

        return button(label, press)


def choices(control: Any) -> Choices:
    """Return the book's menu for a control. Its label drops any range, such as "(1 to 100)"."""
    label = re.sub(r"( \(\S+ to \S+\))?:$", "", control.description) or "Main"
    return Choices(label, control.in_book, control.value)
