"""Windows, macOS, shared folders and shells. `.ci/windows` runs these on a Windows Python too."""

import errno
import os
import shutil
import subprocess
import sys
import threading
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest

import pvzpig
from pvzpig.arena.bots.process import windows_program
from pvzpig.store.files import disk
from pvzpig.store.folder import objection_of_windows
from tests.commands import EXAMPLES, PVZPIG, ROOT, posix_only, start

windows_only = pytest.mark.skipif(os.name != "nt", reason="needs Windows")
SAVE = Path("saves/pig-1.toml")
EVERYDAY = (
    "@echo off\r\nchcp 65001 >nul\r\nsetlocal\r\ntitle Pig\r\necho 100%% ready\r\n:start\r\n"
    'call pvzpig new pig --name "José & Zoë" --seed 7 >nul\r\npvzpig roll > nul 2>&1\r\necho.\r\n'
    "pause >nul\r\nexit /b\r\npvzpig resign\r\n"
)


def test_no_move_fails_beside_a_reader_in_a_loop(process):
    process("new pig --player A --player B")
    Path("moves.txt").write_text("hold\n" * 25)
    mover = start("run moves.txt --quiet")
    while mover.poll() is None:
        pvzpig.load(SAVE)
    assert (mover.communicate()[1], len(pvzpig.load(SAVE).events)) == ("", 25)


def test_a_move_waits_for_a_reader_that_holds_the_save_open(cli):
    cli("new pig")
    with SAVE.open("rb") as held:
        threading.Timer(2.5 * (os.name == "nt"), held.close).start()
        cli("roll")


def test_cmds_everyday_lines_keep_their_meaning(cli):
    Path("game.bat").write_bytes(EVERYDAY.encode())
    assert cli("run game.bat").out == "100% ready\n\n"
    game = pvzpig.load(SAVE)
    assert (game.header.players[0].name, len(game.events)) == ("José & Zoë", 3)


@windows_only
def test_cmd_and_run_give_the_same_bytes(cli):
    Path("game.bat").write_bytes(EVERYDAY.replace("José & Zoë", "Ada & Bo").encode())
    subprocess.run(["cmd", "/c", "game.bat"], input=b"\r\n", capture_output=True, timeout=120)
    cli("run game.bat")
    assert SAVE.read_bytes() == Path("saves/pig-2.toml").read_bytes()


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("set PVZPIG_SAVE=x", "set"),
        ("cd /d %~dp0", "cd"),
        ("if errorlevel 1 goto end", "if"),
        ("call other.bat", "call"),
        ("pvzpig new pig --name %USERNAME%", "%USERNAME%"),
        ("pvzpig new pig && pvzpig roll", "&&"),
        ("echo hello > file.txt", ">"),
    ],
)
def test_a_line_whose_meaning_cannot_be_kept_is_refused_by_name(cli, line, name):
    Path("game.bat").write_text(line)
    assert f"line 1: '{name}'" in cli("run game.bat", code=2).err
    assert os.listdir() == ["game.bat"]  # noqa: PTH208


@pytest.mark.parametrize("name", ["'Tom & Jerry'", "“Tom & Jerry”", "R&D", '"Top 5%1"'])
def test_a_sign_inside_a_name_is_text_in_a_bat_file_too(cli, name):
    Path("game.bat").write_text(f">nul\npy -3 -m pvzpig new pig --name {name}", encoding="utf-8")
    cli("run game.bat")
    assert pvzpig.load(SAVE).header.players[0].name == name.strip("'\"“”")


def test_in_a_plain_batch_file_cmds_signs_are_still_text(cli):
    cli("run -", stdin="new pig --name R&D%x%")
    assert pvzpig.load(SAVE).header.players[0].name == "R&D%x%"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_piped_answers_are_read_as_they_were_written(encoding):
    answers = "2\r\nJosé\r\n1\r\n3\r\n".encode(encoding)
    legacy = os.environ | {"PYTHONIOENCODING": "cp1252"}  # as a pipe is on Windows
    subprocess.run([*PVZPIG, "play"], input=answers, env=legacy, capture_output=True, timeout=120)
    assert pvzpig.load(SAVE).header.players[0].name == "José"


def test_a_bots_command_is_found_on_the_path_as_a_shell_would(cli, monkeypatch):
    Path("bin").mkdir()
    starter = f'"{sys.executable}" "{ROOT / "docs" / "bots" / "pig_bot.py"}"'
    script = Path("bin/python.cmd" if os.name == "nt" else "bin/python")
    script.write_text(f"@{starter}" if os.name == "nt" else f"#!/bin/sh\nexec {starter}")
    script.chmod(0o755)
    monkeypatch.setenv("PATH", str(Path("bin").absolute()), prepend=os.pathsep)
    assert cli("arena pig --check --bot 'mine=python nope.py'").text.startswith("mine pass")


