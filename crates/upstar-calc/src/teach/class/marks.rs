//! Marking every row of a class's spreadsheets.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use upstar::Budget;
use upstar::internal::{excerpt, poll};

use super::damage::damage;
use super::headings::{Layout, heading};
use super::roster::{Register, key};
use crate::document::Writing;
use crate::formats::rows::{self, Cell, Row, Sheet};
use crate::formats::set::{SavedProblem, SavedSet};
use crate::teach::mark::Exercise;
use crate::teach::{Marked, ProblemKind, Verdict};
use crate::{Calculator, Error, ErrorKind, Result, within};

/// One answer may be a huge computation, which must not keep the rest of the class waiting.
const PATIENCE: Duration = Duration::from_secs(3);

/// One student's answer to one problem.
#[derive(Clone, Debug, Serialize)]
pub struct MarkedAnswer {
    /// What they wrote.
    pub answer: String,
    /// What it comes to.
    pub verdict: Verdict,
    /// Why.
    pub reason: String,
    /// The name of the slip that gives this very answer, if one does.
    pub slip: Option<&'static str>,
    #[serde(skip)]
    pub(super) marked: Arc<Marked>,
}

/// One row of a spreadsheet.
#[derive(Clone, Debug, Serialize)]
pub struct StudentMarks {
    /// Who it is.
    pub student: String,
    /// How many answers are correct, unless the row could not be marked at all.
    pub score: Option<usize>,
    /// How many problems there are.
    pub out_of: usize,
    /// An answer for each problem, or none if the row could not be marked.
    pub answers: Vec<MarkedAnswer>,
    /// The file and the row.
    pub source: String,
    /// What the teacher should know of this row.
    pub remarks: Vec<String>,
}

/// How the class did on one problem.
#[derive(Clone, Debug, Serialize)]
pub struct ProblemSummary {
    /// Its number, from 1.
    pub problem: usize,
    /// What it is about.
    pub topic: String,
    /// What it asks.
    pub kind: ProblemKind,
    /// How many answers are correct.
    pub correct: usize,
    /// How many are unsimplified.
    pub unsimplified: usize,
    /// How many are wrong.
    pub wrong: usize,
    /// How many could not be read.
    pub unreadable: usize,
    /// How many are blank.
    pub blank: usize,
    /// The slip that explains most of the wrong answers, if any explains one.
    pub commonest_slip: Option<&'static str>,
    /// How many it explains.
    pub slips: usize,
}

/// An answer that the teacher must read.
#[derive(Clone, Debug, Serialize)]
pub struct Unread {
    /// Whose it is.
    pub student: String,
    /// The number of its problem.
    pub problem: usize,
    /// What the cell holds.
    pub answer: String,
    /// Why it was not marked.
    pub reason: String,
    /// The file and the row.
    pub source: String,
}

/// What the teacher is told of the class as a whole.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    /// How it did on each problem.
    pub problems: Vec<ProblemSummary>,
    /// The answers that could not be read.
    pub unreadable: Vec<Unread>,
    /// Students who are there twice, are not in the set or are missing, and whatever else was not marked.
    pub remarks: Vec<String>,
}

/// The marks of a class.
#[derive(Clone, Debug, Serialize)]
pub struct ClassMarks {
    /// The title of the set.
    pub title: Option<String>,
    /// One for each row, in their order.
    pub students: Vec<StudentMarks>,
    /// The class as a whole.
    #[serde(flatten)]
    pub summary: Summary,
}

struct Marker<'a> {
    set: &'a SavedSet,
    register: Register,
    writing: Writing,
    /// Each problem that has come up, with the verdict on each answer that it has had.
    known: HashMap<&'a SavedProblem, (Exercise, HashMap<String, Arc<Marked>>)>,
    students: Vec<StudentMarks>,
    /// The first row in which each name came.
    seen: HashMap<String, usize>,
    remarks: Vec<String>,
}

