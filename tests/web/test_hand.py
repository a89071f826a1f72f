"""Picking and dropping a card, following a hint, and asking what a unit is."""

import pvzpig
from tests.web.clicking import click, click_move, freeze, press, settle, shell, wait
from tests.web.reading import texts

PICKED = ".unit-card[aria-pressed=true] bdi"


def placed(save="pvz-1"):
    return [(unit.kind.code, unit.cell) for unit in pvzpig.load(save).state().placed]


def test_a_card_is_dropped_by_a_second_tap_a_hint_and_the_end_of_the_round(cli, open_anywhere):
    cli("new pvz --ai level-3")
    page = open_anywhere("pvz-1")
    for control in ("[data-code=PS]", "#hint-tool", "#end-round-tool"):
        click(page, "[data-code=PS]")
        assert texts(page, PICKED) == ["Peashooter"]
        click(page, control)
        settle(page)
        assert texts(page, PICKED) == [], control
    click(page, "#cells [aria-label=C3]")
    wait(page, "#refusal", "Pick a card")
    assert placed() == []


def test_a_tap_on_an_advised_unit_places_it_and_a_third_press_keeps_the_turn(cli, open_anywhere):
    shell(cli, "new pvz --lawn rush-hour --stars 2; end-round --times 2")
    advised = [tuple(move.split()[1:]) for move in cli("hint --json").json["moves"][:-1]]
    assert len({kind for kind, _ in advised}) > 1
    page = open_anywhere("pvz-1")
    for _ in range(3):
        press(page, "Hint")
    assert len(texts(page, "#hinted .ghost")) == len(advised)
    click_move(page, "plant {} {}".format(*advised[0]))  # whose card must not serve for the rest
    for _, cell in advised[1:]:
        click(page, f"#cells [aria-label={cell}]")
        settle(page)
    assert sorted(placed()) == sorted(advised)


def test_a_hint_can_be_closed(cli, open_anywhere):
    cli("new pvz --lawn mixed-doubles")
    page = open_anywhere("pvz-1")
    for _ in range(2):
        press(page, "Hint")
    assert texts(page, "#hinted .ghost") != []
    press(page, "✕")
    assert texts(page, "#advice, #hinted .ghost, #corner button") == []


def test_a_unit_and_a_card_say_all_their_numbers(cli, open_anywhere, open_replay):
    options = "new pvz --abilities --player Ada --player Bo --set"
    cli(options, "start.units=ML A1 2,SD H3")
    page = open_anywhere("pvz-1")
    click(page, "[data-code=BZ]")
    click(page, "#cells [aria-label=A1]")
    melon = "Melon-pult at A1, 2 of 6 HP, 80 sun. Hits the nearest zombie for 15, at any range"
    assert texts(page, "#about")[0].startswith(melon)
    assert placed() == []  # although a zombie's card was picked
    press(page, "End round")
    click(page, "[data-code=SQ]")
    assert "Squash, 35 sun, 8 HP. Hits the nearest zombie for" in texts(page, "#about")[0]
    assert "up to 1 cell ahead" in texts(page, "#about")[0]
    page = open_replay("pvz-1")
    click(page, "#ground rect")
    assert texts(page, "#about")[0].startswith(melon)


def test_undo_says_what_it_will_cost(cli, open_anywhere):
    cli("new pvz --ai level-3")
    page = open_anywhere("pvz-1")
    costs = [texts(page, ".cost-of-undo")]
    for move in ("plant PS A1", "end-round", "undo"):
        click_move(page, move)
        costs.append(texts(page, ".cost-of-undo"))
    assert costs == [[], ["free"], ["practice"], []]


def test_during_a_fight_the_turn_is_not_yet_the_other_persons(cli, open_page):
    shell(cli, "new pvz --player Ada --player Zed; spawn bz 1; end-round")
    page = open_page("pvz-1", motion=True)
    freeze(page)
    press(page, "End round")
    assert texts(page, "#status") == ["Round 2 is being fought."]
