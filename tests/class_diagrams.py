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
                yield f"{'#' if each.name[0] == '_' else '+'}{each.name}()*"
            elif not each.name.startswith("_"):
                yield f"+/{each.name}" if "property" in marks else f"+{each.name}()"


def links(node, among):
    """To its bases, and to the classes that it holds or is built from."""
    ours = {each.name for nodes in classes().values() for each in nodes}
    bases = [ast.unparse(base).split("[")[0] for base in node.bases]
    yield from (f"{base} <|-- {node.name}" for base in bases if base in ours)
    held = [
        e for e in node.body if isinstance(e, ast.AnnAssign) or getattr(e, "name", "") == "__init__"
    ]
    text = " ".join(map(ast.unparse, held)).replace("Any", "").replace("Strategies", "Strategy")
    for name in among:
        if name not in (node.name, *bases) and re.search(rf"\b{name}\b", text):
            yield f"{node.name} --> {name}"
        elif name in USES and node.name != name and re.search(USES[name], ast.unparse(node)):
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
