"""Whatever is played, and whatever is done to a file: a valid game or a clean error."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pvzpig
from pvzpig.core.errors import PvzpigError
from pvzpig.core.values import Resign, Undone
from pvzpig.pig.engine.events import Held, Hold, Roll
from pvzpig.pvz.engine.events import EndRound, Sow, Spawn, TurnEnded
from pvzpig.pvz.engine.forecast import Fate, Forecast
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.rules import default_rules
from pvzpig.pvz.engine.settled import certain_loser, is_broke, needs_nothing_more
from pvzpig.pvz.engine.zombie import Zombie
from pvzpig.pvz.game import Pvz
from pvzpig.store.savefile import SaveFile
from pvzpig.trainer.draws import (
    as_short_lawn,
    draw_numbers,
    with_abilities,
    with_layout,
    with_lump_sums,
)
from tests.commands import FIXTURES
from tests.games import PVZ_RULES_FILE, pig, pvz, pvz_rules
from tests.games import given as given_events

choices = st.lists(st.integers(0, 999), min_size=30, max_size=150)


def play(log, numbers):
    """Reads each number as an undo, the end of a turn, or one of the legal moves."""
    for number in numbers:
        moves = log.game.legal_moves(log.state)
        if not moves or (number > 970 and log.last):
            log.append(Undone(number % log.last))
        else:
            log.play(moves[-1] if number % 3 == 0 else moves[number % len(moves)])
        yield log.state


def assert_reloads(log):
    SaveFile(Path("game.toml")).create(log, force=True)
    loaded = SaveFile(Path("game.toml")).read()
    assert (loaded.header, list(loaded.steps())) == (log.header, list(log.steps()))


@settings(max_examples=40)
@given(choices, st.integers(2, 10))
def test_any_game_of_pig(numbers, seats):
    log = pig(target=25, seats=seats)
    for state in play(log, numbers):
        assert state.over == (max(state.scores) >= 25) == (state.to_move is None)
        assert min(*state.scores, state.turn_total) >= 0
    assert_reloads(log)


@settings(max_examples=40)
@given(choices)
def test_any_game_of_pvz(numbers):
    log = pvz(rounds=12)
    for state in play(log, numbers):
        cells = [(unit.row, unit.col) for unit in state.units]
        assert cells == sorted(set(cells))
        assert min(state.sun, state.coins, state.hp) >= 0
        assert all(0 < unit.hp <= unit.kind.hp and 1 <= unit.col <= 10 for unit in state.units)
        if state.over:
            doomed = {certain_loser(step.before) for step in log.in_effect(log.last)}
            assert state.winner not in doomed
    assert_reloads(log)


@pytest.mark.parametrize("seed", range(8))
def test_the_shortcuts_and_the_forecasts_marks_hold_on_any_mix_of_abilities(seed):
    chance, claims = Random(seed), Counter()
    for _ in range(12):
        rules = with_abilities(as_short_lawn(draw_numbers(chance, 0.4), chance), chance, share=0.5)
        rules = with_layout(with_lump_sums(rules, chance), chance)
        log, winners, broke = given_events(Pvz(), rules, []), set(), set()
        idle = None  # the side that has been told that it need place nothing more
        while not (state := log.state).over:
            if loser := certain_loser(state):
                winners.add(3 - loser)
            if needs_nothing_more(state):
                winners.add(idle := state.mover)
            broke |= {side for side in (1, 2) if is_broke(state, side)}
            moves, fates = log.game.legal_moves(state), Forecast(state).fates()
            assert len(moves) == 1 or state.mover not in broke
            passes = state.mover == idle or chance.random() < 0.4
            log.play(EndRound() if passes else chance.choice(moves))
            if log.state.round > state.round:
                assert_marks(fates, state.field, log.state.field)
                claims.update(fates.values())
        assert winners <= {log.state.winner}
    assert set(claims) == set(Fate)


def assert_marks(fates, before, after):
    for plant in (plant for lane in before.plants for plant in lane):
        left, fate = after.at(plant.row, plant.col), fates.get((plant.row, plant.col))
        assert (left == plant) == (fate is None)
        assert isinstance(left, Plant) == (fate in (None, Fate.BITTEN))
    deaths = [cell for cell, fate in fates.items() if fate is Fate.DIES]
    shot = [cell for cell in deaths if isinstance(before.at(*cell), Zombie)]
    assert sum(map(len, before.zombies)) - len(shot) == sum(map(len, after.zombies))
    arrivals = {
        (z.row, z.col) for lane in after.zombies for z in lane if not before.at(z.row, z.col)
    }
    assert arrivals == {cell for cell, fate in fates.items() if fate is Fate.ENTERED}


@settings(max_examples=5)
@given(choices)
def test_legal_moves_are_exactly_what_decide_accepts(numbers):
    rules, rows = pvz_rules(), range(8)
    sowing = [Sow(kind.code, r, c) for kind in rules.kinds for r in rows for c in range(12)]
    spawning = [Spawn(kind.code, row) for kind in rules.kinds for row in rows]
    every_move = [*sowing, *spawning, EndRound(), Roll(), Hold()]

    def is_accepted(log, move):
        with suppress(PvzpigError):
            return log.game.decide(log.state, move, 1)

    for log in (pig(target=9), pvz(rounds=6)):
        for state in play(log, numbers[:30]):
            accepted = [move for move in every_move if is_accepted(log, move)]
            assert Counter(accepted) == Counter(log.game.legal_moves(state))


@pytest.mark.parametrize(
    "game", ["pig", "three-seat pig", "custom pvz", pytest.param("pvz", marks=pytest.mark.slow)]
)
@settings(max_examples=8)
@given(numbers=choices, resigns=st.booleans())
def test_every_command_that_reads_a_save_works_on_any_legal_log(cli, game, numbers, resigns):
    log = {
        "pig": pig(target=20),
        "three-seat pig": pig(target=20, seats=3),
        "custom pvz": pvz(rounds=7, hp=4),
        "pvz": given_events(Pvz(), default_rules(), []),
    }[game]
    list(play(log, numbers[:70]))
    if resigns and not log.state.over and "three" not in game:
        log.play(Resign())
    assert_every_command_reads(cli, log, at=numbers[0] % log.last)


def test_every_command_that_reads_a_save_works_on_a_careless_game_of_the_default_rules(cli):
    """Just one, since the coach takes seconds over a game of this size. The slow set has more."""
    log = given_events(Pvz(), default_rules(), [])
    list(play(log, Random(1).choices(range(1000), k=40)))
    assert_every_command_reads(cli, log, at=7)


def assert_every_command_reads(cli, log, at):
    SaveFile(Path("saves/game.toml")).create(log, force=True)
    cli("switch game")
    for command in ("show", f"show --full --at {at}", "replay", "review"):
        cli(command)
    exports = "replay --html x.html --csv x.csv --force"
    for command in (exports, "replay", "review", "list", "scores", "stats"):
        cli(command, "--json")
    cli("verify")
    cli("hint", code=3 * log.state.over)
    cli("play game", stdin="hint\nd\n?\n")
    assert len(pvzpig.load("game").frames()) == log.last + 1


def test_the_page_of_a_game_that_was_lost_undone_and_lost_again(cli):
    cli("new pvz --ai easy --set rounds=5 --set hp=5 --set", "start.units=CH G3")
    cli("run -", stdin="end-round --times all\nundo\nend-round\nexpect winner=2\n")
    assert cli("replay --html lost.html --json").json == {"html": "lost.html"}


@pytest.mark.parametrize(("log", "event"), [(pig(), TurnEnded(1)), (pvz(), Held(2))])
def test_an_unknown_event_is_an_error(log, event):
    with pytest.raises(PvzpigError, match=f"no event '{event.type}'"):
        log.append(event)


SCRAPS = [
    *(b"", b"\n", b"\r", b"\x00", b"\xff", b"\x1b[2J", b'"', b"'", b"[", b"]", b"{", b"=", b"#"),
    *(b"-", b"0", b"9", b".5", b"9" * 30, b"true", b'"x"', b"[]", b"{}", b"nan", b"1979-05-27"),
    *(b"[[events]]\n", b"[rules]\n", b"\\ud800", b"\\u001b", "李“²".encode(), b" --json ", b" -- "),
]
edits = st.lists(
    st.tuples(
        st.integers(0, 10**6), st.sampled_from([0, 0, 1, 4, 99, None]), st.sampled_from(SCRAPS)
    ),
    min_size=1,
    max_size=3,
)


def mutated(data, changes):
    """Each change puts a scrap in place of some bytes, or, with no length, of a key's value."""
    for place, length, scrap in changes:
        start = place % (len(data) + 1)
        if length is None:
            start = data.find(b"= ", start) + 2
            length = max(data.find(b"\n", start) - start, 0)
        data = data[:start] + scrap + data[start + length :]
    return data


