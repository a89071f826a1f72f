"""The coach's line and the list of events keep their places. With --driver, in other browsers."""

import pytest

from tests.commands import EXAMPLES
from tests.web.clicking import click, lose_quickly, middle, shell, until, wait
from tests.web.reading import assert_shows, event_on_show, go, texts, wait_for_rest


@pytest.fixture
def lost(cli):
    lose_quickly(cli)
    return cli("review --json").json


def wait_for_address(page, ending):
    until(page, "ending => location.hash === ending", ending)


@pytest.mark.parametrize("name", ["pig-ada", pytest.param("pvz-homeowner", marks=pytest.mark.slow)])
def test_the_buttons_and_the_slider_show_the_positions_of_show_at(cli, open_replay, name):
    cli(f"fork g --at 40 --save {EXAMPLES / name}.toml")
    page = open_replay("g", "#e20")
    for control, n in (("#next", 21), ("#previous", 20), ("#events a[href='#e23']", 23)):
        click(page, control)
        wait_for_rest(page, n)
        assert_shows(page, cli("show --json --at", n).json)
    go(page, 40)
    assert_shows(page, cli("show --json").json)


def test_the_review_names_the_loser_and_leads_with_the_lesson(open_replay, lost):
    page = open_replay("g")
    assert texts(page, "#chances-card h2")[:2] == ["The lesson", "The losing turn"]
    told = " ".join(texts(page, "#lesson p, #how-it-was-lost p"))
    assert ("Ada could still have won" in told, " you" in told.lower()) == (True, False)
    assert texts(page, "#proved")[0].endswith(f"for Ada up to event {lost['rescue']['n']}.")


def test_the_page_charts_the_side_that_review_does(cli, open_replay):
    shell(cli, "new pvz --save g --name Ada --role zombies --ai easy --set rounds=3; resign")
    page = open_replay("g", "#e9")
    assert texts(page, "#whose") == ["Ada"]
    is_at_the_foot = "() => chances.querySelector('.now').cy.baseVal.value > 100"
    assert page.evaluate(is_at_the_foot)


def test_back_leaves_the_coachs_line_which_keeps_out_of_the_address(cli, open_replay, lost):
    last = cli("show --json").json["last_event"]
    page = open_replay("g", f"#e{last}")
    click(page, "#watch")
    go(page, 999)
    assert texts(page, "#status")[0].startswith("Ada wins this way.")
    assert texts(page, "#odds b") == []
    click(page, f"#events a[href='#e{last + 1}']")
    assert (event_on_show(page), page.evaluate("() => location.hash")) == (last + 1, f"#e{last}")
    page.evaluate("() => history.back()")
    wait(page, "#odds b", "0%", whole=True)
    assert_shows(page, cli("show --json").json)
    assert texts(page, "#imagined") == []


def test_the_link_out_of_the_coachs_line_keeps_the_focus_on_the_game(open_replay, lost):
    page = open_replay("g", "#e2")
    click(page, "#watch")
    page.evaluate("() => (link => (link.focus(), link.click()))(corner.firstChild)")
    wait_for_address(page, f"#e{lost['rescue']['n']}")
    assert page.evaluate("() => document.activeElement.id") == "stage"


@pytest.mark.parametrize("size", [(1280, 800), (390, 720)])
def test_a_double_click_opens_the_event_under_it(open_replay, size):
    page = open_replay(EXAMPLES / "pig-ada.toml", "#e45", size=size)
    page.mouse.dblclick(*middle(page, "#events a[href='#e47']"))
    wait_for_address(page, "#e47")
    assert event_on_show(page) == 47


def test_a_change_of_height_keeps_the_place_in_the_list(open_replay):
    page = open_replay(EXAMPLES / "pig-ada.toml", "#e99", size=(1280, 900))
    is_in_sight = """() => document.querySelector("[aria-current]").getBoundingClientRect().bottom
        <= events.getBoundingClientRect().bottom + 1"""
    page.set_viewport_size({"width": 1280, "height": 600})
    until(page, is_in_sight)
    page.evaluate(
        "() => { events.addEventListener('scroll', () => (name = 'done')); events.scrollTop = 50 }"
    )
    until(page, "() => name === 'done'")
    page.set_viewport_size({"width": 1280, "height": 900})
    click(page, "#title")  # which gives the page the time to react
    assert page.evaluate("() => events.scrollTop") == 50
