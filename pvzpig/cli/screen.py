"""What a player reads after a command: what happened, the position, and what to do next."""

from pvzpig.cli import console
from pvzpig.cli.session import Session
from pvzpig.core.ink import Ink
from pvzpig.core.layout import Lines, paragraphs, table
from pvzpig.core.log import AnyLog
from pvzpig.core.values import Decision
from pvzpig.store.documents import event_documents, state_document
from pvzpig.store.savefile import SaveFile


def report(
    session: Session, save: SaveFile, log: AnyLog, since: int, *, as_json: bool, lead: Lines
) -> None:
    """Tells the events after `since`, and where they leave the game."""
    if as_json:
        events, state = event_documents(log, since), state_document(log, log.last)
        console.say_json([{"save": str(save.path), "events": events, "state": state}])
    else:
        position = log.game.view(log).position(log.last)
        following = next_commands(session, save, log, log.last)
        console.say(paragraphs(lead, happenings(log, since), position, following))


def happenings(log: AnyLog, since: int) -> Lines:
    view, lines = log.game.view(log), []
    for step in log.steps(since):
        lines += view.tell(step)
        if isinstance(step.event, Decision) and log.header.seat(step.event.player).human:
            lines += view.remarks(step)
    return lines


def next_commands(session: Session, save: SaveFile, log: AnyLog, n: int) -> Lines:
    state = log.state_at(n)
    if n < log.last:
        options = [(f"fork NEW --at {n}", "play on from here in a copy")]
        options.append((f"undo --to {n}", "go back to here"))
    elif state.over:
        options = [("review", "see what decided it"), ("replay", "see it all again")]
    elif log.header.seat(state.mover).human:
        options = [*log.game.view(log).options(state), ("hint", "ask the coach")]
    else:
        options = [("step", "let the computer play its turn")]
        options.append(("step --all", "let it play until a human is to move"))
    where = "" if session.is_default(save.path) else f" --save {session.word_for(save)}"
    rows = [(Ink.CYAN(f"pvzpig {command}{where}"), Ink.FAINT(does)) for command, does in options]
    return ["Next:", *table(rows, "<<", heading=False)]
