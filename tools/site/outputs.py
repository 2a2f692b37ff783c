"""Turns the outputs of a code cell into HTML."""

import json
import re
from base64 import b64encode
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from nbconvert.filters.ansi import ansi2html

from hazard_course.files import Refused
from hazard_course.saving import WIDGET_VIEW

from .kernel import ALT_TEXT, BOOK
from .rendering import render
from .text import Origin, markdown_html, page_html
from .views import view_html

PICTURES = ["image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp"]


def printed_html(text: str, is_error: bool = False) -> str:
    """Return printed text as HTML, with its colours."""
    return render("output", printed=ansi2html(text), is_error=is_error)


def with_streams_joined(outputs: list[Any]) -> Iterator[Any]:
    """Yield the outputs, with each run of printed text as one. nbclient would reorder them."""
    for stream, run in groupby(outputs, lambda output: output.get("name")):
        if stream:  # A carriage return wipes its line, as in a progress bar.
            text = re.sub(r"(?m)^.*\r(?=[^\r\n])", "", "".join(output["text"] for output in run))
            yield {"name": stream, "text": text}
        else:
            yield from run


def widget_outputs(model: str, widgets: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Yield what another library's widget shows, with each control as its label and its value."""
    state = widgets[model.removeprefix("IPY_MODEL_")]
    for child in state.get("children", []):
        yield from widget_outputs(child, widgets)
    yield from with_streams_joined(state.get("outputs", []))
    value, labels = state.get("value"), state.get("_options_labels")
    value = labels[state["index"]] if labels and isinstance(state["index"], int) else value
    words = [str(part) for part in (state.get("description"), value) if part not in (None, "")]
    if state["_model_name"].startswith("HTML"):
        yield {"data": {"text/html": value}}
    elif words:
        yield {"text": ": ".join(part.rstrip(":") for part in words)}


def output_html(output: Any, origin: Origin, folder: Path, widgets: dict[str, Any]) -> str:
    """Return an output in the richest form that a page can show, by Jupyter's order of choice."""
    data = output.get("data", {})
    if "ename" in output:
        return printed_html(f"{output['ename']}: {output['evalue']}", is_error=True)
    if "text" in output:
        return printed_html(output["text"], is_error=output.get("name") == "stderr")
    if "html" in data.get(BOOK, {}):
        return render("output", html=view_html(data[BOOK]["html"], folder))
    if "text/html" in data:
        return render("output", html=page_html(data["text/html"], origin))
    if WIDGET_VIEW in data:
        inside = widget_outputs(data[WIDGET_VIEW]["model_id"], widgets)
        return render("output", still=[output_html(o, origin, folder, widgets) for o in inside])
    if text := data.get("text/markdown") or data.get("text/latex"):
        return render("output", html=markdown_html(text, origin))
    if kind := next((kind for kind in PICTURES if kind in data), None):
        encoded = b64encode(data[kind].encode()).decode() if "svg" in kind else data[kind]
        picture = {"alt": data.get(ALT_TEXT, "A picture"), **output["metadata"].get(kind, {})}
        return render("output", picture={**picture, "src": f"data:{kind};base64,{encoded}"})
    if "application/json" in data:
        return printed_html(json.dumps(data["application/json"], indent=2, ensure_ascii=False))
    if others := data.keys() - {"text/plain", BOOK}:
        raise Refused(f"The book cannot show an output of type {min(others)}. Use a picture.")
    return printed_html(data["text/plain"]) if "text/plain" in data else ""
