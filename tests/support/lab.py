"""A real JupyterLab on loopback, serving copies of the lessons, and a page that drives it."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

from playwright.sync_api import expect

PATIENCE = 90_000  # milliseconds
expect.set_options(timeout=PATIENCE // 3)

SETTINGS = {
    # Jupyter normally leaves cells that are off screen out of the page.
    "notebook-extension/tracker": {"windowingMode": "none"},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"autosave": False},
}


@contextmanager
def serve(folder):
    """Start JupyterLab with no settings, and no trust in any notebook, from outside `folder`."""
    lessons = folder / "lessons"
    lessons.mkdir()
    for name, settings in SETTINGS.items():
        path = folder / "settings" / "@jupyterlab" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(settings), encoding="utf-8")
    homes = {
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
    }
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    token = secrets.token_hex()
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"]
    options += ["--expose-app-in-browser", "--LabApp.extension_manager=readonly"]
    log = folder / "server.log"
    with log.open("wb") as output:
        server = subprocess.Popen(
            [sys.executable, "-m", "jupyterlab", *options],
            cwd=lessons,
            env=os.environ
            | {name: str(folder / home) for name, home in homes.items()}
            | {"JUPYTER_TOKEN": token},
            stdout=output,
            stderr=output,
        )
    try:
        for _ in range(PATIENCE // 100):
            if b"is running at" in log.read_bytes() or server.poll() is not None:
                break
            time.sleep(0.1)
        assert b"is running at" in log.read_bytes(), log.read_bytes()
        yield f"http://127.0.0.1:{port}", token, lessons
    finally:
        server.terminate()
        server.wait()


class Lab:
    def __init__(self, page, server):
        self.page = page
        self.url, self.token, self.folder = server
        page.set_default_timeout(PATIENCE)

    @property
    def outputs(self):
        return self.page.locator(".jp-OutputArea-output")

    @property
    def widgets(self):
        return self.page.locator(".jp-OutputArea-output .widget-vbox")

    def open(self, lesson):
        """Open a fresh copy of a lesson."""
        self.original = lesson
        self.path = self.folder / f"{secrets.token_hex(4)}.ipynb"
        shutil.copy(lesson, self.path)
        if self.page.url.startswith(self.url):
            self.close()
            self.command("docmanager:open", path=self.path.name)
            self.wait_until_idle()
        else:
            self.reopen()

    def close(self):
        """Stop the kernels and close the notebook, with no question about saving it."""
        self.stop_kernels()
        self.page.evaluate(
            "[...window.jupyterapp?.shell.widgets('main') ?? []].forEach(tab => tab.dispose())"
        )

    def reopen(self):
        """Load the whole page afresh, which takes several times as long as opening a notebook."""
        workspace = f"{self.url}/lab/workspaces/{secrets.token_hex(4)}"
        self.page.goto(f"{workspace}/tree/{self.path.name}?token={self.token}")
        self.wait_until_idle()
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def wait_until_idle(self):
        self.page.wait_for_function(
            """() => window.jupyterapp?.shell.currentWidget?.sessionContext
                ?.kernelDisplayStatus == 'idle'""",
            polling=50,
        )

    @contextmanager
    def all_on_screen(self):
        """axe judges contrast only on the screen, and takes Jupyter's flat body to hide all."""
        size = self.page.viewport_size
        self.page.evaluate("document.body.style.height = '100vh'")
        self.page.set_viewport_size({**size, "height": 15_000})
        self.page.locator(".jp-Notebook .jp-WindowedPanel-outer").evaluate("e => e.scrollTo(0, 0)")
        for output in (self.outputs.first, self.outputs.last):
            expect(output).to_be_in_viewport()
        yield
        self.page.set_viewport_size(size)

    def save(self):
        self.page.evaluate("jupyterapp.shell.currentWidget.context.save()")

    def edit(self, old, new):
        """Change some text in the first cell that holds it, and do not run the cell."""
        self.page.evaluate(
            """([old, text]) => {
                const cells = [...jupyterapp.shell.currentWidget.model.cells];
                const cell = cells.find(cell => cell.sharedModel.source.includes(old)).sharedModel;
                cell.setSource(cell.source.replace(old, text));
            }""",
            [old, new],
        )

    def command(self, name, **arguments):
        self.page.evaluate(
            """([name, args, patience]) => new Promise((done, fail) => {
                jupyterapp.commands.execute(name, args).then(() => done(), fail);
                setTimeout(fail, patience, `${name} has hung`);
            })""",
            [name, arguments, 3 * PATIENCE],
        )

    def run_all(self, widgets):
        self.command("notebook:run-all-cells")
        expect(self.widgets.locator(".widget-html-content")).to_have_count(widgets)

    def run_cell(self, containing, source=None):
        """Run the first code cell that holds this text, perhaps with new source."""
        self.page.evaluate(
            """([text, source]) => {
                const notebook = jupyterapp.shell.currentWidget.content;
                notebook.deselectAll();
                notebook.activeCellIndex = notebook.widgets.findIndex(cell =>
                    cell.model.type == 'code' && cell.model.sharedModel.source.includes(text));
                if (source) notebook.activeCell.model.sharedModel.setSource(source);
            }""",
            [containing, source],
        )
        self.command("notebook:run-cell")
        return self.page.locator(".jp-Cell.jp-mod-active .jp-OutputArea-output")

    def stop_kernels(self):
        self.page.evaluate("() => window.jupyterapp?.serviceManager.sessions.shutdownAll()")
