"""On a phone, what matters is in sight and can be read."""

from pathlib import Path

from tests.commands import EXAMPLES
from tests.web.clicking import (
    click_move,
    press,
    shell,
)
from tests.web.reading import in_sight


def test_card_names_hints_and_refusals_fit_an_upright_phone(cli, open_page):
    cli("new pvz --ai level-5")
    page = open_page("pvz-1", size=(390, 720))
    assert in_sight(page, "#lawn, .unit-card bdi, #tools button")
    sizes = "all => all.map(each => parseFloat(getComputedStyle(each).fontSize))"
    assert min(page.eval_on_selector_all(".unit-card bdi", sizes)) >= 12
    for _ in ("the nudge", "the turn"):
        press(page, "Hint")
        assert in_sight(page, "#lawn, #advice")
    click_move(page, "plant PS J1")
    assert in_sight(page, "#lawn, #refusal")


def test_pig_fits_a_phone_on_its_side_and_its_table_shows_four_seats(cli, open_page):
    shell(cli, "new pig --player Ada --player Bo --player Cy --player Di" + "; roll --die 1" * 4)
    page = open_page("pig-1", size=(740, 340))
    assert in_sight(page, "#felt, #status, #tools button")
    for width in (390, 1000):
        page.set_viewport_size({"width": width, "height": 720})
        assert page.eval_on_selector("#turns", "table => table.scrollWidth <= table.clientWidth")


def test_long_names_push_neither_the_buttons_nor_the_winner_off_a_small_phone(cli, open_page):
    names = [f"{'Wolfeschlegelstein ' * 3}{letter}" for letter in "ABCDEF"]
    cli("new pig --set target=2 --seed 3", *(word for name in names for word in ("--player", name)))
    page = open_page("pig-1", size=(360, 640))
    press(page, "Roll")
    assert in_sight(page, "#sentence, #prompt, #tools button")
    press(page, "Hold")
    assert in_sight(page, "#status, #race .winner .score")
    status, controls = (page.locator(each).bounding_box() for each in ("#status", "#controls"))
    assert status["y"] + status["height"] <= controls["y"]
    won = (EXAMPLES / "pig-ada.toml").read_text().replace("Ada Lovelace", "Wolfeschlegelstein")
    Path("saves/won.toml").write_text(
        won.replace('ai = "normal"', "").replace("Computer", names[0])
    )
    name = open_page(size=(360, 640)).wait_for_selector("#scores bdi")
    assert name.bounding_box()["height"] < 25


def test_the_header_and_the_incomes_are_whole_at_320_px(cli, open_page):
    cli("new pvz --player Ada --player Zed --set coins=1200 --set sun=1000")
    page = open_page("pvz-1", size=(320, 568))
    assert in_sight(page, "h1, nav, .amounts > span")
    facts, first = (page.locator(each).first.bounding_box() for each in ("#facts", "#facts li"))
    is_whole = first["x"] + first["width"] <= facts["x"] + facts["width"]
    assert is_whole or first["y"] >= facts["y"] + facts["height"]  # or else out of sight
    assert page.evaluate("getComputedStyle(cells).webkitTapHighlightColor") == "rgba(0, 0, 0, 0)"


def test_a_long_name_leaves_room_for_the_other_and_every_name_has_contrast(cli, visit):
    cli("new pig --set target=20 --save long --player Bo --player", "Wolfeschlegelstein " * 3 + "W")
    page = visit("long", width=390)
    assert page.locator("#odds .name").first.bounding_box()["height"] < 25
    cli("new pig --save ten", *(word for name in "ABCDEFGHIJ" for word in ("--player", name)))
    page = visit("ten")
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(
            """() => {
                const canvas = document.createElement("canvas");
                const pen = canvas.getContext("2d", { willReadFrequently: true });
                const light = colour => {
                    pen.fillStyle = colour;
                    pen.fillRect(0, 0, 1, 1);
                    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data]
                        .map(part => ((part / 255 + 0.055) / 1.055) ** 2.4);
                    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
                };
                const style = getComputedStyle(document.body);
                const grounds = ["--card", "--well", "--glow"].map(n => style.getPropertyValue(n));
                return [...document.querySelectorAll("#race .name")].every(name =>
                    grounds.map(light).every(ground => {
                        const ink = light(getComputedStyle(name).color);
                        return Math.max(ink / ground, ground / ink) >= 4.5;
                    }));
            }"""
        )
