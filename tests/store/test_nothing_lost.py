"""Real processes that race, die, and run out of disk."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import pvzpig
from pvzpig.core.cache import Cache
from pvzpig.match import advance
from pvzpig.store.files import disk
from pvzpig.store.savefile import SaveFile
from tests.commands import PVZPIG, posix_only, start

SAVE = Path("saves/pig-1.toml")


@pytest.fixture
def before(cli):
    cli("new pig --player Ada --player Bob")
    return SAVE.read_bytes()


def test_each_of_many_moves_at_once_is_saved_once_and_readers_see_whole_saves(before):
    Path("moves.txt").write_text("roll --json\n" * 10)
    writers = [start("run moves.txt") for _ in range(6)]
    while any(writer.poll() is None for writer in writers):
        pvzpig.load(SAVE)
    lines = [line for writer in writers for line in writer.communicate()[0].splitlines()]
    told = sorted((e["n"], e["die"]) for line in lines for e in json.loads(line)["events"])
    assert told == [(n, event.die) for n, event in enumerate(pvzpig.load(SAVE).events, 1)]
    assert len(told) == 60


def test_many_new_games_at_once_get_distinct_names():
    makers = [start(f"new pig --json --seed {seed}") for seed in range(8)]
    saves = [json.loads(maker.communicate()[0])["save"] for maker in makers]
    assert [pvzpig.load(save).header.seed for save in saves] == list(range(8))


def test_of_two_moves_that_expect_the_same_event_one_is_refused(before):
    racers = [start("roll --expect 0") for _ in range(2)]
    for racer in racers:
        racer.communicate()
    assert sorted(racer.returncode for racer in racers) == [0, 5]


# Dies, with no clean-up, at the Nth file operation after the lock file is first touched.
DIE_AT = """
import os, sys
from pvzpig.cli.main import run
left, armed = int(sys.argv[1]), False
def hook(event, details):
    global left, armed
    if event == "open" or event.startswith(("os.", "fcntl.")):
        armed = armed or str(details[0]).endswith(".lock")
        left -= armed
        if left < 0:
            os._exit(9)
sys.addaudithook(hook)
import filelock, pvzpig.pig.game
run(["roll"])
"""


def test_a_kill_at_any_point_leaves_the_old_save_or_the_new_and_play_goes_on(cli, before):
    cli("roll")
    after, seen = SAVE.read_bytes(), set()
    for operation in range(50):
        SAVE.write_bytes(before)
        victim = subprocess.run([sys.executable, "-c", DIE_AT, str(operation)], capture_output=True)
        if victim.returncode == 0:
            break
        seen.add(SAVE.read_bytes())
        cli("roll")
        assert not list(SAVE.parent.glob("*.tmp"))
    assert seen == {before, after}


@posix_only
def test_a_full_disk_leaves_the_old_save_and_no_stray_file(process, before):
    import resource

    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + 5,) * 2)

    files = set(SAVE.parent.iterdir())
    assert "can't be written" in process("roll", code=4, preexec_fn=fill).err
    assert (SAVE.read_bytes(), set(SAVE.parent.iterdir())) == (before, files)


@posix_only
@pytest.mark.parametrize("read_only", [SAVE, SAVE.parent])
def test_a_read_only_save_or_folder_can_be_shown_but_not_moved_in(process, before, read_only):
    def heed_permissions():
        if os.geteuid() == 0:
            import ctypes

            ctypes.CDLL(None).prctl(24, 1)  # PR_CAPBSET_DROP, CAP_DAC_OVERRIDE

    read_only.chmod(0o555)
    try:
        process("show", preexec_fn=heed_permissions)
        assert "can't be written" in process("roll", code=4, preexec_fn=heed_permissions).err
    finally:
        read_only.chmod(0o755)
    assert SAVE.read_bytes() == before


def test_the_data_is_synced_before_the_rename(cli, before, monkeypatch):
    sizes = []
    monkeypatch.setattr(
        os, "fsync", lambda file: sizes.append((os.fstat(file).st_size, SAVE.stat().st_size))
    )
    cli("roll")
    assert sizes[0] == (SAVE.stat().st_size, len(before))


@posix_only
def test_the_folder_is_synced_after_the_rename(cli, before, monkeypatch):
    synced = []
    monkeypatch.setattr(
        disk, "_sync", lambda file: synced.append((os.fstat(file), SAVE.read_bytes()))
    )
    cli("roll")
    status, data = synced[-1]
    assert (os.path.samestat(status, SAVE.parent.stat()), data != before) == (True, True)


def test_a_refused_move_leaves_nothing_in_a_log_that_was_read_earlier(before):
    save = SaveFile(SAVE)
    log = save.read()
    with pytest.raises(pvzpig.PvzpigError, match="expected"):
        advance(save, "roll --die 3", Cache(), expect=5)
    assert (log.last, log.state.turn_total, log.is_practice(1)) == (0, 0, False)


def test_a_rename_that_windows_refuses_for_a_moment_is_tried_again(cli, before, monkeypatch):
    refusals, replace = [PermissionError(errno.EACCES, "in use")] * 2, Path.replace

    def busy(draft, target):
        if refusals:
            raise refusals.pop()
        replace(draft, target)

    monkeypatch.setattr(Path, "replace", busy)
    cli("roll")
    assert (len(pvzpig.load(SAVE).events), refusals) == (1, [])


@posix_only
def test_links_and_modes_survive(cli, before):
    SAVE.chmod(0o640)
    Path("link.toml").symlink_to(SAVE)
    cli("roll --save link.toml")
    assert Path("link.toml").is_symlink()
    assert (SAVE.stat().st_mode & 0o777, len(pvzpig.load(SAVE).events)) == (0o640, 1)


@posix_only
@pytest.mark.parametrize("command", ["roll", "roll --json", "replay"])
def test_a_closed_pipe_is_no_failure(before, command):
    reader, writer = os.pipe()
    os.close(reader)
    child = start(command, stdout=writer)
    os.close(writer)
    assert (child.communicate()[1], child.returncode) == ("", 0)
    assert len(pvzpig.load(SAVE).events) == command.startswith("roll")


@posix_only
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_to_a_full_disk_is_no_failure(before):
    with Path("/dev/full").open("w") as full:
        assert subprocess.run([*PVZPIG, "roll"], stdout=full, stderr=full).returncode == 0
    assert len(pvzpig.load(SAVE).events) == 1


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_narrow_terminal_encoding_is_no_failure(cli, process, encoding):
    cli("new pig --name 李雷 --set target=20")
    narrow = {"PYTHONIOENCODING": encoding}
    assert r"\u674e\u96f7 rolls" in process("roll", env=narrow).out
    assert "####" in process("review", env=narrow).out


def test_a_game_needs_no_posix_only_module_or_call(before):
    without_posix = """
import os, sys
sys.modules.update(dict.fromkeys(["fcntl", "pwd", "grp", "termios", "resource", "pty"]))
for name in ("fork", "killpg", "fchmod", "chown", "O_DIRECTORY"):
    vars(os).pop(name, None)
from pvzpig.cli.main import run
sys.exit(run(["roll"]) or run(["new", "pvz"]) or run(["arena", "pig", "easy", "normal"]))
"""
    done = subprocess.run([sys.executable, "-c", without_posix], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
