"""A headless browser, a server, and pages that must log no error."""

import os
import shutil
from pathlib import Path

import pytest

from pvzpig.coach import Coach
from pvzpig.pvz.coach import PvzCoach
from tests.commands import STARTED, start
from tests.web.webdriver import driven_by


def pytest_addoption(parser):
    parser.addoption("--driver", help="geckodriver or WebKitWebDriver, in place of Chromium")


@pytest.fixture(scope="package")
def browser():
    # The first has no window of its own to draw, and takes half the time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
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


@pytest.fixture(scope="package")
def fixed_pages():
    """The pages of the saves that come with the project, since a review takes a while."""
    return {}


@pytest.fixture
def visit(tab, cli, fixed_pages, monkeypatch):
    """Writes a save's page and opens it, with reduced motion unless told otherwise.

    PvZ's coach takes seconds over a game, so it gives its notes only if `reviewed`.
    """
    complaints, requests, opened = [], [], []
    listeners = {
        "console": lambda message: complaints.append(message.text),
        "pageerror": lambda error: complaints.append(error),
        "request": lambda request: requests.append(request.url),
    }

    def visit(save, fragment="", *, width=1280, motion=False, reviewed=False):
        if not reviewed:
            monkeypatch.setattr(PvzCoach, "notes", Coach.notes)
            monkeypatch.setattr(PvzCoach, "lookback", Coach.lookback)
        path = Path(f"page-{len(opened)}.html").resolve()
        if save in fixed_pages:
            path.write_bytes(fixed_pages[save])
        else:
            cli("replay", save, "--html", path)
        if isinstance(save, Path):
            fixed_pages[save] = path.read_bytes()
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


def start_server(*arguments, **options):
    server = start("serve --no-browser --seed 400 --port 0", *arguments, **options)
    server.address = server.stdout.readline().strip()
    return server


def stop_server(server):
    server.kill()
    assert "Traceback" not in server.communicate()[1]


@pytest.fixture
def serve():
    """Starts a `pvzpig serve` of the test's own, on a free port of this computer."""
    servers = []

    def serve(*arguments):
        servers.append(start_server(*arguments))
        return servers[-1]

    yield serve
    for server in servers:
        stop_server(server)


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    clean = {name: value for name, value in os.environ.items() if not name.startswith("PVZPIG_")}
    cache = {"PVZPIG_CACHE": str(tmp_path_factory.getbasetemp() / "cache")}
    server = start_server(cwd=folder, env=clean | cache)
    STARTED.remove(server)  # or it would end with the first test
    server.folder = folder
    yield server
    stop_server(server)


@pytest.fixture
def server(shared_server, monkeypatch):
    """One for most tests, since starting it takes longer than they do. Each finds no saves."""
    shutil.rmtree(shared_server.folder / "saves", ignore_errors=True)
    monkeypatch.chdir(shared_server.folder)
    return shared_server


@pytest.fixture(scope="package")
def playing_tab(browser):
    tab = browser.new_page(has_touch=True)
    tab.set_default_timeout(20_000)
    tab.add_init_script(  # which cuts the page's waits short
        "{ const after = setTimeout; setTimeout = (f, ms) => after(f, ms < 300 ? ms : 100); }"
    )
    return tab


def address_of(save, address):
    return f"{address.replace('/?', '/game?')}&save={save}.toml" if save else address


@pytest.fixture
def open_page(playing_tab, server):
    """Opens a save's page, or the start page. No script may fail, and questions get a yes."""
    tab, errors = playing_tab, []
    tab.questions = []
    listeners = {
        "pageerror": lambda error: errors.append(error),
        "dialog": lambda dialog: (tab.questions.append(dialog.message), dialog.accept()),
    }

    def open_page(save=None, *, size=(1280, 800), motion=False, address=server.address):
        tab.set_viewport_size({"width": size[0], "height": size[1]})
        tab.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        tab.goto(address_of(save, address))
        return tab

    for name, listener in listeners.items():
        tab.on(name, listener)
    yield open_page
    tab.evaluate("location.host && localStorage.clear()")
    tab.goto("about:blank")
    tab.unroute_all()
    for name, listener in listeners.items():
        tab.remove_listener(name, listener)
    assert errors == []


@pytest.fixture(scope="package")
def driven_tab(request, tmp_path_factory):
    with driven_by(request.config.getoption("--driver"), tmp_path_factory.mktemp("browser")) as tab:
        yield tab


@pytest.fixture
def open_anywhere(request, server):
    """`open_page`, or its like in the browser that --driver chooses."""
    if not request.config.getoption("--driver", None):
        yield request.getfixturevalue("open_page")
        return
    tab = request.getfixturevalue("driven_tab")

    def open_page(save=None, *, size=(1280, 800), address=server.address):
        tab.set_viewport_size({"width": size[0], "height": size[1]})
        tab.goto(address_of(save, address))
        return tab

    yield open_page
    assert tab.evaluate("() => (localStorage.clear(), sessionStorage.failure)") is None
    tab.goto("about:blank")


@pytest.fixture
def open_replay(cli, open_anywhere, tmp_path):
    """Writes a save's replay page, and opens it in the browser that --driver chooses."""

    def open_replay(save, fragment="", *, size=(1280, 800)):
        path = tmp_path / "replay.html"
        cli("replay", save, "--force", "--html", path)
        return open_anywhere(address=path.as_uri() + fragment, size=size)

    return open_replay
