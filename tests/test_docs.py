"""The README and the manual say what the program does."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

from pvzpig.cli.main import pvzpig as group
from pvzpig.pvz.ai.ladder.handicap import Ladder
from pvzpig.pvz.engine.abilities import Abilities
from pvzpig.pvz.engine.rules import abilities_rules
from tests.commands import EXAMPLES, ROOT, posix_only, shell

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```$", text_of(page), re.MULTILINE | re.DOTALL)


@pytest.fixture
def _as_in_a_clone(monkeypatch):
    shutil.copytree(EXAMPLES, "saves/examples")
    shutil.copytree(ROOT / "docs" / "bots", "docs/bots")
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


@pytest.mark.usefixtures("_as_in_a_clone")
@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```console" in text_of(page)], ids=lambda page: page.name
)
def test_the_examples_on_a_page_run_in_order_and_print_what_is_shown(cli, page):
    """A block that opens with `# NAME` is added to that file. `...` stands for lines left out."""
    for language, block in blocks(page):
        if named := re.match(r"# (\S+\.\w+)\n", block):
            Path(named[1]).parent.mkdir(exist_ok=True)
            with Path(named[1]).open("a", encoding="utf-8") as file:
                file.write(block)
        for example in re.split(r"(?m)^\$ ", block)[1:] if language == "console" else ():
            line, _, shown = example.partition("\n")
            if written := re.fullmatch(r'echo "(.*)" > (\S+)', line):
                Path(written[2]).write_text(written[1])
                continue
            command = line.removeprefix("pvzpig ")
            outcome = cli(command, code=None)
            fails = re.search('(?m)^(Error|{"error"|games +- |FAIL)', shown)
            assert bool(outcome.code) == bool(fails), command
            printed = (outcome.out + outcome.err).replace(os.sep, "/")
            for part in shown.split("...\n"):
                assert part.replace(os.sep, "/") in printed, command


@pytest.mark.usefixtures("_as_in_a_clone")
def test_the_python_examples_run():
    (example,) = (code for kind, code in blocks("docs/python.md") if kind == "python")
    exec(example, {})
    assert Path("ada.toml").exists()


def test_the_snapshot_recipe_works_from_any_folder_and_fails_when_a_rule_or_a_move_changes():
    def run(*options):
        command = [sys.executable, "-m", "pytest", "mine", *options]
        return subprocess.run(command, capture_output=True).stdout

    (recipe,) = (code for kind, code in blocks("docs/scripting.md") if kind == "python")
    Path("mine/games").mkdir(parents=True)
    Path("mine/test_mine.py").write_text(recipe)
    assert b"there are no scripts" in run()
    script, text = Path("mine/games/short.txt"), "new pvz\nresign\nnew pig\nroll\nnew pig\n"
    script.write_text(text)
    assert b"1 passed" in run("--snapshot-update")
    assert b"1 passed" in run()
    for old, new in (("roll", "hold"), ("pvz", "pvz --set plants.WN.hp=16")):
        script.write_text(text.replace(old, new))
        assert b"1 failed" in run()


@posix_only
@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_the_git_lines_show_a_saves_rules_and_moves():
    (lines,) = (code for kind, code in blocks("docs/scripting.md") if kind == "bash")
    again = "pvzpig new pig --save g --force --set target=50; pvzpig roll"
    shell(f"git init; {lines} pvzpig new pig --save g; git add -A; {again}")
    shown = shell("git diff").stdout
    assert ("+target = 50" in shown, "Player rolls [6]" in shown) == (True, True)


@posix_only
def test_the_shell_example_plays_to_the_end():
    (script,) = (code for kind, code in blocks("docs/scripting.md") if kind == "sh")
    assert "wins!" in shell(script).stdout


def test_the_readmes_first_command_starts_play():
    assert blocks("README.md")[0][1].strip().endswith("/pvzpig play")


def test_the_pvz_tables_hold_the_default_numbers(cli):
    rules, manual = cli("rules pvz --json").json, text_of("docs/pvz.md")
    for side, reach in (("plants", "range"), ("zombies", "speed")):
        for code, kind in rules.pop(side).items():
            numbers = " | ".join(str(kind[key]) for key in ("cost", "hp", "damage", reach))
            assert f"| {kind['name']} | {code} | {numbers} |" in manual
    assert " | ".join(f"`{key}`" for key in rules) in manual
    assert " | ".join(map(str, rules.values())) in manual


def test_the_abilities_table_has_every_ability_with_the_damage_that_it_deals():
    rows, rules = text_of("docs/pvz.md").splitlines(), abilities_rules()
    kinds = {kind.code: kind for kind in rules.kinds}
    for ability in Abilities.ALL:
        (row,) = (row for row in rows if row.startswith(f"| `{ability.key} = "))
        kind = next(kind for kind in rules.kinds if [*kind.abilities][:1] == [ability])
        blows = kinds["PS"].damage, kinds["ML"].damage, kinds["ML"].splash
        dealt = map(kind.taken_from, blows) if ability.key == "armour" else [kind.damage]
        assert kind.name in row
        assert set(map(str, dealt)) <= set(re.findall(r"\d+", row.rpartition(kind.name)[2]))


def test_the_manual_stays_short():
    pages = (page for page in PAGES[1:] if page.stem not in ("code", "training", "figures"))
    assert sum(len(text_of(page).split()) for page in pages) <= 12_500


def test_the_ladders_table_holds_its_shares():
    for shares in zip(*Ladder.SHARES, strict=True):
        assert " | ".join(f"{share}%" for share in shares) in text_of("docs/pvz.md")


def test_every_command_and_option_is_in_the_help_and_the_manual(cli):
    context, listed = click.Context(group), cli("-h").out
    manual = "".join(map(text_of, PAGES))
    names = group.list_commands(context)
    assert len(names) == 31
    for name in names:
        assert f"\n  {name} " in listed
        assert f"`{name}" in manual
        assert name in ("play", "serve", "balance") or f"$ pvzpig {name}" in manual
        assert f"  pvzpig {name}" in cli(name, "-h").out
        for option in group.get_command(context, name).params:
            assert isinstance(option, click.Argument) or option.opts[0] in manual


def test_links_between_pages_lead_somewhere():
    for page in [*PAGES, *(ROOT / "docs" / "design").glob("*.md")]:
        for target, anchor in re.findall(r"\]\(([^)#:]+)(?:#([^)]+))?\)", text_of(page)):
            assert (page.parent / target).exists(), (page.name, target)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", text_of(page.parent / target))
                assert anchor in [
                    re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings
                ]
