"""What a player reads after a command: what happened, the position, and what to do next."""

from pvzpig.cli.output import console
from pvzpig.cli.output.suggestions import ShellVoice
from pvzpig.core.log import AnyLog
from pvzpig.games import shell_view
from pvzpig.match import UndoCost, cost_of_undo
from pvzpig.session import Session
from pvzpig.store.documents import Documents, event_documents
from pvzpig.store.savefile import SaveFile
from pvzpig.text.layout import Lines, annotated, paragraphs


def report(
    session: Session, save: SaveFile, log: AnyLog, since: int, *, as_json: bool, lead: Lines
) -> None:
    """Tells the events after `since`, and where they leave the game."""
    if as_json:
        events, state = event_documents(log, since), Documents(log).state(log.last)
        console.say_json([{"save": str(save.path), "events": events, "state": state}])
    elif not console.is_silenced():
        view, following = shell_view(log), next_commands(ShellVoice(session, save), log, log.last)
        console.say(paragraphs(lead, view.happenings(since), view.glance(log.last), following))


def next_commands(voice: ShellVoice, log: AnyLog, n: int) -> Lines:
    state = log.state_at(n)
    if voice.is_piped:
        return []
    if n < log.last:
        options = [(f"fork NEW --at {n}", "play on from here in a copy")]
        options.append((f"undo --to {n}", "go back to here"))
    elif state.over and log.header.challenge:
        from pvzpig.cli.output.challenges import ending, next_games

        commands = [
            (voice.to_start(command), does) for command, does in next_games(log, voice.path)
        ]
        commands.append((voice.command("review"), "see how it went"))
        return [*ending(voice.session, voice.path, log), "", "Next:", *annotated(commands)]
    elif state.over:
        options = [("review", "see how it went"), ("replay", "see it all again")]
    elif log.header.seat(state.mover).human:
        options = [*shell_view(log).suggestions(state), ("hint", "ask the coach")]
        cost = cost_of_undo(log)
        has_room = len(options) < 4  # or the lawn would scroll off a terminal of 24 lines
        if cost is UndoCost.FREE:
            options.append(("undo", "take back a placement, which is free"))
        elif cost is UndoCost.PRACTICE and has_room:
            options.append(("undo", "go back, which makes the game practice"))
    else:
        options = [("step", "let the computer play its turn")]
        options.append(("step --all", "let it play until a human is to move"))
    return ["Next:", *annotated((voice.command(command), does) for command, does in options)]