@pytest.mark.parametrize(("name", "folder"), [("bot", Path("ada")), ("ada/bot", None)])
def test_on_windows_a_bot_is_found_in_its_own_folder_first(monkeypatch, name, folder):
    monkeypatch.setenv("PATHEXT", ".exe;.cmd")
    Path("ada").mkdir()
    for path in ("bot.cmd", "ada/bot.cmd"):
        Path(path).touch(0o755)
    assert Path(windows_program(name, folder)) == Path("ada/bot.cmd").absolute()


@pytest.mark.parametrize("command", ["--help", "rules pvz"])
def test_a_closed_pipe_is_no_failure(command):
    reader, writer = os.pipe()
    os.close(reader)
    child = start(command, stdout=writer)
    os.close(writer)
    assert (child.communicate()[1], child.returncode) == ("", 0)


@pytest.mark.parametrize(
    ("save", "cause"),
    [
        *(("C:game", "drive"), ("nul", "device"), ("CON.toml", "device"), (r"a\com1\b", "device")),
        *(("what?", "?"), ("game:1", ":"), (r"C:\games\a.toml", ""), ("console", "")),
    ],
)
def test_names_that_windows_would_mistake_are_refused_there(cli, save, cause):
    objection = objection_of_windows(save)
    assert (cause in objection, bool(objection)) == (True, bool(cause))
    if cause and os.name == "nt":
        assert objection in cli("new pig --save", save, code=2).err


def test_the_readmes_windows_lines_suit_powershell_5():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    (line,) = (line for line in readme.splitlines() if line.startswith("On Windows"))
    assert "&&" not in line


def test_on_macos_the_drive_itself_is_flushed(monkeypatch):
    calls = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: calls.append(command))
    with monkeypatch.context() as mac:
        mac.setitem(sys.modules, "fcntl", fcntl)
        mac.setattr(sys, "platform", "darwin")
        disk.replace(Path("file"), b"data")
    assert calls[0] == 51


@pytest.mark.parametrize("name", [".current", ".pig-1.toml.lock", ".pig-1.toml.tmp", "cache"])
@pytest.mark.parametrize(
    "damage", [bytes(64), b"\xff\xfe\n\x1b", None], ids=["zeros", "junk", "folder"]
)
def test_no_side_file_can_stop_a_command(cli, monkeypatch, name, damage):
    if os.name == "nt" and damage is None and name.endswith(".lock"):
        pytest.skip("Windows can't open a folder, so the error names it instead")
    monkeypatch.setenv("PVZPIG_CACHE", "cache")
    cli("new pig")
    cli("list")
    path = next(Path("cache").iterdir()) if name == "cache" else Path("saves") / name
    path.unlink(missing_ok=True)
    path.mkdir() if damage is None else path.write_bytes(damage)
    for command in ("list", "scores", "roll --save pig-1", "play", "new pig"):
        cli(command)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"new pig\r\n" + "roll\r\nhold\r\n".encode("utf-16-le"), 2),
        (b"new pig\r\n" + "roll\r\nhold\r\n".encode("utf-16"), 2),
        ("new pig\r\n".encode("utf-16") + b"roll\r\nhold\r\n", 2),
        (b"".join(each.encode("utf-8-sig") for each in ("new pig\r\n", "roll", "hold")), 0),
        (b"".join(each.encode("utf-16") for each in ("new pig\r\n", "roll\r\nhold")), 0),
    ],
    ids=["appended in PowerShell", "with a mark", "appended in cmd", "joined", "joined UTF-16"],
)
def test_files_that_were_joined_are_read_right_or_refused_before_any_line_runs(cli, data, code):
    outcome = cli("run -", stdin=data, code=code)
    if code:
        assert ("mixes encodings" in outcome.err, "line 2" in outcome.err) == (True, True)
        assert not SAVE.exists()
    else:
        assert [event.type for event in pvzpig.load(SAVE).events[:2]] == ["rolled", "held"]


def test_invisible_characters_are_shown_in_messages(cli):
    assert r"no command 'roll\u200b'" in cli("run -", stdin="roll\u200b", code=2).err


