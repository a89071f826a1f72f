"""Its coach."""

from pvzpig.coach import Coach, Hint, Report
from tests.noughts.game import Habit


class NoughtsCoach(Coach):
    def hint(self, voice):
        move = Habit().choose(self._log.state)
        report = Report({"moves": [str(move)]}, [voice.command(str(move))])
        return Hint((move,), str(move), f"Try {move}.", report)

    def review(self, voice, progress):
        return Report({"events": self._log.last}, [f"It took {self._log.last} events."])
