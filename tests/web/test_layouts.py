"""In any window, a whole game fits and nothing moves. With --driver, in other browsers."""

import re
from pathlib import Path

import pytest

import pvzpig
from tests.commands import EXAMPLES, ROOT
from tests.web.clicking import click, click_move, enter, lose_quickly, press, settle, shell, wait
from tests.web.reading import go, texts
from tests.web.sweeping import Sweep

TWO_SIZES = [(360, 553), (667, 375)]
TEN_SIZES = [
    *((320, 568), (360, 553), (390, 720), (768, 1024)),
    *((568, 320), (667, 375), (915, 412)),
    *((900, 560), (1280, 720), (1920, 1080)),
]
FAMILY = [f"{first} بن عبد الرحمن بن محمد الهاشمي القرشي" for first in ("أحمد", "خالد", "سعيد")]


@pytest.fixture(
    params=[TWO_SIZES, pytest.param(TEN_SIZES, marks=pytest.mark.slow)], ids=["two", "ten"]
)
def sizes(request):
    return request.param


def test_only_the_layouts_ask_for_the_size_of_the_window():
    asking = {
        path.name: len(queries)
        for path in (ROOT / "pvzpig/web/assets").rglob("*.css")
        if (queries := re.findall(r"@media.*(?:width|height)", path.read_text(encoding="utf-8")))
    }
    assert asking == {"layouts.css": 2}  # and the upright phone's, for any other window


def play_by_hints(page, sweep):
    while not (state := pvzpig.load("g").state()).over:
        sweep.look(f"round {state.round}")
        press(page, "Hint")
        sweep.look(f"the nudge of round {state.round}")
        press(page, "Hint")
        sweep.look(f"the hint of round {state.round}")
        press(page, "Do that")
        if pvzpig.load("g").state().round == state.round and texts(page, "#tools"):
            press(page, "End round")
    wait(page, "#mistakes h3")
    sweep.look("the end")


@pytest.mark.parametrize(
    "options",
    [
        "--lawn mixed-doubles",
        pytest.param("--abilities --ai easy --set rounds=2", marks=pytest.mark.slow),
        pytest.param("--lawn variety-show", marks=pytest.mark.slow),
        pytest.param("--role zombies --ai level-1", marks=pytest.mark.slow),
    ],
)
def test_a_game_on_the_lawn(cli, open_anywhere, sizes, options):
    cli(f"new pvz --save g {options}")
    page = open_anywhere("g")
    sweep = Sweep(page, sizes)
    click(page, ".unit-card:last-child")
    sweep.look("a card")
    click(page, ".unit-card:last-child")
    click(page, "#cells [aria-label=J6]")
    settle(page)
    sweep.look("a refusal or a unit")
    play_by_hints(page, sweep)


@pytest.mark.slow
def test_a_lost_game_and_its_review(cli, open_anywhere, sizes):
    shell(cli, "new pvz --save g --lawn rush-hour --stars 2; end-round --times 2")
    page = open_anywhere("g")
    sweep = Sweep(page, sizes)
    sweep.look("before the losing turn")
    press(page, "End round")
    wait(page, "#outlook", "the house falls")
    sweep.look("after it")
    press(page, "Pass to the end")
    wait(page, "#lesson")
    sweep.look("the end")
    click(page, "#watch")
    sweep.look("the coach's line")
    assert texts(page, "#idea") != []


def test_sure_to_lose_stays_in_view_under_a_hint(cli, open_anywhere, sizes):
    cli("new pvz --save g --ai easy --set hp=10 --set", "start.units=FB B2")
    cli("end-round")
    page = open_anywhere("g")
    press(page, "Hint")
    wait(page, "#outlook", "sure to lose")
    Sweep(page, sizes).look("sure to lose")


def test_a_game_of_pig(cli, open_anywhere, sizes):
    seats = (word for name in (*FAMILY, "ai:easy", "ai:normal") for word in ("--player", name))
    cli("new pig --save g --seed 3 --set target=12", *seats)
    page = open_anywhere("g")
    sweep = Sweep(page, sizes)
    while not pvzpig.load("g").state().over:
        sweep.look("a decision")
        press(page, "Hint")
        sweep.look("its hint")
        click_move(page, cli("hint --json").json["move"])
    sweep.look("the end")


@pytest.mark.parametrize("game", ["pig", "pvz"])
def test_a_replay(cli, open_replay, sizes, game):
    if game == "pvz":
        lose_quickly(cli)
    else:
        long_turn = "; roll --die 6" * 14
        shell(cli, f"new pig --save g --player Ada --player Bo{long_turn}; roll --die 1; resign")
    page = open_replay("g")
    sweep = Sweep(page, sizes)
    for n in range(len(pvzpig.load("g").events) + 1):
        go(page, n)
        sweep.look(f"event {n}")
    if game == "pvz":
        click(page, "#watch")
        go(page, 999)
        sweep.look("the end of the coach's line")


def test_the_start_page(cli, open_anywhere, sizes):
    cli("new pvz --lawn daily --abilities")
    won = (EXAMPLES / "pig-ada.toml").read_text(encoding="utf-8")
    Path("saves/won.toml").write_text(won.replace("Ada Lovelace", FAMILY[0]), encoding="utf-8")
    page = open_anywhere()
    enter(page, "#name", FAMILY[0])
    wait(page, "#record td")
    sweep = Sweep(page, sizes)
    sweep.look("at first")
    click(page, "#today li:last-child .tile")
    sweep.look("a lawn's dialog")
    click(page, "button", "Not now")
    enter(page, "#name", "123")
    for start in ("#offer-play", "#new .first"):
        click(page, start)
        wait(page, "#name-refusal")
        sweep.look("a refused name")


def test_the_sweep_sees_what_is_cut_covered_or_moved(cli, open_page):
    cli("new pvz --save g --lawn mixed-doubles")
    for selector, style, fault in (
        ("#said", "overflow: hidden", "cut: "),
        ("#outlook", "translate: 0 -200px; position: fixed", "covers: outlook"),
        ("#hint-tool", "translate: 0 90px", "out of sight: hint-tool"),
        ("#hint-tool", "translate: 2px", "hint-tool"),
    ):
        page = open_page("g")
        sweep = Sweep(page, TWO_SIZES)
        sweep.look("as it is")
        page.eval_on_selector(selector, "(each, style) => each.style.cssText = style", style)
        page.evaluate("words.style.containerType = 'normal', words.style.overflow = 'visible'")
        with pytest.raises(AssertionError, match=fault):
            sweep.look("spoilt")
