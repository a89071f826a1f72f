"""What the shell tells a player is true, and says what would help."""

import re
from pathlib import Path

import pytest

from pvzpig.games import page_view, screen_view
from pvzpig.store.savefile import SaveFile
from tests.commands import follow_hints


def test_only_pigs_greeting_has_a_due_date_unless_one_is_given(cli):
    assert "Due 2026-12-25" in cli("new pig").text
    assert "Due" not in cli("new pvz").out
    assert "Due 2027-03-14" in cli("new pvz --due 2027-03-14").text
    assert "Due" not in cli("play", stdin="3\nAda\n1\n1\n").out
    assert "Due 2026-12-25" in cli("play", stdin="2\nAda\n1\n").text
    assert "Due" not in cli("play --due none", stdin="2\nAda\n1\n").out


def test_a_player_who_can_never_place_again_is_offered_the_end(cli):
    penniless = "--set sun=0 --set sun_per_round=0"
    assert "end-round --times all" in cli(f"new pvz {penniless}").out
    told = cli("play pvz-1").text
    assert ("--times all" in told, "settled" in told) == (True, False)
    cli(f"new pvz {penniless} --player Ada --player Zed")
    assert "--times all" not in cli("end-round").out  # it would pass Zed's turns too


def test_a_turn_with_every_entrance_taken_says_so(cli):
    units = ",".join(f"BZ J{row}" for row in range(1, 7))
    cli("new pvz --role zombies --set", f"start.units={units}")
    log = SaveFile(Path("saves/pvz-1.toml")).read()
    screen = " ".join(screen_view(log).scene(80, 24).notes)
    for told in (
        cli("show").out,
        cli("show --full").out,
        screen,
        page_view(log).outlook(log.state),
    ):
        assert "No entrance is free" in told


def test_a_puzzle_shows_no_score(cli):
    cli("new pvz --puzzle 1")
    follow_hints(cli)
    assert not re.search("(?i)score", cli("show").out)


def test_an_unknown_key_of_a_kind_recommends_only_keys_that_are_taken(cli):
    told = cli("new pvz --set zombies.BZ.jump=1", code=2).err
    assert ("speed" in told, "code" in told) == (True, False)


@pytest.mark.parametrize(
    ("options", "note"),
    [
        ("--rules empty.toml", "empty.toml changes nothing"),
        ("--rules same.toml --set hp=9", "same.toml changes nothing"),
        ("--set closed=A1 --set CLOSED=B1", "'CLOSED=B1' replaces --set 'closed=A1'"),
        ("--set plants.PS.hp=9 --set plants.ps=false", "replaces --set 'plants.PS.hp=9'"),
        ("--rules purse.toml --set sun=900", "'sun=900' has no effect"),
        ("--set coins=900 --set start.coins=1", "start.coins"),
        ("--rules purse.toml --set coins=900 --set plants.PS.hp=9 --set plants.PS.cost=9", ""),
        ("--set plants.PS=true --set plants.PS.hp=9 --set hp=9 --set hp=9", ""),
    ],
)
@pytest.mark.parametrize("command", ["new", "rules"])
def test_a_change_of_rules_that_has_no_effect_is_warned_of(cli, command, options, note):
    for name, text in {"empty": "", "same": "hp = 30", "purse": "sun = 5\nstart.sun = 5"}.items():
        Path(f"{name}.toml").write_text(text)
    told = cli(f"{command} pvz {options}").err
    assert note in told if note else not told


def test_show_toml_takes_json_and_owns_up_to_a_purse_that_it_cannot_write(cli):
    cli("new pvz --player A --player B --set sun=1000000 --set sun_per_round=1000000")
    assert cli("show --toml --json").json == {"toml": cli("show --toml").out}
    cli("end-round --times 2")
    assert "use `fork`" in cli("show --toml", code=5).err