def test_toml_1_1_is_read_and_saves_are_still_1_0(cli):
    Path("rules.toml").write_text('[plants]\nPS = {\n  cost = 40,\n  name = "P\\x65a",\n}\n')
    cli("new pvz --rules rules.toml")
    kind = tomllib.loads(Path("saves/pvz-1.toml").read_text())["rules"]["plants"]["PS"]
    assert (kind["cost"], kind["name"]) == (40, "Pea")


@pytest.mark.parametrize("path", [r"C:\Users\ada\bot.py", r"team\test.py", r"my\bot.py", r"a\c.py"])
def test_a_backslash_in_double_quotes_gets_the_hint_to_use_single_ones(cli, path):
    Path("bots.toml").write_text(f'ada = "python {path}"\n')
    assert "single quotes" in cli("arena pig easy --bots bots.toml", code=2).err


def test_another_users_leftover_lock_works_or_is_named(cli, monkeypatch):
    cli("new pig")
    opener, allowed = os.open, [os.O_RDONLY]

    def as_another_user(path, flags, *more):
        if str(path).endswith(".lock") and flags & 3 not in allowed:
            raise PermissionError(errno.EACCES, "Permission denied")
        return opener(path, flags, *more)

    monkeypatch.setattr(os, "open", as_another_user)
    SAVE.with_name(".pig-1.toml.lock").write_bytes(b"")
    cli("roll")
    allowed.clear()
    SAVE.with_name(".pig-1.toml.lock").write_bytes(b"")
    assert ".pig-1.toml.lock can't be opened" in cli("roll", code=4).err


def test_a_drive_without_locks_still_plays_even_after_a_crash(cli, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("filelock.lock_descriptor", refuse)
    cli("new pig")
    crash = "import filelock, os, sys; lock = filelock.SoftFileLock(sys.argv[1]); "
    crash += "lock.acquire(); os._exit(0)"
    subprocess.run([sys.executable, "-c", crash, marker := SAVE.with_name(".pig-1.toml.held.lock")])
    assert marker.exists()
    cli("roll")
    assert (len(pvzpig.load(SAVE).events), list(SAVE.parent.glob("*.held.lock"))) == (1, [])


@pytest.mark.parametrize(
    ("number", "advice"),
    [(errno.ENOSPC, "Free some"), (errno.EACCES, "permissions"), (errno.EIO, "drive is connected")],
)
def test_a_stray_system_error_gets_advice_that_fits(cli, monkeypatch, number, advice):
    def refuse(_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr("pvzpig.store.folder.SavesFolder.saves", refuse)
    assert advice in cli("list", code=4).err


@pytest.mark.parametrize(("during", "events"), [("_sync", 0), ("_sync_folder", 1)])
def test_ctrl_c_says_whether_the_move_was_saved(cli, monkeypatch, during, events):
    def interrupt(_):
        raise KeyboardInterrupt

    cli("new pig")
    monkeypatch.setattr(disk, during, interrupt)
    assert ("was saved" in cli("roll", code=1).err) == len(pvzpig.load(SAVE).events) == events


def test_a_sync_tools_copy_takes_no_second_high_score(cli):
    Path("saves").mkdir()
    for name in ("game (conflicted copy)", "game"):
        shutil.copy(EXAMPLES / "pig-ada.toml", f"saves/{name}.toml")
    assert [Path(each["save"]).stem for each in cli("scores --json").json["scores"]] == ["game"]


@posix_only
@pytest.mark.parametrize("shell", ["bash --norc", "zsh -f", "fish --no-config"])
def test_completion_works_as_documented_and_names_stay_text(cli, shell):
    from tests.terminal import Terminal

    name = shell.split()[0]
    if not shutil.which(name):
        pytest.skip(f"needs {name}")
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    line = manual.partition(f"| {name} | `")[2].partition("` |")[0].replace("\\|", "|")
    for save in ("my game", "a$(touch X)b", "it's"):
        cli("new pig --save", save)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    with Terminal(shell, program=(), rows=99, PATH=path, HOME=str(Path.cwd())) as terminal:
        terminal.type(f"{line}; echo ready$HOME\n", "ready/")
        for typed, completed, shown in (
            ("show my", "game", r"\(my game, event"),
            ("show 'my", "game", r"(\(my game, event.*){2}"),
            ("show a", "touch", r"\(a\$\(touch X\)b, event"),
            ("show it", r"show it\S*s", r"\(it's, event"),
            ("new pig --player A --player ai:ha", "ai:hard", r"Computer \(hard\)"),
        ):
            terminal.type(f"pvzpig {typed}\t", rf"{completed}\S*( X\S*)?$")
            terminal.type("\n", shown + r".*coach \S.{0,80}$")
    assert not Path("X").exists()