impl<'a> Marker<'a> {
    /// The verdict on a cell, unless it has a `fault` that keeps it from being read.
    fn answer(
        &mut self,
        problem: &'a SavedProblem,
        cell: &Cell,
        fault: Option<&str>,
    ) -> Result<MarkedAnswer> {
        poll();
        if !self.known.contains_key(problem) {
            let player = problem.player.unwrap_or_default().into();
            let exercise = Exercise::read(&mut Calculator::new(), &problem.expression, problem.kind, player);
            let exercise = exercise
                .map_err(|it| it.inside(|| format!("in the problem {}", excerpt(&problem.expression))))?;
            self.known.insert(problem, (exercise, HashMap::new()));
        }
        let ((exercise, verdicts), writing) =
            (self.known.get_mut(problem).expect("it was just put there"), self.writing);
        let unread = |error| Arc::new(exercise.unread(Verdict::Unreadable, error, writing));
        if !verdicts.contains_key(&cell.text) {
            let marked = match within(&Budget::new().timeout(PATIENCE), || exercise.mark(&cell.text, writing))
            {
                Err(error) if error.kind() == ErrorKind::Limit => {
                    unread(error.reworded(format!("it is too large to work out ({error})")))
                }
                marked => Arc::new(marked?.0),
            };
            verdicts.insert(cell.text.clone(), marked);
        }
        let marked = verdicts[&cell.text].clone();
        let damage = damage(cell).filter(|_| cell.is_date || marked.verdict != Verdict::Correct);
        let marked = fault.map(str::to_owned).or(damage).map_or(marked, |why| unread(Error::invalid(why)));
        Ok(MarkedAnswer {
            answer: cell.text.clone(),
            verdict: marked.verdict,
            reason: marked.reason.clone(),
            slip: marked.slip,
            marked,
        })
    }

    fn row(&mut self, sheet: &Sheet, layout: &Layout, row: &Row) -> Result<()> {
        let (set, source) = (self.set, format!("{}, row {}", sheet.name, row.number));
        let (mut names, mut remarks) = (layout.who.names(row), Vec::new());
        let found = if set.papers[0].student.is_none() { Ok(0) } else { self.register.find(&names) };
        let code = layout.code.map(|column| row.text(column)).filter(|code| !code.is_empty());
        let paper = found.map(|place| &set.papers[place]).and_then(|paper| match code {
            Some(code) if code != paper.code() => Err("these are answers to another set of problems"),
            _ => Ok(paper),
        });
        if let Some(student) = found.ok().and_then(|place| set.papers[place].student.clone()) {
            names = vec![student];
        }
        remarks.extend(names.is_empty().then(|| "this row has no name".to_owned()));
        let place = self.students.len();
        let first = names.iter().map(|name| *self.seen.entry(key(name)).or_insert(place)).min();
        if let Some(first) = first.filter(|&first| first != place).map(|first| &mut self.students[first]) {
            remarks.push(format!(
                "this student appears more than once, first in {}; each row is marked",
                first.source
            ));
            first.remarks.push(format!("this student appears again in {source}"));
        }
        let is_shifted = row.width() > sheet.rows[layout.heading].cells.len();
        let fault = is_shifted.then_some(
            "its row has more cells than there are headings, so the answers may be in the wrong columns; put quotation marks around any answer with a comma in it",
        );
        let mut answers = Vec::new();
        match paper {
            Ok(paper) => {
                for (problem, column) in paper.problems.iter().zip(&layout.problems) {
                    let cell = column.and_then(|column| row.cells.get(column)).cloned().unwrap_or_default();
                    answers.push(self.answer(problem, &cell, fault)?);
                }
            }
            Err(why) => remarks.push(format!("{why}, so the row is not marked")),
        }
        let score = paper.ok().map(|_| answers.iter().filter(|it| it.verdict == Verdict::Correct).count());
        let student = names.into_iter().next().unwrap_or_else(|| format!("(row {})", row.number));
        self.students.push(StudentMarks { student, score, out_of: set.count(), answers, source, remarks });
        Ok(())
    }

