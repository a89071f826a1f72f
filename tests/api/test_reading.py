"""The Python names, and saves of every format."""

from hashlib import sha256

import attrs
import pytest

import pvzpig
from tests.commands import EXAMPLES, FIXTURES

FORMAT_1 = FIXTURES / "format-1"


def test_load_gives_frozen_events_and_positions():
    game = pvzpig.load(str(FORMAT_1 / "pig-practice.toml"))
    assert (len(game.events), game.events[0].type, game.events[0].die) == (14, "rolled", 1)
    assert (game.state(at=0).scores, game.state().scores) == ((0, 0), (17, 6))
    for value, name in ((game, "events"), (game.events[0], "die"), (game.state(), "winner")):
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            setattr(value, name, 6)


def test_a_missing_save_or_event_is_one_kind_of_error():
    with pytest.raises(pvzpig.PvzpigError, match="no save"):
        pvzpig.load("missing.toml")
    with pytest.raises(pvzpig.PvzpigError, match="no event -1"):
        pvzpig.load(FORMAT_1 / "pig-practice.toml").state(at=-1)


def test_a_transcript_is_the_replay_whatever_the_terminal_locale_and_folder(process, tmp_path):
    original = FORMAT_1 / "pig-practice.toml"
    (tmp_path / "copy.toml").write_bytes(original.read_bytes())
    elsewhere = {"COLUMNS": "30", "LC_ALL": "C", "TZ": "Asia/Tokyo", "PVZPIG_DUE": "none"}
    assert process("replay copy.toml", env=elsewhere).out == pvzpig.transcript(original)


@pytest.mark.parametrize("save", sorted(FORMAT_1.glob("*.toml")), ids=lambda path: path.stem)
def test_a_format_1_save_replays_as_it_always_did(cli, save):
    """Every position is held, so neither new code nor new default numbers can alter one."""
    lines = cli("replay --json", save).json_lines
    keys = ("winner", "to_move", "practice", "turn_total", "round", "hp", "sun", "coins", "units")
    positions = [
        [line["state"].get(key) for key in keys]
        + [seat.get("score") for seat in line["state"]["players"]]
        for line in lines
    ]
    expected = save.with_suffix(".sha256").read_text().strip()
    assert sha256(repr(positions).encode()).hexdigest() == expected
    cli("verify", save)


def test_the_examples_include_a_win_for_each_side():
    games = map(pvzpig.load, EXAMPLES.glob("*.toml"))
    results = {(game.game, game.state().winner) for game in games}
    assert results >= {("pig", 1), ("pvz", 1), ("pvz", 2)}
