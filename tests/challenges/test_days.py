"""The two daily lawns, and a player's record of them."""

import json
import os
from datetime import date, timedelta
from itertools import combinations
from pathlib import Path

import pytest

import pvzpig
from pvzpig.challenges import library
from pvzpig.challenges.progress import Achievements
from pvzpig.core.challenge import ChallengeKind
from pvzpig.pvz.engine.abilities import Abilities
from pvzpig.pvz.engine.rules import abilities_rules
from tests.commands import ROOT, follow_hints

TODAY = date.today()
RING = (ROOT / "pvzpig" / "challenges" / "days_with_abilities.jsonl").read_text().splitlines()


def with_abilities(when, stars=1):
    return library.day(when, stars, ChallengeKind.DAY_WITH_ABILITIES)


def test_each_day_is_short_and_has_its_weekdays_ability_on_the_full_games_numbers():
    dates = [TODAY + timedelta(later) for later in range(len(RING))]
    days = [with_abilities(when, 3) for when in dates]
    assert (len(RING) >= 182, len(RING) % 7) == (True, 0)
    for when, day in zip(dates, days, strict=True):
        rules, ability = day.rules, Abilities.ALL[when.weekday()]
        assert 6 <= rules.rounds <= 10
        assert {len(rules.plants), len(rules.zombies)} <= {3, 4, 5}
        assert set(rules.kinds) <= set(abilities_rules().kinds)
        assert any(ability in k.abilities and k.name in day.lawn.sentence for k in rules.kinds)
        assert day.lawn.opponent == "grandmaster"
    assert sum(day.role == "zombies" for day in days) == 3 * len(RING) // 7
    for (one, first), (other, second) in combinations(enumerate(days), 2):
        if min(other - one, len(RING) - other + one) <= 28:
            assert first.rules.kinds != second.rules.kinds


def test_the_odds_of_each_day_differ():
    for line in RING:
        one, two, three = json.loads(line)["odds"]
        assert one != two != three


def test_the_lawn_with_abilities_is_a_challenge_of_its_own(cli):
    cli("new pvz --lawn 2026-12-28 --abilities --stars 3")
    follow_hints(cli)
    assert Path("saves/pvz-1.toml").read_text().startswith("format = 3")
    shown = cli("show").out
    assert "You earn 3 stars" in shown
    assert "\npvzpig 2026-12-28 with abilities, 3 stars, try 1: won" in shown
    assert "Abilities 2026-12-28" in cli("list").out
    cli("run -", stdin=cli("replay --script").out)
    assert Path("saves/pvz-2.toml").read_bytes() == Path("saves/pvz-1.toml").read_bytes()
    assert "daily" in cli("new pvz --lawn 1 --abilities", code=2).err


def test_each_lawn_of_a_date_has_its_own_stars_and_either_keeps_the_streak(cli):
    cli("new pvz --lawn daily --abilities")
    follow_hints(cli)
    cli("new pvz --lawn daily")
    daily = cli("lawns --json").json["daily"]
    assert daily["days"][0] == {
        "date": str(TODAY),
        "stars": 0,
        "tries": 1,
        "abilities": {"stars": 1, "tries": 1},
    }
    assert (daily["streak"], daily["longest_streak"]) == (1, 1)
    assert "not won yet, and the one with abilities is won for 1 star" in cli("lawns").text


@pytest.mark.parametrize(
    ("days_ago", "streak", "longest"),
    [
        ((), 0, 0),
        ((0,), 1, 1),
        ((1, 2, 4), 2, 2),
        ((0, 1, 2, 4), 3, 3),
        ((2, 3), 0, 2),
        ((0, 20, 21, 22), 1, 3),
        ((-1, 0), 1, 1),
    ],
)
def test_the_streaks(cli, monkeypatch, days_ago, streak, longest):
    kinds = ChallengeKind.daily()
    won = {(kinds[ago % 2], str(TODAY - timedelta(ago))) for ago in days_ago}
    monkeypatch.setattr(Achievements, "stars", lambda _, *key: int(key in won))
    monkeypatch.setattr(Achievements, "names_tried", lambda *_: [name for _, name in won])
    daily = cli("lawns --json").json["daily"]
    assert (daily["streak"], daily["longest_streak"]) == (streak, longest)
    assert (f"longest streak is {longest} days" in cli("lawns").text) == (longest > streak)


def test_tries_keep_their_numbers_whichever_is_finished_first(cli):
    for _ in range(8):
        cli("new pig --save", f"pvz-{len(list(Path().glob('saves/*.toml'))) + 1}")
    for _ in range(2):
        cli("new pvz --lawn daily --seed 9007199254740991 --stars 3")
    assert f"\npvzpig {TODAY}, 3 stars, try 2: resigned (other seed)\n" in cli("resign").out
    assert "try 1:" in cli("resign --save pvz-9").out
    os.utime("saves/pvz-10.toml", (0, 0))
    assert "try 2:" in cli("show pvz-10").out


@pytest.mark.parametrize(("key", "flag"), [("7", ""), ("d", "--abilities")])
def test_the_menu_offers_to_resume_and_its_numbers_still_start_afresh(cli, key, flag):
    cli(f"new pvz --lawn daily --stars 2 {flag}")
    assert "Resume your game for 2 stars" in cli("play", stdin=f"{key}\nr\nresign\n").out
    assert [pvzpig.load(save).state().over for save in pvzpig.saves("saves")] == [True]
    cli(f"new pvz --lawn daily {flag}")
    cli("play", stdin=f"{key}\n3\nAda\n")
    first, _, last = (pvzpig.load(save).header.challenge for save in pvzpig.saves("saves"))
    assert (last.kind, last.stars) == (first.kind, 3)


def test_it_is_recommended_after_a_star_in_the_second_course(cli):
    def is_recommended():
        menu = [line for line in cli("play").out.splitlines() if line.startswith("  d ")]
        return "recommended" in menu[0], "daily --abilities" in cli("lawns").out

    assert is_recommended() == (False, False)
    cli("new pvz --lawn cold-snap")
    follow_hints(cli)
    assert is_recommended() == (True, True)
