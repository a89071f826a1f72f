"""The page as a file: its size, what it holds, and where it may be written."""

import gc
import re
import shutil
import tracemalloc
from itertools import cycle, pairwise
from pathlib import Path

import attrs
import pytest

from pvzpig.coach import Coach
from pvzpig.core.cache import Cache
from pvzpig.core.values import Undone
from pvzpig.pig.coach.analysis import Evaluator
from pvzpig.pig.engine.events import Held, Rolled
from pvzpig.pvz.coach import PvzCoach
from pvzpig.pvz.engine.events import EndRound, Sow, Spawn
from pvzpig.web.packing import pack
from pvzpig.web.page import replay_page as page
from tests.commands import FIXTURES, ROOT
from tests.games import pig, pvz

SAVE = FIXTURES / "format-1" / "pig-practice.toml"


def size(log):
    return len(page(log, Cache()).encode())


def busy_lawn(rounds):
    """Both sides are rich, and fill every free cell in every round."""
    log = pvz(rounds=rounds, hp=1_000_000, sun=1_000_000, coins=1_000_000)
    plants, zombies = cycle(["TP", "PS", "BC", "TP", "SF"]), cycle(["FB", "CH", "BH", "BZ", "CH"])
    while not log.state.over:
        for move in log.game.legal_moves(log.state):
            if isinstance(move, Spawn) and move.kind == "BZ":
                log.play(Spawn(next(zombies), move.row))
            elif isinstance(move, Sow) and move.kind == "PS":
                log.play(Sow(next(plants), move.row, move.col))
        log.play(EndRound())
    return log


def ditherers(turns):
    """A long game of Pig with a roll taken back in each turn."""
    log = pig(target=20)
    for turn in range(turns):
        seat = turn % 2 + 1
        for event in (Rolled(seat, 4), Undone(log.last), Held(seat)):
            log.append(event)
    return log


def test_a_busy_game_is_under_300_kb():
    log = busy_lawn(26)
    assert log.last >= 250
    assert len(log.state.units) >= 50
    assert size(log) < 300_000


@pytest.mark.parametrize(
    ("game", "length", "notes"),
    [
        (busy_lawn, 8, Coach.notes),  # which are none
        pytest.param(busy_lawn, 8, PvzCoach.notes, marks=pytest.mark.slow, id="with notes"),
        (ditherers, 50, Coach.notes),
    ],
)
def test_size_grows_no_faster_than_the_log(game, length, notes, monkeypatch):
    monkeypatch.setattr(PvzCoach, "notes", notes)
    logs = [game(times * length) for times in (1, 2, 4)]
    early, late = (
        (size(more) - size(less)) / (more.last - less.last) for less, more in pairwise(logs)
    )
    # The slack is for numbers that gain a digit, as the log's own do.
    assert late < 1.2 * early


def test_undos_do_not_multiply_the_coachs_work(monkeypatch):
    judged, judge = [], Evaluator.verdict
    monkeypatch.setattr(Evaluator, "verdict", lambda *given: judged.append(1) or judge(*given))
    log = ditherers(100)
    size(log)
    assert 0 < len(judged) <= log.last


def test_building_the_page_of_a_game_with_many_kinds_copies_no_rules(monkeypatch):
    for name in ("notes", "lookback"):  # whose searches do grow with the kinds
        monkeypatch.setattr(PvzCoach, name, getattr(Coach, name))

    def peak(kinds):
        plants = pvz().state.rules.plants
        more = tuple(attrs.evolve(plants[0], code=f"Q{chr(65 + n)}") for n in range(kinds))
        log = pvz(*[Undone(0)] * 300, plants=plants + more)
        gc.collect()  # what earlier tests left behind moves the peak by a tenth
        tracemalloc.start()
        size(log)
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(0)
    assert peak(26) < 1.2 * peak(0)


def test_names_and_rules_are_not_repeated_for_each_event():
    text = page(busy_lawn(5), Cache())
    assert (text.count('"coins_growth"'), text.count('"P1"'), text.count('"P1 ')) == (1, 1, 1)


def test_packing_stores_equal_parts_once_and_keeps_true_apart_from_one():
    assert pack([{"a": 1}, {"a": 1}, True]) == ["a", (None, 0), 1, (1, 2), True, (None, 3, 3, 4)]


def test_the_page_depends_on_the_game_alone_and_names_no_path(cli, tmp_path):
    shutil.copy(SAVE, "private-name.toml")
    cli("replay private-name.toml --html one.html")
    cli("replay", SAVE, "--html", "two.html")
    text = Path("one.html").read_text(encoding="utf-8")
    assert text == Path("two.html").read_text(encoding="utf-8")
    assert not [path for path in ("private-name", str(tmp_path), str(ROOT)) if path in text]


@pytest.mark.parametrize("game", [pig(target=20), pvz()], ids=["pig", "pvz"])
def test_the_page_refers_to_nothing_outside_itself(game):
    text = page(game, Cache())
    assert "content=\"default-src 'none';" in text
    assert re.findall(r"\w+://[^\"]*", text) == ["http://www.w3.org/2000/svg"]  # a name only


@pytest.mark.parametrize("name", ["game.toml", "copy.html"])
def test_a_save_is_never_overwritten(cli, name):
    shutil.copy(SAVE, "game.toml")
    shutil.copy(SAVE, "copy.html")
    assert "is a save" in cli("replay game.toml --html", name, code=4).err
    assert Path(name).read_bytes() == SAVE.read_bytes()


def test_a_page_may_be_written_again(cli):
    for _ in range(2):
        cli("replay", SAVE, "--html", "game.html")


def test_every_asset_opens_with_a_line_that_says_its_job():
    for path in (ROOT / "pvzpig" / "web" / "assets").rglob("[!.]*.*"):
        text = path.read_text(encoding="utf-8").removeprefix("<!doctype html>\n")
        assert re.match(r"(// .+|/\* .+ \*/|<!-- .+ -->)\n", text), path
