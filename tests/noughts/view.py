"""Its text."""

from pvzpig.text.view import View


class NoughtsView(View):
    def summary(self):
        return ["Three in a line wins."]

    def position(self, n):
        state = self._log.state_at(n)
        return [*(state.squares[row : row + 3] for row in (0, 3, 6)), *self.result(state)]

    def progress(self, state):
        return f"{state.squares.count('.')} free"

    def _action(self, step):
        return f"marks {step.event.square}."
