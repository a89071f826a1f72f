"""Every click and key lands where it was meant to, and nowhere else."""

import pytest

import pvzpig
from tests.web.clicking import freeze, hurry, middle, places, press, settle, shell
from tests.web.reading import texts


def events(save):
    return len(pvzpig.load(save).events)


@pytest.fixture(
    params=[("click", (1280, 800)), ("tap", (375, 553)), ("tap", (667, 375))],
    ids=["mouse", "upright", "sideways"],
)
def device(request):
    return request.param


def twice(page, how, selector):
    """A real double click or tap, whose second half lands on whatever is there by then."""
    is_below = (
        f"document.querySelector({selector!r}).getBoundingClientRect().top > innerHeight - 25"
    )
    page.evaluate(f"() => {{ if ({is_below}) scrollBy(0, 120); }}")
    before, point = places(page), middle(page, selector)
    if how == "tap":
        page.touchscreen.tap(*point)
        page.touchscreen.tap(*point)
    else:
        page.mouse.dblclick(*point, delay=15)
    settle(page)
    after = places(page)
    assert [name for name in before if after.get(name, before[name]) != before[name]] == []


def test_in_pig_a_double_press_counts_once_and_moves_no_control(cli, open_page, device):
    how, size = device
    cli("new pig --player Ada --player Bo --seed 3 --set target=20")
    page = open_page("pig-1", size=size)
    hurry(page)
    for count, tool in enumerate(("roll", "undo", "roll", "hold", "resign"), 1):
        page.wait_for_selector(f"#{tool}-tool[aria-disabled=false]")
        twice(page, how, f"#{tool}-tool")
        assert events("pig-1") == count, tool
    point = middle(page, "nav button")
    twice(page, how, "nav button")
    assert (events("pig-1"), texts(page, "#status")) == (6, ["Bo to move."])
    assert page.evaluate("at => !document.elementFromPoint(...at).closest('button')", point)


def test_on_the_lawn_a_double_press_counts_once_and_moves_no_control(cli, open_page, device):
    how, size = device
    shell(cli, "new pvz --player Ada --player Zed; spawn ch 3")
    page = open_page("pvz-1", size=size)
    hurry(page)
    for control, count, refusal in (
        ("#end-round-tool", 2, ""),
        ("[data-code=TP]", 2, ""),
        ("#cells [aria-label=A1]", 3, ""),
        ("[data-code=TP]", 3, "Threepeater costs 110 sun, and you have 81."),
        ("#cells [aria-label=A1]", 3, "A1 holds a Threepeater."),
        ("#undo-tool", 4, ""),
        ("#hint-tool", 4, ""),
    ):
        twice(page, how, control)
        assert (events("pvz-1"), "".join(texts(page, "#refusal"))) == (count, refusal), control
    ghosts = page.evaluate("document.querySelectorAll('#hinted .ghost').length")
    twice(page, how, "#advice button")
    assert events("pvz-1") == 4 + ghosts > 4


def test_a_double_press_that_ends_a_game_or_starts_one_does_no_more(cli, open_page, device):
    how, size = device
    cli("new pvz --ai easy --set rounds=2")
    page = open_page("pvz-1", size=size)
    hurry(page)
    twice(page, how, "#pass-tool")
    page.wait_for_selector("#afterwards .first[aria-disabled=false]")
    assert (len(page.questions), texts(page, "#counter")) == (
        1,
        [f"{events('pvz-1')} / {events('pvz-1')}"],
    )
    page.evaluate("document.querySelector('#afterwards .first').scrollIntoView({block: 'center'})")
    page.mouse.dblclick(*middle(page, "#afterwards .first"))
    page.wait_for_url("**save=pvz-2.toml")
    assert [save.stem for save in pvzpig.saves("saves")] == ["pvz-1", "pvz-2"]


def test_a_move_whose_request_is_lost_says_so(cli, open_page):
    cli("new pig --player Ada --player Bo")
    page = open_page("pig-1")
    hurry(page)
    page.route("**/api/move*", lambda request: request.abort())
    press(page, "Roll")
    assert texts(page, "#refusal")[0].startswith("No answer came from the server.")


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
    page.wait_for_selector("#refusal:has-text('letter')")
    assert start.evaluate("button => button.offsetTop") == place
    page.fill("#name", "Ada")
    start.click()
    page.wait_for_selector("#tools button")
    page.go_back()
    page.wait_for_selector("#saves a")
    is_pvz = page.is_checked("#games [value=pvz]")
    assert page.locator("#rivals option[value=level-1]").count() == is_pvz


def test_the_name_belongs_to_no_one_form_and_outlasts_a_game_with_a_guest(open_page):
    page = open_page(size=(375, 553))
    page.wait_for_selector("#offer-play[aria-disabled=false]")
    page.fill("#name", "123")
    page.keyboard.press("Enter")
    assert texts(page, "#challenges[aria-busy], #refusal") == []
    before = middle(page, "#offer-play")
    page.click("#offer-play")
    page.wait_for_selector("#refusal:has-text('letter')")
    assert middle(page, "#offer-play") == before
    page.check("#games [value=pvz]")
    page.check("#roles [value=zombies]")
    page.select_option("#rivals select", "")
    page.fill("#rivals input", "Guest")
    page.fill("#name-again", "Ada")
    page.keyboard.press("Enter")
    page.wait_for_url("**save=pvz-1.toml")
    assert pvzpig.load("pvz-1").header.names == ("Guest", "Ada")
    assert open_page().input_value("#name") == "Ada"
