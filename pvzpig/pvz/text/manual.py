"""Explaining the game, and the computer players of one game."""

from pvzpig.core.dice import computer_dice
from pvzpig.core.log import Log
from pvzpig.pvz.ai.ladder.handicap import Ladder
from pvzpig.pvz.engine.reducers import start
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.setups import Start
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.text.board import Lawn
from pvzpig.pvz.text.position import status
from pvzpig.pvz.text.shop import abilities_explained, shop_table
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, paragraphs, wrap


def summary(rules: PvzRules) -> Lines:
    return [
        "Zombies walk in from the right; one in column A hits the house till the end.",
        f"Plants shoot and block them. The homeowner wins by lasting {rules.rounds} rounds.",
    ]


def manual(rules: PvzRules) -> Lines:
    steps = (
        f"Income. The homeowner gains {rules.sun_per_round} sun plus the plants' own. The "
        f"army gains {rules.coins_per_round} coins, and {rules.coins_growth} more each round.",
        "Plants attack. Each hits the nearest zombie in range to its right.",
        "Zombies act. Each bites the plant just left of it, or else walks.",
        "Every zombie in column A hits the house. No plant can reach one there, so it goes on "
        "until the game ends.",
        "The army places zombies in column J: spawn BZ 3, then end-round.",
        "The homeowner places plants in columns A to I: plant PS A3, then end-round.",
    )
    goal = (
        f"The zombies win if the house's {rules.hp} HP run out; the homeowner wins by lasting "
        f"{rules.rounds} rounds. The field has 6 rows and 10 columns, one unit to a cell. The "
        f"sides start with {rules.sun} sun and {rules.coins} coins. Each round:"
    )
    return paragraphs(
        wrap(goal),
        [line for number, step in enumerate(steps, 1) for line in wrap(step, f"  {number}. ")],
        *_kinds(rules),
        _setup(rules),
    )


def _kinds(rules: PvzRules) -> list[Lines]:
    sides = rules.plants, rules.zombies
    return [part for kinds in sides for part in (shop_table(kinds), abilities_explained(kinds))]


def _setup(rules: PvzRules) -> Lines:
    if not rules.closed and rules.start == Start():
        return []
    opening, told = start(rules), "The game starts like this."
    if rules.closed:
        told += " Nothing may be placed on a cell marked ####, but zombies walk through it."
    return [*wrap(told), *status(opening), *Lawn(opening).lines()]


def briefing(log: Log[PvzState]) -> Lines:
    header, notes = log.header, []
    if header.seat(Side.ARMY).ai == "normal":
        from pvzpig.pvz.ai.classic.simple import temper_of

        temper = temper_of(computer_dice(header.seed, Side.ARMY))
        part = "a third of" if temper.share < 1 else "nearly all"
        notes.append(
            f"on this seed the normal army is {temper.name}: it spends {part} its income "
            "until late in the game. level-1 to level-10 are as strong on every seed."
        )
    for side, seat in enumerate(header.players, 1):
        rank = log.game.ladder_rank(seat.ai)
        if rank and (share := Ladder.handicap(rank, side).share) < 100:
            money = "fixed sun income" if side == Side.HOMEOWNER else "coins"
            notes.append(f"{seat.ai} may spend {share}% of its {money}. The rest piles up.")
    return [line for note in notes for line in wrap(note, lead="Note: ")]


def caveats(log: Log[PvzState]) -> Lines:
    has_ladder = any(log.game.ladder_rank(seat.ai) for seat in log.header.players)
    if not has_ladder or log.header.rules == log.game.default_rules():
        return []
    return wrap(
        "level-1 to level-10 learned the default rules only, so on other rules they think as "
        "hard does. The strongest opponent here is grandmaster.",
        lead="Note: ",
    )


def keys_help(rules: PvzRules) -> Lines:
    key = Ink.CYAN
    return [
        f"  {key('sf a1 a2')}  plants a kind on cells   {key('bz 3 4')}  spawns one in rows",
        f"  {key('e')}         ends the round           {key('e 3')}     passes 3 (or: e all)",
        "",
        *paragraphs(*_kinds(rules), summary(rules)),
    ]
