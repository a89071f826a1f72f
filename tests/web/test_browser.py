"""Both games' pages, driven in headless Chromium."""

import shutil
from pathlib import Path

import pytest

from pvzpig.pig.engine.events import Held
from pvzpig.store.savefile import SaveFile
from tests.commands import EXAMPLES, FIXTURES
from tests.games import PVZ_RULES_FILE, pig
from tests.web.clicking import (
    freeze,
    wait,
)
from tests.web.reading import assert_shows, event_on_show, go, texts, units, wait_for_rest

pytestmark = pytest.mark.xdist_group("fixed saves")  # so that each is reviewed only once

SAVES = FIXTURES / "format-1"
PIG = SAVES / "pig-three-seats.toml"
PVZ = SAVES / "pvz-starting-numbers.toml"


def state_at(cli, save, n):
    return cli("show", save, "--at", n, "--json").json


def play(cli, moves):
    for move in moves.split(", "):
        cli(move)


def busiest_round(cli):
    frames = cli("replay", PVZ, "--json").json_lines
    return max(frames, key=lambda frame: len({effect["type"] for effect in frame["effects"]}))


@pytest.mark.parametrize("name", ["pig-practice", "pig-three-seats", "pvz-fork", PVZ.stem])
def test_the_position_on_show_is_that_of_show_at(cli, visit, name):
    save = SAVES / f"{name}.toml"
    last = cli("show", save, "--json").json["last_event"]
    page = visit(save)
    for n in (0, last, 5, 6, last // 2, last - 1):
        go(page, n)
        assert_shows(page, state_at(cli, save, n))
    assert ("unfinished" in texts(page, "#facts li")) == (name == "pvz-fork")


@pytest.mark.parametrize("game", ["pig", "pvz"])
def test_a_game_with_no_events_has_a_page_of_its_start(cli, visit, game):
    start = {"pig": "start.scores=90,95", "pvz": "start.units=WN D3 7,CH H3"}[game]
    cli(f"new {game} --player Ada --player Bo --save empty --set", start)
    page = visit("empty")
    for key in ("Space", "ArrowRight", "Shift+ArrowRight", "Shift+ArrowLeft"):
        page.keyboard.press(key)
    assert_shows(page, state_at(cli, "empty", 0))


def test_ten_seats_fit_a_phone(cli, visit):
    names = [f"Player {letter} with a name that goes on and on and on" for letter in "ABCDEFGHIJ"]
    cli("new pig --save ten", *(word for name in names for word in ("--player", name)))
    for _ in range(12):
        cli("roll --hold-at 8")
    state = cli("show --json").json
    page = visit("ten", f"#e{state['last_event']}", width=390)
    assert_shows(page, state)
    assert texts(page, "#turns thead th") == names
    assert len(texts(page, "#turns a")) == 12
    assert (texts(page, "#chances"), len(texts(page, "#not-known"))) == ([], 1)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_pigs_table_and_chart_are_right_at_an_event_that_was_taken_back(cli, visit):
    cli("new pig --player Ada --player Bo --set target=20 --save undos")
    play(cli, "roll --die 2, hold, roll --die 5, roll --die 1, undo --to 1")
    play(cli, "roll --die 6, hold, undo --to 3, hold, undo --to 7, roll --die 3")
    turns = {4: ["+2 2", "bust, lost 5 0"], 5: [], 9: ["+2 2", "+5 5"], 11: ["+8 8"]}
    page = visit("undos")
    listed = texts(page, "#mistakes")
    for n, cells in turns.items():
        go(page, n)
        assert texts(page, "#mistakes") == listed
        assert_shows(page, state_at(cli, "undos", n))
        assert texts(page, "#turns a") == cells
        cli(f"fork at-{n} --save undos --at {n}")
        review = cli(f"review at-{n} --json").json
        assert texts(page, "#odds b")[0] == f"{review['chances'][-1]['first']:.1%}"
        assert len(page.get_attribute("#chances .past", "points").split()) == len(review["chances"])
        if n == 5:
            continue  # this event is in effect, so the chart marks the mistakes after it too
        mistakes = {f"#e{each['n']}" for seat in review["players"] for each in seat["mistakes"]}
        marks = page.locator("#chances .mark").all()
        assert {mark.get_attribute("href") for mark in marks} == mistakes
    assert texts(page, "#events .taken-back .number") == ["2", "3", "4", "9"]


def test_the_lawn_and_its_figures_are_right_at_an_event_that_was_taken_back(cli, visit):
    cli("new pvz --player Ada --player Bo --save undos --rules", PVZ_RULES_FILE)
    play(cli, "end-round, plant SF A1, end-round, undo --to 1, end-round, end-round, end-round")
    page = visit("undos")
    for n, income, rounds in ((3, "(+60)", 2), (4, "(+50)", 1), (5, "(+50)", 2), (7, "(+50)", 3)):
        go(page, n)
        assert_shows(page, state_at(cli, "undos", n))
        assert texts(page, "#sun-income") == [income]
        assert texts(page, "#blows-round") == [f"Round {rounds}"]


@pytest.mark.parametrize("game", ["pig", "pvz"])
def test_names_made_of_markup_stay_text(cli, visit, game):
    names = ["</title></script><img src=x onerror=alert(1)>", "<!--<script> $story ${style} &lt;"]
    unit = "<i id=injected>$script</i></script>"
    numbers = "cost = 1, hp = 9, damage = 1, range = 9, lanes = 1, sun = 0"
    kind = f'[plants]\nXY = {{ name = "{unit}", {numbers} }}'
    rules = PVZ_RULES_FILE.read_text().replace("[plants]", kind)
    Path("rules.toml").write_text(rules if game == "pvz" else "target = 20")
    cli(f"new {game} --rules rules.toml --save odd --player", names[0], "--player", names[1])
    moves = {
        "pig": "roll --die 2, hold, hold",
        "pvz": "spawn BZ 1, end-round, plant XY A1, end-round",
    }
    play(cli, moves[game])
    page = visit("odd", "#e9")
    assert_shows(page, cli("show --json").json)
    assert page.title().endswith(" vs. ".join(names))
    assert set(texts(page, ".name")) == set(names)
    assert page.locator("img, #injected").count() == 0
    if game == "pvz":
        assert unit in texts(page, "#cast bdi")
        assert unit in texts(page, "#events a")[3]
        assert texts(page, "#blows span")[0] == f"{unit} A1 hits Basic Zombie J1"
        assert texts(page, "#units .token") == ["XY"]


def test_each_of_the_nine_units_has_a_figure(visit):
    page = visit(PVZ)
    assert page.locator("#cast use.figure").count() == 9


def test_the_buttons_and_the_list_move_through_the_game(cli, visit):
    frames = cli("replay", PIG, "--json").json_lines
    ends = [n for n, frame in enumerate(frames) if frame["effects"]]
    page = visit(PIG)
    clicks = [
        ("#next-turn", ends[0]),
        ("#next-turn", ends[1]),
        ("#next", ends[1] + 1),
        ("#previous-turn", ends[1]),
        ("#previous", ends[1] - 1),
        ("#events a[href='#e90']", 90),
    ]
    for selector, n in clicks:
        page.click(selector)
        assert event_on_show(page) == n
        assert texts(page, "#events [aria-current] .number") == [str(n)]


def test_the_keyboard_alone_is_enough(visit):
    page = visit(SAVES / "pig-practice.toml")
    presses = [
        ("ArrowLeft", 0),
        ("ArrowRight", 1),
        ("Shift+ArrowRight", 3),
        ("End", 14),
        ("ArrowRight", 14),
        ("Shift+ArrowLeft", 13),
        ("Home", 0),
        *[("Tab", 0)] * 5,
        ("Enter", 1),
        ("Space", 2),
        *[("Tab", 2)] * 2,
        ("ArrowRight", 3),  # on the slider, which must not step as well
    ]
    for key, n in presses:
        page.keyboard.press(key)
        assert event_on_show(page) == n, key
    page.keyboard.press("-")
    assert page.input_value("#speed") == "0.5"


def test_it_plays_pauses_and_stops_at_the_end(cli, visit):
    page = visit(PIG, "#e10", motion=True)
    page.keyboard.press("Space")
    page.get_by_role("button", name="Pause").click()
    paused = event_on_show(page)
    page.select_option("#speed", "8")
    page.wait_for_timeout(300)
    assert 10 < paused == event_on_show(page)
    go(page, 110)
    page.click("#play")
    wait_for_rest(page, 113)
    assert page.get_attribute("#play", "aria-label") == "Play"
    assert_shows(page, state_at(cli, PIG, 113))


def test_the_address_names_an_event(cli, visit):
    page = visit(PVZ, "#e42")
    assert_shows(page, state_at(cli, PVZ, 42))
    page.click("#blows")  # which must not keep the keys
    page.keyboard.press("ArrowRight")
    page.wait_for_url("**/*#e43")
    freeze(page)  # so that the address lags behind
    page.keyboard.press("Home")
    page.reload()
    assert event_on_show(page) == 0
    for fragment, n in (("#e7", 7), ("#e99999", 88), ("#nonsense", 0)):
        page.evaluate("fragment => location.hash = fragment", fragment)
        wait_for_rest(page, n)


def test_the_list_follows_a_game_too_long_to_list_at_once(visit):
    shutil.copy(SAVES / "pig-practice.toml", "long.toml")
    with Path("long.toml").open("a", encoding="utf-8") as save:
        save.writelines(f'[[events]]\nn = {n}\ntype = "undone"\nto = 4\n' for n in range(15, 901))
    page = visit("long.toml")
    for n in (900, 450, 0):
        go(page, n)
        assert texts(page, "#events [aria-current] .number") == [str(n)]
        item, frame = (page.locator(each).bounding_box() for each in ("[aria-current]", "#events"))
        assert frame["y"] <= item["y"] < frame["y"] + frame["height"]


def test_a_round_is_acted_out_in_order_and_ends_in_its_position(cli, visit):
    frame = busiest_round(cli)
    n, blows = frame["event"]["n"], [each["type"] for each in frame["effects"][1:]]
    page = visit(PVZ, f"#e{n - 1}", motion=True)
    page.select_option("#speed", "8")
    page.evaluate(
        """() => {
            window.seen = new Set();
            new MutationObserver(() => seen.add(document.querySelector("#blows .current")))
                .observe(document.querySelector("#blows"), { attributes: true, subtree: true });
        }"""
    )
    page.keyboard.press("ArrowRight")
    wait_for_rest(page, n)
    seen = page.evaluate("[...seen].filter(Boolean).map(item => item.className)")
    assert seen == [blow for blow in blows if blow != "won"]
    assert_shows(page, frame["state"])


def test_a_round_can_be_left_half_way(cli, visit):
    n = busiest_round(cli)["event"]["n"]
    page = visit(PVZ, f"#e{n - 1}", motion=True)
    page.keyboard.press("ArrowRight")
    assert page.get_attribute("#stage", "aria-busy") == "true"
    go(page, 10)
    page.wait_for_timeout(450)
    assert_shows(page, state_at(cli, PVZ, 10))


def test_with_reduced_motion_a_round_is_a_list_and_nothing_moves(cli, visit):
    frame = busiest_round(cli)
    page = visit(PVZ, f"#e{frame['event']['n'] - 1}", width=390)
    page.keyboard.press("ArrowRight")
    assert page.evaluate("document.getAnimations().length") == 0
    assert units(page) == frame["state"]["units"]
    blows = [each for each in frame["effects"] if each["type"] not in ("round-began", "won")]
    assert len(texts(page, "#blows li")) == len(blows)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_units_say_what_they_do_and_the_income_is_that_of_show(visit):
    page = visit(EXAMPLES / "pvz-homeowner.toml", "#e69")
    assert "Adds 10 sun a round" in texts(page, "#plants li")[1]
    assert "Walks 5 cells a round" in texts(page, "#zombies li")[2]
    assert texts(page, "#sun-income, #coins-income") == ["(+76)", "(+210)"]
    assert texts(page, "#events h3")[:2] == ["Round 2", "Round 3"]


def test_the_end_of_a_pvz_game_has_its_reason_roles_chances_and_costly_turns(cli, visit):
    play(cli, "new pvz --ai level-5 --save lost, end-round --times all")
    page = visit("lost", "#e999", reviewed=True)
    assert "the house fell in round" in texts(page, "#status")[0]
    assert texts(page, "#sides small") == ["homeowner", "zombies, level-5"]
    assert "estimate" in texts(page, "#basis")[0]
    assert "missed a better turn in round" in texts(page, "#mistakes li")[0]
    listed = {link.removeprefix("Event ") for link in texts(page, "#mistakes a")}
    assert listed <= set(texts(page, "#events a:has(.verdict) .number"))


def test_a_mistakes_mark_can_be_tabbed_to_and_its_verdict_read(visit):
    page = visit(EXAMPLES / "pig-ada.toml", "#e99")
    controls = page.locator("#controls").bounding_box()
    page.focus("#turns")
    page.keyboard.press("Tab")
    assert "was better. Cost" in texts(page, "#marked")[0]
    page.keyboard.press("Enter")
    for place in ("#sentence", "#events [aria-current]"):
        assert "was better. Cost" in texts(page, place)[0]
    page.evaluate("scrollTo(0, 0)")
    assert page.locator("#controls").bounding_box() == controls


def test_arrow_keys_scroll_a_wide_turn_table_and_long_names_are_whole(cli, visit):
    names = [f"{'عبد الرحمن ' * 5}{letter}" for letter in "ABCDEFGHIJ"]
    cli("new pig --save ten", *(word for name in names for word in ("--player", name)))
    cli("hold")
    page = visit("ten", width=390)
    page.focus("#turns")
    page.keyboard.press("ArrowRight")
    page.wait_for_function("() => document.querySelector('#turns').scrollLeft > 0")
    assert event_on_show(page) == 0
    is_clipped = "all => all.some(each => each.scrollWidth > each.clientWidth)"
    assert not page.eval_on_selector_all(".who, #turns th", is_clipped)


def test_each_seats_mistakes_have_a_heading_and_a_tap_opens_the_nearest_mark(cli, visit):
    save = EXAMPLES / "pig-ada.toml"
    page = visit(save, "#e99", width=390)
    seats = cli("review", save, "--json").json["players"]
    assert texts(page, "#chances-card h2")[0].startswith("Ada Lovelace’s chance to win")
    assert texts(page, "#mistakes h3") == [
        "Ada Lovelace made 4 mistakes. The costliest:",
        "Computer made 2 mistakes:",
    ]
    worst = [max(seat["mistakes"], key=lambda each: each["cost"])["n"] for seat in seats]
    assert texts(page, "#mistakes li:first-child a") == [f"Event {n}" for n in worst]
    page.focus("#mistakes a")
    page.keyboard.press("Enter")
    assert (event_on_show(page), page.evaluate("document.activeElement.id")) == (worst[0], "stage")
    assert page.locator("#felt").bounding_box()["y"] >= 0  # and not scrolled out of sight
    SaveFile(Path("holds.toml")).create(pig(*[Held(1), Held(2)] * 30, target=20))
    page = visit("holds.toml", "#e60", width=390)
    misses = page.evaluate(
        """() => [...document.querySelectorAll("#chances .mark")].filter((_, i) => {
            const mark = document.querySelectorAll("#chances .mark")[i];
            mark.scrollIntoView({ block: "center" });
            const box = mark.getBoundingClientRect();
            const [clientX, clientY] = [box.x + box.width / 2, box.y + box.height / 2];
            const tap = { clientX, clientY, detail: 1, bubbles: true, cancelable: true };
            document.elementFromPoint(clientX, clientY).dispatchEvent(new MouseEvent("click", tap));
            return `#e${document.querySelector("#slider").value}` !== mark.getAttribute("href");
        }).length"""
    )
    assert (page.locator("#chances .mark").count(), misses) == (60, 0)


def test_space_in_the_last_fight_goes_on_and_back_leaves_the_speed_menu_true(visit):
    page = visit(EXAMPLES / "pvz-homeowner.toml", "#e106", motion=True)
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    assert event_on_show(page) == 107
    page.select_option("#speed", "8")
    page.goto("about:blank")
    page.go_back()
    go(page, 0)
    page.keyboard.press("ArrowRight")
    lasts = page.evaluate(
        """() => (document.querySelector("#next").click(),
            document.getAnimations()[0].effect.getTiming().duration)"""
    )
    assert lasts == 300 / float(page.input_value("#speed"))


def test_reloading_during_fast_play_keeps_the_event_and_back_undoes_a_jump(visit):
    page = visit(PIG, "#e5", motion=True)
    page.click("#events a[href='#e9']")
    page.go_back()
    wait_for_rest(page, 5)
    page.select_option("#speed", "8")
    page.click("#next")
    page.keyboard.press("Space")  # plays, and does not press that button again
    page.wait_for_function("() => document.querySelector('#slider').valueAsNumber > 14")
    page.evaluate("onpagehide = () => (name = document.querySelector('#slider').value)")
    page.reload()
    assert event_on_show(page) == int(page.evaluate("name")) > 14


def test_a_pause_rests_at_that_blow(cli, visit):
    n = busiest_round(cli)["event"]["n"]
    page = visit(PVZ, f"#e{n - 1}", motion=True)
    page.select_option("#speed", "4")
    page.evaluate("() => [1, 2].forEach(() => document.querySelector('#play').click())")
    page.wait_for_timeout(400)
    assert page.locator("#blows li:nth-child(-n + 2).current").count() == 1
    page.keyboard.press("Space")
    wait(page, "#blows li:nth-child(n + 3).current")


def test_many_hits_on_one_zombie_make_one_figure(cli, visit):
    cli("new pvz --player A --player B --save g")
    play(cli, "spawn bh 1, end-round, plant ps a1 b1 c1, end-round")
    page = visit("g", "#e5", motion=True)
    page.select_option("#speed", "8")
    page.evaluate(
        """() => {
            window.seen = new Set();
            new MutationObserver(() => seen.add(sparks.textContent))
                .observe(sparks, { childList: true });
        }"""
    )
    page.keyboard.press("ArrowRight")
    wait_for_rest(page, 6)
    assert page.evaluate("[...seen].filter(Boolean)") == ["−3", "−6", "−9"]


@pytest.mark.parametrize(("width", "height"), [(320, 640), (740, 340)])
def test_on_a_small_screen_a_units_hp_can_be_read(visit, width, height):
    page = visit(PVZ, "#e70")
    page.set_viewport_size({"width": width, "height": height})
    assert page.locator(".bar text").first.bounding_box()["height"] >= 11
