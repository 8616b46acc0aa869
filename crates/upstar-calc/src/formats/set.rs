//! A problem set as it is saved. It holds the problems themselves, so a later release marks the very same set.
//!
//! Teachers keep these files, so every version must stay readable. The tests keep a sample of each.

use serde::{Deserialize, Serialize};

use crate::ask::Side;
use crate::ask::quiz::Quiz;
use crate::teach::ProblemKind;
use crate::teach::quiz::MOST;
use crate::{Error, Result};

const FORMAT: &str = "upstar problem set";
const VERSION: u64 = 1;

/// The problems of a set, without their answers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSet {
    format: String,
    version: u64,
    /// Its title, if it was given one.
    pub title: Option<String>,
    /// The level that was asked for.
    pub level: usize,
    /// The seed that it was made with.
    pub seed: u64,
    /// One for each student, or one for everybody. All have the same number of problems.
    pub papers: Vec<Paper>,
}

/// The problems that one student gets, or that all do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paper {
    /// Whose it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub student: Option<String>,
    /// What else the class list calls them, such as their email address.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<String>,
    /// Its problems, in order.
    pub problems: Vec<SavedProblem>,
}

/// What one problem asks.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SavedProblem {
    /// What it is about.
    pub topic: String,
    /// What it asks.
    pub kind: ProblemKind,
    /// How long its solution is.
    pub level: usize,
    /// Its game, or `Compare(G, H)`.
    pub expression: String,
    /// Who is to move, if that matters.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<Side>,
}

impl Paper {
    /// A short digest of its problems. Files of answers hold it, so it must be the same in every release.
    pub fn code(&self) -> String {
        let mut digest = flate2::Crc::new();
        for SavedProblem { kind, player, expression, .. } in &self.problems {
            digest
                .update(format!("{} {} {expression}\n", kind.name(), player.unwrap_or_default()).as_bytes());
        }
        // A spreadsheet would make a number of bare digits.
        format!("set-{:08x}", digest.sum())
    }
}

impl SavedSet {
    pub(crate) fn new(request: &Quiz, papers: Vec<Paper>) -> SavedSet {
        let title = request.title.as_deref().map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned);
        SavedSet {
            format: FORMAT.into(),
            version: VERSION,
            title,
            level: request.level,
            seed: request.seed,
            papers,
        }
    }

    /// The set in the text of a file.
    pub fn read(text: &str) -> Result<SavedSet> {
        let foreign =
            |why: &str| Error::invalid(format!("this is not a set that `upstar quiz --save` wrote: {why}"));
        let json: serde_json::Value =
            serde_json::from_str(text).map_err(|error| foreign(&error.to_string()))?;
        if json["format"] != FORMAT {
            return Err(foreign("it does not name its format"));
        } else if json["version"] != VERSION {
            let version = &json["version"];
            return Err(Error::invalid(format!(
                "this set is in version {version} of the format, and this release reads only version {VERSION}; upgrade upstar"
            )));
        }
        let set: SavedSet = serde_json::from_value(json).map_err(|error| foreign(&error.to_string()))?;
        let is_even = set.papers.iter().all(|paper| paper.problems.len() == set.count());
        let is_named = set.papers.len() == 1 || set.papers.iter().all(|paper| paper.student.is_some());
        if !is_even || !is_named || !(1..=MOST).contains(&set.count()) {
            return Err(foreign(&format!(
                "each paper must have a student and the same number of problems, from 1 to {MOST}"
            )));
        }
        Ok(set)
    }

    /// The text of its file.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("it is made of texts and numbers") + "\n"
    }

    /// How many problems each paper has.
    pub fn count(&self) -> usize {
        self.papers.first().map_or(0, |paper| paper.problems.len())
    }
}
