"""What one screen of a game holds, for a terminal of any size."""

from pvzpig.cli.play.controller import Controller, Request
from pvzpig.cli.play.pager import paginate
from pvzpig.core.values import Move
from pvzpig.core.words import printable
from pvzpig.games import screen_view, shell_view
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, fit, shorten, width


class Frame:
    """From the top: a title, the board, notes or a longer text in pages, and the latest message."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._planned: tuple[Move, ...] = ()
        self._pages: Lines = []
        self._page = 0
        self._pages_in_all = 1
        view = shell_view(controller.log)
        controller.shows_menu = not screen_view(controller.log).keys(controller.log.state)
        opening = []
        if challenge := controller.log.header.challenge:
            opening = [challenge.sentence]
        elif controller.told == 0:
            opening = [*view.summary(), *view.briefing(), *view.caveats()]
        words = [word for line in (controller.tip, *opening) for word in line.split()]
        self.message = " ".join(words) or controller.offer()

    def show(self, request: Request) -> str:
        """Gives the hint's moves as one answer, if it was a hint that was asked for."""
        controller, log = self._controller, self._controller.log
        view = shell_view(log)
        self._pages, self._page, self.message = [], 0, ""
        if request is Request.CHANGES:
            remarks = [remark for step in log.steps(controller.told) if (remark := view.note(step))]
            self.message = f"{Ink.YELLOW('Note:')} {remarks[-1]}" if remarks else controller.offer()
            self._planned, controller.told = (), log.last
        elif request is Request.WARNING:
            self.message = Ink.YELLOW("This undo makes the game practice, so a win will not count.")
        elif request is Request.HELP:
            self._pages = controller.help()
        elif request is Request.DETAIL:
            self._pages = screen_view(log).detail()
        elif request is Request.HINT:
            hint = controller.hint()
            if isinstance(hint, str):
                self.message = f"{Ink.CYAN('Hint:')} {hint}"
                return ""
            self._planned, self.message = hint.moves, f"{Ink.CYAN('Hint:')} {hint.gist}"
            return hint.answer
        return ""

    def turn_page(self, way: int) -> bool:
        """Whether a longer text was open. Going past its end closes it."""
        was_open = bool(self._pages)
        self._page = max(self._page + way, 0)
        if self._page >= self._pages_in_all:
            self._pages = []
        return was_open

    def lines(self, columns: int, rows: int) -> Lines:
        scene = screen_view(self._controller.log).scene(columns, rows, self._planned)
        top = scene.board
        if rows >= len(scene.board) + 4:  # or else the notes need the title's line more
            top = [self._title(columns), *top]
        message = fit(self.message, columns)[: max(rows - len(top), 1)] if self.message else []
        room = max(rows - len(top) - len(message), 0)
        middle = self._paged(columns, room) if self._pages else scene.notes
        if len(middle) > room:
            middle = [line for line in middle if line][:room]
        padding = [""] * (room - len(middle))
        above_the_message = (top + middle + padding)[: rows - len(message)]
        return above_the_message + message

    def keys(self, columns: int) -> str:
        """As many of the most useful keys as fit. The last is always the one for help."""
        controller = self._controller
        own = screen_view(controller.log).keys(controller.log.state)
        keys = own or [(str(n), item.label) for n, item in enumerate(controller.menu(), 1)]
        keys = [*keys, ("h", "hint"), ("u", controller.undo_label()), ("d", "detail")]
        if own:  # a numbered menu has its own Quit
            keys.append(("q", "quit"))
        labels = [f"{Ink.CYAN(key)} {does}" for key, does in (*keys, ("?", "help"))]
        while width("   ".join(labels)) >= columns and len(labels) > 1:
            del labels[-2]
        return "   ".join(labels)

    def _title(self, columns: int) -> str:
        log = self._controller.log
        players = (
            f"{seat.name} ({seat.ai})" if seat.ai else seat.name for seat in log.header.players
        )
        facts = f"{' v '.join(players)}, in {printable(self._controller.save.path.stem)}"
        title = shorten(log.title, 40)
        return f"{Ink.BOLD(title)}  {shorten(facts, max(columns - width(title) - 3, 8))}"

    def _paged(self, columns: int, room: int) -> Lines:
        pages = paginate(self._pages, columns, max(room - 1, 1))
        self._pages_in_all = len(pages)
        more = "more" if self._page + 1 < len(pages) else "the game"
        return [*pages[min(self._page, len(pages) - 1)], Ink.FAINT(f"-- Enter for {more} --")]
