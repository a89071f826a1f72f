"""What the coach says of a turn. Each sentence is made from a fact that was worked out."""

from collections.abc import Sequence

from pvzpig.core.words import a_or_an, count, series
from pvzpig.pvz.ai.planner import Plan
from pvzpig.pvz.coach import facts, reasons
from pvzpig.pvz.coach.advice import Advice
from pvzpig.pvz.coach.facts import Fact
from pvzpig.pvz.coach.lines import Line
from pvzpig.pvz.coach.reasons import Credit, Reason
from pvzpig.pvz.coach.turns import Turn
from pvzpig.pvz.engine.choices import legal_moves
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.settled import certain_loser, is_broke, sure_winner
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.text.phrases import lanes_in_words, turn_in_words
from pvzpig.pvz.text.position import currency


def percent(chance: float) -> str:
    """An estimate never claims certainty."""
    if chance < 0.01:
        return "under 1%"
    return "over 99%" if chance > 0.99 else f"{chance:.0%}"


def clause(reason: Reason | None, state: PvzState) -> str:
    """It starts with a verb."""
    if reason is None:
        return ""
    return _fact(reason.fact, state) + since(reason.credit)


def since(credit: Credit | None) -> str:
    """To end a clause."""
    return f", since the {credit.kind.name} {credit.ability.gain}" if credit else ""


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
        case facts.AddsIncome(sun):
            return f"earns {sun} sun a round"
        case facts.Saves(plants):
            return f"saves {_plants(plants)} from being eaten"
        case facts.Kills(kind, row, at):
            return f"kills {a_or_an(kind.name)} in lane {row} in round {at}"
        case facts.Stops(kind, rows):
            return f"would stop {a_or_an(kind.name)} sent down {lanes_in_words(rows, 'or')}"
        case facts.Breaks(rows, at, can_be_answered):
            unless = ", unless it is answered" if can_be_answered else ""
            return f"breaks {lanes_in_words(rows)} {_when(rows, at)}{unless}"
        case facts.Eats(plants):
            unless = "" if is_broke(state, Side.HOMEOWNER) else ", unless it is answered"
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


def headline(
    state: PvzState, plan: Plan, whole: Sequence[Reason], own: Sequence[Reason | None]
) -> str:
    """For above a list that gives each placement's own reason, none of which it repeats."""
    told = [reason.fact for reason in own if reason]
    if len(plan) < 2 or sure_winner(state):
        return why_turn(state, plan, whole)
    repeated = [reason.fact for reason in whole if reason.fact in told]
    clauses = [clause(reason, state) for reason in whole if reason.fact not in told]
    if rows := [row for fact in repeated for row in facts.lanes_of(fact)]:
        verb = "attacks" if state.mover == Side.ARMY else "defends"
        clauses.insert(0, f"{verb} {lanes_in_words(rows)}")
    return ", and ".join(clauses)


def still_open(state: PvzState, plan: Plan) -> str:
    if state.mover == Side.ARMY or sure_winner(state):
        return ""
    if not (breach := reasons.next_breach(state, plan)):
        return ""
    lanes, at = lanes_in_words(breach[0]), breach[1]
    if at == state.round + 1:
        return f"It lets a zombie in through {lanes} in the coming fight."
    return f"If nothing more is placed, a zombie still gets through {lanes} in round {at}."


def prospects(state: PvzState, advice: Advice, line: Line | None) -> str:
    """`line` is the one that may be promised."""
    if line:
        return f"Following the hints {wins(line)}."
    if sure_winner(state):
        return ""  # the reason has said so
    if advice.line:
        return "The other side can buy nothing more, and played out, this wins."
    if advice.losses:
        return (
            f"The coach played {count(advice.losses, 'line')} out from here, and lost "
            f"{'it' if advice.losses == 1 else 'them all'}. Its estimate is that the game is lost."
        )
    passing = f", {percent(advice.passing)} after passing" if advice.plan else ""
    return f"Estimated chance to win: {percent(advice.after)} after this turn{passing}."


def wins(line: Line) -> str:
    end = line.end
    if end.hp:
        return f"wins in round {end.round}, with {end.hp} HP left"
    return f"wins in round {end.round}"


def why_better(turn: Turn, better: Plan) -> str:
    """What the better turn does that the played one didn't, if anything can be shown."""
    found = reasons.against(turn.state, turn.played, better)
    return ", and ".join(clause(reason, turn.state) for reason in found)


def mistake(turn: Turn, better: Plan, why: str, cost: float, *, is_proved: bool) -> str:
    """To follow the player's name."""
    at = f"in round {turn.state.round}"
    if turn.is_resignation and is_proved:
        return f"resigned {at}, when the game could still be won."
    if turn.is_resignation:
        return f"resigned {at}, when the estimated chance was {percent(cost)}."
    sentences = [f"missed a better turn {at}: {turn_in_words(better)}."]
    if why:
        sentences.append(f"That {why}.")
    sentences.append(
        "It could still have won." if is_proved else f"Estimated cost: {percent(cost)}."
    )
    return " ".join(sentences)
