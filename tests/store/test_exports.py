"""Where `--html` and `--csv` may write, and what a new save may replace."""

import codecs
import os
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from click.testing import CliRunner

from pvzpig.trainer.__main__ import main as trainer
from tests.commands import posix_only, start

ARENA = "arena pig easy normal --games 1 --seed 1 --csv"
EXPORTS = [
    "replay --html",
    "replay --csv",
    ARENA,
    "arena pig easy normal --set target=5 --exact --csv",
]


@pytest.fixture(autouse=True)
def _a_game(_empty_folder, cli):
    cli("new pig --set target=10")
    cli("roll")


@pytest.mark.parametrize("command", EXPORTS)
def test_a_file_of_another_kind_is_replaced_only_by_force(cli, command):
    Path("thesis.docx").write_text("years of work")
    for path in (Path("saves/.current"), Path("thesis.docx")):
        before = path.read_bytes()
        assert "--force" in cli(command, path, code=4).err
        assert path.read_bytes() == before
    cli(command, "thesis.docx", "--force")
    assert Path("thesis.docx").read_bytes() != before
    assert "is a save" in cli(command, "saves/pig-1.toml", "--force", code=4).err


@pytest.mark.parametrize("command", EXPORTS)
def test_only_an_empty_file_or_an_earlier_export_needs_no_force(cli, command):
    Path("out").touch()
    for _ in range(2):
        cli(command, "out")
    own = Path(f"own.{command.rpartition('--')[2]}")
    for text in ("<h1>Mine</h1>", "rank,name,games,wins,mark\n1,Ada,9,9,A\n"):
        own.write_text(text)
        assert "--force" in cli(command, own, code=4).err
        assert own.read_text() == text


@pytest.mark.parametrize(
    ("name", "text", "options"),
    [
        ("bot.py", "", ["--bot", f'mine="{sys.executable}" bot.py']),
        ("table.csv", "1,2", ["--bot", f'mine="{sys.executable}" bot.py table.csv']),
        ("class/ada/table.csv", "1,2", ["--bots", "class"]),
        ("bots.csv", "mine = 'python'", ["--bots", "bots.csv"]),
        ("rules.csv", "target = 9", ["--rules", "rules.csv"]),
    ],
)
def test_the_arena_refuses_its_own_inputs(cli, name, text, options):
    Path("class/ada").mkdir(parents=True)
    Path("class/ada/bot.py").touch()
    Path(name).write_text(text)
    assert "own inputs" in cli(ARENA, name, *options, code=4).err
    assert Path(name).read_text() == text


@pytest.mark.parametrize("command", EXPORTS)
@pytest.mark.parametrize(
    "edit", [lambda data: data + b"mine", lambda data: data.replace(b"1", b"7")]
)
def test_an_export_that_was_edited_is_replaced_only_by_force(cli, command, edit):
    cli(command, "out")
    Path("out").write_bytes(edited := edit(Path("out").read_bytes()) + b" ")
    refusal = cli(command, "out", code=4)
    assert ("--force" in refusal.err, refusal.out) == (True, "")  # so an arena has not begun
    assert Path("out").read_bytes() == edited
    cli(command, "out", "--force")


@pytest.mark.parametrize("options", ["--csv out", "--csv out --to 1", "--html out"])
def test_an_export_of_an_earlier_event_is_replaced_whatever_its_line_ends(cli, options):
    for move in ("roll", "undo --to 0", "roll --die 3", "hold"):
        cli(f"replay {options}")
        Path("out").write_bytes(
            Path("out").read_bytes().replace(b"\r", b"").replace(b"\n", b"\r\n")
        )
        cli(move)
    cli(f"replay {options}")


def test_the_table_of_another_game_or_tournament_is_kept(cli):
    cli("replay --csv game.csv")
    cli("new pig --name Ada")
    cli("roll")
    cli("replay --csv game.csv", code=4)
    cli(ARENA, "marks.csv")
    cli(ARENA, "marks.csv", "--seed", "2", code=4)


