"""The text of its replay."""

from pvzpig.text.transcript import Transcript


class NoughtsTranscript(Transcript):
    def position(self, n):
        state = self._log.state_at(n)
        return [*(state.squares[row : row + 3] for row in (0, 3, 6)), *self.result(state)]

    def _action(self, step):
        return f"marks {step.event.square}."
