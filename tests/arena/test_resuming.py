"""`--resume` when the bots, or the list of them, have changed."""

import shutil
import sys
from pathlib import Path

import pytest

import pvzpig
from tests.arena.test_contest import BOT, standings, submission
from tests.commands import FIXTURES

ROUND_ROBIN = "arena pig --bots class --set target=12 --games 2 --seed 1 --json"
AGAINST = f"{ROUND_ROBIN} --against easy"
RESUME = "--keep", "kept", "--resume"


def kept():
    return {path: path.read_bytes() for path in Path("kept").iterdir()}


@pytest.mark.parametrize("changed", ["ada/bot.py", "ada/limit.txt"])
def test_only_a_changed_bots_games_are_played_again(cli, changed):
    submission("ada/bot.py", hold="int(open('limit.txt').read())")
    submission("ada/limit.txt", "9")
    submission("max.py")
    cli(AGAINST, "--keep", "kept")
    before = kept()
    submission(changed, "oops")
    resumed = cli(AGAINST, *RESUME)
    assert all(part in resumed.err for part in ("Note: ada has changed", "found 4 games; 4 to"))
    assert (resumed.json, standings(resumed)["ada"]["wins"]) == (cli(AGAINST).json, 0)
    assert before.items() < kept().items()
    again = cli(AGAINST, *RESUME).err
    assert ("found 8 games; 0 to play" in again, "changed" in again) == (True, False)


def test_a_command_has_changed_if_its_words_or_its_files_have(cli):
    def resume(limit):
        bot = f'ada="{sys.executable}" class/ada.py {limit}'
        return cli("arena pig easy --set target=12 --games 1 --seed 1 --bot", bot, *RESUME).err

    submission("ada.py", hold="int(sys.argv[1])")
    assert ["changed" in resume(limit) for limit in (5, 5, 6)] == [False, False, True]
    submission("ada.py")
    assert "ada has changed" in resume(6)


def test_a_bot_is_the_same_after_writing_its_own_log_and_after_a_move(cli):
    submission("ada/bot.py", BOT.format(hold=9) + "open('diary', 'a').write('x')")
    cli(AGAINST, "--keep", "kept")
    Path("class").rename("moved")
    assert "found 4 games; 0 to play" in cli(AGAINST.replace("class", "moved"), *RESUME).err


@pytest.mark.parametrize(
    ("command", "news"), [(AGAINST, "found 12 games; 4 to"), (ROUND_ROBIN, "found 12 games; 12 to")]
)
@pytest.mark.slow
def test_a_late_hand_in_plays_only_its_own_games(cli, command, news):
    for hold, name in enumerate(("bea", "cy", "dot"), 4):
        submission(f"{name}.py", hold=hold)
    before = cli(command, "--keep", "kept").json["results"]
    late = submission("ada.py")
    assert "another tournament" in cli(command, *RESUME, "--seed", 2, code=4).err
    resumed = cli(command, *RESUME, "--jobs", 2)
    assert news in resumed.err
    assert [each for each in resumed.json["results"] if "ada" not in each.values()] == before
    late.unlink()
    assert cli(command, *RESUME).json["results"] == before


def test_a_player_listed_twice_finds_each_of_its_games_once(cli):
    command = "arena pig easy easy normal --set target=12 --games 2 --seed 1 --json"
    whole = cli(command, "--keep", "kept").json
    resumed = cli(command, *RESUME)
    assert (resumed.json, "found 12 games; 0 to" in resumed.err) == (whole, True)
    for save in Path("kept").glob("1-easy-v-3-normal-*"):
        save.unlink()
    assert cli(command, *RESUME).json == whole


def test_a_folder_kept_by_the_last_release_resumes(cli):
    shutil.copytree(FIXTURES / "arena-2", ".", dirs_exist_ok=True)
    command = f"{ROUND_ROBIN} easy"
    resumed = cli(command, *RESUME)
    assert all(part in resumed.err for part in ("found 5 games; 7 to play", "no record"))
    assert resumed.json == cli(command).json
    submission("max.py", hold=3)
    assert "max has changed" in cli(command, *RESUME).err


def test_a_game_that_is_cut_short_is_refused(cli):
    submission("ada.py")
    cli(AGAINST, "--keep", "kept")
    save = pvzpig.saves("kept")[0]
    save.write_text(save.read_text().rpartition("[[events]]")[0])
    assert "cut short" in cli(AGAINST, *RESUME, code=4).err
