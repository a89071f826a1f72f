"""A game on one screen, redrawn in place. Only this file loads prompt_toolkit."""

import os
from contextlib import suppress

from prompt_toolkit import ANSI, Application
from prompt_toolkit.buffer import Buffer, CompletionState
from prompt_toolkit.completion import Completion
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput

from pvzpig.cli.output import console
from pvzpig.cli.play import prompts
from pvzpig.cli.play.controller import Controller, Request
from pvzpig.cli.play.frame import Frame
from pvzpig.core.errors import PvzpigError, SaveError
from pvzpig.games import shell_view
from pvzpig.text.ink import Ink, without_ink


class Screen:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._frame = Frame(controller)
        controller.told = controller.log.last
        self._line = Buffer(multiline=False, accept_handler=self._enter)
        prompt = BufferControl(self._line, input_processors=[BeforeInput(self._prompt)])
        windows = [
            Window(FormattedTextControl(self._picture), always_hide_cursor=True),
            Window(prompt, height=1),
            Window(FormattedTextControl(self._footer), height=1),
        ]
        self._app: Application[None] = Application(
            Layout(HSplit(windows), focused_element=prompt),
            key_bindings=self._keys(),
            full_screen=True,
            refresh_interval=0.5,  # for moves made in the shell or a browser
            before_render=lambda _: self._catch_up(),
        )

    def run(self) -> None:
        """Plays to the end, and leaves the last position on show. Raises `Leave` on quitting."""
        try:
            if not self._controller.log.state.over:
                self._app.run(pre_run=self._settle)
        except EOFError:  # the terminal has gone
            raise prompts.Leave from None
        finally:
            log = self._controller.log
            console.say(["", *shell_view(log).glance(log.last)])

    def _enter(self, line: Buffer) -> bool:
        answer = line.text.strip()
        if answer or self._controller.asking:
            self._say_now("Thinking...")
            self._act(answer)
        elif not self._frame.turn_page(+1):
            self._frame.show(Request.NOTHING)
        return False

    def _act(self, answer: str) -> None:
        try:
            if advice := self._frame.show(self._controller.take(answer)):
                self._line.history.append_string(answer)
                self._line.text = advice  # which Up then recalls
        except prompts.Leave as leave:
            self._app.exit(exception=leave)
        except PvzpigError as error:
            self._frame.show(Request.NOTHING)
            self._frame.message = prompts.explanation(error.message, error.hint)
        else:
            self._settle()

    def _settle(self) -> None:
        """Lets a computer that is to move play, and closes the screen at the end of the game."""
        try:
            if self._controller.computers_turn:
                self._frame.show(self._controller.obey("step --all"))
        except PvzpigError as error:
            self._frame.message = prompts.explanation(error.message, error.hint)
        self._close_if_over()

    def _catch_up(self) -> None:
        with suppress(SaveError):  # the next move reports it
            if not self._app.is_done and self._controller.catch_up():
                self._frame.show(Request.CHANGES)
                waits = " Type step to let the computer play." * self._controller.computers_turn
                self._frame.message = f"The game has moved on elsewhere.{waits}"
                self._close_if_over()

    def _close_if_over(self) -> None:
        if self._controller.log.state.over and not self._app.is_done:
            self._app.exit()

    def _say_now(self, message: str) -> None:
        self._frame.message = Ink.FAINT(message)
        self._app.render_counter += 1  # or the windows would show what they last worked out
        self._app.renderer.render(self._app, self._app.layout)

    def _picture(self) -> ANSI:
        rows, columns = self._app.output.get_size()
        return _inked("\n".join(self._frame.lines(columns, rows - 2)))

    def _prompt(self) -> str:
        return f"{self._controller.asking.question} " if self._controller.asking else "> "

    def _footer(self) -> ANSI:
        if choices := self._line.complete_state:
            return _inked(Ink.FAINT("  ".join(each.text for each in choices.completions)))
        return _inked(self._frame.keys(self._app.output.get_size().columns))

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("c-c")
        def interrupt(press: KeyPressEvent) -> None:
            press.app.exit(exception=KeyboardInterrupt)

        @keys.add("c-d")
        def leave(press: KeyPressEvent) -> None:
            press.app.exit(exception=prompts.Leave)

        @keys.add("pageup")
        @keys.add("pagedown")
        def turn_page(press: KeyPressEvent) -> None:
            self._frame.turn_page(-1 if press.key_sequence[0].key == "pageup" else +1)

        @keys.add("tab")
        def complete(_: KeyPressEvent) -> None:
            line = self._line
            if not line.complete_state:
                *earlier, typed = line.document.text_before_cursor.split(" ")
                words = self._controller.completions(earlier, typed)
                # Not `start_completion`, which is put off, and lost if the next key comes quickly.
                found = [Completion(word, -len(typed)) for word in words]
                line.complete_state = CompletionState(line.document, found) if found else None
            line.complete_next()

        return keys


def _inked(text: str) -> ANSI:
    return ANSI(without_ink(text) if os.environ.get("NO_COLOR") else text)
