"""Splitting, quoting and lining up text."""

import pytest

from pvzpig.core.command_line import split_words
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.words import printable
from pvzpig.text.ink import Ink
from pvzpig.text.layout import table, width, wrap
from pvzpig.text.transcript import transcript_width


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('a  "b c"\td', ["a", "b c", "d"]),
        ("--name=“Ada L” ‘x y’ „z w“", ["--name=Ada L", "x y", "z w"]),
        (
            "--name='Ada L' 'Pat O'Brien' O’Neil d'Arc",
            ["--name=Ada L", "Pat O'Brien", "O’Neil", "d'Arc"],
        ),
        (r'C:\games\new "C:\my games\" ""', [r"C:\games\new", "C:\\my games\\", ""]),
        ("$HOME ~ * %X% `id` a;b", ["$HOME", "~", "*", "%X%", "`id`", "a;b"]),
        ('"Ada “Count” L"\u00a0x', ["Ada “Count” L", "x"]),
        ('a#b "#c" # the rest isn\'t "read', ["a#b", "#c"]),
    ],
)
def test_words_split_at_spaces_and_group_in_quotes(line, words):
    assert split_words(line, comments=True) == words


@pytest.mark.parametrize("line", ['--name "Ada', "--name 'Ada L", "“Ada"])
def test_an_open_quote_is_refused(line):
    with pytest.raises(NotUnderstood, match="never closed"):
        split_words(line)


def test_columns_line_up_in_any_script_and_colour():
    lines = table([("李雷", 1), (Ink.RED("Ada"), 22), ("Zoe\u0308", 3)], "<>", heading=False)
    assert [width(line) for line in lines] == [10, 10, 10]


def test_wrapped_text_fits_80_columns_and_loses_nothing():
    lines = wrap("word " * 50 + "end", lead="Note: ")
    assert max(map(len, lines)) <= 80
    assert " ".join(lines).split() == ["Note:", *["word"] * 50, "end"]


def test_control_characters_are_spelled_out():
    assert printable("é\x1b[2J\u202e\n") == r"é\x1b[2J\u202e\n"


def test_a_screen_measures_a_name_as_a_terminal_does_and_a_transcript_as_it_always_did():
    assert (width("प्रिया शर्मा"), transcript_width("प्रिया शर्मा")) == (8, 10)
