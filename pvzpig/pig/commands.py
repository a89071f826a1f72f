"""Pig's commands."""

from pvzpig.core.commands import Command, Option


def commands() -> tuple[Command, ...]:
    die = Option("die", "Record a real die (a practice game).", lowest=1, highest=6)
    hold_at = Option("hold-at", "Roll until a 1, or hold at N or on a win.", lowest=1)
    return (
        Command(
            "roll",
            "Roll the die; a 1 loses the turn total.",
            ("roll", "roll --hold-at 20"),
            options=(die, hold_at),
            key="r",
        ),
        Command("hold", "Add the turn total to your grand total.", ("hold",)),
    )