@pytest.mark.parametrize("task", ["mean", "train", "days", "puzzles", "curves"])
def test_the_trainer_goes_through_the_same_guard(task):
    pytest.importorskip("numba")
    Path("notes").write_text("mine")
    before = Path("saves/pig-1.toml").read_bytes()
    nets = ["notes"] if task == "mean" else []
    for words in (["saves/pig-1.toml", *nets, "--force"], ["notes", *nets]):
        assert CliRunner().invoke(trainer, [task, *words]).exit_code == 4
    assert (Path("saves/pig-1.toml").read_bytes(), Path("notes").read_text()) == (before, "mine")


@pytest.mark.parametrize("command", EXPORTS[:3])
def test_a_dash_gives_standard_output_the_files_bytes_with_no_mark(cli, command):
    cli(command, "file")
    mark = codecs.BOM_UTF8 if "--csv" in command else b""
    assert mark + start(command, "-", text=False).communicate()[0] == Path("file").read_bytes()
    assert not Path("-").exists()


@posix_only
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1", "/dev/stderr"])
def test_an_open_file_is_written_to_and_not_replaced(cli, name):
    cli("replay --csv file")
    Path("log").write_text("before\n")
    with Path("log").open("a") as log:
        stream = "stderr" if "stderr" in name else "stdout"
        assert start("replay --csv", name, **{stream: log}).wait() == 0
    assert Path("log").read_bytes() == b"before\n" + Path("file").read_bytes().removeprefix(
        codecs.BOM_UTF8
    )


@posix_only
def test_a_link_with_the_formats_suffix_does_not_expose_its_target(cli):
    Path("thesis.docx").write_text("years of work")
    Path("link.csv").symlink_to("thesis.docx")
    cli("replay --csv link.csv", code=4)
    assert Path("thesis.docx").read_text() == "years of work"


@pytest.mark.parametrize(
    "command",
    [
        "replay --html --json",
        "replay --csv --force",
        "replay --html out --csv ./out --force",
        "replay --html - --csv -",
        "replay --csv - --json",
        f"{ARENA} --json",
        f"{ARENA} - --json",
        "arena pig easy normal --keep --resume",
    ],
)
def test_a_missing_or_shared_file_name_is_refused_and_nothing_is_written(cli, command):
    cli(command, code=2)
    assert [path.name for path in Path().iterdir()] == ["saves"]


def test_balance_replaces_its_own_rules_file_only_until_it_is_edited(cli, monkeypatch):
    pytest.importorskip("numba")
    monkeypatch.setattr(
        "pvzpig.balance.findings.of_rules", lambda *_: Mock(file=lambda: "hp = 20\n")
    )
    monkeypatch.setattr("pvzpig.cli.output.balance_report.rules_lines", lambda _: [])
    even = Path("even.toml")
    cli("balance --write even.toml")
    even.write_bytes(even.read_bytes().replace(b"\n", b"\r\n"))  # as git may check it out
    cli("balance --write even.toml")
    even.write_text(edited := even.read_text().replace("hp = 20", "hp = 21"))
    assert "--force" in cli("balance --write even.toml", code=4).err
    assert even.read_text() == edited
    cli("balance --write even.toml --force")
    assert cli("rules pvz --rules even.toml --json").json["hp"] == 20
    assert "is a save" in cli("balance --write saves/pig-1.toml --force", code=4).err


@pytest.mark.parametrize("command", ["fork", "new pig --save"])
def test_force_is_recommended_only_over_a_save(cli, command):
    Path("pyproject.toml").write_text("[project]")
    refusal = cli(command, "pyproject.toml", code=4).err
    assert ("is not a save" in refusal, "--force" in refusal) == (True, False)
    assert "--force" in cli(command, f"saves{os.sep}pig-1.toml", code=4).err
