"""A served page says whose turn it is, what a click will do, and what was won."""

from pathlib import Path

import pvzpig
from pvzpig.pvz.engine.events import EndRound, Sow, Spawn
from pvzpig.pvz.text import page_data
from tests.games import pvz, when
from tests.web.clicking import (
    click_move,
    press,
    shell,
    wait,
    wait_for_game,
)
from tests.web.reading import texts


def test_it_says_whose_turn_it_is_what_to_do_and_why_a_click_is_refused(cli, open_page):
    shell(cli, "new pvz --player Ada --player Zed; end-round")
    page = open_page("pvz-1")
    assert texts(page, "#status, #prompt") == ["Ada to move.", "Pick a card, then a cell."]
    assert page.text_content("#end-round-tool kbd") == "E"
    assert "50 sun · 4 HP" in texts(page, "[data-code=PS]")[0]
    for move, refusal in (
        ("plant TP J1", "J1 is in column J, which is for zombies."),
        ("plant TP A1", None),
        ("plant TP A2", "Threepeater costs 110 sun, and you have 81."),
    ):
        page.keyboard.press("5")
        page.click(f"#cells [aria-label={move[-2:]}]")
        wait(page, "#refusal", refusal, whole=True) if refusal else wait(page, "#units .unit")
    press(page, "Resign")
    assert page.questions == ["Resign for Ada? Zed wins."]


def test_a_settled_game_says_for_whom_and_a_broken_lane_keeps_its_mark(cli, open_page):
    cli("new pvz --player Ada --player Zed --set hp=10")
    shell(cli, "spawn fb 2; end-round --times 4")
    page = open_page("pvz-1")
    assert texts(page, "#outlook")[0].startswith("Zed is sure to win: the zombies inside")
    press(page, "End round")
    assert texts(page, "#outlook")[0].startswith("Ada is sure to lose: the zombies inside")
    assert page.get_attribute(".breach", "aria-label") == "Lane 2 is broken"


def test_undo_says_that_it_makes_a_practice_game_whose_win_does_not_count(cli, open_page):
    shell(cli, "new pvz --player Ada --player Zed; spawn bz 1; end-round")
    page = open_page("pvz-1")
    assert texts(page, "#tools span") == ["End round", "Hint", "Undo practice", "Resign"]
    press(page, "Undo")
    assert "practice game" in page.questions[0]
    assert "now practice" in texts(page, "#remark")[0]
    shell(cli, "undo; end-round --times all")
    wait(page, "#status", "Ada wins a practice game, which does not count.")
    assert not [each for each in texts(page, "#words, #hand") if "Score" in each or "Next:" in each]


def test_a_hint_names_cards_and_keeps_its_ghosts_until_they_are_placed(cli, open_page):
    cli(
        "new pvz --player Ada --player Zed --set hp=10 --set rounds=2 --set",
        "start.units=CH C1,CH C4",
    )
    shell(cli, "spawn bz 6; end-round")
    first, *rest, _ = cli("hint --json").json["moves"]
    page = open_page("pvz-1")
    press(page, "Hint")
    assert cli("hint --nudge").out.strip() in texts(page, "#advice")[0]
    assert page.locator("#hinted .ghost").count() == 0
    press(page, "Hint")
    assert texts(page, f"[data-code={first.split()[1]}] bdi")[0] in texts(page, "#advice")[0]
    click_move(page, first)
    assert page.locator("#hinted .ghost").count() == len(rest) > 0
    page.click("#events a[href='#e1']")
    assert (texts(page, "#do-that"), page.locator("#hinted .ghost").count()) == ([], 0)
    press(page, "Back to the game")
    press(page, "Do that")
    assert len(pvzpig.load("pvz-1").state().placed) == 1 + len(rest)
    assert page.evaluate("document.activeElement.id") == "hint-tool"


def test_a_zombies_reach_stops_where_the_reducers_stop_it():
    log = pvz(sun=1000, coins=1000)
    when(log, EndRound(), Sow("WN", 3, 9), Sow("WN", 4, 7), EndRound())
    placings = page_data.choices(log.state).cards["FB"].placings
    assert (placings["J3"].reach, placings["J4"].reach) == ([], ["H4", "I4"])
    when(log, Spawn("FB", 1), EndRound(), EndRound())
    assert placings["J1"].reach[0] == log.state.units[0].cell


def test_the_list_of_saves_follows_the_folder_and_a_damaged_one_can_be_rescued(cli, open_page):
    shell(cli, "new pig --player Ada --player Bo --save old; resign")
    page = open_page()
    wait(page, "#saves a", "Bo won")
    shell(cli, "new pig --player Ada --player Bo --save new; hold")
    wait(page, "#saves a", "Bo to move")
    save = Path("saves/new.toml")
    save.write_text(damaged := save.read_text() + "\n[[events]\n")
    page.click("#saves a:has-text('new')")
    assert texts(page, "#ways-out a") == ["All games"]
    page.get_by_role("button", name="Play on from event 1").click()
    wait_for_game(page, "pig-1")
    assert (len(pvzpig.load("pig-1").events), save.read_text()) == (1, damaged)
    open_page("missing").get_by_text("All games").click()
    wait(page, "#new")
