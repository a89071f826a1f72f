"""Starting a game."""

from pathlib import Path

import pytest

import pvzpig
from tests.commands import posix_only


def test_the_greeting_comes_once_with_names_seed_due_date_and_rules(cli):
    greeting = cli("new pig --name 'Ada Lovelace'").out
    for part in ("Pig", "Ada Lovelace", "400", "--seed random", "2026-12-25", "A 1 loses"):
        assert part in greeting
    assert (greeting + cli("roll").out + cli("show").out).count("Welcome") == 1


def test_the_save_is_format_1_to_the_byte(cli):
    cli("new pig --name 'Ada Lovelace' --seed 7")
    cli("roll --no-reply")
    assert Path("saves/pig-1.toml").read_bytes() == (
        b'format = 1\ngame = "pig"\nseed = 7\n\n[[players]]\nname = "Ada Lovelace"\n\n'
        b'[[players]]\nname = "Computer"\nai = "normal"\n\n[rules]\ntarget = 100\n\n'
        b'[[events]]\nn = 1\ntype = "rolled"\nplayer = 1\ndie = 1\n'
    )


def test_the_seed_is_the_option_else_the_variable_else_400(cli, monkeypatch):
    def seed(options=""):
        return pvzpig.load(cli(f"new pig --json {options}").json["save"]).header.seed

    assert seed() == 400
    monkeypatch.setenv("PVZPIG_SEED", "9")
    assert (seed(), seed("--seed 0"), seed(f"--seed {2**53 - 1}")) == (9, 0, 2**53 - 1)
    assert len({seed("--seed random") for _ in range(3)}) > 1


def test_the_computer_opens_when_it_is_first_unless_told_not_to(cli):
    assert cli("new pvz --json").json["state"]["to_move"] == 1
    for options in ("--no-reply", "--role ' Zombies'", "--player ai:easy --player 'AI: Easy'"):
        assert cli(f"new 'plants vs zombies' --json {options}").json["events"] == []


def test_a_save_is_replaced_only_with_force(cli):
    cli("new pig --save mine")
    assert "--force" in cli("new pvz --save mine", code=4).err
    assert pvzpig.load("saves/mine.toml").game == "pig"
    cli("new pvz --save mine --force")
    assert pvzpig.load("saves/mine.toml").game == "pvz"


def test_where_a_save_goes(cli, monkeypatch):
    def path(options=""):
        return Path(cli(f"new pig --json {options}").json["save"]).as_posix()

    assert [path(), path(), path("--save a/b"), path("--save c.toml")] == [
        *("saves/pig-1.toml", "saves/pig-2.toml", "a/b", "c.toml"),
    ]
    monkeypatch.setenv("PVZPIG_DIR", "elsewhere")
    assert path() == "elsewhere/pig-1.toml"


def test_pvzpig_save_leaves_the_current_game_alone(cli, monkeypatch):
    cli("new pvz")
    monkeypatch.setenv("PVZPIG_SAVE", "side")
    cli("new pig")
    assert Path(cli("roll --json").json["save"]).name == "side.toml"
    monkeypatch.delenv("PVZPIG_SAVE")
    assert cli("show --json").json["game"] == "pvz"


@pytest.mark.parametrize("name", ["李雷", "Pat O'Brien", 'A "B" \\ C', "x" * 60, "می‌خواهم", "R2"])
def test_any_proper_name_is_kept(cli, name):
    cli("new pig --name", name)
    shown = cli("show --json")
    assert (shown.json["players"][0]["name"], shown.out.isascii()) == (name, True)


@pytest.mark.parametrize(
    "options",
    [
        *("chess", "pig --name ''", "pig --name 123", f"pig --name {'x' * 61}"),
        *("pig --name 'a\x1bb'", "pig --name 'a\n'", "pig --name a\udcff", "pig --role zombies"),
        *("pvz --role king", "pvz --ai keep-pace", "pig --seed=-1", f"pig --seed {2**53}"),
        *("pig --seed 1.5", "pig --player A", "pig --player A --player B --name C"),
        *("pvz --player A --player B --player C", "pig --rules missing.toml", "pig --save ''"),
    ],
    ids=ascii,
)
def test_wrong_usage_is_exit_2_and_makes_nothing(cli, options):
    assert cli(f"new {options} --json", code=2).json["error"]["code"] == 2
    assert not Path("saves").exists()


