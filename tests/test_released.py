"""What was released keeps working.

The fixtures are never made again. Commit cba7689 made release-1, bd4ae72 made release-2, and
release-3 came with `master`. Commit 7a7fefa drew the set-ups in master, and played them.
release-4, whose saves have format 3, and the set-ups in grandmaster came with that level.
release-5 came with the daily lawns that have abilities.
"""

from hashlib import sha256

import pytest

import pvzpig
from tests.commands import FIXTURES


def each(pattern):
    paths = sorted(FIXTURES.glob(f"release-*/{pattern}"))
    return pytest.mark.parametrize("path", paths, ids=lambda p: p.stem)


def saves_made():
    return {save.name: save.read_bytes() for save in pvzpig.saves("saves")}


@each("*.txt")
def test_a_batch_file_gives_the_save_that_it_gave(cli, path):
    cli("run", path)
    save = path.with_suffix(".toml")
    assert saves_made() == {save.name: save.read_bytes()}


@each("*.answers")
def test_piped_answers_give_the_saves_that_they_gave(cli, path):
    cli("play --seed 400", stdin=path.read_bytes())
    pinned = path.parent.glob(f"{path.stem}.*.toml")
    assert saves_made() == {save.name.partition(".")[2]: save.read_bytes() for save in pinned}


@each("*.toml")
def test_a_transcript_is_what_it_was(path):
    assert pvzpig.transcript(path) == path.with_suffix(".transcript").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "path", sorted(FIXTURES.glob("*master/*.toml")), ids=lambda p: f"{p.parent.name}-{p.stem}"
)
def test_a_self_taught_level_plays_the_games_that_it_played(cli, path):
    seats, seed = f"--player ai:{path.parent.name} " * 2, int(path.stem[-2:])
    cli(f"new pvz {seats} --seed {seed} --rules '{path}'")
    cli("step --all")
    digest = sha256(saves_made()["pvz-1.toml"]).hexdigest()
    assert digest == path.with_suffix(".sha256").read_text().strip()
