"""All that the coach says. Each sentence is made from a fact that was worked out elsewhere."""

from collections.abc import Sequence

from pvzpig.core.words import a_or_an, count, series
from pvzpig.pvz.ai.planner import Plan
from pvzpig.pvz.coach import reasons as facts
from pvzpig.pvz.coach.advice import Advice
from pvzpig.pvz.coach.analysis import CostlyTurn, LosingTurn, Turn
from pvzpig.pvz.coach.lines import Line
from pvzpig.pvz.coach.reasons import Fact, Reason
from pvzpig.pvz.engine.choices import legal_moves
from pvzpig.pvz.engine.kinds import Kind
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.settled import certain_loser, is_broke, sure_winner
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.text.phrases import lanes_in_words, turn_in_words
from pvzpig.pvz.text.position import currency


def percent(chance: float) -> str:
    """An estimate never claims certainty."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"


def clause(reason: Reason | None, state: PvzState) -> str:
    """It starts with a verb."""
    if reason is None:
        return ""
    words = _fact(reason.fact, state)
    return f"{words}, thanks to {_ability(*reason.thanks_to)}" if reason.thanks_to else words


def _ability(kind: Kind, key: str) -> str:
    return f"the {kind.name}'s {key}"


def _fact(fact: Fact, state: PvzState) -> str:  # noqa: C901  # a case for each sort of fact
    match fact:
        case facts.Holds(rows, at, is_cleared):
            lanes, when = lanes_in_words(rows), _when(rows, at)
            if is_cleared:
                return f"clears {lanes}, which would break {when}"
            return f"stalls {lanes} to the end, instead of a break {when}"
        case facts.Delays(row, before, after):
            return f"puts off lane {row}'s fall from round {before} to {after}"
        case facts.Earns(sun, price):
            return f"can earn {sun} sun by the end, for a price of {price}"
        case facts.Saves(plants):
            return f"saves {_plants(plants)} from being eaten"
        case facts.Kills(kind, row, at):
            return f"kills {a_or_an(kind.name)} in lane {row} in round {at}"
        case facts.Stops(kind, rows):
            return f"would stop {a_or_an(kind.name)} sent down {lanes_in_words(rows, 'or')}"
        case facts.Breaks(rows, at, can_be_answered):
            unless = ", unless it is answered" * can_be_answered
            return f"breaks {lanes_in_words(rows)} {_when(rows, at)}{unless}"
        case facts.Eats(plants):
            unless = ", unless it is answered" * (not is_broke(state, Side.HOMEOWNER))
            return f"gets {_plants(plants)} eaten{unless}"
        case facts.Deals(damage):
            return f"goes on to deal {damage} damage"
        case facts.Draws(sun, row):
            return f"is answered with {sun} sun of plants in lane {row}"
        case facts.Keeps(money):
            return f"keeps {money} more {currency(state)} for later"


def _when(rows: Sequence[int], first: int) -> str:
    return f"{'in' if len(rows) == 1 else 'from'} round {first}"


def _plants(plants: Sequence[Plant]) -> str:
    if len(plants) == 1:
        return f"the {plants[0].kind.name} at {plants[0].cell}"
    return f"the plants at {series(plant.cell for plant in plants)}"


def why_turn(state: PvzState, plan: Plan, found: Sequence[Reason]) -> str:
    """It is empty if nothing true and useful was found."""
    if len(legal_moves(state)) == 1 and sure_winner(state) != state.mover:
        return "just ends the round, since nothing can be placed"
    if winner := sure_winner(state):
        how = "whatever you do" if certain_loser(state) else "with nothing more placed"
        result = f"won {how}" if winner == state.mover else "lost"
        return f"just ends the round, since the game is {result}"
    if plan:
        return ", and ".join(clause(reason, state) for reason in found)
    is_army = state.mover == Side.ARMY
    income = state.rules.coins_in(state.round + 1) if is_army else state.sun_income
    if not income or state.rounds_left == 1:
        return "places nothing"
    return f"saves up, to have {state.purse + income} {currency(state)} next round"


def still_open(state: PvzState, plan: Plan) -> str:
    if state.mover == Side.ARMY or sure_winner(state):
        return ""
    if not (breach := facts.next_breach(state, plan)):
        return ""
    lanes, at = lanes_in_words(breach[0]), breach[1]
    if at == state.round + 1:
        return f"It lets a zombie in through {lanes} in the coming fight."
    return f"If nothing more is placed, a zombie still gets through {lanes} in round {at}."


def prospects(state: PvzState, advice: Advice, line: Line | None) -> str:
    """`line` is the one that may be promised."""
    if line:
        return f"Following the hints {_wins(line)}."
    if sure_winner(state):
        return ""  # the reason has said so
    if advice.line:
        return "The other side can buy nothing more, and played out, this wins."
    if advice.losses:
        return (
            f"The coach played {count(advice.losses, 'line')} out from here, and lost "
            f"{'it' if advice.losses == 1 else 'them all'}. Its estimate is that the game is lost."
        )
    passing = f", {percent(advice.passing)} after passing" * bool(advice.plan)
    return f"Estimated chance to win: {percent(advice.after)} after this turn{passing}."


def _wins(line: Line) -> str:
    end = line.end
    return f"wins in round {end.round}" + f", with {end.hp} HP left" * (end.hp > 0)


def nudge(rows: Sequence[int]) -> str:
    return f"Look at {lanes_in_words(rows)}." if rows else "The coach would place nothing now."


def why_better(turn: Turn, better: Plan) -> str:
    """What the better turn does that the played one didn't, if anything can be shown."""
    found = facts.against(turn.state, turn.played, better)
    return ", and ".join(clause(reason, turn.state) for reason in found)


