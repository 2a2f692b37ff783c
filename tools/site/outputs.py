"""What a code cell showed, as HTML."""

from base64 import b64encode
from pathlib import Path

from hazard_lib.markup import Html

from .rendering import render
from .shell import Forms, Printed
from .text import markdown_html
from .views import with_picture_files


def forms_html(forms: Forms) -> str:
    """The richest form that a page can show."""
    data = forms.data
    if "text/html" in data:
        return render("output", html=data["text/html"])
    if "image/svg+xml" in data:
        data = {"image/svg+xml": data["image/svg+xml"].encode()}
    for kind in ("image/svg+xml", "image/png", "image/jpeg", "image/gif"):
        if picture := data.get(kind):
            encoded = b64encode(picture).decode() if isinstance(picture, bytes) else picture
            return render("output", picture=f"data:{kind};base64,{encoded}", alt=forms.alt)
    if text := data.get("text/markdown") or data.get("text/latex"):
        return render("output", html=markdown_html(text))
    return render("output", text=data.get("text/plain", ""))


def output_html(thing: object, folder: Path) -> str:
    if isinstance(thing, Html):
        return render("output", html=with_picture_files(thing.markup, folder))
    if isinstance(thing, Printed):
        return render("output", text=thing.text)
    if isinstance(thing, Forms):
        return forms_html(thing)
    return ""  # an exercise, whose repr has its answer
