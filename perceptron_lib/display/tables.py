"""A small table that shows as HTML, plain text, LaTeX or Markdown."""

import html
import re
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from .numerals import cell
from .target import target

LATEX_ESCAPES = str.maketrans(
    {character: "\\" + character for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"[": "{[}", "]": "{]}", "*": "{*}", "⋮": r"$\vdots$"}
)
PAGE_STYLE = (
    "<style>.pl-table{overflow-x:auto;color:var(--pst-color-text-base);background:"
    # A shadow at the right edge, which a patch of paper covers once there is no more to scroll.
    "linear-gradient(var(--pst-color-background) 0 0) right/1rem 100% no-repeat local,"
    "linear-gradient(to left,#8a93a066,#0000) right/.9rem 100% no-repeat}"
    "html[data-theme] .bd-content div.cell_output .text_html:has(.pl-table)"
    "{background:none;padding:0}"
    "div.pl-table table{border-collapse:collapse;font-variant-numeric:tabular-nums;color:inherit;"
    "font-size:.9rem;margin:0;table-layout:auto}"
    "div.pl-table table tr :is(th,td){padding:.25em .7em;white-space:nowrap;text-align:right}"
    "div.pl-table table thead{border-bottom:1.5px solid #8a93a0}"
    "div.pl-table table tbody tr:is(tr,:nth-child(odd))"
    "{background:none;border-bottom:1px solid #8a93a033;color:inherit}"
    "div.pl-table table tbody tr.pl-marked{background:#e6a70024}"
    ".pl-table p{font-size:.9rem;margin:.5em 0 0;position:sticky;left:0}"
    "@media(max-width:36rem){div.pl-table table{font-size:.78rem}"
    "div.pl-table table tr :is(th,td){padding:.25em .32em}}</style>"
)


class Table:
    """Rows of numbers, vectors and text under headers. Text always stays text.

    `marked` holds the numbers of the rows to stress, counted from 0.
    """

    def __init__(
        self,
        headers: Sequence[Any],
        rows: Iterable[Iterable[Any]],
        caption: str = "",
        *,
        marked: Collection[int] = (),
        places: int = 4,
    ) -> None:
        self.headers = [_one_line(header, places) for header in headers]
        self.rows = [[_one_line(value, places) for value in row] for row in rows]
        self.caption, self.marked = caption, set(marked)
        for i, row in enumerate(self.rows):
            if len(row) != len(self.headers):
                raise ValueError(f"Row {i} has {len(row)} cells for {len(self.headers)} headers.")

    def text(self) -> str:
        """Right-aligned columns."""
        widths = [max(map(len, column)) for column in zip(self.headers, *self.rows, strict=True)]
        rows = [self.headers, ["-" * width for width in widths], *self.rows]
        lines = ["  ".join(map(str.rjust, row, widths, strict=True)).rstrip() for row in rows]
        return "\n".join([*lines, self.caption]).rstrip()

    def html(self) -> str:
        """A table that scrolls sideways by itself on a narrow screen."""
        head = "".join(
            f'<th scope="col">{html.escape(text)}</th>' if text else "<td></td>"
            for text in self.headers
        )
        body = "\n".join(_html_row(row, i in self.marked) for i, row in enumerate(self.rows))
        caption = f"<p>{html.escape(self.caption)}</p>" if self.caption else ""
        return (
            '<div class="pl-table tex2jax_ignore mathjax_ignore" tabindex="0"><table>\n'
            f"<thead><tr>{head}</tr></thead>\n<tbody>\n{body}\n</tbody></table>{caption}</div>"
        ).replace("$", "<span>$</span>")  # JupyterLab would typeset what lies between two

    def latex(self) -> str:
        """A tabular, shrunk to the line if need be. It needs booktabs and adjustbox."""
        head, *body = (
            " & ".join(text.translate(LATEX_ESCAPES) for text in row) + r" \\"
            for row in [self.headers, *self.rows]
        )
        caption = self.caption.translate(LATEX_ESCAPES)
        return "\n".join(
            [r"\begin{center}\small\begin{adjustbox}{max width=\linewidth}"]
            + [rf"\begin{{tabular}}{{{'r' * len(self.headers)}}}\toprule", head, r"\midrule", *body]
            + [r"\bottomrule\end{tabular}\end{adjustbox}"]
            + [rf"\par\smallskip {caption}\end{{center}}"]
        )

    def markdown(self) -> str:
        """A pipe table."""
        head, *body = (
            "| " + " | ".join(map(_escape_markdown, row)) + " |"
            for row in [self.headers, *self.rows]
        )
        rule = "|" + "--:|" * len(self.headers)
        return "\n".join([head, rule, *body, "", _escape_markdown(self.caption)]).rstrip()

    def __repr__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str:
        return (PAGE_STYLE if target() == "page" else "") + self.html()

    def _repr_latex_(self) -> str | None:
        return self.latex() if target() == "print" else None


def _one_line(value: Any, places: int) -> str:
    return " ".join(cell(value, places).split())


def _html_row(row: list[str], marked: bool) -> str:
    cells = "".join(f"<td>{html.escape(text)}</td>" for text in row)
    return f'<tr class="pl-marked">{cells}</tr>' if marked else f"<tr>{cells}</tr>"


def _escape_markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|$&~#{]", r"\\\g<0>", text)
