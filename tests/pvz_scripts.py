"""Scripted PvZ players to measure the levels against: beginners, and players with one trick."""

from pvzpig.compiled.scripts import (
    Script,
    at_the_back,
    beginners,
    by_unanswered_hp,
    emptiest,
    horde,
    late_wall,
    shooters,
    walking,
)
from pvzpig.core.cache import Cache
from pvzpig.core.dice import computer_dice
from pvzpig.core.header import Header, Seat
from pvzpig.core.log import Log
from pvzpig.match import Match, computers
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.game import Pvz


def two_batteries(state, dice):
    """Threepeaters in rows 2 and 5, which between them watch every lane."""
    if state.round <= 2:
        return at_the_back(state, "SF", emptiest(state))
    halves = sorted(
        (2, 5), key=lambda mid: -sum(by_unanswered_hp(state, mid + d) for d in (-1, 0, 1))
    )
    return at_the_back(state, "TP", halves)


def one_a_round(pick):
    return lambda state, dice: None if state.placed else pick(state, dice)


def patrol(state, dice):
    """A Basic Zombie every third round, lane by lane, which even a weak lawn lasts against."""
    row = state.round // 3 % 6 + 1
    due = state.round % 3 == 0 and not state.field.at(row, Grid.STREET)
    return ("BZ", row, Grid.STREET) if due else None


def sturdy_lawn(state, dice):
    """Sunflowers, then Threepeaters, and a block before any zombie that is about to get in."""
    for row in Grid.ROWS:
        for zombie in walking(state, row)[:1]:
            blocked = zombie.plant_ahead(state.field.plants[row - 1])
            if not blocked and zombie.col - zombie.kind.speed <= 1:
                return "PS", row, max(zombie.col - 2, 1)
    return two_batteries(state, dice)


def beginner_homeowners():
    return beginners(Pvz().default_rules(), 1)


def one_trick_homeowners():
    return {
        "late Wall-nuts": late_wall(),
        "late Peashooters": late_wall("PS"),
        "late Bonk Choys": late_wall("BC"),
        "Peashooters only": shooters(sunny_rounds=0),
        "Sunflowers, then Peashooters": shooters(),
        "Sunflowers, then Threepeaters": shooters("TP"),
        "Sunflowers, then Bonk Choys": shooters("BC"),
        "Threepeaters in rows 2 and 5": two_batteries,
    }


def one_trick_armies():
    return {
        "Basic Zombies only": horde("BZ"),
        "Bucketheads only": horde("BH"),
        "Footballs only": horde("FB"),
        "Coneheads only": horde("CH"),
        "one lane only": horde("BH", "FB", rows=(1,)),
        "the two edge lanes": horde("BH", "FB", rows=(1, 6)),
        "everything at random": horde("BZ", "BH", "FB", "CH"),
        "a wave every fourth round": horde("BH", "FB", when=lambda state: state.round % 4 == 0),
        "saving up until round 10": horde("BH", "FB", when=lambda state: state.round >= 10),
    }


def scripts():
    slow = {"one plant a round": one_a_round(shooters())}
    slow["one zombie a round"] = one_a_round(horde("BZ", "BH", "FB", "CH"))
    slow |= {"a slow patrol": patrol, "a sturdy lawn": sturdy_lawn}
    tricks = one_trick_homeowners() | one_trick_armies()
    return beginner_homeowners() | slow | tricks


def purchases(log):
    """The seat, round and kind of each unit that was placed."""
    steps = (step for step in log.steps() if step.after.placed)
    return [(step.event.player, step.before.round, step.after.placed[-1].kind) for step in steps]


def play(homeowner, army, seed, rules=None):
    """A whole game between two levels or scripts, by name. A script sits in a human's seat."""
    known, names = scripts(), (homeowner, army)
    seats = tuple(Seat(name, None if name in known else name) for name in names)
    log = Log(Pvz(), Header(seed, seats, rules or Pvz().default_rules()))
    scripted = {
        seat: Script(computer_dice(seed, seat), known[name])
        for seat, name in enumerate(names, 1)
        if name in known
    }
    Match(log, computers(log, Cache()) | scripted).play_on()
    return log
