"""A game on one screen, redrawn in place. Only this file loads prompt_toolkit."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from prompt_toolkit import ANSI, Application
from prompt_toolkit.buffer import Buffer, CompletionState
from prompt_toolkit.completion import Completion
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput

from pvzpig.cli.output import console
from pvzpig.cli.output.progress import Throttle
from pvzpig.cli.play import prompts
from pvzpig.cli.play.controller import Controller, Request
from pvzpig.cli.play.frame import Frame
from pvzpig.core.commands import words_of
from pvzpig.core.errors import PvzpigError, SaveError
from pvzpig.core.words import count, quote
from pvzpig.games import shell_view
from pvzpig.text.ink import Ink, without_ink


class Screen:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._frame = Frame(controller)
        controller.told = controller.log.last
        controller.on_screen, controller.while_thinking = True, self._attend
        self._throttle = Throttle()
        self._signal: int | None = None  # one that asks the program to end
        self._line = Buffer(multiline=False, accept_handler=self._enter)
        prompt = BufferControl(self._line, input_processors=[BeforeInput(self._prompt)])
        windows = [
            Window(FormattedTextControl(self._picture), always_hide_cursor=True),
            # Left to itself, the window stays scrolled after a long line has gone.
            Window(prompt, height=1, get_horizontal_scroll=lambda _: 0),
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
        with self._signals_put_off():
            try:
                if not self._controller.log.state.over:
                    self._app.run(pre_run=self._open, handle_sigint=False)
            except EOFError:  # the terminal has gone
                raise prompts.Leave from None
            finally:
                clear_typeahead(self._app.input)  # or the next game would be given these keys
                log = self._controller.log
                console.say(["", *shell_view(log).glance(log.last)])

    @contextmanager
    def _signals_put_off(self) -> Iterator[None]:
        """A signal to end takes effect once the terminal is as it was found."""

        def note(number: int, _: object) -> None:
            self._signal = number
            self._app.invalidate()

        ending = (signal.SIGINT, signal.SIGTERM)
        heeded = [each for each in ending if signal.getsignal(each) != signal.SIG_IGN]
        before = {each: signal.signal(each, note) for each in heeded}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)
            if self._signal:
                signal.raise_signal(self._signal)

    def _open(self) -> None:
        def begin() -> None:
            self._settle()
            self._app.key_processor.process_keys()  # those that were typed meanwhile

        # Not at once: the screen is not drawn yet, and the keys are not being read.
        asyncio.get_running_loop().call_soon(begin)

    def _close(self, error: BaseException | None = None) -> None:
        if self._app.is_done:
            return
        while self._app.input.read_keys():
            pass  # they were typed for this game, and must not answer the menu after it
        if error:
            self._app.exit(exception=error)
        else:
            self._app.exit()

    def _enter(self, line: Buffer) -> bool:
        answer = line.text.strip()
        if answer or self._controller.asking:
            self._answer(answer)
        elif not self._frame.turn_page(+1):
            self._frame.show(Request.NOTHING)
        return False

    def _paste(self, text: str) -> None:
        """Plays whole lines in order, up to the first that is refused."""
        line = self._line
        if not {"\r", "\n"} & set(text):
            line.insert_text(text)
            return
        text = line.document.text_before_cursor + text + line.document.text_after_cursor
        answers = [each.strip() for each in text.splitlines() if words_of(each)]
        for done, answer in enumerate(answers, 1):
            line.history.append_string(answer)
            if not self._answer(answer):
                if len(answers) > 1:
                    left = len(answers) - done
                    rest = f", with {count(left, 'more line')} unplayed" if left else ""
                    stop = f"The paste stopped at {quote(answer)}{rest}."
                    self._frame.message = f"{stop} {self._frame.message}"
                break
        line.reset()

    def _answer(self, answer: str) -> bool:
        """Whether it was taken, and the game goes on."""

        def take() -> None:
            if advice := self._frame.show(self._controller.take(answer)):
                self._line.history.append_string(answer)
                self._line.text = advice  # which Up then recalls

        return self._think(take) and self._settle()

    def _settle(self) -> bool:
        """Lets a computer that is to move play, and closes the screen at the end of the game."""
        controller = self._controller
        is_due = controller.computers_turn and not (controller.asking or self._app.is_done)
        if is_due and not self._think(lambda: self._frame.show(controller.obey("step --all"))):
            return False
        if controller.log.state.over:
            self._close()
        return not self._app.is_done

    def _think(self, work: Callable[[], object]) -> bool:
        """Does something that may be slow, or be refused. Whether it was done."""
        self._throttle = Throttle()
        self._say_now("Thinking...")
        try:
            work()
        except (prompts.Leave, KeyboardInterrupt) as ending:
            self._close(ending)
        except PvzpigError as error:
            self._frame.show(Request.NOTHING)
            self._frame.message = prompts.explanation(error.message, error.hint)
        else:
            return True
        finally:
            self._app.invalidate()
        return False

    def _attend(self) -> None:
        """While computers think, shows how far they are, and heeds the keys that can't wait."""
        if not self._throttle.is_due():
            return
        waiting = self._app.key_processor.input_queue
        waiting.extend(self._app.input.read_keys())
        if self._signal or any(press.key == Keys.ControlC for press in waiting):
            raise KeyboardInterrupt
        for press in [press for press in waiting if press.key == Keys.ControlZ]:
            waiting.remove(press)
            self._suspend()
        self._say_now("Thinking... Ctrl-C stops.")

    def _suspend(self) -> None:
        """Not prompt_toolkit's own, which would wait until the computers had finished."""
        if sys.platform != "win32":
            self._app.renderer.erase()
            with self._app.input.cooked_mode():
                # A stopped job can't touch the terminal, so `kill` must not wait for that.
                handler = signal.signal(signal.SIGTERM, signal.SIG_DFL)
                os.kill(0, signal.SIGTSTP)
                signal.signal(signal.SIGTERM, handler)

    def _catch_up(self) -> None:
        if self._signal:
            self._close()
        with suppress(SaveError):  # the next move reports it
            if not self._app.is_done and self._controller.catch_up():
                self._frame.show(Request.CHANGES)
                self._frame.message = "The game has moved on elsewhere."
                if self._controller.computers_turn:
                    self._frame.message += " Type step to let the computer play."
                if self._controller.log.state.over:
                    self._close()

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

        keys.add("c-c")(lambda _: self._close(KeyboardInterrupt()))
        keys.add("c-d")(lambda _: self._close(prompts.Leave()))
        keys.add("c-z")(lambda _: self._suspend())
        keys.add(Keys.BracketedPaste)(lambda press: self._paste(press.data))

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
