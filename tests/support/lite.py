"""A notebook on the built site, in Chromium or in Firefox."""

from lab import Lab

from tools.site.links import address_of


class Lite(Lab):
    def __init__(self, page, url):
        self.page, self.url = page, url

    def open(self, notebook):
        self.original = notebook
        self.page.goto(f"{self.url}/{address_of(notebook.name)}")
        self.wait_until_idle()

    def run(self):
        self.command("notebook:run-all-cells")
        self.wait_until_idle()

    def stored(self):
        """The notebook as this browser has saved it."""
        return self.page.evaluate(
            """path => jupyterapp.serviceManager.contents.get(path, {content: true})
                .then(file => file.content)""",
            self.original.name,
        )

    def wait_for_autosave(self):
        self.page.wait_for_function("() => !jupyterapp.shell.currentWidget.context.model.dirty")


def texts(notebook):
    """For each code cell, what it printed, and then the text form of all else that it showed."""

    def shown(outputs):
        printed = "".join("".join(each["text"]) for each in outputs if "text" in each)
        others = [each.get("data", each) for each in outputs if "text" not in each]
        return printed, ["".join(each.get("text/plain", repr(each))) for each in others]

    return [shown(cell["outputs"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
