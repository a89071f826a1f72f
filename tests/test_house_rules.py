"""The house rules that import-linter can't hold."""

import ast
import re
from importlib import import_module

import attrs
import pytest

from pvzpig.core.values import Effect, Event, Move, Rules, State
from tests.commands import ROOT
from tests.games import pig, pvz

SOURCES = sorted((ROOT / "pvzpig").rglob("*.py"))


def global_variables(tree):
    """Module-level assignments other than dunder names, type aliases and type variables."""
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign):
            text = ast.unparse(node)
            if not (text.startswith("__") or ": TypeAlias = " in text or " = TypeVar(" in text):
                yield text
        elif not isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield from global_variables(node)


def test_there_are_no_global_variables():
    assert list(global_variables(ast.parse("if True:\n    LIMIT = 3"))) == ["LIMIT = 3"]
    for path in SOURCES:
        tree = ast.parse(path.read_text(encoding="utf-8"))
        assert list(global_variables(tree)) == [], path
        assert not any(isinstance(node, ast.Global) for node in ast.walk(tree)), path


def test_every_source_file_opens_with_a_header():
    trees = {path: ast.parse(path.read_text(encoding="utf-8")) for path in SOURCES}
    assert [path for path, tree in trees.items() if not ast.get_docstring(tree)] == []


def descendants(kind):
    for child in kind.__subclasses__():
        yield child
        yield from descendants(child)


@pytest.mark.parametrize("base", [State, Event, Rules, Move, Effect])
def test_values_are_frozen(base):
    import_module("pvzpig.games").all_games()
    kinds = [kind for kind in descendants(base) if attrs.has(kind)]
    assert kinds
    for kind in kinds:
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            object.__new__(kind).anything = 1


def test_a_position_holds_nothing_that_could_change():
    assert len({pig().state, pig().state, pvz().state, pvz().state}) == 2


def test_a_move_imports_nothing_that_it_does_not_need(cli, process):
    cli("new pig")
    report = process("roll", env={"PYTHONPROFILEIMPORTTIME": "1"}).err
    assert "pvzpig.pig.engine.reducers" in report
    for heavy in (
        "pvzpig.pvz",
        "pvzpig.arena",
        "pvzpig.web",
        "platformdirs",
        "multiprocessing",
        "prompt_toolkit",
        "flask",
        "numpy",
    ):
        assert heavy not in report


def test_the_turn_loop_exists_once():
    asking = [
        path.name for path in SOURCES if re.search(r"play\(.*\.choose\(", path.read_text("utf-8"))
    ]
    assert asking == ["turns.py"]
