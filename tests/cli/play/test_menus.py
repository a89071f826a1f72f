"""The menus of `play` on a terminal: long texts in pages, and choosing a level."""

import re
from pathlib import Path

import pytest

import pvzpig
from pvzpig.cli.play.pager import paginate
from pvzpig.games import coach_of
from pvzpig.store.files.diskcache import DiskCache
from pvzpig.store.savefile import SaveFile
from pvzpig.text.ink import without_ink
from pvzpig.text.voice import Voice
from tests.commands import EXAMPLES, posix_only
from tests.terminal import Terminal

MENU = r"Choose \S+( \[\d+\])?:$"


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
@pytest.mark.parametrize("game", ["pig-ada", "pvz-zombies"])
def test_the_review_is_paged_and_names_no_shell_command(game):
    Path("game.toml").write_bytes((EXAMPLES / f"{game}.toml").read_bytes())
    log = SaveFile(Path("game.toml")).read()
    review = coach_of(log, DiskCache()).review(Voice(), lambda _: None).lines
    with Terminal("play game.toml") as terminal:
        terminal.wait_for(MENU)
        seen, pages = read_pages(terminal, "1\n")
        assert {without_ink(line).rstrip() for line in review} <= seen
        assert pages >= len(review) / 24
        assert not [line for line in seen if "pvzpig fork" in line]
        terminal.type("1\n", "Enter for .* --$")
        terminal.type("q\n", f"What next.*{MENU}")
        assert "Enter for" not in terminal.text


@posix_only
def test_high_scores_that_fill_the_window_are_paged():
    Path("saves").mkdir()
    for number in range(10):
        won = (EXAMPLES / "pig-ada.toml").read_text(encoding="utf-8")
        Path(f"saves/won-{number}.toml").write_text(f"{won}# {number}\n", encoding="utf-8")
    with Terminal("play", rows=10) as terminal:
        terminal.wait_for(MENU)
        seen, _ = read_pages(terminal, "4\n")
    assert len([line for line in seen if "won-" in line]) == 10


@posix_only
@pytest.mark.parametrize(
    ("opening", "answer", "level"),
    [
        ("3\nAda\n1\n", "5", "level-5"),
        ("3\nAda\n1\n", "n", "normal"),
        ("3\nAda\n1\n", "Level 2", "level-2"),
        ("2\nAda\n", "2", "normal"),
        ("2\nAda\n", "keep-pace", "keep-pace"),
    ],
)
def test_a_terminal_asks_for_a_level_by_its_own_number_or_name(opening, answer, level):
    with Terminal("play") as terminal:
        terminal.type(opening, r"How good is the computer\?.*\]:$")
        terminal.type("99\n-2\nhrad\n", r"'99' is not .* '-2' is not .* Did you mean hard")
        terminal.type(f"{answer}\n", rf"Ada v Computer \({level}\)")


def test_piped_level_numbers_still_count_from_the_top(cli):
    cli("play", stdin="3\nAda\n1\n5\n")
    assert pvzpig.load("pvz-1").header.players[1].ai == "level-2"
