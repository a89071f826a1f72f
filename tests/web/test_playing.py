"""Whole games by clicking, on the same saves as the shell."""

from pathlib import Path

import pytest

import pvzpig
from pvzpig.store.savefile import SaveFile
from tests.pvz_scripts import play
from tests.web.clicking import click_move, freeze, hurry, places, press, settle, shell
from tests.web.reading import assert_shows, texts, units


def start_game(page, name, *choices, levels=()):
    page.fill("#name", name)
    for choice in choices:
        page.locator("#new").get_by_text(choice, exact=True).click()
    for place, level in enumerate(levels):
        if place:
            page.click("#add")
        page.locator("#rivals select").nth(place).select_option(level)
    page.get_by_role("button", name="Start", exact=True).click()
    page.wait_for_selector("#tools button")


@pytest.mark.parametrize(
    ("choices", "levels", "options", "opening", "ever_after"),
    [
        (
            ["Pig"],
            ["easy", "normal"],
            "pig --player Ada --player ai:easy --player ai:normal",
            ["roll", "roll", "hold"],
            "hold",
        ),
        (
            ["Plants vs. Zombies"],
            ["level-4"],
            "pvz --name Ada --ai level-4",
            ["plant SF A1", "plant PS B3", "end-round", "plant WN D3"],
            "end-round --times all",
        ),
        (
            ["Plants vs. Zombies", "The zombies"],
            [],
            "pvz --name Ada --ai level-1 --role zombies",
            ["spawn CH 1", "spawn CH 6", "end-round", "spawn CH 3", "end-round", "spawn CH 4"],
            "resign",
        ),
    ],
    ids=["pig", "homeowner", "zombies"],
)
def test_a_whole_game_gives_the_same_bytes_as_the_shell(
    cli, open_page, choices, levels, options, opening, ever_after
):
    page, moves = open_page(), iter(opening)
    start_game(page, "Ada", *choices, levels=levels)
    hurry(page)
    state = cli(f"new {options} --save shell --json").json["state"]
    while not state["over"]:
        click_move(page, move := next(moves, ever_after))
        state = cli(move, "--json").json["state"]
    served = Path(f"saves/{state['game']}-1.toml")
    assert served.read_bytes() == Path("saves/shell.toml").read_bytes()
    assert_shows(page, state)


def test_a_move_made_elsewhere_shows_and_a_stale_click_is_refused(cli, open_page):
    cli("new pig --player Ada --player Bo")
    page = open_page("pig-1")
    shell(cli, "roll --die 5; roll --die 2; undo")
    page.wait_for_selector("#events .taken-back .number:text-is('2')")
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
    hurry(page)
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


