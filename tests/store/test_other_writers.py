"""Programs that write to the saves folder and take no lock, and what killed writers leave."""

import errno
import os
import time
from pathlib import Path

import pytest

import pvzpig
from pvzpig.core.errors import AlreadyThere
from pvzpig.store.files import disk

SAVE = Path("saves/pig-1.toml")


def while_drafting(monkeypatch, action):
    """Acts once the draft is written, which is as late as another program can be seen."""
    sync = disk._sync

    def acting(handle):
        monkeypatch.setattr(disk, "_sync", sync)
        action()

    monkeypatch.setattr(disk, "_sync", acting)


def test_an_edit_during_a_move_is_kept_and_the_move_is_not(cli, monkeypatch):
    cli("new pig --player ai:easy --player ai:easy")
    edited = SAVE.read_bytes() + b"# mine\n"
    while_drafting(monkeypatch, lambda: SAVE.write_bytes(edited))
    assert "another program changed" in cli("step --all", code=4).err
    assert (SAVE.read_bytes(), list(Path("saves").glob(".*.tmp"))) == (edited, [])
    cli("step --all")
    assert SAVE.read_bytes().startswith(edited)


def test_a_save_that_is_deleted_during_a_move_stays_deleted(cli, monkeypatch):
    cli("new pig")
    while_drafting(monkeypatch, SAVE.unlink)
    cli("roll", code=4)
    assert not SAVE.exists()


def test_a_file_that_appears_during_new_is_kept(cli, monkeypatch):
    while_drafting(monkeypatch, lambda: Path("g.toml").write_text("mine"))
    cli("new pig --save g.toml", code=AlreadyThere.exit_code)
    assert Path("g.toml").read_text() == "mine"


def test_two_writers_never_share_a_draft():
    with disk.drafted(Path("g"), b"one") as one, disk.drafted(Path("g"), b"other") as other:
        assert (one.read_bytes(), other.read_bytes()) == (b"one", b"other")


def test_a_move_clears_the_drafts_of_killed_writers_and_nobody_elses_files(cli):
    cli("new pig")
    others = {".pig-1.toml.tmp", ".pig-2.toml.0123abcd.tmp"}
    for name in (*others, ".pig-1.toml.0123abcd.tmp"):
        Path("saves", name).touch()
    cli("roll")
    assert {path.name for path in Path("saves").glob(".*.tmp")} == others


def test_an_export_clears_only_old_drafts(cli):
    cli("new pig")
    old, live = Path(".out.00000000.tmp"), Path(".out.11111111.tmp")
    old.touch()
    live.touch()
    os.utime(old, (0, 0))
    cli("replay --csv out")
    assert (old.exists(), live.exists()) == (False, True)


@pytest.mark.parametrize("age", [60, 2.5])
def test_an_empty_marker_that_a_crash_left_is_reclaimed(cli, monkeypatch, age):
    def no_locks(*_, **__):
        raise OSError(errno.ENOLCK, "No locks available")

    cli("new pig")
    monkeypatch.setattr("filelock.lock_descriptor", no_locks)
    marker = Path("saves/.pig-1.toml.held.lock")
    marker.touch()
    os.utime(marker, (time.time() - age,) * 2)
    cli("roll")
    assert (len(pvzpig.load(SAVE).events) > 0, marker.exists()) == (True, False)
