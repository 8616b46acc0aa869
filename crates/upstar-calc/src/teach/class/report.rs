//! A class's marks as a page, a workbook or CSV.

use std::path::Path;

use upstar::internal::excerpt;

use super::{ClassMarks, MarkedAnswer, ProblemSummary, StudentMarks, Unread};
use crate::document::Layout;
use crate::document::page::{Page, Role, Table};
use crate::document::phrase::{Phrase, code, say};
use crate::formats::workbook::{self, Worksheet};
use crate::teach::Verdict;
use crate::{Error, Result};

type Rows = Vec<Vec<String>>;

fn rows<const N: usize>(heading: [&str; N], rows: impl Iterator<Item = [String; N]>) -> Rows {
    [heading.map(String::from)].into_iter().chain(rows).map(Vec::from).collect()
}

/// A student's own words, cut to what a cell can show.
fn shown(text: &str) -> String {
    if text.len() > 2000 { excerpt(text) } else { text.to_owned() }
}

fn sentence(remark: &str) -> String {
    format!("{remark}.")
}

impl StudentMarks {
    /// Its name, its score and the most that it could be.
    fn total(&self) -> Vec<String> {
        vec![
            shown(&self.student),
            self.score.map_or(String::new(), |it| it.to_string()),
            self.out_of.to_string(),
        ]
    }

    /// Its remarks, and how many of its answers wait for the teacher.
    fn to_check(&self) -> String {
        let unread = match self.answers.iter().filter(|it| it.verdict == Verdict::Unreadable).count() {
            0 => None,
            1 => Some("1 answer could not be read".to_owned()),
            count => Some(format!("{count} answers could not be read")),
        };
        Vec::from_iter(unread.into_iter().chain(self.remarks.iter().take(5).cloned())).join("; ")
    }
}

impl ClassMarks {
    /// A row for each student, with these `columns` for each of their answers.
    fn by_student<const N: usize>(
        &self,
        columns: [&str; N],
        cells: fn(&MarkedAnswer) -> [String; N],
    ) -> Rows {
        let numbered =
            (1..=self.summary.problems.len()).flat_map(|number| columns.map(|it| format!("{number}{it}")));
        let heading = Vec::from_iter(
            ["student", "score", "out of"]
                .map(String::from)
                .into_iter()
                .chain(numbered)
                .chain(["to check".into()]),
        );
        let row = |student: &StudentMarks| {
            let mut row = student.total();
            row.extend(student.answers.iter().flat_map(cells));
            row.resize(heading.len() - 1, String::new());
            row.push(student.to_check());
            row
        };
        [heading.clone()].into_iter().chain(self.students.iter().map(row)).collect()
    }

    fn by_problem(&self) -> Rows {
        let row = |it: &ProblemSummary| {
            let [problem, correct, unsimplified, wrong, unreadable, blank] =
                [it.problem, it.correct, it.unsimplified, it.wrong, it.unreadable, it.blank]
                    .map(|count| count.to_string());
            let slip = it.commonest_slip.map_or(String::new(), |slip| format!("{slip} ({})", it.slips));
            [
                problem,
                it.topic.clone(),
                it.kind.name().into(),
                correct,
                unsimplified,
                wrong,
                unreadable,
                blank,
                slip,
            ]
        };
        let heading = [
            "problem",
            "topic",
            "kind",
            "correct",
            "unsimplified",
            "wrong",
            "unreadable",
            "blank",
            "commonest slip",
        ];
        rows(heading, self.summary.problems.iter().map(row))
    }

