"""The `library` directive: autodoc for the names listed, or for a module's other public ones."""

import importlib
import inspect
import re
from typing import Any

from docutils import nodes
from docutils.statemachine import StringList
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

import perceptron_lib
from perceptron_lib.examples import Dataset

# What the library's classes call on each other, and what scikit-learn adds to an estimator.
INNER_METHODS = re.compile(r"decide|from_weights|stage|bundle|set_\w+_request")


def public_names(module: Any) -> list[str]:
    """Its `__all__`, or else what it defines, less the submodules."""
    if hasattr(module, "__all__"):
        return [name for name in module.__all__ if not inspect.ismodule(getattr(module, name))]
    homes = {name: getattr(getattr(module, name), "__module__", "") for name in dir(module)}
    return [n for n, home in homes.items() if home.startswith(module.__name__) and n[0] != "_"]


def inheritance(kind: type) -> str:
    """The option that names a base with an entry of its own, or else lists what is inherited."""
    if any(base.__name__ in public_names(perceptron_lib) for base in kind.__bases__):
        return ":show-inheritance:"
    foreign = [base.__name__ for base in kind.__mro__ if "perceptron" not in base.__module__]
    return f":inherited-members: {','.join(foreign)}"


def class_entry(kind: type, earlier: list[Any]) -> str:
    """Classes that share a base with no entry list its members once, under the first of them."""
    head, base = f".. autoclass:: {kind.__name__}\n   :members:\n", kind.__bases__[0]
    twins = [other for other in earlier if inspect.isclass(other) and base in other.__bases__]
    option = inheritance(kind)
    if twins and "inherited" in option and "perceptron" in base.__module__:
        return f"{head}\n   It shares its other members with :class:`{twins[0].__name__}`.\n"
    return f"{head}   {option}\n"


def entry(name: str, thing: Any, earlier: list[Any]) -> str:
    """The reStructuredText that documents one thing, after the `earlier` ones."""
    if inspect.isclass(thing):
        return class_entry(thing, earlier)
    if inspect.isroutine(thing):
        return f".. autofunction:: {name}\n"
    if isinstance(thing, Dataset):
        return f".. data:: {name}\n\n   ``X = {thing.X.tolist()}``, ``y = {thing.y.tolist()}``\n"
    return f".. data:: {name}\n" + (f"   :value: {thing!r}\n" if isinstance(thing, str) else "")


class Library(SphinxDirective):
    required_arguments = 1
    has_content = True

    def run(self) -> list[nodes.Node]:
        module = importlib.import_module(self.arguments[0])
        shown = self.env.temp_data.setdefault(f"library:{module.__name__}", set())
        names = " ".join(self.content).split() or sorted(
            set(public_names(module)) - shown, key=str.swapcase
        )
        shown.update(names)
        things = [getattr(module, name) for name in names]
        entries = [entry(name, things[i], things[:i]) for i, name in enumerate(names)]
        text = "\n".join(
            ["```{eval-rst}", f".. currentmodule:: {module.__name__}\n", *entries, "```"]
        )
        holder = nodes.Element()
        self.state.nested_parse(StringList(text.splitlines()), 0, holder)
        return holder.children


def keep_plain(app: Sphinx, kind: str, name: str, thing: Any, options: Any, lines: list) -> None:
    """Docstrings are plain text with `code`: a bar, a star or a last underscore is not markup."""
    markup = re.compile(r"(``.*?``|`.*?`)|([|*]|_\b)")
    for i, line in enumerate(lines):
        if not line.lstrip().startswith((">>>", "...", ".. ", ":")):
            lines[i] = markup.sub(lambda found: found[1] or f"\\{found[2]}", line)


def keep_colon(app: Sphinx, kind: str, name: str, thing: Any, options: Any, lines: list) -> None:
    """Napoleon takes what precedes a property's first colon for its type, so give it none."""
    if kind in ("property", "attribute") and lines and ":" in lines[0]:
        lines[0] = f": {lines[0]}"


def drop_inner(app: Sphinx, kind: str, name: str, thing: Any, skip: bool, _: Any) -> bool | None:
    """Skip the inner methods, and a named tuple's fields, which its signature already shows."""
    field = (getattr(thing, "__doc__", None) or "").startswith("Alias for field number")
    return True if field or INNER_METHODS.fullmatch(name) else None


def hide_constructor(app: Sphinx, kind: str, name: str, thing: Any, *_: Any) -> tuple | None:
    """Only training makes a run."""
    return ("", None) if kind == "class" and issubclass(thing, perceptron_lib.Run) else None


def setup(app: Sphinx) -> None:
    app.add_directive("library", Library)
    app.connect("autodoc-process-docstring", keep_plain, priority=900)  # after Napoleon
    app.connect("autodoc-process-docstring", keep_colon, priority=100)
    app.connect("autodoc-process-signature", hide_constructor)
    app.connect("autodoc-skip-member", drop_inner)
