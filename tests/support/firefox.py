"""Drives the installed Firefox through its own Marionette. Playwright drives only its own build."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager

PATIENCE = 120  # seconds, after which something has hung
PREFERENCES = {
    "javascript.options.wasm_optimizingjit": False,  # which no test runs long enough to repay
    "marionette.port": 0,  # any that is free
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "security.fileuri.strict_origin_policy": True,  # as for a reader; Marionette would relax it
}
ENTER, ESCAPE = "\ue007", "\ue00c"


def wait_for(find):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, "The browser did not get there."
        time.sleep(0.1)
    return found


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._receive()  # its greeting
        self.send(
            "WebDriver:NewSession", timeouts=dict.fromkeys(["implicit", "script"], 1000 * PATIENCE)
        )

    def _receive(self):
        length = b""
        while (byte := self._stream.read(1)) != b":":
            assert byte, "Firefox has gone."
            length += byte
        return json.loads(self._stream.read(int(length)))

    def send(self, command, **arguments):
        message = json.dumps([0, 1, command, arguments]).encode()
        self._stream.write(b"%d:%b" % (len(message), message))
        self._stream.flush()
        *_, error, result = self._receive()
        assert not error, error
        return result

    def _on(self, selector, command, **arguments):
        found = self.send("WebDriver:FindElement", using="css selector", value=selector)
        (element,) = found["value"].values()
        return self.send(f"WebDriver:{command}", id=element, **arguments)

    def open(self, url):
        self.send("WebDriver:Navigate", url=url)

    goto = open

    def click(self, selector):
        self._on(selector, "ElementClick")

    def enter(self, selector, text):
        self._on(selector, "ElementClear")
        self._on(selector, "ElementSendKeys", text=text + ENTER)

    def type(self, text):
        """Into whatever has the focus."""
        keys = [{"type": move, "value": key} for key in text for move in ("keyDown", "keyUp")]
        self.send("WebDriver:PerformActions", actions=[{"type": "key", "id": "0", "actions": keys}])

    def new_tab(self):
        """Go to a new tab. Gives a function that comes back to this one."""
        here = self.send("WebDriver:GetWindowHandle")["value"]
        new = self.send("WebDriver:NewWindow", type="tab")["handle"]
        self.send("WebDriver:SwitchToWindow", handle=new)
        return lambda: self.send("WebDriver:SwitchToWindow", handle=here)

    def text(self, selector):
        return self._on(selector, "GetElementText")["value"]

    def evaluate(self, expression, argument=None):
        """As Playwright's does: a function is called, and a promise is awaited."""
        script = f"const it = ({expression}); return it instanceof Function ? it(arguments[0]) : it"
        return self.send("WebDriver:ExecuteScript", script=script, args=[argument])["value"]

    def wait_for_function(self, expression, **_):
        wait_for(lambda: self.evaluate(expression))


@contextmanager
def running_firefox(program, profile):
    downloads = {"browser.download.folderList": 2, "browser.download.dir": str(profile)}
    preferences = PREFERENCES | downloads
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in preferences.items())
    (profile / "user.js").write_text("".join(lines))
    port = profile / "MarionetteActivePort"
    port.write_text("")
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            address = "127.0.0.1", int(wait_for(lambda: port.exists() and port.read_text()))
            with (
                socket.create_connection(address, 2 * PATIENCE) as link,
                link.makefile("rwb") as stream,
            ):
                firefox = Firefox(stream)
                yield firefox
                firefox.send("Marionette:Quit")  # which lets it save its storage
            process.wait(PATIENCE)
        finally:
            process.kill()
