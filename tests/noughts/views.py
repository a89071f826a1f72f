"""What it shows in the shell. The screen of `play` needs nothing more."""

from pvzpig.text.views import ShellView


class NoughtsView(ShellView):
    def summary(self):
        return ["Three in a line wins."]

    def progress(self, state):
        return f"{state.squares.count('.')} free"