def test_cards_reach_and_forecast_by_keyboard_and_touch(cli, open_page):
    shell(cli, "new pvz --player Ada --player Zed; spawn fb 2; end-round")
    page = open_page("pvz-1")
    assert page.get_attribute(".breach", "aria-label") == "Lane 2 breaks in round 3"
    for key in ("5", "ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    assert page.locator("#aim > rect").count() == 3 * 8
    page.keyboard.press("Enter")
    settle(page)
    assert texts(page, ".unit-card[aria-disabled=true] bdi") == ["Threepeater"]
    page.tap("[data-code=PS]")
    page.tap("#cells [aria-label=I2]")
    page.wait_for_selector("[aria-label='I2, next round: is bitten']")


def test_a_fight_can_be_skipped_with_no_button_moving(cli, open_page):
    cli("new pvz --ai normal")
    page = open_page("pvz-1", motion=True, size=(390, 720))
    before = places(page)
    freeze(page)
    press(page, "End round")
    assert places(page, "#lawn, #playing button:not(#onward)") == before
    press(page, "Skip")
    assert (units(page), places(page)) == (cli("show --json").json["units"], before)


def test_a_long_think_shows(cli, open_page):
    cli("new pvz --ai normal")
    page, held = open_page("pvz-1"), []
    page.route("**/api/hint*", lambda request: held.append(request))
    page.keyboard.press("h")
    page.wait_for_selector("#thinking")
    held[0].continue_()
    page.wait_for_selector("#thinking", state="hidden")


def test_after_a_loss_there_is_a_review_a_replay_and_ways_to_try_again(cli, open_page):
    cli("new pvz --ai level-3 --set rounds=5 --set hp=5 --set", "start.units=CH G3")
    page = open_page("pvz-1")
    press(page, "Pass to the end")
    assert "the house fell in round" in texts(page, "#status")[0]
    with page.expect_download() as download:
        page.get_by_text("Keep the replay").click()
    cli("replay --html shell.html")
    assert Path(download.value.path()).read_bytes() == Path("shell.html").read_bytes()
    review = cli("review --json").json
    worst = review["mistakes"][0]
    page.click("#mistakes a")
    assert_shows(page, cli("show --json --at", worst["n"]).json)
    assert page.locator("#better .ghost").count() == len(worst["best"]) - 1 > 0
    press(page, "Where could I have saved it?")
    page.get_by_role("button", name="Practise from there").dblclick()
    page.wait_for_url("**save=pvz-2.toml")
    page.go_back()
    page.locator("#mistakes button").first.click()
    page.wait_for_url("**save=pvz-3.toml")
    forks = [len(pvzpig.load(name).events) for name in ("pvz-2", "pvz-3")]
    assert forks == [review["rescue"]["n"], worst["n"]]


def test_the_start_page_offers_the_next_level_and_names_stay_text(open_page):
    name = "<img src=x onerror=alert(1)></script>"
    SaveFile(save := Path("saves/won.toml")).create(play("one plant a round", "level-1", 0))
    save.write_text(save.read_text().replace("one plant a round", name))
    page = open_page()
    page.locator("#new").get_by_text("Plants vs. Zombies", exact=True).click()
    page.wait_for_function("() => document.querySelector('#rivals select').value === 'level-2'")
    assert (page.input_value("#name"), texts(page, "#due")) == (name, ["Due 2026-12-25"])
    page.wait_for_selector("#scores td")
    assert (name in texts(page, "#scores bdi"), page.locator("img").count()) == (True, 0)
    page.click("#saves a")
    page.get_by_role("button", name="Next: level-2").click()
    page.wait_for_url("**save=pvz-1.toml")
    assert [(seat.name, seat.ai) for seat in pvzpig.load("pvz-1").header.players] == [
        *((name, None), ("level-1", "level-2")),
    ]


def test_a_set_up_is_drawn_and_played(cli, open_page):
    keys = ("closed=J1,C4", "start.units=SF A1,WN D3 7,CH H3", "rounds=3")
    settings = (word for key in keys for word in ("--set", key))
    cli("new pvz --player Ada --player Zed", *settings)
    page = open_page("pvz-1")
    hurry(page)
    assert units(page) == cli("show --json").json["units"] != []
    assert sorted(page.locator("#closed title").all_text_contents()) == [
        *("C4 is closed", "J1 is closed"),
    ]
    for move, cell in (("spawn CH 1", "J1"), ("plant PS C4", "C4")):
        click_move(page, move)
        assert texts(page, "#refusal") == [f"{cell} is closed in this game."]
        press(page, "End round")
    while not pvzpig.load("pvz-1").state().over:
        press(page, "End round")
    assert_shows(page, cli("show --json").json)


def test_a_side_with_no_kinds_is_told_to_end_the_round(cli, open_page):
    settings = (f"--set zombies.{code}=false" for code in ("BZ", "CH", "FB", "BH"))
    cli(f"new pvz --role zombies {' '.join(settings)}")
    page = open_page("pvz-1")
    page.click("#cells [aria-label=J1]")
    assert texts(page, "#prompt, #refusal") == ["No card can be played, so end the round."] * 2
