"""The ledger's sums agree on random games, and its columns hold what they say."""

from random import Random

import pytest

import pvzpig
from pvzpig.pvz.engine.abilities import Abilities


def random_game(game, chance, **options):
    played = pvzpig.new(game, ["Ada", "Zed"], seed=chance.randrange(999), **options)
    for _ in range(chance.randint(20, 250)):
        if played.events and chance.random() < 0.04:
            played.undo(to=chance.randint(max(len(played.events) - 9, 0), len(played.events) - 1))
        elif not played.state().over:
            moves = played.legal_moves()
            played.play(moves[-1] if chance.random() < 0.25 else chance.choice(moves))
    return played


def random_lawn(chance):
    rules = {"rounds": chance.randint(4, 14), "hp": chance.choice([7, 30, 500]), "sun": 300}
    rules |= {"closed": chance.choice([[], ["A1:J3"], ["A1:J2", "A5:J6", "D3"]])}
    rules |= {"start.units": chance.choice([[], ["SF A4", "SN B4", "PV F4 9", "SD J4"], ["BZ A4"]])}
    for ability in chance.sample(Abilities.ALL, 3):
        kind = "plants.PS" if ability.side == "plant" else "zombies.BZ"
        rules[f"{kind}.{ability.key}"] = chance.choice(ability.amounts)
    return random_game("pvz", chance, abilities=True, rules=rules)


def total(rows, *columns):
    return sum(row[column] for row in rows for column in columns)


@pytest.mark.parametrize("seed", range(40))
def test_the_sums_of_a_lawn_agree(seed):
    game = random_lawn(Random(seed))
    rows, start, end = pvzpig.stats(game, rows="units"), game.state(0), game.state()
    plants, zombies = ([row for row in rows if row["seat"] == seat] for seat in (1, 2))
    assert total(plants, "dealt") == total(zombies, "taken")
    assert total(zombies, "dealt") == total(plants, "taken")
    assert total(zombies, "house") == start.hp - end.hp
    rounds, rules = range(2, end.round + 1), end.rules
    sun = start.sun + rules.sun_per_round * len(rounds) + total(plants, "earned")
    assert end.sun == sun - total(plants, "cost")
    assert end.coins == start.coins + sum(map(rules.coins_in, rounds)) - total(zombies, "cost")

    assert total(rows, "kills") == sum(row["fate"] == "died" for row in rows)
    standing = sorted(row["kind"] for row in rows if row["fate"] == "standing")
    assert standing == sorted(unit.kind.code for unit in end.units)
    effects = [each for frame in game.frames() if not frame["undone"] for each in frame["effects"]]
    blows = [each for each in effects if "dealt" in each]
    assert total(blows, "dealt") == total(rows, "dealt", "house")
    assert total(blows, "damage") == total(rows, "dealt", "house", "overkill")
    assert all(0 <= row["waited"] <= row["fights"] and row["slowed"] >= 0 for row in rows)


@pytest.mark.parametrize("seed", range(15))
def test_a_seats_turns_add_up_to_its_points(seed):
    start = [seed, 0]
    game = random_game("pig", Random(seed), rules={"start.scores": start})
    rows = pvzpig.stats(game, rows="turns")
    for seat in (1, 2):
        own = [row for row in rows if row["seat"] == seat]
        assert start[seat - 1] + total(own, "banked") == game.state().scores[seat - 1]
        assert [row["turn"] for row in own] == list(range(1, len(own) + 1))
    assert all(2 * (row["rolls"] - row["bust"]) <= total([row], "banked", "lost") for row in rows)


@pytest.mark.parametrize(
    ("units", "cell", "figures"),
    [
        ("SQ D1, BZ E1", "D1", {"dealt": 12, "overkill": 24, "killed_cost": 35, "fate": "spent"}),
        ("PS A1, SD J1", "A1", {"dealt": 2, "blocked": 3, "cost": 0, "round": 1}),
        ("FU A1, CH D1, CH E1", "A1", {"dealt": 18, "spread": 9}),
        ("SN A1, FB J1", "A1", {"slowed": 2}),
        ("SN A1, WN F1, FB J1", "A1", {"slowed": 0}),  # the wall would have stopped it there too
        ("SN A1, WN E1, FB J1", "A1", {"slowed": 1}),
        ("WN H1, PV J1", "J1", {"jumps": 1, "waited": 0}),
        ("WN H1, NZ J1", "J1", {"charges": 1, "dealt": 5}),
        ("WN H1, BZ I1, BZ J1", "I1", {"charges": 0, "dealt": 5, "waited": 0}),
        ("WN H1, BZ I1, BZ J1", "J1", {"waited": 1}),
        ("ML A1, BZ J1", "J1", {"waited": 0, "taken": 12, "fate": "died"}),
        ("PS A1, SF B1", "A1", {"waited": 1}),
        ("PS A1, SF B1", "B1", {"waited": 0, "earned": 12}),
        ("CH A1", "A1", {"waited": 0, "house": 10, "overkill": 8, "dealt": 0}),
    ],
)
def test_one_fight(units, cell, figures):
    rules = {"start.units": units.split(", "), "start.to_move": "homeowner", "hp": 10}
    game = pvzpig.new("pvz", ["Ada", "Zed"], abilities=True, rules=rules)
    game.play("end-round")
    (row,) = (row for row in pvzpig.stats(game, rows="units") if row["cell"] == cell)
    assert {key: row[key] for key in figures} == figures
