"""A lawn that somebody wrote, and the record of the daily lawns."""

import re
from pathlib import Path

import pytest

import pvzpig
from pvzpig.challenges import library
from pvzpig.store.files.drive import Drive
from tests.commands import follow_hints

SWAMP = """
rounds = 4
hp = 5
closed = ["A1:J2", "A4:J6"]
start = { units = ["BZ E3"], sun = 100, coins = 0 }

[lawn]
title = "José's <Swamp> 1/2 $HOME"
sentence = "Hold the “one” lane until round 4, 100%."
role = "homeowner"
odds = [{ start.sun = 400 }, { "start.sun" = 300 }]
"""


@pytest.fixture
def swamp():
    (path := Path("swamp.toml")).write_text(SWAMP, encoding="utf-8")
    return path


def test_a_file_is_played_as_a_lawn_and_its_save_needs_no_file(cli, swamp):
    state = cli("new pvz --lawn swamp.toml --json").json["state"]
    assert (state["sun"], state["players"][1]["ai"]) == (400, "grandmaster")
    swamp.unlink()
    follow_hints(cli)
    save, shown = Path("saves/pvz-1.toml"), cli("show").text
    assert save.read_text(encoding="utf-8").startswith("format = 3\n")
    assert "You earn 1 star on José's <Swamp> 1/2 $HOME!" in shown
    assert not any(lawn["stars"] for lawn in cli("lawns --json").json["lawns"])
    Path("again.txt").write_text(cli("replay --script").out, encoding="utf-8")
    assert pvzpig.run("again.txt").save("copy").read_bytes() == save.read_bytes()
    assert re.search(r"new pvz --lawn \S*pvz-1.toml\S* --stars 2", shown)
    assert cli("new pvz --stars 2 --json --lawn", save).json["state"]["sun"] == 300
    assert "odds for 2 stars, not for 3" in cli("new pvz --stars 3 --lawn", save, code=2).err


def test_play_takes_a_file_and_rules_takes_only_its_rules(cli, swamp):
    assert "(2 stars)" in cli("play swamp.toml", stdin="2\nAda\nq\n").out
    assert pvzpig.load("pvz-1").state(0).sun == 300
    assert cli("new pvz --rules swamp.toml --json").json["state"]["sun"] == 100
    assert pvzpig.load("pvz-2").header.challenge is None


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('{ start.sun = 400 }, { "start.sun" = 300 }', "{ sun = 9 }, { sun = 7 }", "same game"),
        ("start.sun = 400", "start.sun = -1", "odds, step 1"),
        ("[lawn]", "coins = -1\n[lawn]", "swamp.toml: rules: coins"),
        ("[{ start.sun = 400 },", "[{}, {}, {},", "4 steps"),
        ("[{ start.sun = 400 },", "[4,", "odds: must be a table"),
        ('"homeowner"', '"plants"', "no role"),
        ('role = "homeowner"', "", "'role' is missing"),
        ("role =", 'opponent = "me"\nrole =', "no Plants vs. Zombies level"),
        ("role =", "hp = 9\nrole =", "Move it above the [lawn] line"),
        ("1/2", "\\u001b[2J", "control character"),
        ("[lawn]", "[lawns]", "no [lawn] table"),
    ],
)
def test_a_fault_in_the_file_is_named(cli, swamp, old, new, cause):
    swamp.write_text(SWAMP.replace(old, new), encoding="utf-8")
    assert cause in cli("new pvz --lawn swamp.toml", code=2).err


def test_a_built_in_lawn_prints_as_a_file_that_is_the_same_game_but_counts_apart(cli):
    for name, lawn in library.lawns().items():
        Path("mine.toml").write_text(cli(f"rules pvz --lawn {name} --toml").out)
        own = library.lawn_file(Path("mine.toml"), Drive(), 3)
        assert (own.rules, own.lawn.opponent) == (lawn.rules(3), lawn.opponent)
        assert own.challenge.kind == "file"


