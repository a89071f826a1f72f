"""Short ways to set up games for tests."""

import tomllib

import attrs

from pvzpig.core.header import Header, Seat
from pvzpig.core.log import Log
from pvzpig.pig.engine.state import PigRules
from pvzpig.pig.game import Pig
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.game import Pvz
from pvzpig.store.convert import structure
from tests.commands import FIXTURES

# Rule tests use numbers of their own, so that tuning the defaults can't disturb them.
PVZ_RULES_FILE = FIXTURES / "pvz-test-rules.toml"


def pvz_rules(**changes):
    return attrs.evolve(structure(tomllib.loads(PVZ_RULES_FILE.read_text()), PvzRules), **changes)


def given(game, rules, events, seats=2, seed=7):
    log = Log(game, Header(seed, tuple(Seat(f"P{n + 1}") for n in range(seats)), rules))
    for event in events:
        log.append(event)
    return log


def pig(*events, target=100, **options):
    return given(Pig(), PigRules(target), events, **options)


def pvz(*events, **changes):
    return given(Pvz(), pvz_rules(**changes), events)


def when(log, *moves):
    """The events that these moves add."""
    before = log.last
    for move in moves:
        log.play(move)
    return log.events[before:]
