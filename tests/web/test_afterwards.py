"""What a finished game leads on to."""

from pathlib import Path

import pytest

import pvzpig
from pvzpig.store.savefile import SaveFile
from tests.commands import follow_hints
from tests.pvz_scripts import play
from tests.web.clicking import (
    press,
    shell,
    wait,
    wait_for_game,
)
from tests.web.reading import assert_shows, texts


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
    story = [each.replace(" you ", " Player ") for each in review["rescue"]["story"]]
    assert texts(page, "#how-it-was-lost p") == story
    page.locator("#losing-turn").get_by_role("button", name="Practise from here").dblclick()
    wait_for_game(page, "pvz-2")
    page.go_back()
    page.locator("#mistakes button").first.click()
    wait_for_game(page, "pvz-3")
    forks = [len(pvzpig.load(name).events) for name in ("pvz-2", "pvz-3")]
    assert forks == [review["rescue"]["n"], worst["n"]]


@pytest.mark.slow
def test_the_page_offers_to_search_every_turn(cli, open_page):
    shell(cli, "new pvz --lawn rush-hour --stars 2; end-round --times all")
    page = open_page("pvz-1")
    press(page, "Search every turn")
    (searched,) = texts(page, "#search")
    assert searched in " ".join(cli("review --all").out.split())
    assert texts(page, "#search button") == []  # since nothing is left to search


def test_a_replay_plays_the_better_line_and_goes_back_to_the_real_game(cli, visit):
    cli("new pvz --ai level-3 --set rounds=5 --set hp=5 --set", "start.units=CH G3")
    lost = cli("end-round --times all --json").json["state"]
    rescue = cli("review --json").json["rescue"]
    cli(f"fork better --at {rescue['n']}")
    follow_hints(cli)
    page = visit("pvz-1", f"#e{lost['last_event']}", reviewed=True)
    assert texts(page, "#odds b") == ["0%", "100%"]
    page.keyboard.press("ArrowLeft")
    assert texts(page, "#odds b") == ["over 99%", "under 1%"]
    page.click("#watch")
    page.keyboard.press("End")
    assert_shows(page, cli("show --json").json)
    page.click("#to-real-game")
    assert_shows(page, cli("show --save pvz-1 --json --at", rescue["n"]).json)
    page.keyboard.press("End")
    assert_shows(page, lost)


def test_the_start_page_offers_the_next_level_and_names_stay_text(open_page):
    name = "<img src=x onerror=alert(1)></script>"
    SaveFile(save := Path("saves/won.toml")).create(play("one plant a round", "level-1", 0))
    save.write_text(save.read_text().replace("one plant a round", name))
    page = open_page()
    page.locator("#new").get_by_text("Plants vs. Zombies", exact=True).click()
    page.wait_for_function("() => document.querySelector('#rivals select').value === 'level-2'")
    assert (page.input_value("#name"), texts(page, "#due")) == (name, [""])
    wait(page, "#scores td")
    assert (name in texts(page, "#scores bdi"), page.locator("img").count()) == (True, 0)
    page.click("#saves a")
    page.get_by_role("button", name="Next: level-2").click()
    wait_for_game(page, "pvz-1")
    assert [(seat.name, seat.ai) for seat in pvzpig.load("pvz-1").header.players] == [
        *((name, None), ("level-1", "level-2")),
    ]
