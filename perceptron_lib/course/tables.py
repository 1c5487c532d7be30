"""Reading and writing spreadsheets: rosters, marking sheets and scores."""

import csv
import io
import math
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from perceptron_lib.course.errors import CourseError

MAX_BYTES = 20_000_000
ENCODINGS = {"utf_8": "UTF-8", "utf_16": "UTF-16", "cp1252": "Windows-1252", "gb18030": "GB18030"}
AS_UNICODE = 'To be sure of it, save it as "CSV UTF-8".'
SEPARATORS = ",;\t|"
FORMULA_START = re.compile(r"\s*[=+\-@]|[\t\r]")

Rows = list[tuple[int, list[str]]]


@dataclass(frozen=True)
class Table:
    """A header, and the rows under it that hold anything, each with its line in the file."""

    header: list[str]
    rows: Rows
    separator: str = ","
    warning: str = ""

    def column(self, *names: str) -> int | None:
        """The column that has the first of these headings, in any case and spacing."""
        headings = [simplified(cell) for cell in self.header]
        found = (headings.index(name) for name in map(simplified, names) if name in headings)
        return next(found, None)

    def cell(self, row: list[str], *names: str) -> str:
        """What a row holds under the first of these headings that the table has."""
        column = self.column(*names)
        return "" if column is None else row[column]


def simplified(text: str) -> str:
    """Letters and digits alone, in lower case."""
    return re.sub(r"[\W_]", "", text.casefold())


def read_bytes(path: Path) -> bytes:
    if path.stat().st_size > MAX_BYTES:
        raise CourseError(f"{path} is larger than {MAX_BYTES // 10**6} MB. Is it the right file?")
    return path.read_bytes()


def _decode(data: bytes, path: Path) -> tuple[str, str]:
    """The text and, unless it is Unicode, a warning that quotes it, since it may be misread."""
    readings = from_bytes(data, threshold=math.inf, cp_isolation=list(ENCODINGS))
    reading = min(readings, key=lambda one: "utf_8" not in one.could_be_from_charset, default=None)
    if reading is None:
        raise CourseError(f"{path} is not text in an encoding that can be read. {AS_UNICODE}")
    text = str(reading).lstrip("\ufeff").replace("\xa0", " ")
    sample = re.search(r"\S{0,20}[^\0-\x7f].{0,30}", text)
    if {"utf_8", "utf_16"} & set(reading.could_be_from_charset) or not sample:
        return text, ""
    return text, (
        f"{path} was read as {ENCODINGS[reading.encoding]}, which is a guess. "
        f"Is {sample[0].strip()!r} garbled? {AS_UNICODE}"
    )


def read_table(path: Path, is_header: Callable[[Table], bool], wanted: str) -> Table:
    """The table in a CSV or xlsx file, from the first row that `is_header` accepts."""
    data = read_bytes(path)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise CourseError(f"{path} is an old or a locked Excel file. Save it as .xlsx or CSV.")
    if data.startswith(b"PK\x03\x04"):
        readings, warning = [(",", rows) for rows in _sheets(data, path)], ""
    else:
        text, warning = _decode(data, path)
        readings = [(separator, _split(text, separator, path)) for separator in SEPARATORS]
    tables = [
        replace(table, separator=separator, warning=warning)
        for separator, rows in readings
        if (table := _from_header(rows, is_header))
    ]
    if not tables:
        raise CourseError(f"{path} has no header row with {wanted}. {warning}".strip())
    return max(tables, key=lambda table: len(table.header))


def _from_header(rows: Rows, is_header: Callable[[Table], bool]) -> Table | None:
    rows = [(line, [cell.strip() for cell in row]) for line, row in rows if "".join(row).strip()]
    for position, (_, header) in enumerate(rows[:50]):
        if is_header(Table(header, [])):
            body = [(line, row + [""] * (len(header) - len(row))) for line, row in rows[position:]]
            return Table(header, [(line, row) for line, row in body if row != header])
    return None


def _split(text: str, separator: str, path: Path) -> Rows:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        return [(reader.line_num, row) for row in reader]
    except csv.Error as error:
        raise CourseError(f"{path}, line {reader.line_num}: {error}.") from None


def _sheets(data: bytes, path: Path) -> Iterator[Rows]:
    from openpyxl import load_workbook

    try:
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    except zipfile.BadZipFile, KeyError, OSError, ValueError:
        raise CourseError(
            f"{path} cannot be opened as a workbook. Save it as .xlsx or CSV."
        ) from None
    for sheet in book.worksheets:
        sheet.reset_dimensions()
        yield [(line, [_shown(cell) for cell in row]) for line, row in enumerate(sheet.rows, 1)]


def _shown(cell: Any) -> str:
    """A workbook's cell as Excel shows it: 24001 in the format 0000000 is 0024001."""
    value = cell.value
    if type(value) in (int, float) and value == int(value):
        padded = re.fullmatch("0+", cell.number_format or "")
        return str(int(value)).zfill(len(padded[0]) if padded else 0)
    return "" if value is None else str(value)


def csv_bytes(rows: Iterable[Sequence[object]], bom: bool = False, separator: str = ",") -> bytes:
    """UTF-8 CSV in which no cell is a formula. Excel needs the BOM to show accents."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [_inert(cell, separator) for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig" if bom else "utf-8", errors="replace")


def _inert(cell: object, separator: str) -> str:
    """The cell as text. A formula gets a leading apostrophe, and so does one that follows
    another locale's separator, where a spreadsheet there would start a new cell."""
    if isinstance(cell, float):
        return f"{cell:g}"
    breaks = ";" if separator == "," else ";,"
    text = "" if cell is None else str(cell)
    text = re.sub(rf"([{breaks}\t\r\n][ \"]*)(?=[=+\-@])", r"\1'", text)
    return "'" + text if FORMULA_START.match(text) else text


def unescaped(cell: str) -> str:
    """A cell that we wrote, without the apostrophes that kept it from being a formula."""
    return re.sub(r"(^|[;,\t\r\n][ \"]*)'(?=[=+\-@])", r"\1", cell)
