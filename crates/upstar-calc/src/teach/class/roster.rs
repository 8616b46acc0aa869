//! The class list, and finding a student in it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::headings::{TITLE_ROWS, Who};
use crate::formats::rows::{self, Row};
use crate::formats::set::Paper;
use crate::{Calculator, Error, Result};

/// The most students in a class.
const MOST: usize = 2000;

/// Who is in a class.
#[derive(Clone, Debug)]
pub enum Students {
    /// A spreadsheet, or a name on each line.
    File(PathBuf),
    /// Their names.
    Names(Vec<String>),
}

/// What is the same in all the ways to write one name: `Lovelace, Ada` and `ada lovelace`.
pub(super) fn key(name: &str) -> String {
    let name = name.to_lowercase().replace('’', "'");
    let mut words = Vec::from_iter(name.split([' ', ',']).filter(|word| !word.is_empty()));
    words.sort();
    words.join(" ")
}

fn heading(rows: &[Row]) -> Option<(usize, Who)> {
    rows.iter().take(TITLE_ROWS).map(Who::of).enumerate().find(|(_, who)| who.count() > 0)
}

/// All that a file calls each student, with the place where it does.
fn listed(path: &Path, calculator: &mut Calculator) -> Result<Vec<(String, Vec<String>)>> {
    let sheets = rows::read(path, calculator.files(), &|rows| heading(rows).map_or(0, |it| it.1.count()))?;
    let has_headings = sheets.iter().any(|sheet| heading(&sheet.rows).is_some());
    let (mut students, mut notes) = (Vec::new(), Vec::new());
    for (index, sheet) in sheets.iter().enumerate() {
        let (start, who) = match heading(&sheet.rows) {
            Some((place, who)) => (place + 1, who),
            None if has_headings || index > 0 => {
                notes.push(format!(
                    "{} has no column headed name, student or email, so it is not read",
                    sheet.name
                ));
                continue;
            }
            None => {
                let (name, first) = (&sheet.name, sheet.rows[0].text(0));
                notes.push(format!("{name} has no column headed name, student or email, so its first column is taken as the students, starting with \"{first}\""));
                (0, Who::first_column())
            }
        };
        if start > 1 {
            notes.push(format!(
                "{}: what stands above the headings in row {} is not read",
                sheet.name,
                sheet.rows[start - 1].number
            ));
        }
        let rows = sheet.rows[start..].iter().filter(|row| Who::of(row).count() == 0);
        students.extend(rows.map(|row| (format!("{}, row {}", sheet.name, row.number), who.names(row))));
    }
    calculator.add_notes(notes);
    Ok(students)
}

impl Students {
    /// A paper for each, with no problems yet.
    pub(crate) fn papers(&self, calculator: &mut Calculator) -> Result<Vec<Paper>> {
        let students = match self {
            Students::File(path) => listed(path, calculator)?,
            Students::Names(names) => {
                let named = |(index, name): (usize, &String)| {
                    (
                        format!("student {}", index + 1),
                        Vec::from_iter(Some(name.trim().to_owned()).filter(|it| !it.is_empty())),
                    )
                };
                names.iter().enumerate().map(named).collect()
            }
        };
        if !(1..=MOST).contains(&students.len()) {
            return Err(Error::invalid(format!(
                "a class has from 1 to {MOST} students, not {}",
                students.len()
            )));
        }
        let (mut places, mut namesakes) = (HashMap::new(), HashMap::<String, usize>::new());
        for (place, names) in &students {
            let name = names.first().ok_or_else(|| Error::invalid(format!("{place} has no name")))?;
            *namesakes.entry(key(name)).or_default() += 1;
            if let Some(earlier) = places.insert(Vec::from_iter(names.iter().map(|it| key(it))), place) {
                return Err(Error::invalid(format!(
                    "{name} is in the class twice ({earlier}, and {place}); take one out, or add a column of email addresses to tell them apart"
                )));
            }
        }
        let paper = |(_, mut names): (String, Vec<String>)| {
            let student = match &names[..] {
                [name, .., other] if namesakes[&key(name)] > 1 => format!("{name} ({other})"),
                _ => names.remove(0),
            };
            Paper { student: Some(student), aliases: names, problems: Vec::new() }
        };
        Ok(students.into_iter().map(paper).collect())
    }
}

/// The papers of a set, by all that their students are called.
pub(super) struct Register(HashMap<String, Vec<usize>>);

impl Register {
    pub fn of(papers: &[Paper]) -> Register {
        let mut places = HashMap::<String, Vec<usize>>::new();
        for (place, paper) in papers.iter().enumerate() {
            paper
                .student
                .iter()
                .chain(&paper.aliases)
                .for_each(|name| places.entry(key(name)).or_default().push(place));
        }
        Register(places)
    }

    /// The place of the one paper that fits every one of these names that the set knows, or why there is none.
    pub fn find(&self, names: &[String]) -> Result<usize, &'static str> {
        let known = Vec::from_iter(names.iter().filter_map(|name| self.0.get(&key(name))));
        let mut fitting = known.first().ok_or("this student is not in the set")?.to_vec();
        fitting.retain(|place| known.iter().all(|places| places.contains(place)));
        fitting.dedup();
        if let [place] = fitting[..] {
            Ok(place)
        } else {
            Err("this could be more than one student of the set")
        }
    }
}
