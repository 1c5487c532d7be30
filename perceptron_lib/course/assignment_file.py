"""Reading an assignment file. Every mistake is reported with its line."""

import re
from pathlib import Path

from perceptron_lib.course import pencil
from perceptron_lib.course.assignment import Assignment, Problem, Question
from perceptron_lib.course.errors import CourseError, nearest
from perceptron_lib.course.fields import Field, read_fields
from perceptron_lib.course.files import safe_name
from perceptron_lib.course.own import OwnExercise, OwnFunction, OwnValue
from perceptron_lib.exercises import catalog, exercise
from perceptron_lib.exercises.answers import plain
from perceptron_lib.exercises.reading import Unreadable, read_letters, read_numbers

FORMAT = 1
SHIPPED = Path(__file__).parent / "homework"
OWN_KEYS = ["statement", "title", "hint", "solution", "answer"]
VALUE_KEYS, FUNCTION_KEYS = ["tolerance", "choices"], ["function", "tests", "starter"]
SCORE_COLUMNS = ("id", "status", "total")

Fields = dict[str, Field]


def shipped() -> dict[str, Path]:
    return {path.stem: path for path in sorted(SHIPPED.glob("*.yml"))}


def locate(name: str) -> Path:
    """The instructor's file of that name or, if there is none, the assignment that we ship."""
    if Path(name).is_file():
        return Path(name)
    if name in shipped():
        return shipped()[name]
    raise CourseError(f"There is no file {name}. The ready-made ones are {', '.join(shipped())}.")


def read_assignment(path: Path) -> Assignment:
    top = read_fields(path)
    _check_format(top)
    fields = top.mapping(["format", "title", "questions"], ["instructions", "checks", "hints"])
    questions: dict[str, Question] = {}
    for number, item in enumerate(fields["questions"].items(), 1):
        question = _question(item, number)
        if questions.setdefault(question.id.lower(), question) is not question:
            item.fail(f"{question.id} is in the assignment twice.")
    switches = {name: fields[name].switch() for name in ("checks", "hints") if name in fields}
    title, instructions = " ".join(fields["title"].text().split()), _text(fields, "instructions")
    return Assignment(safe_name(path.stem), title, [*questions.values()], instructions, **switches)


def _check_format(top: Field) -> None:
    versions = [value for _, value in top.entries() if value.name == "format"]
    if not versions:
        top.fail(f"the file should begin with the line `format: {FORMAT}`.")
    if versions[0].number() != FORMAT:
        versions[0].fail(
            f"this is format {versions[0].text()}, and this release reads format {FORMAT}. "
            "Upgrade perceptron-lib, or correct the number."
        )


def _text(fields: Fields, name: str) -> str:
    return fields[name].text() if name in fields else ""


def _question(item: Field, number: int) -> Question:
    if item.is_text:
        return Question(number, 1.0, _from_bank(item))
    fields = item.mapping(["id"], ["points", *OWN_KEYS, *VALUE_KEYS, *FUNCTION_KEYS])
    points = fields["points"].number() if "points" in fields else 1.0
    if "statement" in fields:
        return Question(number, points, _own(fields))
    _refuse(fields, [*OWN_KEYS, *VALUE_KEYS, *FUNCTION_KEYS], "a `statement` of your own")
    return Question(number, points, _from_bank(fields["id"]))


def _refuse(fields: Fields, names: list[str], lacking: str) -> None:
    for name in names:
        if name in fields:
            fields[name].fail(f"`{name}` needs {lacking} in the same question.")


def _from_bank(field: Field) -> Problem:
    known = [entry.id for entry in catalog()]
    if field.text().lower() not in known:
        field.fail(
            f"there is no exercise {field.text()}.{nearest(field.text().lower(), known)} "
            "`perceptron-course list` shows them all. A question of your own needs a `statement`."
        )
    return exercise(field.text().lower())


