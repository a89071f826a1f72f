"""`run`, `pvzpig.run` and `check` make the same saves from a script, whatever files it uses."""

import shutil
from contextlib import chdir
from pathlib import Path
from random import Random

import pytest

import pvzpig
from pvzpig.cli.main import execute
from pvzpig.core.errors import PvzpigError
from pvzpig.session import Session

SAVES = ["g.toml", "sub/h.toml", "saves/named.toml", "named", "other", "./odd.dat"]
FOLDERS = [".", "sub", "saves"]


def random_line(chance):
    save, other, folder = chance.choice(SAVES), chance.choice(SAVES), chance.choice(FOLDERS)
    force = chance.choice(["", " --force"])
    move = chance.choice(["roll", "hold", "end-round", "undo", "resign", "hint --play"])
    lines = [
        f"new pig --seed {chance.randrange(9)}",
        f"new pig --rules target.toml --save {save}{force}",
        f"new pvz --lawn lawn.toml --save {save}{force}",
        f"new pvz --lawn {save}",
        f"new pvz --rules {chance.choice([save, 'lawn.toml'])} --ai easy",
        f"rules pvz --lawn {save}",
        f"fork {save} --save {other}{force}",
        "fork from-outside --force --save given/old.toml",
        "roll --save given/old.toml",
        f"switch {save}",
        f"diff {save} {other}",
        f"verify {chance.choice([save, folder])}",
        f"list {folder}",
        f"replay {save} --csv {chance.choice(['out.csv', 'sub/out.csv', 'odd.dat'])}{force}",
        f"replay {save} --script",
        f"show {save} --toml",
        f"review {save}",
        f"expect over=false --save {save}",
        f"{move} --save {save}",
        chance.choice(["roll", "end-round", "undo", "scores", "lawns", "list", "verify"]),
    ]
    return chance.choice(lines)


@pytest.fixture
def fresh_folder(cli):
    """Makes folders that each hold the same few files."""
    cli("new pig --save start/given/old.toml")
    Path("start/given/target.toml").write_text("target = 30")
    Path("start/target.toml").write_text("target = 30")
    lawn = 'rounds = 3\n[lawn]\ntitle = "A"\nsentence = "B"\nrole = "homeowner"\nopponent = "easy"'
    Path("start/lawn.toml").write_text(lawn)

    def make(name, lines):
        shutil.rmtree(name, ignore_errors=True)
        shutil.copytree("start", name)
        Path(name, "script.txt").write_text("\n".join(lines))
        return chdir(name)

    return make


def games_on_disk():
    paths = [path for path in Path().rglob("*") if path.is_file() and path.name[0] != "."]
    return {pvzpig.load(path) for path in paths if path.read_bytes().startswith(b"format")}


def key(game):
    return game.header, game.events


@pytest.mark.parametrize("seed", range(6))
def test_the_three_ways_agree(cli, fresh_folder, seed):
    chance, lines, failing_scripts = Random(seed), ["new pig"], []
    with fresh_folder("trial", []):
        session = Session()
        session.script = Path("script.txt")
        execute(lines[0].split(), session)
        for _ in range(60):
            line = random_line(chance)
            try:
                has_passed = execute(line.split(), session) == 0
            except PvzpigError:
                has_passed = False
            if has_passed:
                lines.append(line)
            else:
                failing_scripts.append([*lines, line])

    with fresh_folder("run", lines):
        cli("run script.txt --quiet")
        real = {key(game) for game in games_on_disk()}
    with fresh_folder("check", lines):
        untouched = {key(game) for game in games_on_disk()}
        checked = {key(game) for game in pvzpig.check("script.txt")}
        assert {key(game) for game in games_on_disk()} == untouched
    with fresh_folder("python", [*lines, "show"]):
        last = pvzpig.run("script.txt")
    assert real - untouched <= checked
    with chdir("run"):
        assert last.frames()[-1]["state"] == cli("show --json").json

    for script in chance.sample(failing_scripts, 3):
        with fresh_folder("run", script):
            code = cli("run script.txt --quiet", code=None).code
        if code == 0:  # on trial, a line that had failed before it made its file an input
            continue
        with fresh_folder("python", script), pytest.raises(PvzpigError) as raised:
            pvzpig.run("script.txt")
        assert raised.value.exit_code == code
        with fresh_folder("check", script):
            failures = cli("check script.txt --json", code=6).json["scripts"][0]["failures"]
        assert [each["line"] for each in failures] == [len(script)]


@pytest.mark.parametrize("line", ["verify g.toml", "verify .", "new pvz --lawn g.toml"])
def test_a_script_reads_the_save_that_it_made_and_not_the_real_one(cli, line):
    Path("a.txt").write_text(f"new pvz --lawn 1 --save g.toml\n{line}")
    cli("check a.txt")
    Path("g.toml").write_text("format = 1")
    cli("check a.txt")
    assert Path("g.toml").read_text() == "format = 1"
