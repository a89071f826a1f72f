"""Long names and large numbers stay in sight on a phone, and can be read."""

from pathlib import Path

from tests.commands import EXAMPLES
from tests.web.clicking import (
    press,
    shell,
)
from tests.web.reading import in_sight, texts


def test_the_race_and_the_caption_cut_no_name(cli, open_page):
    names = [f"{first} بن عبد الرحمن بن محمد الهاشمي" for first in ("أحمد", "خالد")]
    seats = (*names, "ai:easy", "ai:easy")
    cli("new pig --no-reply", *(word for name in seats for word in ("--player", name)))
    shell(cli, "hold --no-reply; hold --no-reply")
    page = open_page("pig-1", size=(320, 568))
    assert texts(page, "#status") == ["Computer 3 to move."]
    is_cut = "all => all.some(each => each.scrollWidth > each.clientWidth)"
    assert not page.eval_on_selector_all(".who, #caption, #caption *", is_cut)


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
    won = (EXAMPLES / "pig-ada.toml").read_text().replace("Ada Lovelace", "Wolfeschlegelstein")
    Path("saves/won.toml").write_text(
        won.replace('ai = "normal"', "").replace("Computer", names[0])
    )
    name = open_page(size=(360, 640)).wait_for_selector("#scores bdi")
    assert name.bounding_box()["height"] < 25


def test_the_header_and_the_incomes_are_whole_at_320_px(cli, open_page):
    cli("new pvz --player Ada --player Zed --set coins=1200 --set sun=1000")
    page = open_page("pvz-1", size=(320, 568))
    assert in_sight(page, "h1, nav, #amounts")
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
