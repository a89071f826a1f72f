"""Draws the class diagrams from the code: python -m tests.class_diagrams

In docs/design/classes.md, `<!-- modules: a b -->` is followed by every class of those modules or
packages, and `<!-- overview: A B -->` by those classes' names and links alone.
"""

import ast
import re
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "design" / "classes.md"
SECTION = re.compile(r"<!-- (modules|overview): (.*?) -->\n.*?<!-- end -->", re.DOTALL)
MOST_IN_ONE = 9
CONTAINERS = {"ClassVar", "tuple", "list", "dict", "set", "Sequence", "Mapping", "Iterable"}
# The signs of two uses that involve no attribute, without which the overview would fall apart.
USES = {"Match": r"\badvance\(", "Log": r"def read\(self\) -> AnyLog"}


@cache
def classes():
    """Each module's classes, by its name within the package."""
    paths = sorted((ROOT / "pvzpig").rglob("*.py"), key=lambda path: path.parts)
    return {
        ".".join(path.relative_to(ROOT / "pvzpig").with_suffix("").parts): [
            node
            for node in ast.parse(path.read_text(encoding="utf-8")).body
            if isinstance(node, ast.ClassDef)
        ]
        for path in paths
    }


def modules_of(listed):
    """`pvz` means that package's own modules, and not those of `pvz.ai`."""
    return [m for name in listed.split() for m in classes() if name in (m, m.rpartition(".")[0])]


def parameters(method):
    return [
        each
        for each in ast.walk(method.args)
        if isinstance(each, ast.arg) and each.arg not in ("self", "cls")
    ]


def signature(method):
    in_order = sorted(parameters(method), key=lambda each: (each.lineno, each.col_offset))
    return f"{method.name}({', '.join(each.arg for each in in_order)})"


def members(node):
    for each in node.body:
        if isinstance(each, ast.AnnAssign) and not each.target.id.startswith("_"):
            kind = ast.unparse(each.annotation)
            if kind.startswith("ClassVar"):
                yield f"+{each.target.id}$"
            else:
                yield f"+{each.target.id}: {kind if len(kind) < 24 else kind.split('[')[0]}"
        elif isinstance(each, ast.FunctionDef):
            marks = " ".join(map(ast.unparse, each.decorator_list))
            if each.name == "__init__":
                names = re.findall(r"self\.([a-z]\w*)(?::.*)? = ", ast.unparse(each))
                yield from (f"+{name}" for name in dict.fromkeys(names))
            elif "abstractmethod" in marks:
                yield f"{'#' if each.name[0] == '_' else '+'}{signature(each)}*"
            elif not each.name.startswith("_"):
                yield f"+/{each.name}" if "property" in marks else f"+{signature(each)}"


def held_in(part, many="1"):
    """Each name that a type or a value holds, with how many: 1, 0..1 or *."""
    optional = "*" if many == "*" else "0..1"
    match part:
        case ast.Name("Strategies"):
            yield "Strategy", "*"
        case ast.Name(name):
            yield name.removeprefix("Any"), many
        case ast.Constant(str(text)) if re.fullmatch(r"[A-Z][\w\[\]]*( \| None)?", text):
            yield from held_in(ast.parse(text, mode="eval").body, many)
        case ast.BinOp(one, ast.BitOr(), other) | ast.IfExp(_, one, other):
            yield from (*held_in(one, optional), *held_in(other, optional))
        case ast.Subscript(ast.Name(name), inner) if name in CONTAINERS:
            is_fixed = name == "ClassVar" or (name == "tuple" and "..." not in ast.unparse(inner))
            yield from held_in(inner, many if is_fixed else "*")
        case ast.Subscript(inner) | ast.Call(inner):
            yield from held_in(inner, many)
        case ast.Tuple(parts) | ast.List(parts):
            yield from (found for each in parts for found in held_in(each, many))
        case ast.ListComp(inner) | ast.DictComp(_, inner):
            yield from held_in(inner, "*")


def multiplicity(node, name):
    """From the class's fields and parameters, or else from what its `__init__` makes."""
    declared = [each.annotation for each in node.body if isinstance(each, ast.AnnAssign)]
    made = []
    for init in (each for each in node.body if getattr(each, "name", "") == "__init__"):
        declared += [each.annotation for each in parameters(init)]
        kept = (each for each in init.body if re.match(r"self\.\w+(:| =)", ast.unparse(each)))
        made += [getattr(each, "annotation", each.value) for each in kept]
    for parts in (declared, made):
        if counts := [many for part in parts for held, many in held_in(part) if held == name]:
            least, most = counts.count("1"), len(counts)
            return "*" if "*" in counts else str(most) if least == most else f"{least}..{most}"
    return None


def links(node, among):
    """To its bases, to the classes that it holds, and to those that it is built with."""
    ours = {each.name for nodes in classes().values() for each in nodes}
    bases = [ast.unparse(base).split("[")[0] for base in node.bases]
    yield from (f"{base} <|-- {node.name}" for base in bases if base in ours)
    parts = [
        e for e in node.body if isinstance(e, ast.AnnAssign) or getattr(e, "name", "") == "__init__"
    ]
    text = " ".join(map(ast.unparse, parts))
    for name in (each for each in among if each not in (node.name, *bases)):
        if many := multiplicity(node, name):
            yield f'{node.name} --> "{many}" {name}'
        elif re.search(rf"\b{name}\b", text) or (
            name in USES and re.search(USES[name], ast.unparse(node))
        ):
            yield f"{node.name} ..> {name}"


def diagram(nodes, *, in_full):
    lines = []
    for node in nodes:
        body = [f"    {member}" for member in members(node)] if in_full else []
        lines += [f"class {node.name} {{", *body, "}"] if body else [f"class {node.name}"]
    names = [node.name for node in nodes]
    lines += [link for node in nodes for link in links(node, names)]
    head = '```mermaid\n%%{init: {"class": {"hideEmptyMembersBox": true}}}%%\nclassDiagram\n'
    return head + "".join(f"    {line}\n" for line in ("direction LR", *lines)) + "```\n"


def section(found):
    kind, listed = found.groups()
    if kind == "overview":
        wanted = [entry.rpartition(".") for entry in listed.split()]
        nodes = [next(n for n in classes()[module] if n.name == name) for module, _, name in wanted]
        return f"<!-- {kind}: {listed} -->\n{diagram(nodes, in_full=False)}<!-- end -->"
    groups = [[]]
    for module in modules_of(listed):
        if groups[-1] and len(groups[-1]) + len(classes()[module]) > MOST_IN_ONE:
            groups.append([])
        groups[-1] += classes()[module]
    drawn = "\n".join(diagram(group, in_full=True) for group in groups if group)
    return f"<!-- {kind}: {listed} -->\n{drawn}<!-- end -->"


def redrawn(page):
    return SECTION.sub(section, page)


def left_out(page):
    listed = " ".join(names for kind, names in SECTION.findall(page) if kind == "modules")
    return [
        module for module, nodes in classes().items() if nodes and module not in modules_of(listed)
    ]


if __name__ == "__main__":
    PAGE.write_text(redrawn(PAGE.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
