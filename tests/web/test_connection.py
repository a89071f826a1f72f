"""A served page when the save changes under it, or the server is slow or gone."""

import pvzpig
from tests.web.clicking import press, shell, wait
from tests.web.reading import texts


def test_a_move_made_elsewhere_shows_and_a_stale_click_is_refused(cli, open_page):
    cli("new pig --player Ada --player Bo")
    page = open_page("pig-1")
    shell(cli, "roll --die 5; roll --die 2; undo")
    wait(page, "#events .taken-back .number", "2", whole=True)
    assert texts(page, "#turn-total") == ["5"]
    page.route("**/api/news*", lambda request: request.fulfill(status=204))
    page.wait_for_event("response", lambda response: response.status == 204)
    cli("roll --die 5")
    press(page, "Hold")
    assert "not played" in texts(page, "#refusal")[0]
    assert len(pvzpig.load("pig-1").events) == 4


def test_only_a_server_that_has_stopped_is_said_to_have(cli, serve, open_page):
    cli("new pig --player Ada --player Bo")
    server = serve("pig-1")
    page = open_page(address=server.address)
    page.route("**/api/news*", lambda request: request.fulfill(status=204))
    page.route("**/api/hint*", lambda request: request.abort())  # as leaving the page does
    page.evaluate("new MutationObserver(() => (name = 'lost')).observe(lost, { childList: true })")
    press(page, "Hint")
    assert page.evaluate("name") != "lost"
    page.unroute_all()
    server.kill()
    server.wait()
    press(page, "Roll")
    assert "The server has stopped" in texts(page, "#lost")[0]


def test_a_move_whose_request_is_lost_says_so(cli, open_page):
    cli("new pig --player Ada --player Bo")
    page = open_page("pig-1")
    page.route("**/api/move*", lambda request: request.abort())
    press(page, "Roll")
    assert texts(page, "#refusal")[0].startswith("No answer came from the server.")


def test_a_long_think_shows(cli, open_page):
    cli("new pvz --ai normal")
    page, held = open_page("pvz-1"), []
    page.route("**/api/hint*", lambda request: held.append(request))
    page.keyboard.press("h")
    wait(page, "#thinking")
    held[0].continue_()
    page.wait_for_selector("#thinking", state="hidden")
