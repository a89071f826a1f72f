"""The design documents name only what the code has."""

import ast
import re
from functools import cache

import pytest

from tests import class_diagrams
from tests.commands import ROOT

PACKAGE = ROOT / "pvzpig"
DESIGN = ROOT / "docs" / "design"
ACTOR = "Player"


def defined_in(scope):
    """The names that a module or a class defines, with those that its methods set on `self`."""
    names = set()
    for node in scope.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            names.add(re.match(r"\w*", ast.unparse(node))[0])
    if isinstance(scope, ast.ClassDef):
        names.update(re.findall(r"self\.(\w+)(?::.*)? = ", ast.unparse(scope)))
    return names


@cache
def parse(path):
    return ast.parse(path.read_text(encoding="utf-8"))


@cache
def scopes():
    """Each module and class of the package, by the name that a diagram gives it."""
    found = {}
    for path in sorted(PACKAGE.rglob("*.py"), reverse=True):  # so `Game` is that of the rules
        found[".".join(path.relative_to(PACKAGE).with_suffix("").parts)] = module = parse(path)
        for node in module.body:
            if isinstance(node, ast.ClassDef):
                found.setdefault(node.name, node)
    return found


@cache
def members(owner):
    """What a module or class has, inherited or not. With no owner: every name in the code."""
    if owner is None:
        nodes = (node for path in PACKAGE.rglob("*.py") for node in ast.walk(parse(path)))
        used = {getattr(node, "id", None) or getattr(node, "attr", None) for node in nodes}
        return {"None", *used, *scopes()}
    if owner not in scopes():
        return set()
    bases = (ast.unparse(base).split("[")[0] for base in getattr(scopes()[owner], "bases", ()))
    return {owner, *defined_in(scopes()[owner])}.union(*map(members, bases))


def types_in(text):
    return [(None, word) for word in re.findall(r"\b_?[A-Z]\w*", text)]


def calls(receiver, message):
    """The names in a message such as `4: play(Sow), reply()`, or a bare `5: last`."""
    named = re.findall(r"[A-Za-z_]\w*", re.sub(r"\(.*?\)|<br>", " ", message))
    return [(receiver, name) for name in named] + types_in(message)


def names_in(diagram):
    """Each (owner, member) that a diagram names. A box is a member of itself."""
    boxes, owner = {}, None
    for line in map(str.strip, diagram.splitlines()):
        if re.fullmatch(r"%%.*|\w+Diagram|(flowchart|direction|loop) .*|end|<<\w+>>|}", line):
            continue
        if line in (f"actor {ACTOR}", f'{ACTOR}(["{ACTOR}"])'):
            boxes[ACTOR] = None
        elif box := (
            re.fullmatch(r'class (\w+)(?:\["(.+)"\])?(?: \{)?', line)
            or re.fullmatch(r"participant (\w+)(?: as (.+))?", line)
            or re.fullmatch(r'(\w+)\["(.+)"\]', line)
        ):
            owner = boxes[box[1]] = box[2] or box[1]
            yield owner, owner
        elif arrow := (
            re.fullmatch(r"(?P<start>\w+)(?P<dotted>-)?->>(?P<end>\w+): (?P<text>.+)", line)
            or re.fullmatch(
                r'(?P<start>\w+) -(?P<dotted>\.)?->\|"(?P<text>.+)"\| (?P<end>\w+)', line
            )
            or re.fullmatch(r'(?P<start>\w+) [-.<|>*o]+ (?:"[\d.*]+" )?(?P<end>\w+)', line)
        ):
            assert {arrow["start"], arrow["end"]} <= boxes.keys(), f"undeclared box: {line}"
            text, is_reply = arrow.groupdict().get("text", ""), arrow.groupdict().get("dotted")
            yield from types_in(text) if is_reply else calls(boxes[arrow["end"]], text)
        else:
            member = re.fullmatch(r"[-+#]?/?(\w+)((?:[:(].*)?)", line)
            assert member, f"this test can't read: {line}"
            yield owner, member[1]
            yield from types_in(member[2])


def unknown_in(diagram):
    return [name for owner, name in names_in(diagram) if name not in members(owner)]


def diagrams(kind):
    """Those of the analysis, in which a flowchart is a collaboration diagram."""
    text = (DESIGN / "analysis.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```mermaid\n(.*?)```", text, re.DOTALL)
    return [block for block in blocks if re.search(f"^{kind}", block, re.MULTILINE)]


def exists(place):
    """Whether there is such a `file`, `file::name` or `file::Class.member`."""
    file, _, name = place.partition("::")
    if not name or not (ROOT / file).is_file():
        return not name and (ROOT / file).exists()
    outer, _, inner = name.partition(".")
    return outer in defined_in(parse(ROOT / file)) and (not inner or inner in members(outer))