    /// Marks the rows of a sheet, and says whether it has headings for answers.
    fn sheet(&mut self, sheet: &Sheet) -> Result<bool> {
        let (name, rows) = (&sheet.name, &sheet.rows);
        let layout = Layout::of(rows, self.set.count()).map_err(|error| error.inside(|| name.clone()))?;
        let Some(layout) = layout else {
            self.remarks.push(format!("{name} has no columns for the problems, so it is not marked"));
            return Ok(false);
        };
        let headings = &rows[layout.heading];
        let above =
            |row: &Row| format!("{name}, row {} stands above the headings, so it is not marked", row.number);
        self.remarks.extend(rows[..layout.heading].iter().map(above));
        for (number, _) in (1..).zip(&layout.problems).filter(|it| it.1.is_none()) {
            self.remarks
                .push(format!("{name} has no column for problem {number}, so every answer to it is blank"));
        }
        for &column in &layout.strays {
            let heading = excerpt(headings.text(column));
            self.remarks.push(format!("{name} has a column \"{heading}\", but the set has no such problem"));
        }
        for row in &rows[layout.heading + 1..] {
            if (0..headings.width()).all(|column| row.text(column) == headings.text(column)) {
                self.remarks
                    .push(format!("{name}, row {} repeats the headings, so it is not marked", row.number));
            } else {
                self.row(sheet, &layout, row)?;
            }
        }
        Ok(true)
    }

    fn problem(&self, place: usize) -> ProblemSummary {
        let answers = || self.students.iter().filter_map(|student| student.answers.get(place));
        let count = |verdict| answers().filter(|answer| answer.verdict == verdict).count();
        let mut slips = BTreeMap::<&str, usize>::new();
        answers().filter_map(|answer| answer.slip).for_each(|slip| *slips.entry(slip).or_default() += 1);
        let (commonest_slip, slips) = slips.into_iter().min_by_key(|it| Reverse(it.1)).unzip();
        let SavedProblem { topic, kind, .. } = self.set.papers[0].problems[place].clone();
        ProblemSummary {
            problem: place + 1,
            topic,
            kind,
            correct: count(Verdict::Correct),
            unsimplified: count(Verdict::Unsimplified),
            wrong: count(Verdict::Wrong),
            unreadable: count(Verdict::Unreadable),
            blank: count(Verdict::Blank),
            commonest_slip,
            slips: slips.unwrap_or(0),
        }
    }

    fn finish(mut self) -> ClassMarks {
        let mut unreadable = Vec::new();
        for StudentMarks { student, answers, source, remarks, .. } in &self.students {
            self.remarks.extend(remarks.iter().map(|remark| format!("{student} ({source}): {remark}")));
            let unread = |(problem, it): (usize, &MarkedAnswer)| {
                let (student, answer, reason, source) =
                    (student.clone(), it.answer.clone(), it.reason.clone(), source.clone());
                (it.verdict == Verdict::Unreadable).then_some(Unread {
                    student,
                    problem,
                    answer,
                    reason,
                    source,
                })
            };
            unreadable.extend((1..).zip(answers).filter_map(unread));
        }
        let absent = self.set.papers.iter().filter_map(|paper| paper.student.as_ref());
        let absent = absent.filter(|student| !self.seen.contains_key(&key(student)));
        self.remarks
            .extend(absent.map(|student| format!("{student} is in the set, but has no row of answers")));
        let problems = (0..self.set.count()).map(|place| self.problem(place)).collect();
        let summary = Summary { problems, unreadable, remarks: self.remarks };
        ClassMarks { title: self.set.title.clone(), students: self.students, summary }
    }
}

/// The marks for the answers in these files.
pub(crate) fn mark(
    set: &SavedSet,
    paths: &[PathBuf],
    calculator: &Calculator,
    writing: Writing,
) -> Result<ClassMarks> {
    let (known, students, seen, remarks) = Default::default();
    let mut marker =
        Marker { set, register: Register::of(&set.papers), writing, known, students, seen, remarks };
    for path in paths {
        let mut has_answers = false;
        for sheet in
            rows::read(path, calculator.files(), &|rows| heading(rows, set.count()).map_or(0, |it| it.1))?
        {
            has_answers |= marker.sheet(&sheet)?;
        }
        if !has_answers {
            return Err(Error::invalid(format!(
                "{} has no row of headings; head one column name, student or email, and give each problem a column with its number, such as 3 or Q3",
                path.display()
            )));
        }
    }
    if marker.students.is_empty() {
        return Err(Error::invalid("there are no rows of answers to mark"));
    }
    Ok(marker.finish())
}
