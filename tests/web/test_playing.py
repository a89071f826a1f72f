"""Whole games by clicking, on the same saves as the shell."""

from pathlib import Path

import pytest

import pvzpig
from pvzpig.store.savefile import SaveFile
from tests.pvz_scripts import play
from tests.web.reading import texts, units


def settle(page):
    page.wait_for_selector("#panel:not([aria-busy=true])")


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()
    settle(page)


def click_move(page, move):
    verb, *rest = move.split()
    if not rest:
        return press(page, verb.capitalize().replace("-", " "))
    page.click(f"[data-code={rest[0]}]")
    page.click(f"#cells [aria-label={rest[1] if verb == 'plant' else 'J' + rest[1]}]")
    return settle(page)


def start_game(page, name, *choices, levels=()):
    page.fill("#name", name)
    for choice in choices:
        page.get_by_text(choice, exact=True).click()
    for place, level in enumerate(levels):
        if place:
            page.click("#add")
        page.locator("#rivals select").nth(place).select_option(level)
    page.get_by_role("button", name="Start").click()
    page.wait_for_selector("#tools button")


@pytest.mark.parametrize(
    ("game", "choices", "levels", "options"),
    [
        ("pig", ["Pig"], ["easy", "hard"], "--player Ada --player ai:easy --player ai:hard"),
        ("pvz", ["Plants vs. Zombies"], ["level-4"], "--name Ada --ai level-4"),
        (
            "pvz",
            ["Plants vs. Zombies", "The zombies"],
            [],
            "--name Ada --ai level-1 --role zombies",
        ),
    ],
    ids=["pig", "homeowner", "zombies"],
)
def test_a_whole_game_gives_the_same_bytes_as_the_shell(
    cli, serve, open_tab, game, choices, levels, options
):
    page = open_tab(serve().address)
    start_game(page, "Ada", *choices, levels=levels)
    state = cli(f"new {game} {options} --save shell.toml --json").json["state"]
    while not state["over"]:
        hint = cli("hint --json --save shell.toml").json
        for move in hint.get("moves") or [hint["move"]]:
            click_move(page, move)
            state = cli(move, "--json", "--save", "shell.toml").json["state"]
    assert Path(f"saves/{game}-1.toml").read_bytes() == Path("shell.toml").read_bytes()
    assert "wins" in texts(page, "#status")[0]
    assert game == "pig" or units(page) == state["units"]


def test_a_move_made_in_the_shell_shows_in_an_open_page_and_a_double_click_plays_once(
    cli, serve, open_tab
):
    cli("new pig --player Ada --player Bo")
    page = open_tab(serve("pig-1").address)
    cli("roll --die 5")
    page.wait_for_selector("#turn-total:text-is('5')")
    page.get_by_role("button", name="Hold").dblclick(delay=150)
    settle(page)
    page.reload()
    assert (len(pvzpig.load("pig-1").events), texts(page, "#race .score")) == (2, ["5", "0"])


def test_a_stale_click_is_refused_and_a_stopped_server_is_said_plainly(cli, serve, open_tab):
    cli("new pig --player Ada --player Bo")
    page = open_tab((server := serve("pig-1")).address)
    page.route("**/api/news*", lambda request: request.fulfill(status=204))
    page.wait_for_timeout(100)
    cli("roll --die 5")
    press(page, "Hold")
    assert ("not played" in texts(page, "#refusal")[0], len(pvzpig.load("pig-1").events)) == (
        True,
        1,
    )
    page.unroute("**/api/news*")
    server.kill()
    page.wait_for_selector("#lost:has-text('The server has stopped')")
    page.goto(serve("pig-1").address)
    assert texts(page, "#turn-total") == ["5"]


def test_cards_reach_forecast_and_hint_by_keyboard_and_touch(cli, serve, open_tab):
    for line in ("new pvz --player Ada --player Zed", "spawn fb 2", "end-round"):
        cli(line)
    page = open_tab(serve("pvz-1").address, has_touch=True)
    assert page.get_attribute(".breach", "aria-label") == "Lane 2 breaks in round 3"
    for key in ("5", "ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    assert page.locator("#aim > rect").count() == 3 * 8
    page.keyboard.press("Enter")
    settle(page)
    assert texts(page, ".unit-card[aria-disabled=true] bdi") == ["Threepeater"]
    page.tap("[data-code=PS]")
    page.tap("#cells [aria-label=I2]")
    page.wait_for_selector("[aria-label='I2: will be bitten']")
    for _ in range(2):
        press(page, "Undo")
    press(page, "Hint")
    planned = page.locator("#hinted .ghost").count()
    press(page, "Do that")
    assert len(pvzpig.load("pvz-1").state().placed) == planned > 0


def test_a_fight_can_be_skipped_and_a_long_think_shows(cli, serve, open_tab):
    cli("new pvz --ai hard")
    page = open_tab(serve("pvz-1").address, reduced_motion="no-preference")
    press(page, "End round")
    press(page, "Skip")
    assert units(page) == cli("show --json").json["units"]
    held = []
    page.route("**/api/hint*", lambda request: held.append(request))
    page.keyboard.press("h")
    page.wait_for_selector("#thinking")
    held[0].continue_()
    page.wait_for_selector("#thinking", state="hidden")


def test_after_a_loss_there_is_a_review_a_replay_and_ways_to_try_again(cli, serve, open_tab):
    cli("new pvz --ai level-3")
    page = open_tab(serve("pvz-1").address)
    press(page, "Pass to the end")
    assert "the house fell in round" in texts(page, "#status")[0]
    with page.expect_download() as download:
        page.get_by_text("Keep the replay").click()
    cli("replay --html shell.html")
    assert Path(download.value.path()).read_bytes() == Path("shell.html").read_bytes()
    review = cli("review --json").json
    page.locator("#mistakes button").first.click()
    page.wait_for_url("**save=pvz-2.toml")
    page.go_back()
    press(page, "Where could I have saved it?")
    page.get_by_role("button", name="Try again from there").click()
    page.wait_for_url("**save=pvz-3.toml")
    forks = [len(pvzpig.load(name).events) for name in ("pvz-2", "pvz-3")]
    assert forks == [review["mistakes"][0]["n"], review["rescue"]["n"]]


def test_the_start_page_offers_the_next_level_and_names_stay_text(cli, serve, open_tab):
    name = "<img src=x onerror=alert(1)></script>"
    SaveFile(save := Path("saves/won.toml")).create(play("one plant a round", "level-1", 0))
    save.write_text(save.read_text().replace("one plant a round", name))
    page = open_tab(serve().address)
    page.get_by_text("Plants vs. Zombies", exact=True).click()
    page.wait_for_function("() => document.querySelector('#rivals select').value === 'level-2'")
    assert (page.input_value("#name"), texts(page, "#due")) == (name, ["Due 2026-12-25"])
    page.wait_for_selector("#scores td")
    assert (name in texts(page, "#scores td"), page.locator("img").count()) == (True, 0)
    page.click("#saves a")
    page.get_by_role("button", name="Next: level-2").click()
    page.wait_for_url("**save=pvz-1.toml")
    assert [(seat.name, seat.ai) for seat in pvzpig.load("pvz-1").header.players] == [
        *((name, None), ("level-1", "level-2")),
    ]
