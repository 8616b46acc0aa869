"""The marks of a whole class."""

from __future__ import annotations

import json
from dataclasses import dataclass
from os import PathLike
from typing import Any, Literal

from . import _native


@dataclass(frozen=True)
class MarkedAnswer:
    """One student's answer to one problem. Only a correct one scores."""

    answer: str
    verdict: Literal["correct", "unsimplified", "wrong", "unreadable", "blank"]
    reason: str
    slip: str | None
    """The name of the slip that gives this very answer."""


@dataclass(frozen=True)
class StudentMarks:
    """One row of a spreadsheet of answers."""

    student: str
    score: int | None
    """It is `None` if the row could not be marked, and `remarks` then says why."""
    out_of: int
    answers: list[MarkedAnswer]
    source: str
    """The file and the row."""
    remarks: list[str]


class Marks:
    """What `Quiz.mark` gives. It prints as how the class did, and what the teacher must check."""

    students: list[StudentMarks]
    problems: list[dict[str, Any]]
    """For each problem, how many answers got each verdict, and the `commonest_slip`."""
    unreadable: list[dict[str, Any]]
    """Each answer that could not be read, with its `student`, `problem` and `reason`."""
    remarks: list[str]
    """Students who appear twice, are not in the set or are missing, and whatever else was not marked."""

    def __init__(self, marks: _native.Marks) -> None:
        found = json.loads(marks.json())
        self._marks = marks
        self.students = [
            StudentMarks(**{**row, "answers": [MarkedAnswer(**it) for it in row["answers"]]})
            for row in found["students"]
        ]
        self.problems, self.unreadable = found["problems"], found["unreadable"]
        self.remarks = found["remarks"]

    def save(self, path: str | PathLike[str]) -> None:
        """Write the marks and feedback to a `.xlsx`, `.csv`, `.html`, `.tex`, `.md` or `.txt` file."""
        self._marks.save(path)

    def __repr__(self) -> str:
        return self._marks.overview()[0].rstrip()

    def _repr_html_(self) -> str:
        return self._marks.overview()[1]
