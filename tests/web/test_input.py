"""Every click and key lands where it was meant to, and nowhere else."""

import pvzpig
from tests.web.clicking import freeze, middle, places, press, settle, shell, wait, wait_for_game
from tests.web.reading import texts, units


def events(save):
    return len(pvzpig.load(save).events)


def test_quick_presses_of_a_key_all_count_but_a_second_hold_is_not_played_for_the_next_person(
    cli, open_page
):
    cli("new pig --player Ada --player Bo --seed 3")
    page = open_page("pig-1")
    freeze(page)
    page.keyboard.type("11122")
    settle(page)
    page.keyboard.press("2")
    settle(page)
    assert (events("pig-1"), texts(page, "#status")) == (4, ["Bo to move."])


def test_quick_clicks_on_cells_all_count_and_keys_work_on_any_layout(cli, open_page):
    shell(cli, "new pvz --player Ada --player Zed; end-round")
    page = open_page("pvz-1")
    key = """([key, code]) =>
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true }))"""
    page.evaluate(key, ["é", "Digit2"])  # AZERTY
    for point in [middle(page, f"#cells [aria-label={cell}]") for cell in ("A1", "A2", "A2", "A3")]:
        page.touchscreen.tap(*point)
    settle(page)
    assert [unit.cell for unit in pvzpig.load("pvz-1").state().placed] == ["A1", "A2", "A3"]
    assert texts(page, "#refusal") == []
    for typed, count in (([".", "KeyE"], 4), (["у", "KeyE"], 5)):  # Dvorak, then Russian
        page.evaluate(key, typed)
        settle(page)
        assert events("pvz-1") == count


def test_the_start_form_stays_put_and_is_consistent_after_back(open_page):
    page = open_page()
    start = page.get_by_role("button", name="Start", exact=True)
    page.locator("#new").get_by_text("Plants vs. Zombies", exact=True).click()
    page.fill("#name", "123")
    place = start.evaluate("button => button.offsetTop")
    start.click()
    wait(page, "#name-refusal", "letter")
    assert start.evaluate("button => button.offsetTop") == place
    page.fill("#name", "Ada")
    start.click()
    wait(page, "#tools button")
    page.go_back()
    wait(page, "#saves a")
    is_pvz = page.is_checked("#games [value=pvz]")
    assert page.locator("#rivals option[value=level-1]").count() == is_pvz


def test_the_name_belongs_to_no_one_form_and_outlasts_a_game_with_a_guest(open_page):
    page = open_page(size=(375, 553))
    wait(page, "#offer-play[aria-disabled=false]")
    page.fill("#name", "123")
    page.keyboard.press("Enter")
    assert texts(page, "#challenges[aria-busy], #refusal") == []
    before = middle(page, "#offer-play")
    page.click("#offer-play")
    wait(page, "#name-refusal", "letter")
    assert middle(page, "#offer-play") == before
    page.check("#games [value=pvz]")
    page.check("#roles [value=zombies]")
    page.select_option("#rivals select", "")
    page.fill("#rivals input", "Guest")
    page.fill("#name-again", "Ada")
    page.keyboard.press("Enter")
    wait_for_game(page, "pvz-1")
    assert pvzpig.load("pvz-1").header.names == ("Guest", "Ada")
    assert open_page().input_value("#name") == "Ada"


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
    wait(page, "[aria-label='I2, next round: is bitten']")


def test_a_fight_can_be_skipped_with_no_button_moving(cli, open_page):
    cli("new pvz --ai normal")
    page = open_page("pvz-1", motion=True, size=(390, 720))
    before = places(page)
    freeze(page)
    press(page, "End round")
    assert places(page) == before
    press(page, "Skip")
    assert (units(page), places(page)) == (cli("show --json").json["units"], before)
