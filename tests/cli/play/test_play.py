"""The menus."""

import signal
import subprocess
import threading
import time
from itertools import product

import pytest

import pvzpig
from pvzpig.core.commands import common_commands, read_command
from pvzpig.core.errors import UnknownCommand
from tests.commands import in_terminal, posix_only, start

WRONG = ["", "0", "4", "abc", "1.5", "²", "9" * 5000, "rool"]


def typed(*answers):
    return "".join(f"{answer}\n" for answer in answers)


def winning_keys(cli):
    """The menu keys of a game that a human wins on seed 400."""
    cli("new pig --save keys.toml")
    cli("run - --until-over", stdin="roll --hold-at 20\n" * 40)
    moves = (event for event in pvzpig.load("keys.toml").events if event.player == 1)
    return [1 if event.type == "rolled" else 2 for event in moves]


def test_a_whole_game_of_pig_with_wrong_answers(cli):
    answers = [99, 1, 2, "", "123", "Ada Lovelace", "x", 2, *WRONG, *winning_keys(cli), 1, 4, 5]
    shown = cli("play --seed 400", stdin=typed(*answers))
    assert shown.out.count("Welcome") == shown.out.count("2026-12-25") == 1
    assert "1 Roll 2 Hold 3 Quit Choose 1-3:" in shown.text
    assert shown.out.count("Type a number from 1 to 3.") == len(WRONG)
    assert shown.out.count("needs at least one letter") == 2
    assert "Ada Lovelace wins! The game's high score is 100. A new record" in shown.text
    assert "Luck and skill" in shown.out
    assert "1 100 Ada Lovelace normal pig-1" in shown.text
    assert pvzpig.load("saves/pig-1.toml").events == pvzpig.load("keys.toml").events


def test_equalling_the_record_is_not_a_record(cli):
    game = [2, "Ada", 2, *winning_keys(cli), 2]
    shown = cli("play --seed 400", stdin=typed(*game, *game)).out
    assert shown.count("A new record") == shown.count("Not a record: that is 100, by Ada") == 1


def test_a_whole_game_of_pvz_by_number_and_as_typed(cli):
    opening = [3, "Ada", 3, 1, 2, 0, 7, "plant peashoter a1", "plant ps j1", "dance", 1, "sf a1"]
    opening += ["plant ps b3", "undo", 3, 5, 2, "END ROUND"]
    shown = cli("play --seed 1", stdin=typed(*opening, *["end-round"] * 25))
    for part in (
        "Did you mean Peashooter?",
        "column J",
        "no move 'dance'",
        "Ask again for the whole turn",
    ):
        assert part in shown.text
    assert "Computer wins as the zombies! Score:" in shown.text
    assert "Not a record" in shown.out
    game = pvzpig.load("saves/pvz-1.toml")
    own = [event.type for event in game.events if getattr(event, "player", 1) == 1]
    assert own[:4] == ["planted", "planted", "undone", "turn-ended"]


def test_quitting_loses_nothing_and_the_game_goes_on_anywhere(cli):
    for ending in ([3], []):
        shown = cli("play --seed 400", stdin=typed(2, "Ada", 3, 1, *ending)).out
        assert "Resume it with: pvzpig play pig-" in shown
    assert cli("show --json").json["turn_total"] == 6
    assert "Continue (pig-2" in cli("play", stdin=typed(1, 2)).out
    cli("play pig-1", stdin=typed(2))
    for save in ("pig-1", "pig-2"):
        assert cli("show --json", save).json["players"][0]["score"] == 6


def waiting_at_the_menu():
    player = start("play pig-1", stdin=subprocess.PIPE)
    while "Roll" not in player.stdout.readline():
        assert player.poll() is None
    return player


@posix_only
def test_ctrl_c_says_how_to_resume(cli):
    cli("new pig")
    player = waiting_at_the_menu()
    time.sleep(0.3)  # Python misses a signal that lands just as it begins to read
    player.send_signal(signal.SIGINT)
    assert player.wait(30) == 1
    out, err = player.communicate()
    assert ("pvzpig play pig-1" in out, err) == (True, "")


def test_a_move_made_elsewhere_is_shown_before_the_next_is_taken(cli):
    cli("new pig")
    player = waiting_at_the_menu()
    cli("roll")
    assert "rolls [6]" in player.communicate("2\n")[0]
    assert cli("show --json").json["last_event"] == 1


@posix_only
def test_the_bare_command_plays_on_a_terminal_and_helps_elsewhere(cli):
    assert "Goodbye" in in_terminal(typed="5\n")
    assert "Usage: pvzpig" in cli().out


def test_an_unknown_command_has_its_own_error_and_the_menus_hint(cli):
    with pytest.raises(UnknownCommand):
        read_command(common_commands(), ["dance"])
    cli("new pig")
    shown = cli("play pig-1", stdin=typed("hnit", "roll --die 9")).text
    assert shown.count("Type a number from 1 to 3. ? lists what to type.") == 1


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [*product(["", "\ufeff"], ["utf-8", "utf-16-le", "utf-16-be"]), ("", "utf-32")],
)
def test_piped_answers_take_any_encoding_that_a_file_does(cli, mark, encoding):
    name = "上 Ċ\u0a05Ā\u0a05"  # with the bytes of a line break in and between its letters
    answers = f"{mark}2\r\n{name}\r\n1\r\n1"
    cli("play --seed 400", stdin=answers.encode(encoding))
    game = pvzpig.load("pig-1")
    assert (game.header.players[0].name, len(game.events)) == (name, 1)


def test_piped_answers_may_go_on_in_utf_16_after_a_mark(cli):
    cli("play", stdin=b"2\n1\0\n" + typed("Жанна", 1).encode("utf-16"))
    assert pvzpig.load("pig-1").header.players[0].name == "Жанна"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_program_can_answer_each_question_after_reading_it(encoding):
    player = start("play --seed 400", stdin=subprocess.PIPE, text=False, bufsize=0)
    watchdog = threading.Timer(60, player.kill)
    watchdog.start()
    talk = [(b"Choose", "\ufeff2"), (b"name", "Ada"), (b"Choose", "1"), (b"Choose", "1")]
    try:
        for question, answer in [*talk, (b"Turn total: 6", "3"), (b"Goodbye", None)]:
            heard = b""
            while question not in heard:
                heard += (byte := player.stdout.read(1))
                assert byte, heard
            if answer:
                player.stdin.write(f"{answer}\n".encode(encoding))
    finally:
        watchdog.cancel()


def test_passing_stops_at_the_other_persons_turn_except_in_the_shell(cli):
    cli("new pvz --player Ada --player Zed --set rounds=2")
    shown = cli("play pvz-1", stdin=typed("e all", "q")).text
    assert (len(pvzpig.load("pvz-1").events), "--times all" in shown) == (1, False)
    assert cli("end-round --times all --json").json["state"]["over"]
