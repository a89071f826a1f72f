"""Every save in saves/examples is a snapshot test, and every script there makes its save."""

from pathlib import Path

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

import pvzpig
from tests.commands import EXAMPLES, posix_only, shell

SAVES = sorted(save for save in EXAMPLES.glob("*.toml") if ".expected" not in save.name)
BATCH_FILES = sorted([*EXAMPLES.glob("*.txt"), *EXAMPLES.glob("*.bat")])


class Transcript(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT


def made_by(script):
    return (Path("saves") / f"{script.stem}.toml").read_bytes()


@pytest.mark.parametrize("save", SAVES, ids=lambda path: path.stem)
def test_replay(save, snapshot):
    assert pvzpig.transcript(save) == snapshot(extension_class=Transcript)


def test_the_scripts_make_their_expected_games():
    assert len(pvzpig.check(EXAMPLES)) == len(list(EXAMPLES.glob("*.expected.toml")))


@pytest.mark.parametrize("script", BATCH_FILES, ids=lambda path: path.name)
def test_a_batch_file_makes_its_save(cli, script):
    cli("run", script)
    assert made_by(script) == script.with_suffix(".toml").read_bytes()


@pytest.mark.parametrize("script", sorted(EXAMPLES.glob("*.txt")), ids=lambda path: path.name)
def test_its_lines_run_one_by_one_make_the_same_bytes(cli, script):
    for line in script.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            cli(line)
    assert made_by(script) == script.with_suffix(".toml").read_bytes()


@posix_only
def test_the_shell_script_makes_its_save():
    script = EXAMPLES / "pig-loop.sh"
    assert shell('sh "$0"', script).returncode == 0
    assert made_by(script) == script.with_suffix(".toml").read_bytes()
