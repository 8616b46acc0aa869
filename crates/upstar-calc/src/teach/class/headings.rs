//! What the columns of a spreadsheet hold, by their headings.

use crate::formats::rows::Row;
use crate::teach::answer::words;
use crate::{Error, Result};

/// The headings are among this many first rows, after any title.
pub(super) const TITLE_ROWS: usize = 20;

/// The columns that say who a row is about.
#[derive(Clone, Default)]
pub(super) struct Who {
    /// A name, then a first name and a last name, then an address, then a number.
    columns: [Option<usize>; 5],
}

impl Who {
    const HEADINGS: [&[&str]; 5] = [
        &[
            "name",
            "names",
            "student",
            "students",
            "studentname",
            "studentsname",
            "namestudent",
            "firstandlastname",
        ],
        &["firstname", "givenname", "forename"],
        &["lastname", "surname", "familyname"],
        &["email", "emailaddress", "studentemail", "mail", "username"],
        &["idnumber", "studentid", "studentnumber"],
    ];

    pub fn of(heading: &Row) -> Who {
        let plain = |column| {
            let mut words = words(heading.text(column));
            words.retain(|word| !["your", "full", "the", "of", "what", "is"].contains(&word.as_str()));
            words.concat()
        };
        let find =
            |names: &[&str]| (0..heading.cells.len()).find(|&column| names.contains(&plain(column).as_str()));
        Who { columns: Who::HEADINGS.map(find) }
    }

    pub fn first_column() -> Who {
        Who { columns: [Some(0), None, None, None, None] }
    }

    pub fn count(&self) -> usize {
        self.columns.iter().flatten().count()
    }

    /// All that a row calls its student, with their name first.
    pub fn names(&self, row: &Row) -> Vec<String> {
        let [name, first, last, address, number] =
            self.columns.map(|column| column.map_or("", |it| row.text(it)));
        // Beside a column of surnames, one that is headed `name` holds first names.
        let (name, first) = if first.is_empty() && !last.is_empty() { ("", name) } else { (name, first) };
        let spaced = |name: &str| Vec::from_iter(name.split_whitespace()).join(" ");
        let names = [name, &format!("{first} {last}"), address, number].map(spaced);
        names.into_iter().filter(|name| !["", "-", "anonymous"].contains(&name.as_str())).collect()
    }
}

/// How surely a heading names a problem.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sureness {
    /// `Response 3`, which Moodle puts beside `Question 3`.
    Response,
    /// `3`, `Q3` or `3. Find the value`.
    Question,
    /// It has a number in it.
    Mention,
}

/// The number of the problem that a heading names.
fn problem(heading: &str) -> Option<(Sureness, usize)> {
    const SCORES: [&str; 9] =
        ["score", "points", "grade", "mark", "marks", "feedback", "comment", "right", "correct"];
    let lower = heading.to_lowercase();
    let letters = Vec::from_iter(lower.chars());
    let class = |letter: &char| (letter.is_ascii_digit(), letter.is_alphabetic());
    let runs = Vec::from_iter(letters.chunk_by(|a, b| class(a) == class(b)).map(String::from_iter));
    let words =
        Vec::from_iter(runs.iter().map(String::as_str).filter(|run| run.starts_with(char::is_alphanumeric)));
    let is_score = |word: Option<&&str>| word.is_some_and(|word| SCORES.contains(word));
    // Forms add columns for their own scores, such as `3. Find the value [Score]`, `Points - 3` and `Q. 3 /1.00`.
    let is_out_of = lower
        .rsplit_once('/')
        .is_some_and(|it| it.1.trim().replace(',', ".").parse::<f64>().is_ok() && words.len() <= 4);
    if is_score(words.first())
        || (is_score(words.last()) && (words.len() <= 3 || lower.ends_with(']')))
        || is_out_of
    {
        return None;
    }
    let sureness = |place: usize| match words.get(place.wrapping_sub(1)).copied() {
        Some("response" | "answer") if place == 1 => Sureness::Response,
        None | Some("q" | "question" | "problem" | "p" | "exercise" | "ex" | "task" | "no") => {
            Sureness::Question
        }
        _ => Sureness::Mention,
    };
    let numbers =
        words.iter().enumerate().filter_map(|(place, word)| Some((sureness(place), word.parse().ok()?)));
    let numbers = Vec::from_iter(numbers);
    let best = numbers.iter().copied().min_by_key(|it| it.0)?;
    (best.0 != Sureness::Mention || numbers.len() == 1).then_some(best)
}

/// What the columns of a sheet of answers hold.
pub(super) struct Layout {
    /// The place of the row of headings.
    pub heading: usize,
    pub who: Who,
    /// The column of each problem, if it has one.
    pub problems: Vec<Option<usize>>,
    /// Columns that are headed by a number that no problem has.
    pub strays: Vec<usize>,
    /// The column in which Practice names the set.
    pub code: Option<usize>,
}

/// The columns of a row that name problems, each with how surely it does and which.
fn numbered(heading: &Row) -> Vec<(usize, Sureness, usize)> {
    let named = |column| problem(heading.text(column)).map(|(sureness, number)| (column, sureness, number));
    let mut columns = Vec::from_iter((0..heading.cells.len()).filter_map(named));
    if columns.iter().any(|it| it.1 != Sureness::Mention) {
        columns.retain(|it| it.1 != Sureness::Mention);
    }
    columns
}

/// The place of the row of headings in a sheet of answers to `count` problems, and how many of them are understood.
pub(super) fn heading(rows: &[Row], count: usize) -> Option<(usize, usize)> {
    let rows = || rows.iter().take(TITLE_ROWS).enumerate().filter(|it| it.1.width() > 1);
    let found = |row: &Row| {
        let columns = numbered(row);
        (1..=count).filter(|number| columns.iter().any(|it| it.2 == *number)).count()
    };
    // A student's answers may be numbers too, so a row that does not say where the student is must name every problem.
    let named = rows().find(|(_, row)| Who::of(row).count() > 0 && found(row) > 0);
    let (place, row) = named.or_else(|| rows().find(|(_, row)| found(row) == count))?;
    Some((place, Who::of(row).count() + found(row)))
}

impl Layout {
    pub fn of(rows: &[Row], count: usize) -> Result<Option<Layout>> {
        let Some((place, _)) = heading(rows, count) else { return Ok(None) };
        let (row, mut who) = (&rows[place], Who::of(&rows[place]));
        let mut columns = numbered(row);
        columns.sort_by_key(|it| it.1);
        let column_of = |number: usize| match Vec::from_iter(columns.iter().filter(|it| it.2 == number))[..] {
            [one, other, ..] if one.1 == other.1 => {
                let [one, other] = [one, other].map(|it| upstar::internal::excerpt(row.text(it.0)));
                Err(Error::invalid(format!(
                    "two columns are for problem {number}, \"{one}\" and \"{other}\"; rename one of them"
                )))
            }
            ref found => Ok(found.first().map(|it| it.0)),
        };
        let problems = (1..=count).map(column_of).collect::<Result<Vec<_>>>()?;
        if who.count() == 0 {
            who = Who::first_column();
            if problems.contains(&Some(0)) {
                return Err(Error::invalid(
                    "no column says who the students are; head one name, student or email",
                ));
            }
        }
        let strays = columns.iter().filter(|it| !(1..=count).contains(&it.2)).map(|it| it.0).collect();
        let code = (0..row.cells.len()).find(|&column| row.text(column).eq_ignore_ascii_case("upstar set"));
        Ok(Some(Layout { heading: place, who, problems, strays, code }))
    }
}
