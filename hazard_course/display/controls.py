"""The controls of a widget.

All are the browser's own: radio buttons, menus, number boxes and buttons. The sliders of
ipywidgets have no name that a screen reader can find, so the course does without them.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import ipywidgets

from hazard_lib.rules import MAINS


def _offering_in_book(control: Any, values: Iterable[object] | Mapping[str, object]) -> Any:
    """Note the values that the book, which has no Python, offers for this control."""
    control.in_book = values if isinstance(values, Mapping) else {str(v): v for v in values}
    return control


def main_picker(first: int) -> Any:
    radios = ipywidgets.RadioButtons(
        options={f"Main {main}": main for main in MAINS},
        value=first,
        orientation="horizontal",
        layout={"width": "auto"},
    )
    return _offering_in_book(radios, MAINS)


def _labelled(kind: Any, label: str, first: object, width: str, **settings: object) -> Any:
    """Return a control that shows its whole label, and fits a narrow screen."""
    style, layout = {"description_width": "initial"}, {"width": width, "max_width": "98%"}
    return kind(description=f"{label}:", value=first, style=style, layout=layout, **settings)


def menu(label: str, options: Iterable[object] | Mapping[str, object], first: object) -> Any:
    dropdown = _labelled(ipywidgets.Dropdown, label, first, "max-content", options=options)
    return _offering_in_book(dropdown, options)


def number_box(
    label: str, first: float, low: float, high: float, step: float = 1, in_book: Sequence[int] = ()
) -> Any:
    kind = ipywidgets.BoundedIntText if step == 1 else ipywidgets.BoundedFloatText
    box = _labelled(kind, label, first, f"{len(label) + 14}ch", min=low, max=high, step=step)
    return _offering_in_book(box, sorted({first, *in_book}))


def seed_box(in_book: Sequence[int]) -> Any:
    return number_box("Seed", 1, 0, 999_999, in_book=in_book)


def text_box(label: str, first: str) -> Any:
    box = _labelled(ipywidgets.Text, label, first, "260px", continuous_update=False)
    return _offering_in_book(box, [first])


def button(label: str, action: Callable[[], object]) -> Any:
    control = ipywidgets.Button(description=label, layout={"width": "auto"})
    control.on_click(lambda _: action())
    return control


def on_enter(box: Any, action: Callable[[], object]) -> None:
    """Act on Enter, and not when the box is only left, which also changes its value.

    The browser tells of Enter just before it sends the new text. So we bounce a count off the
    browser, through two unseen widgets. By the time it is back, the text has come.
    """
    sent, returned = ipywidgets.IntText(), ipywidgets.IntText()
    ipywidgets.jsdlink((sent, "value"), (returned, "value"))

    def bounce(_: object, message: Mapping[str, object], __: object) -> None:
        if message.get("event") == "submit":
            sent.value += 1

    box.on_msg(bounce)
    returned.observe(lambda _: action(), "value")
