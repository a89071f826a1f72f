"""How a front end spells the commands that a coach suggests."""


class Voice:
    """This one is for `play`, the browser and Python. The shell has its own."""

    def command(self, move: str) -> str:
        return move

    def search_every_turn(self) -> str:
        """The command that reviews the game so, if there is one."""
        return ""

    def retry(self, n: int) -> str:
        """The command that plays on from after event `n`, if there is one."""
        return ""