def assert_clean(outcome, *failures):
    assert outcome.code in (0, *failures)
    assert outcome.code == 0 or outcome.err.startswith("Error: ")
    assert "\x1b" not in outcome.out + outcome.err


@pytest.mark.parametrize("name", ["pig-practice", "pvz-fork"])
@settings(max_examples=150)
@given(changes=edits)
def test_a_mutated_save(cli, name, changes):
    data = mutated((FIXTURES / "format-1" / f"{name}.toml").read_bytes(), changes)
    Path("game.toml").write_bytes(data)
    outcome = cli("undo --to 0 --save game.toml", code=None)
    assert_clean(outcome, 4, 5)
    if outcome.code == 0:
        assert cli("show game.toml --json").json["practice"]
        return
    assert Path("game.toml").read_bytes() == data
    if "pvzpig fork rescued" in outcome.err:
        cli(outcome.err.splitlines()[-1].replace("pvzpig", ""), "--force")


@settings(max_examples=150)
@given(edits)
def test_a_mutated_rules_file(cli, changes):
    Path("rules.toml").write_bytes(mutated(PVZ_RULES_FILE.read_bytes(), changes))
    outcome = cli("new pvz --rules rules.toml --save game --force", code=None)
    assert_clean(outcome, 2)
    if outcome.code == 0:
        cli("end-round", code=None)
        cli("verify game")


@settings(max_examples=150)
@given(edits)
def test_a_mutated_batch_file(cli, changes):
    lines = (
        b'new pvz --name "Ada L" --seed 3 --set sun=300 --due 2027-01-02\nplant bonk choy b 3\n'
        b"end-round --expect 4\nshow --at 1\nnew pig --ai hold-at-9\nroll --die 3\nundo --to 0\n"
    )
    assert_clean(cli("run -", stdin=mutated(lines, changes), code=None), 2, 3, 4, 5)
