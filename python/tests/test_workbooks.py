"""The command's workbooks, as another program reads them."""

import csv
from collections.abc import Callable
from pathlib import Path

import openpyxl
import pytest
import upstar


@pytest.mark.parametrize(
    "arguments",
    [
        ["table", "g", '"=1+1 <&>"', "--for", "g=7/4,+-3/2,^<2>,10^20,-1"],
        ["table", "m * n", "--for", "m=1..2", "--for", "n=1..30"],
        ["moves", "Domineering(2, 3) + 7/4"],
        ["sweep", "report", "hot.sqlite"],
    ],
)
def test_it_has_the_cells_of_the_csv_as_text(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch, python: Callable[..., bytes], arguments: list[str]
) -> None:
    monkeypatch.chdir(tmp_path)
    upstar.sweep("Domineering", rows=3, cols=3, out="hot.sqlite")
    wanted = list(csv.reader(python("-m", "upstar", *arguments, "--format=csv").decode().splitlines()))
    assert python("-m", "upstar", *arguments, "-o", "out.xlsx") == b""
    rows = list(openpyxl.load_workbook("out.xlsx").worksheets[0].rows)
    assert len(rows) > 2 and [[cell.value for cell in row] for row in rows] == wanted
    assert {(cell.data_type, cell.number_format) for row in rows for cell in row} == {("s", "@")}
