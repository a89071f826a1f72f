"""The game with abilities: starting it, its cards, and seeing why things happened."""

import pvzpig
from pvzpig.pvz.game import Pvz
from tests.web.clicking import click, enter, shell, until, wait, wait_for_game
from tests.web.reading import assert_shows, in_sight, texts, wait_for_rest

BUSY = "SN A1,NZ J1,WN E2,NZ H2,WN F3,PV H3,CB D5,BZ E5,BZ E6,FU C4,BZ E4,SD G4"
SIGNS = ["chilled", "pierced", "blocked", "splashed", "spent", "jumped"]


def test_the_start_page_offers_it_and_eight_cards_fit_a_phone(cli, open_page):
    (variant,) = Pvz.variants
    shell(cli, "new pvz --abilities --player Ada --player Bo --save won; end-round --times all")
    page = open_page(size=(360, 660))
    wait(page, "#scores h3", f"{variant.title}, as the homeowner", whole=True)
    assert texts(page, "#games .option")[1:] == [f"{variant.title} recommended", Pvz.title]
    click(page, "#games [value=abilities]")
    until(page, "level => document.querySelector('select').value === level", variant.level)
    enter(page, "#rivals select", "easy")
    click(page, "button", "Start")
    wait_for_game(page, "pvz-1")
    assert pvzpig.load("pvz-1").header.rules == variant.rules()
    assert in_sight(page, "#lawn, .unit-card, .unit-card bdi, #tools button")
    click(page, "[data-code=SN]")
    assert "Snow Pea, 50 sun" in texts(page, "#about")[0]
    assert "jumps a plant" in texts(page, "#zombies")[0]
    assert page.locator("#cast use.figure").count() == len(variant.rules().kinds)


def test_the_forecast_marks_a_plant_that_will_be_spent(cli, open_page):
    cli("new pvz --abilities --player Ada --player Bo --set", f"start.units={BUSY}")
    wait(open_page("pvz-1"), "[aria-label='D5, next round: strikes']")


def test_what_abilities_did_is_shown_with_and_without_motion(cli, visit):
    cli("new pvz --abilities --player Ada --player Bo --save g --set", f"start.units={BUSY}")
    state = cli("end-round --times 2 --json").json["state"]
    page = visit("g", "#e2", width=390)
    assert sorted(texts(page, "#trace-key span")) == sorted(SIGNS)
    assert [name for name in SIGNS if not texts(page, f"#lawn .{name}")] == []
    (told,) = texts(page, "#blows")
    for words in (
        "the chill slows it",
        "pierces through to Screen Door Zombie G4",
        "its armour blocks",
        "splashes Basic Zombie E6",
        "Cherry Bomb D5 is spent",
        "Pole Vaulter H3 jumps F3",
        "charges and bites Wall-nut E2",
    ):
        assert words in told
    page.emulate_media(reduced_motion="no-preference")
    page.select_option("#speed", "8")
    page.evaluate(
        """() => new MutationObserver(() => (window.said += sparks.textContent))
            .observe(sparks, { childList: true })"""
    )
    for key in ("ArrowLeft", "ArrowRight"):
        page.keyboard.press(key)
    wait_for_rest(page, 2)
    said = page.evaluate("said")
    assert [name for name in SIGNS if name not in said] == []
    assert_shows(page, state)


def test_a_kind_that_shares_only_its_code_with_a_drawing_gets_a_token(cli, visit):
    kind = ("name=Pitchfork", "cost=5", "hp=5")
    cli("new pvz --player A --player B --save g", *(f"--set=plants.PF.{each}" for each in kind))
    assert texts(visit("g"), "#cast .token") == ["PF"]
