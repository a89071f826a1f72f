"""Every click and key lands where it was meant to, and nowhere else."""

import pvzpig
from tests.web.clicking import click_at_once, freeze, settle, shell
from tests.web.reading import texts


def events(save):
    return len(pvzpig.load(save).events)


def test_quick_rolls_all_count_but_a_second_hold_is_not_played_for_the_next_person(cli, open_page):
    cli("new pig --player Ada --player Bo --seed 3")
    page = open_page("pig-1")
    freeze(page)
    click_at_once(page, "#roll-tool", "#roll-tool", "#roll-tool", "#hold-tool", "#hold-tool")
    page.keyboard.press("2")
    settle(page)
    assert (events("pig-1"), texts(page, "#status")) == (4, ["Bo to move."])


def test_quick_clicks_on_cells_all_count_and_keys_work_on_any_layout(cli, open_page):
    shell(cli, "new pvz --player Ada --player Zed; end-round")
    page = open_page("pvz-1")
    key = """([key, code]) =>
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true }))"""
    page.evaluate(key, ["é", "Digit2"])  # AZERTY
    click_at_once(page, *(f"#cells [aria-label={cell}]" for cell in ("A1", "A2", "A2", "A3")))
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
