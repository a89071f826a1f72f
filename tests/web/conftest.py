"""A headless browser, and pages in it that must log no error and make no request."""

import shutil
from pathlib import Path

import pytest

from tests.commands import start


@pytest.fixture(scope="package")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        pytest.skip(f"the replay page needs a browser: none of {', '.join(names)} is on PATH")
    api = pytest.importorskip("playwright.sync_api", reason="playwright drives the browser")
    quiet = ("background-networking", "component-update", "sync", "quic")
    arguments = [*(f"--disable-{each}" for each in quiet), "--no-first-run"]
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=arguments)


@pytest.fixture(scope="package")
def tab(browser):
    """One for all the tests, since opening a tab takes longer than most of them."""
    return browser.new_page()


@pytest.fixture
def visit(tab, cli):
    """Writes a save's page and opens it, with reduced motion unless told otherwise."""
    complaints, requests, opened = [], [], []
    listeners = {
        "console": lambda message: complaints.append(message.text),
        "pageerror": lambda error: complaints.append(error),
        "request": lambda request: requests.append(request.url),
    }

    def visit(save, fragment="", *, width=1280, motion=False):
        path = Path(f"page-{len(opened)}.html").resolve()
        cli("replay", save, "--html", path)
        opened.append(path.as_uri())
        tab.set_viewport_size({"width": width, "height": 800})
        tab.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        tab.goto(path.as_uri() + fragment)
        return tab

    for name, listener in listeners.items():
        tab.on(name, listener)
    yield visit
    for name, listener in listeners.items():
        tab.remove_listener(name, listener)
    assert complaints == []
    assert set(requests) == set(opened)


@pytest.fixture
def serve():
    """Starts `pvzpig serve` on a free port of this computer, and stops it after the test."""
    servers = []

    def serve(*arguments):
        server = start("serve --no-browser --seed 400 --port 0", *arguments)
        servers.append(server)
        server.address = server.stdout.readline().strip()
        return server

    yield serve
    for server in servers:
        server.kill()
        assert "Traceback" not in server.communicate()[1]


@pytest.fixture
def open_tab(browser):
    """Tabs in which no script may fail. They say yes to any question."""
    tabs, errors = [], []

    def open_tab(address, **options):
        tabs.append(tab := browser.new_page(**{"reduced_motion": "reduce"} | options))
        tab.on("pageerror", lambda error: errors.append(error))
        tab.on("dialog", lambda dialog: dialog.accept())
        tab.set_default_timeout(20_000)
        tab.goto(address)
        return tab

    yield open_tab
    for tab in tabs:
        tab.close()
    assert errors == []