@pytest.mark.parametrize(
    "typed",
    [
        *("2027-03-14", "2027/3/14", "20270314", "14.03.2027", "3/14/2027", "14 Mar 2027"),
        *("March 14th, 2027", "Sunday, 14 MARCH 2027", "14-Mar-2027", "2027-03-14T23:59"),
        *("14 Mar 2027 5:00 PM", "the 14th of March 2027", "2027年3月14日", "Sun. 14 March 2027"),
    ],
)
def test_a_due_date_takes_its_usual_spellings(cli, typed):
    assert "Due 2027-03-14" in cli("new pig --due", typed).text


def test_a_due_date_can_be_hidden_but_not_guessed(cli, monkeypatch):
    assert "2027-03-04 or 2027-04-03" in cli("new pig --due 3/4/2027", code=2).err
    for wrong in ("2027-02-30", "soon", "14/3/27", "14 Foo 2027", "March 2027", "14 March", "2027"):
        cli("new pig --due", wrong, code=2)
    monkeypatch.setenv("PVZPIG_DUE", "None")
    assert "Due" not in cli("new pig").out


@posix_only
@pytest.mark.parametrize("save", ["saves/x.TOML.toml", "saves/ .toml", "a.b", "./plain", "../up"])
def test_any_save_that_is_made_is_current_and_listed(cli, save, monkeypatch):
    Path("deep").mkdir()
    monkeypatch.chdir("deep")
    cli("new pig --save", save)
    cli("roll")
    (row,) = cli("list --json").json["saves"]
    assert (row["current"], cli("show --json", row["name"]).json["last_event"]) == (True, 1)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("March 2027 Friday", "is not a date"),
        ("Friday 14 March 2027", "2027-03-14 is a Sunday"),
        ("14 March 2027 (Mon)", "2027-03-14 is a Sunday"),
        (f"14 March 2027 10:{'1' * 40}", "is not a date"),
        (f"14 March 2027 {'1' * 40}h", "is not a date"),
    ],
)
def test_a_weekday_must_agree_with_its_date_and_cannot_stand_for_one(cli, typed, cause):
    assert cause in cli("new pig --due", typed, code=2).err


def test_deep_tables_are_refused_without_a_traceback(cli):
    Path("deep.toml").write_text(f"[{'.'.join('a' * 990)}]")
    assert "nested too deeply" in cli("new pvz --rules deep.toml", code=2).err


def test_an_endless_list_of_closed_cells_is_refused_at_once(cli):
    Path("many.toml").write_text(f"closed = {['A1:J6'] * 1001}")
    assert "1,001 entries" in cli("new pvz --rules many.toml", code=2).err


def test_no_home_folder_costs_only_the_cache(cli, monkeypatch):
    def homeless(*_, **__):
        raise RuntimeError("could not determine the home directory")

    monkeypatch.delenv("PVZPIG_CACHE")
    monkeypatch.setattr("platformdirs.user_cache_path", homeless)
    for line in ("new pig --set target=10", "hint", "list"):
        cli(line)


def test_not_even_force_saves_a_game_over_its_own_rules_or_script(cli):
    Path("mine.toml").write_text("target = 50")
    Path("game.txt").write_text("new pig --save ./game.txt --force")
    for command in ("new pig --rules mine.toml --save ./mine.toml --force", "run game.txt"):
        assert "own inputs" in cli(command, code=4).err
    assert Path("mine.toml").read_text() == "target = 50"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ps a3", "plant ps a3"),
        ("bonk choy b2", "plant bonk choy b2"),
        ("BZ 3 4", "spawn BZ 3 4"),
        ("imp 2", "spawn imp 2"),
        ("e", "end-round"),
    ],
)
def test_a_short_form_from_play_is_answered_with_the_shells_command(cli, typed, meant):
    if "imp" in typed:
        cli("new pvz --set zombies.BZ.name=Imp")
    assert f"Did you mean: pvzpig {meant}\n" in cli(typed, code=2).err
