"""The start page's form, its dialog, today's lawns and the player's record."""

import pvzpig
from tests.commands import follow_hints
from tests.web.clicking import click, enter, shell, wait, wait_for_game
from tests.web.reading import texts


def test_a_refused_name_is_shown_under_its_own_field_which_is_marked(open_page):
    page = open_page(size=(360, 553))
    enter(page, "#rivals select", "")
    for start, field in (
        ("#offer-play", "#name"),
        ("#new .first", "#name-again"),
        ("#new .first", "#rivals input"),
    ):
        page.fill("#name", "Ada")
        page.fill(field, "123")
        page.click(start)
        wait(page, "#name-refusal", "letter")
        assert page.locator(f"{field}[aria-invalid]:focus").count() == 1
        box, note = (page.locator(each).bounding_box() for each in (field, "#name-refusal"))
        assert 0 <= box["y"] < box["y"] + box["height"] <= note["y"] <= 553 - note["height"] + 1
    page.fill("#rivals input", "Bo")
    assert page.locator("[aria-invalid], #name-refusal").count() == 0


def test_changing_the_game_keeps_the_second_person(open_page):
    page = open_page()
    page.fill("#name", "Ada")
    page.click("#add")
    page.select_option("#rivals li:last-child select", "")
    page.fill("#rivals li:last-child input", "Bo")
    page.check("#games [value=pvz]")
    page.click("#new .first")
    wait_for_game(page, "pvz-1")
    assert pvzpig.load("pvz-1").header.names == ("Ada", "Bo")


def test_a_tap_outside_the_dialog_closes_it_and_one_inside_does_not(open_page):
    page = open_page()
    page.click("#lawns .tile")
    page.click("#odds-dialog > div", position={"x": 4, "y": 4})
    assert page.locator("#odds-dialog[open]").count() == 1
    page.mouse.click(5, 400)
    assert page.locator("#odds-dialog[open]").count() == 0


def test_the_keyboard_reaches_the_form_in_three_presses(open_page):
    page = open_page()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    assert page.locator("#games input:focus").count() == 1


def test_a_half_played_day_is_resumed(cli, open_page):
    shell(cli, "new pvz --lawn daily --abilities --save half; end-round")
    page = open_page()
    wait(page, "#today .badge", "resume")
    assert texts(page, "#today .tile > b") == ["Classic", "With abilities"]
    click(page, "#today li:last-child .tile")
    page.keyboard.press("Enter")
    wait_for_game(page, "half")


def test_a_star_on_the_second_course_recommends_the_day_with_abilities(cli, open_page):
    page = open_page()
    wait(page, "#scores", "Lawns earn stars instead.")
    assert texts(page, "#today .badge") == []
    cli("new pvz --lawn cold-snap")
    follow_hints(cli)
    wait(page, "#today li:last-child .badge", "recommended")


def test_a_lawn_file_that_was_played_is_listed_with_its_one_star(cli, open_page, tmp_path):
    file = tmp_path / "own.toml"
    file.write_text(
        "rounds = 2\n[lawn]\ntitle = 'Bog'\nsentence = 'Hold on.'\nrole = 'homeowner'\n"
    )
    cli("new pvz --lawn", file)
    file.unlink()
    page = open_page()
    wait(page, "#files [aria-label='1 of 1 star']")
    click(page, "#files .tile")
    click(page, "#odds-dialog .first")
    wait_for_game(page, "pvz-2")
    assert pvzpig.load("pvz-2").header.challenge.title == "Bog"


def test_the_record_is_that_of_stats_for_the_name_that_is_typed(cli, open_page):
    shell(cli, "new pvz --name Ada --ai easy; plant wn a1; resign")
    page = open_page()
    wait(page, "#record h2", "From 1 game.")
    assert texts(page, "#record tr") == [
        "0 of 1 Plants vs. Zombies as the homeowner, v easy",
        "1 × Wall-nut took 0.0",
    ]
    enter(page, "#name", "Bo")
    page.wait_for_selector("#record", state="hidden")
