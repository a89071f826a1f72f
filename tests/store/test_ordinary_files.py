"""Files as people really save them give the same result as clean ones."""

import tomllib
from pathlib import Path

import pytest
import tomli_w

from pvzpig.store.files.text import TextFile
from tests.games import PVZ_RULES_FILE

STYLES = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "no final newline": lambda text: text.rstrip().encode(),
    "comments": lambda text: ("# é\n\n" + text.replace("\n", "  # note\n\n") + "# end").encode(),
    "indented": lambda text: text.replace("\n", " \n\t").encode(),
}
styles = pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)


@pytest.fixture
def clean(cli):
    cli("new pig --name 'Zoë Ñ' --seed 3 --save clean.toml")
    cli("roll --hold-at 9")
    return Path("clean.toml").read_text(encoding="utf-8")


def assert_plays_on_alike(cli, save):
    for name in ("clean.toml", save):
        cli("roll --hold-at 9 --save", name)
    assert cli("replay", save).out == cli("replay clean.toml").out


@styles
def test_a_save_plays_on_and_only_gains_bytes(cli, clean, style):
    save = Path("mes jeux é") / "ma partie.toml"
    save.parent.mkdir()
    save.write_bytes(style(clean))
    assert_plays_on_alike(cli, save)
    assert save.read_bytes().startswith(style(clean))


def test_new_events_take_the_files_own_encoding_and_line_ends(cli, clean):
    Path("game.toml").write_bytes(STYLES["PowerShell"](clean))
    assert_plays_on_alike(cli, "game.toml")
    longer = Path("clean.toml").read_text(encoding="utf-8")
    assert Path("game.toml").read_bytes() == STYLES["PowerShell"](longer)


def test_any_toml_spelling_is_read(cli, clean):
    text = clean.replace("[[events]]", '[[ "events" ]]').replace("seed = 3", "seed=0x3")
    text = text.replace('"rolled"', "'rolled'").replace("target = 100", "'target' = +1_00")
    Path("game.toml").write_text(text, encoding="utf-8")
    assert_plays_on_alike(cli, "game.toml")
    assert Path("game.toml").read_text(encoding="utf-8").startswith(text)


@styles
def test_an_inline_array_of_events_is_extended_and_its_comments_stay(cli, clean, style):
    inline = '# events = ["]\n' + tomli_w.dumps(tomllib.loads(clean))
    assert "\nevents = [" in inline
    Path("game.toml").write_bytes(style(inline))
    assert_plays_on_alike(cli, "game.toml")
    before, after = (TextFile.decode(d) for d in (style(inline), Path("game.toml").read_bytes()))
    assert [line for line in before.text.split("\n") if line not in after.text] == []
    assert after.manner == before.manner


@pytest.mark.parametrize(
    "array", ["[]", "[ # none ]\n]", '[{n = 1, type = "held", player = 1} # mine\n]']
)
def test_an_inline_array_may_be_empty_or_lack_its_last_comma(cli, array):
    cli("new pig --player A --player B --save game.toml")
    Path("game.toml").write_text(f"'events' = {array}\n" + Path("game.toml").read_text())
    cli("run -", stdin="roll\nroll")
    cli("expect", f"last_event={2 + array.count('{')}")
    assert Path("game.toml").read_text().count("#") == array.count("#")


@styles
def test_a_rules_file(cli, style):
    text = PVZ_RULES_FILE.read_text().replace("Wall-nut", "Nöisette")
    Path("mes règles.toml").write_bytes(style(text))
    rules = cli("new pvz --json --rules", "mes règles.toml").json["state"]["rules"]
    assert rules == tomllib.loads(text)


@styles
def test_a_batch_file(cli, clean, style):
    Path("é t.txt").write_bytes(style("NEW Pig –name “Zoë Ñ” --seed 3\npvzpig roll --hold-at 9\n"))
    cli("run", "é t.txt")
    assert Path("saves/pig-1.toml").read_text(encoding="utf-8") == clean


@pytest.mark.parametrize(
    ("command", "code"),
    [("show old.toml", 4), ("run old.toml", 2), ("new pig --rules old.toml", 2)],
)
def test_a_legacy_encoding_is_refused_by_name(cli, clean, command, code):
    Path("old.toml").write_bytes(clean.encode("cp1252"))
    error = cli(command, code=code).err
    assert all(part in error for part in ("old.toml", "line 6", "Windows-1252", "UTF-8"))
