//! What a ruleset or a function is, and how it is written.

use serde::{Deserialize, Serialize};

use super::{Context, Question};
use crate::Result;
use crate::language::{Builtin, find, unknown_name};

/// What is the ruleset or function of this name?
#[derive(Clone, Deserialize)]
pub struct Rules {
    /// Its name, in any letter case.
    pub name: String,
}

/// A ruleset or a function.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    /// Its name in expressions.
    pub name: &'static str,
    /// Each way to call it.
    pub usage: String,
    /// Its rules, or what it gives.
    pub rules: &'static str,
    /// An expression that uses it.
    pub example: &'static str,
    /// Its name in words.
    pub title: String,
    /// The first sentence of its rules.
    pub summary: &'static str,
    /// What a new picture of it begins as.
    pub start: &'static str,
}

impl From<&Builtin> for Entry {
    fn from(builtin: &Builtin) -> Entry {
        let (&Builtin { name, about, example, .. }, ruleset) = (builtin, builtin.ruleset());
        let title = ruleset.map_or_else(|| name.to_owned(), |it| it.title());
        let start = ruleset.and_then(|it| it.look.start).unwrap_or(example);
        Entry {
            name,
            usage: builtin.usage(),
            rules: about,
            example,
            title,
            summary: builtin.summary(),
            start,
        }
    }
}

impl Question for Rules {
    type Answer = Entry;

    fn answer(&self, _: &mut Context) -> Result<Entry> {
        find(&self.name).map(Entry::from).ok_or_else(|| unknown_name(&self.name, std::iter::empty()))
    }
}
