"""A damaged save is named, left alone, and rescued as far as it can be."""

import os
from pathlib import Path

import pytest

from tests.commands import posix_only

HEADER = """format = 1
game = "pig"
seed = 7

[[players]]
name = "Ada"

[[players]]
name = "Bob"

[rules]
target = 100
"""


def event(n, rest='type = "rolled"\nplayer = 1\ndie = 4'):
    return f"\n[[events]]\nn = {n}\n{rest}\n"


SOUND = HEADER + event(1) + event(2)
THIRD = event(3)


def refusal(cli, text):
    data = text if isinstance(text, bytes) else text.encode()
    Path("my game.toml").write_bytes(data)
    error = cli("roll --save 'my game.toml'", code=4).err
    assert Path("my game.toml").read_bytes() == data
    assert error.startswith("Error: my game.toml: ")
    return error


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SOUND + THIRD.replace("= 4", "= 4.7"), "event 3: die: must be a whole number, not 4.7"),
        (SOUND + THIRD.replace("= 4", "= true"), "event 3: die: must be a whole number, not true"),
        (SOUND + THIRD.replace("= 4", '= "4"'), "not the text '4'"),
        (SOUND + THIRD + 'entered = "false"\n', "entered: must be true or false"),
        (SOUND + THIRD.replace("= 4", "= 7"), "event 3: a die shows 1 to 6"),
        (SOUND + THIRD.replace("= 1", "= 2"), "event 3: it is seat 1's turn"),
        (SOUND + event(4), "event 3: it has n = 4"),
        (SOUND + event("3.0"), "n: must be a whole number"),
        (SOUND + THIRD.replace("die", "dice"), "unknown key 'dice'\nDid you mean die?"),
        (SOUND + THIRD.replace("rolled", "planted"), "unknown type 'planted'"),
        (SOUND + THIRD.replace("die = 4\n", ""), "the key 'die' is missing"),
        (SOUND + event(3, 'type = "undone"\nto = 3'), "no event 3 to go back to"),
        (SOUND + event(3, 'type = "resigned"\nplayer = 1\nreason = "\\u001b"'), "control"),
        (SOUND + THIRD[:25], "line 28: the file seems to be cut off"),
        (SOUND + THIRD + "entered = tr", "cut off"),
        (SOUND + THIRD.replace("events", "event") + event(4), "Did you mean events?"),
        (SOUND + THIRD.replace("type", "tpye"), "unknown key 'tpye'"),
        (SOUND + THIRD.replace("= 4", "= " + "4" * 5000), "line 30: '444"),
        (SOUND + "\n[[eve", "cut off"),
        ((SOUND + THIRD).encode("utf-16")[:-9], "cut off in the middle of a character"),
        (
            SOUND + f"<<<<<<< HEAD{THIRD}======={THIRD}>>>>>>> main\n",
            "line 25: an unresolved merge",
        ),
        (SOUND + "\0" * 99, "line 25"),
        (SOUND.encode() + b"\n# caf\xe9\n" + THIRD.encode(), "line 26 is not UTF-8"),
    ],
    ids=lambda value: value[:30] if len(value) < 70 else "",
)
def test_damage_after_good_events_comes_with_a_rescue_that_works(cli, text, cause):
    error = refusal(cli, text)
    assert cause in error
    rescue = error.splitlines()[-1].strip()
    assert rescue.startswith("pvzpig fork rescued --at 2 ")
    cli(rescue.removeprefix("pvzpig"))
    assert cli("hold --json").json["state"]["players"][0]["score"] == 8
    cli("fork more --at 3 --save 'my game.toml'", code=4)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (SOUND, "", "not a save"),
        ("format = 1", "format = 4\nfuture = 1", "format 4, newer than"),
        ("format = 1", "format = true", "format: must be a whole number"),
        ("seed = 7", "seed = -7", "seed must be 0 to"),
        ("seed = 7", "seed = 7\nscore = 3", "unknown key 'score'"),
        ('"pig"', '"chess"', "no game 'chess'"),
        ('"Ada"', '"Ada\\u001b[2J"', r"player 1: the name 'Ada\x1b[2J' has a control character"),
        ('"Ada"', '"Ada\\u202e"', "control character"),
        ('"Bob"', '"Bob"\nai = "\\u0007"', "player 2: the ai"),
        ('[[players]]\nname = "Bob"', "", "2 to 10 players, not 1"),
        ("seed = 7", "seed\u00a0= 7", "has a no-break space"),
        ('"Ada"', "“Ada”", "has a curly quote"),
        ("target = 100", "", "rules: the key 'target' is missing"),
    ],
)
def test_a_bad_header_is_named_and_has_no_rescue(cli, old, new, cause):
    error = refusal(cli, SOUND.replace(old, new))
    assert cause in error
    assert "fork" not in error


def test_an_event_after_the_end_is_damage_not_a_finished_game(cli):
    text = SOUND.replace("100", "8") + event(3, 'type = "held"\nplayer = 1') + event(4)
    assert "event 4: the game is already over" in refusal(cli, text)


def test_ai_is_a_label_until_its_seat_must_move_and_never_a_command(cli):
    Path("game.toml").write_text(SOUND.replace('"Bob"', '"Bob"\nai = "bot:touch ran"'))
    cli("hold --no-reply --save game.toml")
    assert "runs only in the arena" in cli("step --save game.toml", code=4).err
    assert not Path("ran").exists()


MONSTERS = {
    "too big": (lambda: SOUND + "#" * 2**24, "16 MB"),
    "too many events": (lambda: HEADER + THIRD * 250_000, "100,000 events"),
    "one event too many": (lambda: HEADER + THIRD * 100_001, "100,000"),
    "a giant array": (lambda: f"x = [{'1,' * 7_000_000}]", "limit"),
    "deep arrays": (lambda: f"x = {'[' * 5000}{']' * 5000}", "nested too deeply"),
    "deep keys": (lambda: f"{'a.' * 200_000}a = 1", "nested too deeply"),
    "a giant integer": (lambda: SOUND.replace("= 7", "= " + "7" * 15_000_000), "too long"),
    "a giant name": (lambda: SOUND.replace("Ada", r"\n" * 8_000_000), "line 6: a text is over"),
    "a long integer": (lambda: SOUND.replace("= 7", "= 0x" + "f" * 5000), "too long"),
    "a large integer": (lambda: SOUND.replace("= 7", "= " + "7" * 30), "too large"),
}


@posix_only
@pytest.mark.parametrize(("monster", "cause"), MONSTERS.values(), ids=MONSTERS)
@pytest.mark.slow
def test_past_a_limit_the_refusal_fits_in_a_gigabyte(process, monster, cause):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))

    Path("big.toml").write_text(monster())
    error = process("show big.toml", code=4, preexec_fn=cap).err
    assert cause in error
    assert len(error) < 400


@posix_only
def test_a_device_pipe_or_folder_is_not_read(cli):
    os.mkfifo("pipe.toml")
    Path("folder.toml").mkdir()
    for save in ("/dev/zero", "pipe.toml", "folder.toml"):
        assert "not a file" in cli("roll --save", save, code=4).err
    cli("new pig --force --save pipe.toml", code=4)
    assert Path("pipe.toml").is_fifo()


def test_a_game_that_cannot_end_stops_at_the_event_limit(cli):
    cli("new pig --player ai:hold-at-1000 --player ai:hold-at-1000 --set target=1000")
    assert "100,000 events" in cli("step --all", code=4).err
    assert cli("show --json").json["last_event"] == 0
