"""Problem sets, marking and notes."""

import csv
import pickle
import warnings
from fractions import Fraction

import openpyxl
import pytest
import upstar
from upstar import Domineering, Game, Hackenbush, Nim, mark, quiz


def test_a_seed_gives_a_set_whose_answers_are_marked_correct(tmp_path):
    problems = quiz(Domineering, "numbers", count=7, seed=3)
    assert problems == quiz("domineering", "numbers", count=7, seed=3) == pickle.loads(pickle.dumps(problems))
    assert len(problems) == 7 and all(problem.mark(problem.answer).simplest for problem in problems)
    assert "<svg" in problems._repr_html_() and "Answer" not in repr(problems)
    problems.save(tmp_path / "set.tex", key=tmp_path / "key.html")
    assert "tikzpicture" in (tmp_path / "set.tex").read_text(encoding="utf-8")
    assert "Answer" in (tmp_path / "key.html").read_text(encoding="utf-8")
    with pytest.raises(ValueError, match="ends in"):
        problems.save(tmp_path / "set.pdf")
    with pytest.raises(upstar.InvalidError, match="numbers, mex, forms, sums"):
        quiz("chess")


def test_marking_takes_texts_and_objects():
    assert mark("{1/4|1}", Fraction(1, 2)) and mark(Nim(1, 2), Game("*3")).simplest
    wrong = mark(Nim(1, 2, 6), "*9")
    assert not wrong and wrong.value == "*5" and "XOR" in wrong.reason
    assert mark(Nim(1, 1), upstar.Outcome.PREVIOUS, kind="winner")
    with pytest.raises(upstar.ParseError):
        mark("1", "{1|")


def test_the_basic_working_uses_no_theorem():
    tree = Hackenbush("l(r;rl)")
    assert "colon" in {step.rule for step in tree.explain().steps}
    assert "colon" not in {step.rule for step in tree.explain(basic=True).steps}


def test_misread_input_is_a_warning_at_the_callers_line():
    for make in (lambda: Game("2*3 + 1"), lambda: upstar.evaluate("3*5")):
        with pytest.warns(upstar.NotationWarning) as caught:
            make()
        assert [warning.filename for warning in caught] == [__file__]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert pickle.loads(pickle.dumps(Game("3 + *5"))) == Game("{0|1}") + Game("5/2 + *5")


def test_a_class_gets_papers_and_marks(tmp_path):
    names = ["Student 1", "Student 2", "Student 3"]
    made = quiz(Nim(1, 2, 6), "mex", count=3, seed=2, title="Week 3", students=names, within="nimbers")
    made.save(tmp_path / "week3.json")
    exam = upstar.Quiz.load(tmp_path / "week3.json")
    assert exam.papers == made.papers and list(exam.papers) == names and "Week 3" in repr(exam)
    assert len({paper[1].expression for paper in exam.papers.values()}) == 3

    right = [problem.answer for problem in exam.papers["Student 1"]]
    rows = [
        ["name", 1, 2, 3],
        ["Student 1", *right],
        ["Student 2", "*9", "what?", ""],
        ["Student 9", 0, 0, 0],
    ]
    with open(tmp_path / "answers.csv", "w", newline="") as file:
        csv.writer(file).writerows(rows)
    marks = exam.mark(tmp_path / "answers.csv")
    assert [student.score for student in marks.students] == [3, 0, None]
    assert [answer.verdict for answer in marks.students[1].answers] == ["wrong", "unreadable", "blank"]
    assert "XOR" in marks.problems[0]["commonest_slip"] and marks.unreadable[0]["answer"] == "what?"
    assert "Student 3 is in the set" in repr(marks)
    marks.save(tmp_path / "marks.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "marks.xlsx")["Marks"]
    assert [cell.value for cell in sheet[2]][:6] == ["Student 1", 3, 3, 1, 1, 1]
    with pytest.raises(upstar.InvalidError, match="is an input"):
        marks.save(tmp_path / "answers.csv")


def test_every_kind_of_problem_marks_its_own_answer():
    for kind in ("value", "winner", "move", "compare", "best", "winning", "options", "build"):
        problems = quiz(count=2, seed=1, kind=kind)
        assert [problem.mark(problem.answer).verdict for problem in problems] == ["correct"] * 2
    assert mark("{0|1}", "2/4").verdict == "unsimplified"
    assert mark("{1/4|1}", "5/8").slip == "the mean of the options"
