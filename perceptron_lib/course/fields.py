"""YAML read as text, with every value's line at hand for error messages.

Nothing is converted by YAML's own rules, under which `no` is false and `007` is 7.
"""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

import yaml
from yaml.reader import Reader, ReaderError

from perceptron_lib.course.errors import CourseError, nearest
from perceptron_lib.course.tables import read_bytes

SWITCHES = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
AS_A_BLOCK = (
    "Text that has a colon or a backslash goes on its own indented lines, after a bar, "
    "as in `title: |`."
)


class Field:
    """One value in a file: text, a list or a mapping."""

    def __init__(self, node: yaml.Node, path: Path, name: str) -> None:
        self.node, self.path, self.name = node, path, name

    def fail(self, message: str) -> NoReturn:
        raise CourseError(f"{self.path}, line {self.node.start_mark.line + 1}: {message}")

    @property
    def is_text(self) -> bool:
        return isinstance(self.node, yaml.ScalarNode)

    def text(self) -> str:
        if not self.is_text:
            self.fail(f"{self.name} should be text. Write `{self.name}: |`, and the text below it.")
        if not self.node.value.strip():
            self.fail(f"{self.name} is empty.")
        text = str(self.node.value).strip()
        if getattr(self.node, "style", "") == '"' and "$" in text and not text.isprintable():
            self.fail(f"between double quotes, the maths loses its backslashes. {AS_A_BLOCK}")
        return text

    def source(self) -> str:
        """Text, or a list of any depth, as Python source."""
        if self.is_text:
            return self.text()
        return f"[{', '.join(item.source() for item in self.items())}]"

    def number(self) -> float:
        try:
            value = float(self.text().replace(",", "."))
        except ValueError:
            value = math.nan
        if not 0 <= value < math.inf:
            self.fail(f"{self.name} should be a number, 0 or more, not {self.text()!r}.")
        return value

    def switch(self) -> bool:
        if self.text().lower() not in SWITCHES:
            self.fail(f"{self.name} should be yes or no, not {self.text()!r}.")
        return SWITCHES[self.text().lower()]

    def items(self) -> list[Field]:
        if not isinstance(self.node, yaml.SequenceNode) or not self.node.value:
            self.fail(f'{self.name} should be a list, with each item on a line that starts "- ".')
        return [Field(item, self.path, self.name) for item in self.node.value]

    def entries(self) -> list[tuple[Field, Field]]:
        if not isinstance(self.node, yaml.MappingNode):
            self.fail(f"{self.name} should be lines of the form `name: value`.")
        keys = [(Field(key, self.path, "a name"), value) for key, value in self.node.value]
        return [(key, Field(value, self.path, key.text().lower())) for key, value in keys]

    def mapping(self, required: Sequence[str], optional: Sequence[str]) -> dict[str, Field]:
        found: dict[str, Field] = {}
        known = [*required, *optional]
        for key, value in self.entries():
            if value.name not in known:
                advice = nearest(value.name, known, 0.6) or f" Use {', '.join(known)}."
                key.fail(f"`{key.text()}` means nothing here.{advice}")
            if found.setdefault(value.name, value) is not value:
                key.fail(f'`{value.name}` is given twice. Does a question lack its "- "?')
        for name in required:
            if name not in found:
                self.fail(f"`{name}:` is missing.")
        return found


def read_fields(path: Path) -> Field:
    text = _text(path)
    try:
        node = yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise CourseError(
            f"{path}, line {line}: {error.problem}. Indent with spaces. {AS_A_BLOCK}"
        ) from None
    if node is None:
        raise CourseError(f"{path} is empty.")
    return Field(node, path, "an assignment file")


def _text(path: Path) -> str:
    """YAML is Unicode, so nothing is guessed. Text copied from a web page has no-break spaces."""
    data = read_bytes(path)
    try:
        return str(Reader(data).buffer).removesuffix("\0").replace("\xa0", " ")
    except ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise CourseError(
            f"{path}, line {line}: this is not UTF-8 text. Save it as UTF-8."
        ) from None
