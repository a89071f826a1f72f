"""The menus of `play` are the same for a terminal and a pipe. Long texts come in pages."""

import re
from pathlib import Path

import pytest

import pvzpig
from pvzpig.cli.play.pager import paginate
from pvzpig.games import coach_of, find_game
from pvzpig.store.files.diskcache import DiskCache
from pvzpig.store.savefile import SaveFile
from pvzpig.text.ink import without_ink
from pvzpig.text.voice import Voice
from tests.commands import EXAMPLES, posix_only
from tests.terminal import Terminal

MENU = r"Choose [^:]*:$"


def test_pages_keep_paragraphs_whole_and_lose_no_line():
    text = ["a", "b", "", "c", "", "d", "e", "", "f f f", "g", "h", "i", "j"]
    pages = [["a", "b", "", "c"], ["d", "e"], ["f f", "f", "g", "h"], ["i", "j"]]
    assert paginate(text, columns=4, rows=4, spaced=True) == pages


def read_pages(terminal, keys):
    """The lines that were on show while the pager waited, and the number of pages."""
    seen, pages = set(), 0
    while True:
        terminal.raw = b""
        terminal.type(keys, "")
        while not re.search(rb"-- Enter for|Choose", terminal.raw):
            assert terminal.child.poll() is None
            terminal.wait_for("")
        if b"Choose" in terminal.raw:
            return seen, pages
        seen, pages, keys = seen | set(terminal.lines), pages + 1, "\n"


@posix_only
@pytest.mark.parametrize("game", ["pig", "pvz"])
def test_the_review_is_paged_and_names_no_shell_command(cli, game):
    if game == "pig":
        Path("game.toml").write_bytes((EXAMPLES / "pig-ada.toml").read_bytes())
    else:
        cli("new pvz --save game.toml --set rounds=5 --set hp=5 --set", "start.units=CH G3")
        cli("end-round --times all")
    log = SaveFile(Path("game.toml")).read()
    review = coach_of(log, DiskCache()).review(Voice(), lambda _: None).lines
    with Terminal("play game.toml") as terminal:
        terminal.wait_for(MENU)
        seen, pages = read_pages(terminal, "1\n")
        assert {without_ink(line).rstrip() for line in review} <= seen
        assert pages >= len(review) / 24
        assert not [line for line in seen if "pvzpig fork" in line]
        assert re.search(r"What would you like.* p Play again .*\[[np]\]:$", terminal.text)


@posix_only
def test_high_scores_that_fill_the_window_are_paged():
    Path("saves").mkdir()
    for number in range(10):
        won = (EXAMPLES / "pig-ada.toml").read_text(encoding="utf-8")
        Path(f"saves/won-{number}.toml").write_text(f"{won}# {number}\n", encoding="utf-8")
    with Terminal("play", rows=10) as terminal:
        terminal.wait_for(MENU)
        seen, _ = read_pages(terminal, "4\n")
        terminal.type("4\n", "Enter for more.* --$")
        terminal.type("q\n", f"8 Puzzles {MENU}")
        assert "Enter for" not in terminal.text
    assert len([line for line in seen if "won-" in line]) == 10


@pytest.mark.parametrize(
    ("opening", "answer", "level"),
    [
        ("3\nAda\n1\n", "5", "level-2"),
        ("3\nAda\n1\n", "Level 5", "level-5"),
        ("A\nAda\n1\n", "normal", "normal"),
        ("2\nAda\n", "2", "normal"),
        ("2\nAda\n", "keep-pace", "keep-pace"),
    ],
)
def test_a_level_is_chosen_by_its_place_or_its_name(cli, opening, answer, level):
    shown = cli("play", stdin=f"{opening}\n99\n-2\nhrad\n{answer}\n").text
    assert re.search("Nothing was .* '99' is not .* '-2' is not .* Did you mean hard", shown)
    assert pvzpig.load(pvzpig.saves("saves")[0]).header.players[1].ai == level


@posix_only
def test_a_terminal_takes_the_same_answers_and_enter_for_the_default():
    with Terminal("play") as terminal:
        terminal.type("a\nAda\n\n", r"\(recommended\) Choose .*\[grandmaster\]:$")
        terminal.type("5\n", r"Ada v Computer \(level-2\)")
    assert pvzpig.load("pvz-1").header.rules == find_game("pvz").variants[0].rules()


@pytest.mark.parametrize(
    ("answers", "games"), [("3", 2), ("1 p", 2), ("1 4 P", 2), ("1 p resign 2 p", 2), ("2 p", 1)]
)
def test_the_game_menu_offers_the_sequels_after_a_review(cli, answers, games):
    cli("play", stdin="\n".join(f"2 Ada 1 resign {answers}".split()))
    assert len(pvzpig.saves("saves")) == games


def test_two_courses_of_lawns_fit_the_window(cli):
    cli("new pig")
    asked = cli("play", stdin="6\n").out.partition(": 6\n")[2].partition("Goodbye")[0]
    for shown in (asked, cli("lawns").out):
        assert len(shown.splitlines()) < 24
        assert max(map(len, shown.splitlines())) <= 80
        assert re.search(
            r"first course\n +1 .* 18 .*second course.*\n +19 .* 32 ", shown, re.DOTALL
        )
