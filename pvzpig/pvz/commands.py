"""The commands of Plants vs. Zombies."""

from pvzpig.core.commands import Command, Option


def commands() -> tuple[Command, ...]:
    times = Option("times", "Pass N rounds, or all that are left.", lowest=1, takes_all=True)
    return (
        Command(
            "plant",
            "Place plants in columns A to I: all of them, or none.",
            ("plant PS A3", "plant bonk choy d2", "plant sf a1 a2"),
            takes="KIND CELL...",
        ),
        Command(
            "spawn",
            "Place zombies in column J: all of them, or none.",
            ("spawn BZ 3", "spawn football 6", "spawn bz 3 4"),
            takes="KIND ROW...",
        ),
        Command(
            "end-round",
            "Finish placing for this round.",
            ("end-round", "end-round --times all"),
            options=(times,),
            key="e",
        ),
    )
