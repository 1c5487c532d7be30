"""`grade`, from the handed-in files to the folder of results."""

import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from perceptron_lib.course import exports, pages
from perceptron_lib.course.assignment import Assignment, Question
from perceptron_lib.course.decisions import file_row, files_sheet, read_decisions
from perceptron_lib.course.entered import apply_marks, marks_sheet, wanted_rows
from perceptron_lib.course.errors import CourseError
from perceptron_lib.course.files import write_folder
from perceptron_lib.course.marking import Mark, mark
from perceptron_lib.course.papers import IGNORE, Paper, identify, read_paper
from perceptron_lib.course.records import Record, gather
from perceptron_lib.course.roster import Roster
from perceptron_lib.course.sandbox import Executor
from perceptron_lib.course.submissions import handed_in


@dataclass(frozen=True)
class Outcome:
    records: list[Record]
    written: dict[str, Path]
    warnings: list[str]


def processors() -> int:
    """Up to 8 at once, since each answer may take its full allowance of memory."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, 8)


def grade(
    assignment: Assignment,
    submissions: Path,
    roster: Roster | None,
    folder: Path,
    executor: Executor | None,
    *,
    jobs: int = 1,
    ours: Sequence[Path] = (),
) -> Outcome:
    """Mark everything, and write the results. `ours` are files that are not submissions."""
    if folder.resolve() == submissions.resolve():
        raise CourseError("The results need a folder of their own: give -o another one.")
    _refuse_other_results(assignment, folder)
    marks_sheet(folder, assignment)  # a slip in it is reported before the long work, not after
    with handed_in(submissions, [folder, *ours]) as files:
        papers = [read_paper(assignment, file) for file in _progress(files, "Reading", len(files))]
    identify(papers, roster, read_decisions(files_sheet(folder), papers, roster))
    _mark_all(assignment, papers, executor, jobs)
    records = gather(assignment, papers, roster)
    warnings = _update_sheets(assignment, records, folder)
    results = _results(assignment, records, roster)
    return Outcome(records, write_folder(folder, results, tidy="feedback"), warnings)


def _refuse_other_results(assignment: Assignment, folder: Path) -> None:
    """Last week's command with this week's assignment must not replace last week's marks."""
    path = folder / "scores.csv"
    before = path.read_bytes().lower() if path.exists() else b""
    if before and not any(q.id.lower().encode() in before for q in assignment.questions):
        raise CourseError(f"{folder} holds another assignment's marks: give -o a new folder.")


def _progress[T](items: Iterable[T], doing: str, total: int) -> Iterable[T]:
    return tqdm(items, doing, total, unit="", delay=1, mininterval=0.5)


def _mark_all(
    assignment: Assignment, papers: list[Paper], executor: Executor | None, jobs: int
) -> None:
    def mark_paper(paper: Paper) -> None:
        paper.marks = {q.id: _mark_answer(paper, q, executor) for q in assignment.questions}

    readable = [paper for paper in papers if not paper.unreadable and paper.owner != IGNORE]
    pool = ThreadPoolExecutor(jobs)
    try:
        list(_progress(pool.map(mark_paper, readable), "Marking", len(readable)))
    finally:
        if executor:
            executor.close()
        pool.shutdown(cancel_futures=True)


def _mark_answer(paper: Paper, question: Question, executor: Executor | None) -> Mark:
    """A student who typed a login, or mistyped their id, may have worked from a printed sheet."""
    answer = paper.answers[question.id]
    given = mark(question, paper.numbers_for, answer, executor)
    has_two_versions = question.problem.varies and paper.owner not in ("", paper.numbers_for)
    if (
        given.points == 0
        and has_two_versions
        and mark(question, paper.owner, answer, executor).points
    ):
        problem = f"it is right for {paper.owner}'s numbers, but the typed id is {paper.typed_id}"
        return Mark(None, problem=problem)
    return given


def _update_sheets(assignment: Assignment, records: list[Record], folder: Path) -> list[str]:
    """The sheets are read afresh, since the instructor may have typed in them meanwhile."""
    sheet = marks_sheet(folder, assignment)
    warnings = apply_marks(sheet, assignment, records)
    sheet.save(wanted_rows(assignment, records))
    doubts = [(paper, record.file_problems(paper)) for record in records for paper in record.papers]
    files = files_sheet(folder)
    files.save([file_row(paper, problems) for paper, problems in doubts if problems])
    return [*filter(None, [sheet.warning, files.warning]), *warnings]


def _results(
    assignment: Assignment, records: list[Record], roster: Roster | None
) -> dict[str, bytes]:
    results = {
        "scores.csv": exports.scores(assignment, records),
        "summary.html": pages.summary(assignment, records),
        "answers.html": pages.page("answers.html", assignment, records=records),
        **(exports.for_platform(assignment, records, roster) if roster else {}),
    }
    for record in _progress(records, "Writing feedback", len(records)):
        results[pages.feedback_name(record)] = pages.page(
            "feedback.html", assignment, record=record
        )
    return results