    fn workbook(&self) -> Result<Vec<u8>> {
        // An answer that was not read has no mark yet.
        let point = |it: &MarkedAnswer| [["1", "0", "0", "", "0"][it.verdict as usize].to_owned()];
        let feedback = self.students.iter().flat_map(|student| {
            (1..).zip(&student.answers).map(|(number, it): (usize, _)| {
                [
                    shown(&student.student),
                    number.to_string(),
                    shown(&it.answer),
                    it.verdict.name().into(),
                    it.reason.clone(),
                ]
            })
        });
        let unread = |it: &Unread| {
            [
                shown(&it.student),
                it.problem.to_string(),
                shown(&it.answer),
                it.reason.clone(),
                it.source.clone(),
            ]
        };
        let remark =
            |it: &String| [String::new(), String::new(), String::new(), shown(&sentence(it)), String::new()];
        let to_check =
            self.summary.unreadable.iter().map(unread).chain(self.summary.remarks.iter().map(remark));
        let sheets = [
            ("Marks", self.by_student([""], point), Vec::from_iter(1..3 + self.summary.problems.len())),
            ("Feedback", rows(["student", "problem", "answer", "verdict", "feedback"], feedback), vec![1]),
            ("Problems", self.by_problem(), vec![0, 3, 4, 5, 6, 7]),
            ("To check", rows(["student", "problem", "answer", "reason", "where"], to_check), vec![1]),
        ];
        workbook::of_sheets(sheets.iter().map(|(name, rows, numbers)| Worksheet {
            name,
            rows: rows.iter().cloned(),
            numbers,
        }))
    }

    fn csv(&self) -> Result<Vec<u8>> {
        let cells = |it: &MarkedAnswer| [it.answer.clone(), it.verdict.name().into(), it.reason.clone()];
        // A spreadsheet would run a cell that starts like a formula.
        let guarded =
            |cell: String| if cell.starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell };
        let rows = self.by_student([" answer", " verdict", " feedback"], cells).into_iter();
        let mut bytes = Vec::new();
        let written = Layout::Csv.write(rows.map(|row| row.into_iter().map(guarded).collect()), &mut bytes);
        written.map(|()| bytes).map_err(|error| Error::invalid(error.to_string()))
    }

    fn titled(&self, what: &str) -> Phrase {
        self.title.as_deref().map_or(what.into(), |title| say![title, ": ", what.to_lowercase()])
    }

    /// How the class did on each problem, and what the teacher must look at.
    pub fn overview(&self) -> Page {
        let mut page = Page::default();
        let marked = self.students.iter().filter(|student| student.score.is_some()).count();
        let count =
            if marked == 1 { say!["One row of answers was"] } else { say![marked, " rows of answers were"] };
        page.head(Role::Title, self.titled("Marks"));
        page.push(0, say![count, " marked."], table(self.by_problem()));
        if !self.summary.unreadable.is_empty() || !self.summary.remarks.is_empty() {
            page.head(Role::Heading, "To check".into());
        }
        for Unread { student, problem, answer, reason, source } in &self.summary.unreadable {
            let place = say![student.as_str(), " (", source.as_str(), "), problem ", *problem];
            page.push(0, say![place, ": ", code(excerpt(answer)), ". ", reason.as_str()], Table::default());
        }
        self.summary
            .remarks
            .iter()
            .for_each(|remark| page.push(0, sentence(remark).into(), Table::default()));
        page
    }

    /// The overview, the scores, and then each student's feedback.
    pub fn page(&self) -> Page {
        let mut page = self.overview();
        page.head(Role::Heading, "Scores".into());
        let heading = ["student", "score", "out of"].map(String::from).into();
        page.push(
            0,
            say![],
            table([heading].into_iter().chain(self.students.iter().map(StudentMarks::total)).collect()),
        );
        for student in &self.students {
            let Some(score) = student.score else { continue };
            page.head(Role::Title, say![student.student.as_str(), ": ", score, " out of ", student.out_of]);
            for (number, answer) in (1usize..).zip(&student.answers) {
                let mut feedback = answer.marked.page.clone();
                let given = if answer.verdict == Verdict::Blank {
                    say![]
                } else {
                    say!["You wrote ", code(excerpt(&answer.answer)), ". "]
                };
                feedback.0[0].text = say!["Problem ", number, ". ", given, feedback.0[0].text.clone()];
                page = page.followed_by(feedback);
            }
        }
        page
    }

    /// The bytes of a file with this name.
    pub fn file(&self, path: &Path) -> Result<Vec<u8>> {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "xlsx" => self.workbook(),
            "csv" => self.csv(),
            other => self.page().as_file(other).map(String::into_bytes).ok_or_else(|| {
                Error::invalid(format!(
                    "{} must end in .xlsx, .csv, .html, .tex, .md or .txt",
                    path.display()
                ))
            }),
        }
    }
}

fn table(rows: Rows) -> Table {
    Table {
        rows: rows.into_iter().map(|row| row.into_iter().map(Phrase::from).collect()).collect(),
        ..Table::default()
    }
}