def test_a_save_with_an_older_sentence_still_gives_its_script(cli):
    cli("new pvz --lawn imp-rush")
    save = Path("saves/pvz-1.toml")
    save.write_text(re.sub('sentence = ".*"', 'sentence = "Save up."', save.read_text()))
    assert "new pvz --lawn imp-rush" in cli("replay --script").out


@pytest.mark.parametrize(
    "moves", [["new pvz --player A --player B", "spawn bz 3", "end-round", "plant ps a3"],
              ["new pig --player A --player B --player C", "roll --die 1", "roll --die 5"]],
)  # fmt: skip
def test_any_position_comes_back_from_its_rules_file(cli, moves):
    for move in moves:
        cli(move)
    before = cli("show --json").json
    Path("position.toml").write_text(cli("show --toml").out)
    after = cli(f"{moves[0]} --rules position.toml --json").json["state"]
    for key in before.keys() - {"rules", "last_event", "practice"}:
        assert after[key] == before[key], key
    assert Path(cli("fork copy --json").json["save"]).read_text().startswith("format = 3\n")


def test_whose_turn_it_is_can_be_a_role_and_the_usual_one_changes_no_save(cli):
    cli("new pvz --set start.to_move=zombies --save one")
    cli("new pvz --save two")
    assert Path("saves/one.toml").read_bytes() == Path("saves/two.toml").read_bytes()
    assert cli("new pvz --set start.to_move=homeowner --json").json["events"] == []
    assert "seat 3" in cli("new pig --set start.to_move=3", code=2).err


def test_the_lawn_files_that_were_played_are_listed_and_can_be_started_again(cli):
    Path("short.toml").write_text(f"rounds = 2\n[lawn]\n{WORDS}")
    Path("long.toml").write_text(f"rounds = 2\n[lawn]\n{WORDS}odds = [{{hp=9}}, {{hp=8}}]")
    for name in ("short", "long", "long"):
        cli(f"new pvz --lawn {name}.toml")
    for name in ("short", "long"):
        Path(f"{name}.toml").unlink()
    files = cli("lawns --json").json["files"]
    assert [(each["stars"], each["most_stars"]) for each in files] == [(1, 1), (1, 2)]
    short, long = cli("lawns").out.partition("Your lawn files\n")[2].splitlines()[:2]
    assert (short.split()[:2], long.split()[:2]) == (["*", "A"], ["*-", "A"])
    assert cli(long.partition("pvzpig")[2].replace("\\", "/"), "--json").json["state"]["hp"] == 8


def test_the_next_puzzle_can_be_kept_to_a_grade(cli):
    assert "grade 4" in cli("new pvz --puzzle next --grade 4").out
    cli("new pvz --puzzle 3 --grade 4", code=2)


WORDS = 'title = "A"\nsentence = "B"\nrole = "homeowner"\n'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"[lawn]\n{WORDS}[Lawn]\nopponent = 'easy'", "given twice"),
        (f"[lawn]\n{WORDS}Title = 'C'", "given twice"),
        (f'"plants.PS.cost" = 1979-05-27\nplants.PS.cost = 5\n[lawn]\n{WORDS}', "1979-05-27"),
        (f'"plants.PS.cost" = 6\nplants.PS.cost = 5\n[lawn]\n{WORDS}', "given twice"),
        (f'"plants.PS.cost" = nan\n"plants.PS" = false\n[lawn]\n{WORDS}', "'nan'"),
        (f"[lawn]\n{WORDS}odds = [{{ {'a.' * 600}a = 1 }}]", "too deeply"),
        (f"[lawn]\n{WORDS}odds = [{{ '{'a.' * 600}a' = 1 }}]", "too deeply"),
        (f"[lwan]\n{WORDS}", "Rename that to [lawn]"),
    ],
    ids=lambda text: text[-20:],
)
@pytest.mark.parametrize("command", ["new pvz --lawn", "serve --no-browser", "play"])
def test_a_doubtful_lawn_file_gets_its_cause(cli, command, text, cause):
    Path("odd.toml").write_text(text)
    assert cause in cli(command, "odd.toml", code=None).err
