"""Which statements of a notebook an answer needs: its imports, helper functions and data.

Nothing else is run with it, so an endless loop elsewhere in the notebook cannot cost it anything.
"""

import ast
import re
import symtable
import warnings
from collections.abc import Iterator
from dataclasses import dataclass

MAX_CELL_CHARACTERS = 100_000
MAGIC = re.compile(r"^([ \t]*)(?:%{1,2}[a-z]|![a-z]).*$", re.MULTILINE)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
HANDOUT_CALLS = ("show_question", "show_hint", "check_answer")

# Python warns of doubtful escapes and comparisons in the cells that are parsed here.
warnings.filterwarnings("ignore", module="<cell>")


@dataclass(frozen=True, eq=False)
class Statement:
    """A top-level statement, with the global names that it sets, alters in place, and uses."""

    node: ast.stmt
    source: str
    sets: frozenset[str]
    alters: frozenset[str]
    uses: frozenset[str]

    def settles(self, name: str) -> bool:
        """Whether it gives the name a value, whatever it held before."""
        certain = isinstance(self.node, (ast.Assign, *DEFINITIONS, *IMPORTS))
        return certain and name in self.sets


def parse(source: str) -> list[Statement]:
    """A cell's statements, less IPython's magics and the handout's calls. Raises SyntaxError."""
    if len(source) > MAX_CELL_CHARACTERS:
        raise SyntaxError(f"the cell is longer than {MAX_CELL_CHARACTERS:,} characters")
    try:
        return [_statement(node) for node in _tree(source).body if not _is_handout_call(node)]
    except RecursionError, MemoryError, ValueError:
        raise SyntaxError("the cell is nested too deeply, or holds too long a number") from None


def _tree(source: str) -> ast.Module:
    try:
        return ast.parse(source, "<cell>")
    except SyntaxError:  # as IPython does, allow magics and an indented first line
        source = MAGIC.sub(r"\1pass", source)
        first = re.search(r"^([ \t]*)[^\s#]", source, re.MULTILINE)
        indent = first[1] if first else ""
        return ast.parse(re.sub(f"(?m)^{indent}", "", source), "<cell>")


def _is_handout_call(node: ast.stmt) -> bool:
    match node:
        case ast.Expr(ast.Call(ast.Name(name))):
            return name in HANDOUT_CALLS
    return False


def _statement(node: ast.stmt) -> Statement:
    source = ast.unparse(node)
    table = symtable.symtable(source, "<cell>", "exec")
    sets = {s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()}
    uses = set(_globals_used(table))
    alters = set() if isinstance(node, DEFINITIONS) else set(_altered(node))
    if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
        sets.add("*")
    return Statement(node, source, frozenset(sets), frozenset(alters), frozenset(uses | alters))


def _globals_used(table: symtable.SymbolTable) -> Iterator[str]:
    for symbol in table.get_symbols():
        if symbol.is_referenced() and (symbol.is_global() or table.get_type() == "module"):
            yield symbol.get_name()
    for inner in table.get_children():
        yield from _globals_used(inner)


def _altered(statement: ast.stmt) -> Iterator[str]:
    """The names in `w += …`, `w[0] = …`, `w.x = …` and `w.append(…)`."""
    for node in ast.walk(statement):
        match node:
            case ast.AugAssign(target) | ast.Expr(ast.Call(ast.Attribute(target))):
                yield from _root(target)
            case ast.Subscript(target, ctx=ast.Store()) | ast.Attribute(target, ctx=ast.Store()):
                yield from _root(target)


def _root(node: ast.expr) -> list[str]:
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return [node.id] if isinstance(node, ast.Name) else []


def needed(before: list[Statement], cell: list[Statement], after: list[Statement]) -> list[str]:
    """The source of the statements outside `cell` that it depends on, in the notebook's order."""
    notebook = [*before, *cell, *after]
    own = range(len(before), len(before) + len(cell))
    touching: dict[str, list[int]] = {}
    modules = {name for each in notebook if isinstance(each.node, IMPORTS) for name in each.sets}
    for position, statement in enumerate(notebook):
        for name in statement.sets | (statement.alters - modules):
            touching.setdefault(name, []).append(position)
    chosen = {*own, *touching.get("*", [])}
    waiting = list(own)
    while waiting:
        position = waiting.pop()
        # A function looks its names up when it is called, which is once the cell has run.
        moment = own.stop if isinstance(notebook[position].node, DEFINITIONS) else position
        for name in notebook[position].uses:
            found = set(_sources(notebook, touching.get(name, []), name, moment)) - chosen
            chosen |= found
            waiting += found
    return [notebook[position].source for position in sorted(chosen) if position not in own]


def _sources(notebook: list[Statement], touching: list[int], name: str, moment: int) -> list[int]:
    """The statements that make `name` what it is at `moment`. If none sets it, later ones may."""
    earlier = [position for position in touching if position < moment]
    if not any(name in notebook[position].sets for position in earlier):
        return touching
    start = max((position for position in earlier if notebook[position].settles(name)), default=0)
    return [position for position in earlier if position >= start]
