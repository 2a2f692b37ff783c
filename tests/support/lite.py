"""A notebook on the built site, in Chromium or in Firefox."""

from lab import PATIENCE, Lab

from tools.lite.serving import Files
from tools.site.rendering import address_of

WEEK, FOLDER = "série 1.ipynb", "year/course"
PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}


class PagesFiles(Files):
    """As GitHub Pages serves them."""

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()


class WithNoPython(PagesFiles):
    """For tests that Python's start would only slow."""

    def do_GET(self):
        return self.send_error(404) if "manifest.json" in self.path else super().do_GET()


class Lite(Lab):
    def __init__(self, page, url):
        self.page, self.url = page, url

    @classmethod
    def in_new_tab(cls, context, url):
        context.set_default_timeout(2 * PATIENCE)
        return cls(context.new_page(), url)

    def visit(self, name):
        """As far as being able to type, which does not wait for Python."""
        self.page.goto(f"{self.url}/{address_of(name)}")
        self.wait_for_its_turn()
        return self

    def wait_for_its_turn(self):
        self.page.wait_for_function(
            """() => {
                const panel = window.jupyterapp?.shell.currentWidget;
                return panel?.context.isReady && !panel.content.node.inert;
            }""",
            polling=50,
        )

    def open(self, notebook):
        self.original = notebook
        self.visit(notebook.name).wait_until_idle()

    @property
    def printed(self):
        return self.page.locator("[data-mime-type*=stdout]")

    def notice(self, topic):
        return self.page.locator(f".course-notices [data-topic={topic}]")

    def press(self, words):
        self.page.get_by_role("button", name=words, exact=True).click()

    def choose(self, menu, item):
        self.page.get_by_role("menuitem", name=menu, exact=True).click()
        self.page.get_by_role("menuitem", name=item).click()

    def type_over(self, old, new):
        self.page.locator(".jp-CodeCell .cm-content", has_text=old).click()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.type(new)

    def box(self, words):
        return self.page.locator(".jp-Cell", has=self.page.locator(".cm-content", has_text=words))

    def sources(self):
        return self.page.evaluate(
            "jupyterapp.shell.currentWidget.model.sharedModel.cells.map(c => c.source).join('\\n')"
        )

    def download(self, folder, click=None):
        with self.page.expect_download() as download:
            (click or (lambda: self.press("Download")))()
        download.value.save_as(file := folder / download.value.suggested_filename)
        return file

    def run(self):
        self.command("notebook:run-all-cells")
        self.wait_until_idle()

    def stored(self):
        """The open notebook, as this browser has saved it."""
        return self.page.evaluate(
            """() => jupyterapp.serviceManager.contents
                .get(jupyterapp.shell.currentWidget.context.path, {content: true})
                .then(file => file.content)"""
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