def _own(fields: Fields) -> OwnExercise:
    id = fields["id"].text()
    if not re.fullmatch(r"[^\W\d_][\w-]*", id) or id.lower() in SCORE_COLUMNS:
        fields["id"].fail(
            "an id is a letter, then letters, digits and hyphens, as in `my-proof`, "
            f"and is none of {', '.join(SCORE_COLUMNS)}."
        )
    if "answer" not in fields:
        _refuse(fields, [*VALUE_KEYS, *FUNCTION_KEYS], "an `answer`")
    if "function" in fields:
        _refuse(fields, VALUE_KEYS, "a pencil answer, not a `function`,")
    else:
        _refuse(fields, FUNCTION_KEYS, "a `function`")
    read = _function if "function" in fields else _value
    marker = read(fields) if "answer" in fields else None
    title, statement, solution = (_text(fields, key) for key in ("title", "statement", "solution"))
    starter, hint = _text(fields, "starter"), _text(fields, "hint")
    return OwnExercise(id, title, statement, solution, marker, starter, hint)


def _value(fields: Fields) -> OwnValue:
    answer = fields["answer"]
    if "choices" in fields:
        return _choice(answer, _choices(fields["choices"]))
    if answer.is_text and re.fullmatch(r"[^\W\d][\w'-]*( [\w'-]+){0,2}", answer.text()):
        return OwnValue(answer.text())
    if re.fullmatch(r"-?\d+,\d+", answer.source()):
        answer.fail("write a decimal with a point, and two numbers in brackets: 1.5 or [1, 5].")
    tolerance = fields["tolerance"].number() if "tolerance" in fields else None
    try:
        numbers = pencil.read_text(answer.source())
        read_numbers(numbers)
        return OwnValue(plain(numbers), tolerance)
    except pencil.NotPencil, pencil.BadPencil, ValueError, TypeError:
        answer.fail(
            "an answer is a number such as 1/2, a list such as [1, -3], or a word. "
            "For code, add `function:`. For a written answer, call it `solution:`."
        )


def _choices(field: Field) -> list[str]:
    """Between square brackets, YAML would make two choices of "(1, 2)"."""
    choices = [choice.text() for choice in field.items()]
    for text in choices:
        is_cut = text.count("$") % 2 or text.count("(") != text.count(")")
        if is_cut and getattr(field.node, "flow_style", False):
            field.fail(f'a comma cuts the choice {text!r}. Put each on its own line, after "- ".')
    return choices


def _choice(answer: Field, choices: list[str]) -> OwnValue:
    options = dict(zip("abcdefghijklmnopqrstuvwxyz", choices, strict=False))
    try:
        return OwnValue("".join(sorted(read_letters(answer.source(), options))), choices=choices)
    except Unreadable:
        answer.fail(f"the answer should be one or more of the letters a to {max(options)}.")


def _function(fields: Fields) -> OwnFunction:
    name, answer = fields["function"].text(), fields["answer"]
    if "tests" not in fields:
        answer.fail(f"a function needs `tests:`, a list of calls such as {name}([1, 2], 3).")
    tests = fields["tests"].items()
    function = OwnFunction(name, answer.text(), [test.text() for test in tests])
    try:
        function.signature  # noqa: B018 (it runs the answer)
    except Exception as error:
        answer.fail(f"the answer should define {name}, but gave {type(error).__name__}: {error}")
    for test in tests:
        _try(function, test)
    if not function.check(function.reference).correct:
        answer.fail(f"{name} must return numbers, lists, arrays or text, the same on every call.")
    return function


def _try(function: OwnFunction, test: Field) -> None:
    try:
        arguments = function.arguments(test.text())
    except SyntaxError, pencil.NotPencil, pencil.BadPencil:
        test.fail(f"a test is one call with plain arguments, such as {function.name}([1, 2], 3).")
    try:
        function.reference(*arguments)
    except Exception as error:
        test.fail(f"your own answer fails this test with {type(error).__name__}: {error}")
