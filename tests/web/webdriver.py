"""A page in Firefox or WebKit, whose ordinary builds Playwright can't drive."""

import json
import os
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

from tests.web.clicking import until


@contextmanager
def driven_by(program, folder):
    """`program` is geckodriver or WebKitWebDriver. `folder` is for the browser's settings."""
    # WebKit's window is as wide as its toolbar at least, so that is made small enough for a phone.
    (folder / "gtk-3.0").mkdir()
    small = "* { font-size: 2px; min-width: 0; padding: 0; margin: 0; border: 0; }"
    (folder / "gtk-3.0/gtk.css").write_text(small, encoding="utf-8")
    settings = os.environ | {"XDG_CONFIG_HOME": str(folder)}
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    driver = subprocess.Popen([program, f"--port={port}"], stdout=subprocess.DEVNULL, env=settings)
    try:
        for _ in range(100):
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                break
            time.sleep(0.1)
        page = Page(port)
        if "gecko" in program:
            page.move_to_a_popup()
        yield page
        page.ask("", method="DELETE")
    finally:
        driver.terminate()
        driver.wait()


class Page:
    """The few methods of Playwright's page that `clicking.py` and `reading.py` use."""

    # Before every script, since WebDriver has no way to prepare a page that a click opens.
    PREPARE = """window.confirm = () => true;
        window.matchMedia = () => ({ matches: true }); // asked only about reduced motion
        window.onerror = window.onunhandledrejection = (error) =>
            void (sessionStorage.failure = error.reason ?? error);"""

    def __init__(self, port):
        self.mouse, self._port, self._path = self, port, "/session"
        wishes = {"moz:firefoxOptions": {"args": ["-headless"]}}
        self._path += "/" + self.ask("", capabilities={"alwaysMatch": wishes})["sessionId"]

    def ask(self, path, method="POST", **body):
        line = HTTPConnection("127.0.0.1", self._port, timeout=60)
        line.request(method, self._path + path, json.dumps(body) if method == "POST" else None)
        with line.getresponse() as response:
            value = json.load(response)["value"]
            assert response.status == 200, value
        return value

    def move_to_a_popup(self):
        """Firefox's ordinary window is 500 pixels wide at least."""
        first = self.ask("/window", method="GET")
        self.evaluate("() => { open('about:blank', '', 'popup'); }")
        while not (others := set(self.ask("/window/handles", method="GET")) - {first}):
            time.sleep(0.1)
        self.ask("/window", handle=others.pop())

    def goto(self, address):
        self.ask("/url", url=address)
        self.wait_for_load_state()

    def wait_for_load_state(self):
        until(self, "() => document.readyState === 'complete'")

    def evaluate(self, function, argument=None):
        script = f"{self.PREPARE} return ({function})(arguments[0]);"
        return self.ask("/execute/sync", script=script, args=[argument])

    def set_viewport_size(self, size):
        frame = self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.ask("/window/rect", width=size["width"] + frame[0], height=size["height"] + frame[1])
        until(self, "size => innerWidth === size.width && innerHeight === size.height", size)

    def click(self, x, y, times=1):
        presses = [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}] * times
        moves = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}, *presses]
        self.ask("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": moves}])
        self.ask("/actions", method="DELETE")
        time.sleep(0.6)  # so that the next click is not taken for more of this one

    def dblclick(self, x, y):
        self.click(x, y, times=2)
