"""What a line of a batch file means, cmd's everyday lines included. None starts a program."""

import re
from typing import NamedTuple

from pvzpig.core.command_line import split_words
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.words import quote
from pvzpig.store.files.text import is_conflict_marker


class Line(NamedTuple):
    """With nothing set, it does nothing."""

    words: tuple[str, ...] = ()  # those after `pvzpig`
    echo: str | None = None
    is_silent: bool = False
    ends_the_run: bool = False


def is_for_cmd(file: str) -> bool:
    return file.lower().endswith((".bat", ".cmd"))


def read_line(text: str, *, for_cmd: bool) -> Line:
    """`for_cmd` is for a file that cmd may run too, where no sign may mean something else."""
    text = text.strip().removeprefix("@").strip()
    if re.match(r"(?i)#|::|rem(\s|$)|$", text) or (for_cmd and text.startswith(":")):
        return Line()
    if len(text) > 100_000:  # the largest set-up takes about half of that
        raise NotUnderstood("the line is over 100,000 characters", "Put one command on a line.")
    if is_conflict_marker(text):
        raise NotUnderstood(
            "an unresolved merge conflict", "Keep one side, and delete the marker lines."
        )
    text, is_silent = _without_redirections(text)
    if not text:
        return Line()
    if re.fullmatch(r"(?i)exit(\s*/b)?(\s+0)?|goto\s*:eof", text):
        return Line(ends_the_run=True)
    _refuse_shell_work(text, for_cmd=for_cmd)
    text = text.replace("%%", "%") if for_cmd else text
    # These only change how cmd's window looks or behaves.
    cosmetic = r"(?i)echo(\s+(on|off))?|cls|pause|(chcp|title|color|(set|end)local)(\s.*)?"
    if re.fullmatch(cosmetic, text):
        return Line()
    if echo := re.fullmatch(r"(?i)echo[\s.:(](.*)", text):
        return Line(echo=echo[1], is_silent=is_silent)
    return Line(_command(text), is_silent=is_silent)


def _without_redirections(text: str) -> tuple[str, bool]:
    """The line less endings such as `>nul 2>&1`, and whether they silence its output."""
    is_silent = False
    while True:
        before, sign, target = text.rpartition(">")
        if not sign or target.strip().lower() not in ("nul", "/dev/null", "&1"):
            return text, is_silent
        stream = re.fullmatch(r"\s([12])", before[-2:])
        is_of_errors = stream is not None and stream[1] == "2"
        if "&" not in target and not is_of_errors:
            is_silent = True
        text = (before[:-1] if stream else before).rstrip()


def _refuse_shell_work(text: str, *, for_cmd: bool) -> None:
    keywords = "if|for|goto|set|cd|chdir|pushd|popd|start|exit|del|copy|move|md|mkdir|type|timeout"
    found = re.match(rf"(?i)({keywords})(?![\w-])", text)
    quoted = r"""["“][^"”]{0,999}+["”]|(?<!\S)['‘].{0,999}?['’](?!\S)|(?<!\S)#.*"""
    unquoted = re.sub(quoted, '""', text)
    is_free_text = re.match(r"(?i)echo|title", text)
    # Within a word of a command, as in R&D, a sign is text, which released files rely on.
    signs = r"[&|<>]+" if is_free_text else r"(?<!\S)\d?[&|<>^]+"
    if for_cmd or is_free_text:
        found = found or re.search(signs, unquoted)
    if for_cmd:
        found = found or re.search(r"(?<!\w)%(~\w*)?[\d*]|%\w+%", text.replace("%%", ""))
    if found:
        raise NotUnderstood(
            f"{quote(found[0])} needs a shell, so `pvzpig run` can't do what this line means",
            "Take it out, or run this file in its shell.",
        )


def _command(text: str) -> tuple[str, ...]:
    # A word processor turns the two hyphens of an option into a dash.
    words = [re.sub("^[–—](?=[a-z])", "--", word) for word in split_words(text, comments=True)]
    is_called = words[0].lower() == "call"
    if is_called:
        del words[0]
    as_module = r"(?i)(.*[\\/])?py(thon)?[\d.]*(\.exe)? (-[\d.]+ )?-m pvzpig( |$)"
    if re.match(as_module, " ".join(words[:4])):
        del words[: [word.lower() for word in words].index("-m") + 2]
    elif words and re.fullmatch(r"(?i)(.*[\\/])?pvzpig(\.exe)?", words[0]):
        del words[0]
    elif is_called:
        raise NotUnderstood(
            "'call' can call only pvzpig in a batch file", "Run the other file by itself."
        )
    command = next((word.lower() for word in words if word != "--"), None)
    if command is None:
        raise NotUnderstood("pvzpig with no command can't be used in a batch file", "Add one.")
    if command in ("run", "play", "serve", "arena", "check"):
        raise NotUnderstood(f"{command} can't be used in a batch file", "Run it from the shell.")
    return tuple(words)