def mistake(costly: CostlyTurn, *, is_proven: bool) -> str:
    """To follow the player's name."""
    turn, better, cost = costly
    at, why = f"in round {turn.state.round}", why_better(turn, better)
    if turn.is_resignation:
        chance = (
            "the game could still be won"
            if is_proven
            else f"the estimated chance was {percent(cost)}"
        )
        return f"resigned {at}, when {chance}."
    price = "It could still have won." if is_proven else f"Estimated cost: {percent(cost)}."
    return (
        f"missed a better turn {at}: {turn_in_words(better)}. "
        + f"That {why}. " * bool(why)
        + price
    )


def left_out(rounds: Sequence[int]) -> str:
    which = series(rounds) if len(rounds) < 4 else f"{len(rounds)} from {rounds[0]} to {rounds[-1]}"
    return f"To save time, some rounds were left out of the search: {which}." if rounds else ""


def story(losing: LosingTurn, turns: Sequence[Turn]) -> list[str]:
    """A paragraph on what happened from the losing turn, and one on what would have."""
    turn, line = losing
    state, later = turn.state, turns[turns.index(turn) + 1 :]
    lead = f"In round {state.round} you could still have won."
    if turn.is_resignation:
        return [f"{lead} You resigned instead.", _better_line(turn, line)]
    spent = sum(unit.kind.cost for unit in turn.played)
    did = (
        f"You spent {spent} {currency(state)}: {turn_in_words(turn.played)}."
        if spent
        else "You placed nothing."
    )
    told = [lead, did]
    if later:
        told.append(_answer(later[0].state.mover, later[0].played, would=False))
    if len(later) > 1 and later[0].played and state.mover == Side.HOMEOWNER:
        told[-1] = f"{told[-1][:-1]}, and you had {later[1].state.sun} sun to meet that."
    return [" ".join([*told, _ending([turn, *later])]), _better_line(turn, line)]


def _answer(side: int, plan: Plan, *, would: bool) -> str:
    who = "The army" if side == Side.ARMY else "The homeowner"
    if not plan:
        return f"{who} then {'places' if would else 'placed'} nothing."
    return f"{who} {'answers' if would else 'answered'} with {turn_in_words(plan)}."


def _ending(turns: Sequence[Turn]) -> str:
    last = turns[-1]
    if last.is_resignation:
        return f"You resigned in round {last.state.round}."
    if last.last.after.winner == Side.HOMEOWNER:
        return f"The house stood with {last.last.after.hp} HP."
    for turn in turns:
        before, after = turn.last.before, turn.last.after
        rows = [z.row for z in after.field.intruders if not before.field.intruder(z.row)]
        if rows and after.spare_hp <= 0:
            kind, row = after.field.zombies[rows[0] - 1][0].kind, rows[0]
            ability = facts.deciding_ability(before, row)
            thanks = f", thanks to {_ability(*ability)}" if ability else ""
            return f"In round {after.round} {a_or_an(kind.name)} got in through lane {row}{thanks}."
    return f"The house fell in round {last.last.after.round}."


def _better_line(turn: Turn, line: Line) -> str:
    state, (better, *rest) = turn.state, line.plans
    why = why_better(turn, better)
    told = [f"Better: {turn_in_words(better)}" + f". That {why}" * bool(why) + "."]
    if rest and not is_broke(state, Side.other(state.mover)):
        told.append(_answer(Side.other(state.mover), rest[0], would=True))
    if len(rest) > 1 and rest[1]:
        told.append(f"Next you can afford {turn_in_words(rest[1])}.")
    return " ".join([*told, f"Following the hints from there {_wins(line)}."])
