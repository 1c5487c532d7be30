"""A handed-in notebook as plain cells. Nothing in it is trusted, and nothing is run."""

import ast
import json
import re
from dataclasses import dataclass
from typing import Any

from perceptron_lib.course import slicing
from perceptron_lib.course.handout import FORMAT, TAG
from perceptron_lib.course.submissions import Unreadable

MAX_CELLS = 2000
MAX_STATEMENTS = 3000
MAX_ID = 100
TYPED_ID = re.compile(r"^[ \t]*student_id[ \t]*=[ \t]*(.*)", re.MULTILINE)
DAMAGED_ID = re.compile(rb'student_id = \\"([\w.@-]{1,100})\\"')


@dataclass(frozen=True, eq=False)
class Cell:
    """`role` and `question` are what the handout wrote on the cell, if that has survived."""

    is_code: bool
    source: str
    role: str
    question: str
    pictures: dict[str, str]
    printed: str
    statements: list[slicing.Statement]
    error: str


@dataclass(frozen=True)
class Notebook:
    cells: list[Cell]
    questions: list[str]

    @property
    def typed_ids(self) -> list[str]:
        """The different ids that the notebook sets, in order."""
        sources = (cell.source for cell in self.cells if cell.is_code)
        ids = (_id(value) for source in sources for value in TYPED_ID.findall(source))
        return list(dict.fromkeys(filter(None, ids)))


def _id(source: str) -> str:
    """The id in `"0042"  # comment`, or in 0042 with no quotes, which is not Python."""
    if bare := re.match(r"\d[\w-]*", source):
        return bare[0][:MAX_ID]
    try:
        value = ast.literal_eval(source[: 10 * MAX_ID].strip())
    except SyntaxError, ValueError, TypeError, RecursionError, MemoryError:
        return ""
    return _text(value).strip() if len(_text(value)) <= MAX_ID else ""


def id_in_damaged(data: bytes) -> str:
    """The id in what is left of a file, if it can be made out."""
    found = DAMAGED_ID.search(data)
    return found[1].decode() if found else ""


def read_notebook(data: bytes) -> Notebook:
    try:
        book = _dict(json.loads(data, strict=False))
    except ValueError, RecursionError:
        why = "it is not a notebook, or it is damaged" if data.strip() else "it is empty"
        raise Unreadable(why) from None
    cells, about = book.get("cells"), _dict(_dict(book.get("metadata")).get(TAG))
    if not isinstance(cells, list):
        raise Unreadable("it is not a notebook")
    if about.get("format", FORMAT) != FORMAT:
        raise Unreadable(f"its format is not {FORMAT}; a later perceptron-lib may read it")
    if len(cells) > MAX_CELLS:
        raise Unreadable(f"it has more than {MAX_CELLS:,} cells")
    return Notebook(_cells(cells), [_text(id) for id in _list(about.get("questions"))])


def _cells(stored: list[Any]) -> list[Cell]:
    cells, size = [], 0
    for raw in stored:
        cells.append(_cell(_dict(raw)))
        size += len(cells[-1].statements)
        if size > MAX_STATEMENTS:
            raise Unreadable(f"it has more than {MAX_STATEMENTS:,} statements outside functions")
    return cells


def _cell(raw: dict[str, Any]) -> Cell:
    is_code, source = raw.get("cell_type") == "code", _text(raw.get("source"))
    about = _dict(_dict(raw.get("metadata")).get(TAG))
    try:
        statements, error = slicing.parse(source) if is_code else [], ""
    except SyntaxError as problem:
        statements, error = (
            [],
            problem.msg + (f" (line {problem.lineno})" if problem.lineno else ""),
        )
    outputs = [_dict(output) for output in _list(raw.get("outputs"))]
    bundles = {f"output {n}": output.get("data") for n, output in enumerate(outputs)}
    pictures = _pictures({**_dict(raw.get("attachments")), **bundles})
    printed = "\n".join(filter(None, map(_printed, outputs)))
    role, question = _text(about.get("role")), _text(about.get("question"))
    return Cell(is_code, source, role, question, pictures, printed, statements, error)


def _pictures(bundles: dict[str, Any]) -> dict[str, str]:
    return {
        name: f"data:{kind};base64,{''.join(_text(content).split())}"
        for name, bundle in bundles.items()
        for kind, content in _dict(bundle).items()
        if kind in ("image/png", "image/jpeg", "image/gif")
    }


def _printed(output: dict[str, Any]) -> str:
    return _text(output.get("text") or _dict(output.get("data")).get("text/plain"))[:3000]


def _dict(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _text(value: Any) -> str:
    """Text as notebooks store it, whole or in lines."""
    lines = value if isinstance(value, list) else [value]
    text = "".join(line for line in lines if isinstance(line, str))
    return text.replace("\r\n", "\n").replace("\0", "").encode(errors="replace").decode()
