"""Whole games by clicking, on the same saves as the shell. With --driver, in other browsers."""

from pathlib import Path

import pytest

import pvzpig
from tests.web.clicking import (
    click,
    click_move,
    enter,
    middle,
    places,
    press,
    settle,
    shell,
    wait,
    wait_for_game,
)
from tests.web.reading import assert_shows, event_on_show, texts, units


def start_game(page, name, *choices, levels=()):
    enter(page, "#name", name)
    for choice in choices:
        click(page, f"#new [value={choice}]")
    for place, level in enumerate(levels):
        if place:
            click(page, "#add")
        enter(page, "#rivals li:last-child select", level)
    click(page, "button", "Start")
    wait(page, "#tools button")


@pytest.mark.parametrize(
    ("choices", "levels", "options", "opening", "ever_after"),
    [
        (
            ["pig"],
            ["easy", "normal"],
            "pig --player Ada --player ai:easy --player ai:normal",
            ["roll", "roll", "hold"],
            "hold",
        ),
        (
            ["pvz"],
            ["level-4"],
            "pvz --name Ada --ai level-4",
            ["plant SF A1", "plant PS B3", "end-round", "plant WN D3"],
            "end-round --times all",
        ),
        (
            ["pvz", "zombies"],
            [],
            "pvz --name Ada --ai level-1 --role zombies",
            ["spawn CH 1", "spawn CH 6", "end-round", "spawn CH 3", "end-round", "spawn CH 4"],
            "resign",
        ),
        (
            ["abilities"],
            ["easy"],
            "pvz --name Ada --ai easy --abilities",
            ["plant SQ I3", "plant SN A3"],
            "end-round --times all",
        ),
    ],
    ids=["pig", "homeowner", "zombies", "abilities"],
)
@pytest.mark.parametrize("by", ["script", pytest.param("hints", marks=pytest.mark.slow)])
def test_a_whole_game_gives_the_same_bytes_as_the_shell(
    cli, open_anywhere, choices, levels, options, opening, ever_after, by
):
    page, moves = open_anywhere(), iter(opening)
    start_game(page, "Ada", *choices, levels=levels)
    state = cli(f"new {options} --save shell --json").json["state"]
    while not state["over"]:
        hint = cli("hint --json").json if by == "hints" else {"move": next(moves, ever_after)}
        for move in hint.get("moves") or [hint["move"]]:
            click_move(page, move)
            state = cli(move, "--json").json["state"]
    served = Path(f"saves/{state['game']}-1.toml")
    assert served.read_bytes() == Path("saves/shell.toml").read_bytes()
    assert_shows(page, state)
    assert "wins" in texts(page, "#status")[0]


def test_a_set_up_is_drawn_and_played(cli, open_anywhere):
    keys = ("closed=J1,C4", "start.units=SF A1,WN D3 7,CH H3", "rounds=3")
    settings = (word for key in keys for word in ("--set", key))
    cli("new pvz --player Ada --player Zed", *settings)
    page = open_anywhere("pvz-1")
    assert units(page) == cli("show --json").json["units"] != []
    assert sorted(
        page.evaluate(
            "() => [...document.querySelectorAll('#closed title')].map(t => t.textContent)"
        )
    ) == [
        *("C4 is closed", "J1 is closed"),
    ]
    for move, cell in (("spawn CH 1", "J1"), ("plant PS C4", "C4")):
        click_move(page, move)
        assert texts(page, "#refusal") == [f"{cell} is closed in this game."]
        press(page, "End round")
    while not pvzpig.load("pvz-1").state().over:
        press(page, "End round")
    assert_shows(page, cli("show --json").json)


def test_a_side_with_no_kinds_is_told_to_end_the_round(cli, open_anywhere):
    settings = (f"--set zombies.{code}=false" for code in ("BZ", "CH", "FB", "BH"))
    cli(f"new pvz --role zombies {' '.join(settings)}")
    page = open_anywhere("pvz-1")
    click(page, "#cells [aria-label=J1]")
    assert texts(page, "#prompt, #refusal") == ["No card can be played, so end the round."] * 2


def events(save):
    return len(pvzpig.load(save).events)


@pytest.fixture(
    params=[("click", (1280, 800)), ("tap", (375, 553)), ("tap", (667, 375))],
    ids=["mouse", "upright", "sideways"],
)
def device(request):
    if request.param[0] == "tap" and request.config.getoption("--driver", None):
        return "click", request.param[1]  # a desktop's browser has no touch screen
    return request.param


def double(page, how, point):
    """A real double click or tap, whose second half lands on whatever is there by then."""
    if how == "tap":
        page.touchscreen.tap(*point)
        page.touchscreen.tap(*point)
    else:
        page.mouse.dblclick(*point)


def twice(page, how, selector):
    point, before = middle(page, selector), places(page)
    double(page, how, point)
    settle(page)
    after = places(page)
    assert [name for name in before if after.get(name, before[name]) != before[name]] == []


def test_in_pig_a_double_press_counts_once_and_moves_no_control(cli, open_anywhere, device):
    how, size = device
    cli("new pig --player Ada --player Bo --seed 3 --set target=20")
    page = open_anywhere("pig-1", size=size)
    for count, tool in enumerate(("roll", "undo", "roll", "hold", "resign"), 1):
        wait(page, f"#{tool}-tool[aria-disabled=false]")
        twice(page, how, f"#{tool}-tool")
        assert events("pig-1") == count, tool
    point = middle(page, "nav button")
    twice(page, how, "nav button")
    assert (events("pig-1"), texts(page, "#status")) == (6, ["Bo to move."])
    assert page.evaluate("at => !document.elementFromPoint(...at).closest('button')", point)


def test_on_the_lawn_a_double_press_counts_once_and_moves_no_control(cli, open_anywhere, device):
    how, size = device
    shell(cli, "new pvz --player Ada --player Zed; spawn ch 3")
    page = open_anywhere("pvz-1", size=size)
    for control, count, refusal in (
        ("#end-round-tool", 2, ""),
        ("[data-code=TP]", 2, ""),
        ("#cells [aria-label=A1]", 3, ""),
        ("#cells [aria-label=A2]", 3, "Threepeater costs 110 sun, and you have 81."),
        ("#cells [aria-label=A1]", 3, ""),
        ("#undo-tool", 4, ""),
        ("#hint-tool", 4, ""),
    ):
        twice(page, how, control)
        assert (events("pvz-1"), "".join(texts(page, "#refusal"))) == (count, refusal), control
    assert texts(page, "#hinted .ghost") == []  # only the nudge, so far
    twice(page, how, "[data-code=PS]")  # or the next two taps would be a third and a fourth
    twice(page, how, "#hint-tool")
    wait(page, "#do-that")
    ghosts = len(texts(page, "#hinted .ghost"))
    twice(page, how, "#do-that")
    assert events("pvz-1") == 4 + ghosts > 4


def test_a_double_press_that_ends_a_game_or_starts_one_does_no_more(cli, open_anywhere, device):
    how, size = device
    cli("new pvz --ai easy --set rounds=2")
    page = open_anywhere("pvz-1", size=size)
    twice(page, how, "#pass-tool")
    wait(page, "#afterwards .first[aria-disabled=false]")
    assert (event_on_show(page), texts(page, "#refusal")) == (events("pvz-1"), [])
    double(page, how, middle(page, "#afterwards .first"))
    wait_for_game(page, "pvz-2")
    assert [save.stem for save in pvzpig.saves("saves")] == ["pvz-1", "pvz-2"]
    assert {event.player for event in pvzpig.load("pvz-2").events} == {2}  # the computer's
