"""The spreadsheets that the instructor types in. What has been typed is never lost.

A row is known by its `key`, which spreadsheets leave alone, while they strip an id's leading zeros.
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

from perceptron_lib.course import files
from perceptron_lib.course.errors import CourseError
from perceptron_lib.course.tables import Table, csv_bytes, read_table, simplified, unescaped

BACKUPS = "earlier"


@dataclass
class Row:
    cells: dict[str, str]
    place: str = ""

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def fail(self, message: str) -> NoReturn:
        raise CourseError(f"{self.place}: {message}")


@dataclass
class Sheet:
    """`columns` are ours, and the instructor types under `entries` or in columns of their own."""

    path: Path
    columns: list[str]
    entries: list[str]
    rows: list[Row] = field(default_factory=list)
    separator: str = ","
    warning: str = ""
    _stored: list[dict[str, str]] = field(default_factory=list)

    def load(self) -> Sheet:
        if (workbook := self.path.with_suffix(".xlsx")).exists():
            raise CourseError(
                f"{workbook} would not be read. Save it as CSV, over {self.path.name}, and then "
                "move it away."
            )
        if self.path.exists():
            needed = ["key", self.entries[0]]
            table = read_table(
                self.path,
                lambda table: all(table.column(name) is not None for name in needed),
                f"the columns {' and '.join(needed)}. Put them back, or move the file away",
            )
            self.rows = [
                Row(self._cells(table, row), f"{self.path}, line {n}") for n, row in table.rows
            ]
            # Excel opens a CSV with its locale's separator, which is a comma or a semicolon.
            self.separator, self.warning = ";" if table.separator == ";" else ",", table.warning
            self._stored = [dict(row.cells) for row in self.rows]
        return self

    def _cells(self, table: Table, row: list[str]) -> dict[str, str]:
        cells: dict[str, str] = {}
        ours = {simplified(column): column for column in self.columns}
        for position, cell in enumerate(row):
            heading = table.header[position] if position < len(table.header) else ""
            name = ours.get(simplified(heading), heading)
            cells[name if name and name not in cells else f"column {position + 1}"] = unescaped(
                cell
            )
        return cells

    def is_filled(self, row: Row) -> bool:
        typed = (name for name in row.cells if name in self.entries or name not in self.columns)
        return any(row[name] for name in typed)

    def save(self, wanted: list[Row]) -> None:
        """Add the wanted rows that are lacking, and drop the empty ones that are not wanted.

        If that changes nothing, the file is not touched. Otherwise it is first copied aside.
        """
        keys = {row["key"] for row in wanted}
        in_use = any(map(self.is_filled, self.rows))
        rows = [row for row in self.rows if in_use and (row["key"] in keys or self.is_filled(row))]
        present = {row["key"] for row in rows}
        rows += [row for row in wanted if row["key"] not in present]
        if self.path.exists() and [row.cells for row in rows] == self._stored:
            return
        if in_use:
            before = self.path.read_bytes()
            copy = f"{self.path.stem}-{files.digest(before, 8)}.csv"
            files.write(self.path.parent / BACKUPS / copy, before)
        header = list(dict.fromkeys([*self.columns, *(name for row in rows for name in row.cells)]))
        body = [[row[name] for name in header] for row in rows]
        files.write(self.path, csv_bytes([header, *body], bom=True, separator=self.separator))