@pytest.mark.parametrize(
    ("kind", "fewest_diagrams", "fewest_names"),
    [("classDiagram", 10, 30), ("sequenceDiagram", 10, 50), ("flowchart", 10, 50)],
)
def test_the_diagrams_name_only_what_the_code_has(kind, fewest_diagrams, fewest_names):
    found = diagrams(kind)
    assert [name for diagram in found for name in unknown_in(diagram)] == []
    assert len(found) >= fewest_diagrams
    assert len({name for diagram in found for name in names_in(diagram)}) >= fewest_names


@pytest.mark.parametrize(
    ("diagram", "made_up"),
    [
        ("class Goat", "Goat"),
        ('class a["cli.goat"]', "cli.goat"),
        ("class Dice {\n+d6() int\n+d20() int\n}", "d20"),
        ("class Dice {\n-_seed: int\n-_sides: int\n}", "_sides"),
        ("class Log {\n+header: Goat\n}", "Goat"),
        ("participant a as cli.goat", "cli.goat"),
        ("participant Log\nparticipant Pig\nLog->>Pig: 1: decide(), append()", "append"),
        ("participant Log\nparticipant Pig\nPig-->>Log: a Goat", "Goat"),
        ('a["Goat"]', "Goat"),
        ('a["match"]\nb["Log"]\na -->|"1: last<br>2: first()"| b', "first"),
        ('a["match"]\nb["Log"]\na -->|"1: play(Goat)"| b', "Goat"),
    ],
)
def test_a_made_up_name_is_caught(diagram, made_up):
    assert unknown_in(diagram) == [made_up]


@pytest.mark.parametrize("line", ["Log --> Goat", "Log->>Goat: 1: play()", "Note over Log: goat()"])
def test_an_undeclared_box_or_an_unreadable_line_is_not_skipped(line):
    with pytest.raises(AssertionError):
        unknown_in(f"participant Log\n{line}")


def test_the_class_diagrams_are_current_and_leave_nothing_out():
    page = class_diagrams.PAGE.read_text(encoding="utf-8")
    assert class_diagrams.left_out(page) == []
    spoiled = page.replace("+d6()", "+d20()")
    assert class_diagrams.redrawn(spoiled) == page != spoiled, "run: python -m tests.class_diagrams"
    assert class_diagrams.left_out(page.replace("modules: api", "modules: web")) == ["api"]


def test_a_class_is_drawn_with_multiplicities_and_parameters():
    nodes = ast.parse(
        "class A:\n b: tuple[B, ...]\n c: 'C | None'\n d: tuple[D, D]\n f: Callable[[F], int]\n"
        " def __init__(self): self._e = E()\n def go(self, far, *more, fast): ...\n"
        + "".join(f"class {name}: ...\n" for name in "BCDEF")
    ).body
    links = ['A --> "*" B', 'A --> "0..1" C', 'A --> "2" D', 'A --> "1" E', "A ..> F"]
    drawn = map(str.strip, class_diagrams.diagram(nodes, in_full=True).splitlines())
    assert {*links, "+go(far, more, fast)"} <= set(drawn)


def test_each_required_behaviour_is_marked_once_in_a_file_that_the_table_names():
    titles = {
        "C": "Fixed Seed, Student Name, Numeric Menu, Bulletproof Menu",
        "B": "Display Turn Stats, Display Due Date, Hi Score on Heap, Display High Score",
        "A": "D6() function, RandomNumber() function, "
        "Protect RandomNumber() input, Protect RandomNumber() output",
    }
    table = (DESIGN / "behaviours.md").read_text(encoding="utf-8")
    sources = {path: path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")}
    for letter, listed in titles.items():
        for number, title in enumerate(listed.split(", "), 1):
            comment = f" # Specification {letter}{number} - {title}\n"
            (path,) = (path for path, source in sources.items() if comment in source)
            assert (
                path.relative_to(ROOT).as_posix() in re.search(rf"\| {letter}{number} .*", table)[0]
            )


def test_every_behaviour_has_a_real_place_and_a_real_test():
    lines = (DESIGN / "behaviours.md").read_text(encoding="utf-8").splitlines()
    rows = [line.strip("| ").split(" | ") for line in lines if line.startswith("| ")][1:]
    numbered = [f"{letter}{number}" for letter in "CBA" for number in range(1, 5)]
    assert [row[0] for row in rows] == [*numbered, "No globals", "File headers", "One greeting"]
    for behaviour, _, where, tested_by in rows:
        places, tests = re.findall("`(.+?)`", where), re.findall("`(.+?)`", tested_by)
        assert places, behaviour
        assert tests, behaviour
        assert all("::test_" in test for test in tests), behaviour
        assert [place for place in places + tests if not exists(place)] == []


@pytest.mark.parametrize(
    "place",
    [
        *("pvzpig/goat.py", "pvzpig/goat.py::Dice", "pvzpig/match.py::Dice"),
        *("pvzpig/core/dice.py::Dice.d20", "tests/core/test_dice.py::test_goat"),
    ],
)
def test_a_made_up_place_is_caught(place):
    assert not exists(place)
